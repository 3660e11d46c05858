import { clampShare } from "../../base/geometry.ts";
import { StockModel } from "../../game/models/items/stock.ts";
import {
  type ButtonInput,
  faint,
  Mod,
  MouseButton,
  type Painter,
  Palette,
  type Tip,
  type WheelInput,
  Widget,
} from "../../ui/index.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { ThingPainter, Tips } from "../tooltips/index.ts";
import { ICON_SIZE } from "./cells.ts";
import { HeldItemUse } from "./held-item-use.ts";

const SIZE = { w: 145, h: 42 };
const TEXT_LEFT = 43;
const FILLED = faint(Palette.gold, 0.55);
const HINT = { notes: ["$i{Click takes one in hand. Shift+click and the wheel move them.}"] };

/** A material and its counts. */
class StockBox extends Widget {
  override readonly type = "ISBox";
  readonly #things: ThingPainter;
  readonly #tips: Tips;

  constructor(
    context: HudContext,
    private readonly model: StockModel,
  ) {
    super(context.tree, SIZE);
    this.#tips = new Tips(this, context);
    this.#things = new ThingPainter(this, context.pictures);
    this.#things.prepare(model.info.thing);
    this.own(
      model.info.onChange(() => {
        this.identityChanged();
        this.invalidate();
      }),
    );
  }

  override get text(): string {
    return this.model.counts.join("/");
  }

  override get resourceName(): string | undefined {
    return this.model.info.thing?.resourceName;
  }

  override tooltipAt(): Tip | undefined {
    return this.tooltip ?? this.#tips.of(this.model.info, HINT);
  }

  override draw(painter: Painter): void {
    const { w, h, text } = this;
    const [have = 0, most = 0] = this.model.counts;
    const room = w - TEXT_LEFT - 6;
    painter.surface(this.look("meter"), 0, 0, w, h);
    this.#things.paint(painter, this.model.info.thing!, { x: 6, y: 5, w: ICON_SIZE, h: ICON_SIZE }, { fit: true });
    painter.fill(TEXT_LEFT, h - 8, Math.round(room * clampShare(have / most)), 2, FILLED);
    const look = this.look("heading");
    const natural = painter.typesetter.width(text, { ...look.font, size: 20 });
    const font = { ...look.font, size: Math.min(20, Math.floor((20 * room) / natural)) };
    painter.text(text, TEXT_LEFT, (h >> 1) - 2, { ...look, font, color: Palette.paleGold }, { x: 0, y: 0.5 });
  }

  override pointerDown({ button, mods }: ButtonInput): boolean {
    if (button !== MouseButton.left) return false;
    if (mods & Mod.shift) this.model.transfer();
    else this.model.take();
    return true;
  }

  override wheel({ notches, mods }: WheelInput): boolean {
    if (notches !== 0) this.model.turn(Math.sign(notches), mods);
    return true;
  }

  override drop(use: unknown): boolean {
    if (!(use instanceof HeldItemUse) || use.kind === "click") return false;
    if (use.kind === "drop") this.model.drop();
    else this.model.receiveUse();
    return true;
  }
}

export const STOCK_BOX = viewOf(StockModel, (context, model) => ({ widget: new StockBox(context, model) }));
