import { hexColor, type Rgba } from "../../base/color.ts";
import { type Size, subtract } from "../../base/geometry.ts";
import { BuffModel } from "../../game/models/menus/buff.ts";
import { type ButtonInput, type Painter, Palette, type Tree, Widget } from "../../ui/index.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { InfoIcon } from "../tooltips/index.ts";

export const BUFF_SIZE: Size = { w: 38, h: 43 };
const BUFF_GAP = 2;
const ICON = { x: 3, y: 3, w: 32, h: 32 };

/** Players know the four openings by these colours. */
const OPENING_COLORS = new Map<string | undefined, Rgba>([
  ["paginae/atk/offbalance", hexColor(0x51a538)],
  ["paginae/atk/dizzy", hexColor(0x3a74d8)],
  ["paginae/atk/reeling", hexColor(0xd9b114)],
  ["paginae/atk/cornered", hexColor(0xc8281c)],
]);

/** The buff round it is what selectors find. */
class BuffIcon extends InfoIcon {
  override get resourceName(): undefined {
    return undefined;
  }

  override get text(): undefined {
    return undefined;
  }
}

/** A framed icon, over a bar if it has an amount. */
class BuffView extends Widget {
  override readonly type = "Buff";
  override readonly site = "meter";
  override solid = true;

  constructor(
    context: HudContext,
    readonly model: BuffModel,
  ) {
    super(context.tree, BUFF_SIZE);
    this.addPart(new BuffIcon(context, model.info, ICON), ICON);
    this.own(
      model.onChange(() => {
        this.identityChanged();
        this.invalidate();
      }),
    );
  }

  override get resourceName(): string | undefined {
    return this.model.resourceName;
  }

  override get text(): string | undefined {
    return this.model.name;
  }

  override pointerDown(press: ButtonInput): boolean {
    this.model.click(subtract(press, ICON), press.button, press.mods);
    return true;
  }

  override draw(painter: Painter): void {
    const { amount, resourceName } = this.model;
    const color = OPENING_COLORS.get(resourceName);
    painter.surface(this.look(), 0, 0, this.w, amount === undefined ? this.w : this.h);
    if (color) painter.box(ICON.x - 1, ICON.y - 1, ICON.w + 2, ICON.h + 2, { fill: color, radius: 2 });
    if (amount) painter.fill(ICON.x, this.w - 1, Math.ceil(ICON.w * amount), 4, color ?? Palette.gold);
  }
}

/** Its children in rows, in the order they came. It is as large as they need. */
export class BuffStrip extends Widget {
  override readonly type = "Bufflist";

  constructor(
    tree: Tree,
    private readonly inARow = 5,
  ) {
    super(tree);
  }

  override childChanged(child: Widget, change: string): void {
    const { children, inARow } = this;
    if (change !== "added" && change !== "removed") return;
    const first = change === "added" ? children.lastIndexOf(child) : 0;
    const [across, down] = [BUFF_SIZE.w + BUFF_GAP, BUFF_SIZE.h + BUFF_GAP];
    for (let at = first; at < children.length; at++) {
      children[at]!.move({ x: (at % inARow) * across, y: Math.floor(at / inARow) * down });
    }
    const [columns, rows] = [Math.min(children.length, inARow), Math.ceil(children.length / inARow)];
    this.resize({ w: columns * across - BUFF_GAP, h: rows * down - BUFF_GAP });
  }
}

export const BUFF = viewOf(BuffModel, (context, model) => ({ widget: new BuffView(context, model) }));
