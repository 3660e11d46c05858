import type { Rgba } from "../../../base/color.ts";
import { formatNumber, formatPercent } from "../../../base/format.ts";
import { clampShare } from "../../../base/geometry.ts";
import { eventOf, type FoodEvent, type FoodModel } from "../../../game/models/character/food.ts";
import { captionOf } from "../../../game/models/character/sheet-part.ts";
import type { Thing } from "../../../game/tooltips/index.ts";
import {
  colorMarkup,
  faint,
  mix,
  type Painter,
  Palette,
  quoteMarkup,
  type Tip,
  type Tree,
  Widget,
} from "../../../ui/index.ts";
import { Flash } from "../../updates.ts";
import { COLUMN } from "../parts/page.ts";

const INSET = 3;
const FLASH_SECONDS = 2.5;
/** There is an event or two for each attribute. */
const MAX_TIP_LINES = 40;

abstract class FoodGauge extends Widget {
  override readonly site = "meter";

  constructor(
    tree: Tree,
    protected readonly model: FoodModel,
  ) {
    super(tree, { w: COLUMN, h: 26 });
    this.own(model.onChange(() => this.invalidate()));
  }

  abstract override get text(): string;

  protected abstract drawBar(painter: Painter): void;

  /** Between two shares of the bar's length. */
  protected span(painter: Painter, from: number, to: number, color: Rgba): void {
    const edge = (share: number): number => Math.round((this.w - 2 * INSET) * clampShare(share));
    if (edge(to) > edge(from))
      painter.fill(INSET + edge(from), INSET, edge(to) - edge(from), this.h - 2 * INSET, color);
  }

  override draw(painter: Painter): void {
    const { w, h } = this;
    painter.surface(this.look(), 0, 0, w, h);
    this.drawBar(painter);
    painter.fill(INSET, INSET, w - 2 * INSET, (h >> 1) - INSET - 2, faint(Palette.white, 0.1));
    painter.text(this.text, w >> 1, h >> 1, this.look("progress"), { x: 0.5, y: 0.5 });
  }
}

/** The food event bar. When it has been drawn from, what it held fades out, with the event that won aglow. */
export class FoodMeter extends FoodGauge {
  override readonly type = "FoodMeter";
  readonly #flash = new Flash(this, FLASH_SECONDS);
  #drawn: { readonly events: FoodEvent[]; readonly capacity: number; readonly winner: Thing } | undefined;

  constructor(tree: Tree, model: FoodModel) {
    super(tree, model);
    this.own(
      model.onTrigger((winner) => {
        this.#drawn = { events: model.events, capacity: model.capacity, winner };
        this.#flash.start();
      }),
    );
  }

  override get text(): string {
    return `${formatNumber(this.model.total, 2)} / ${formatNumber(this.model.capacity, 2)}`;
  }

  override tooltipAt(): Tip {
    const lines = this.model.events.slice(0, MAX_TIP_LINES).map(({ thing, amount }) => {
      const { name = captionOf(thing), color = Palette.steel } = eventOf(thing) ?? {};
      return colorMarkup(mix(color, Palette.white, 0.5), `${quoteMarkup(name)}: ${formatNumber(amount, 2)}`);
    });
    return { markup: [...lines, `Total: ${this.text}`].join("\n") };
  }

  protected drawBar(painter: Painter): void {
    const colorOf = (thing: Thing): Rgba => eventOf(thing)?.color ?? Palette.steel;
    this.#drawEvents(painter, this.model, (thing) => faint(colorOf(thing), 1));
    const [drawn, { level }] = [this.#drawn, this.#flash];
    if (!drawn || level === 0) return;
    this.#drawEvents(painter, drawn, (thing) =>
      thing === drawn.winner
        ? faint(mix(colorOf(thing), Palette.white, 0.5), level)
        : faint(colorOf(thing), level ** 3),
    );
  }

  #drawEvents(painter: Painter, bar: Pick<FoodModel, "capacity" | "events">, colorOf: (thing: Thing) => Rgba): void {
    let sum = 0;
    for (const { thing, amount } of bar.events) {
      this.span(painter, sum / bar.capacity, (sum + amount) / bar.capacity, colorOf(thing));
      sum += amount;
    }
  }
}

export class HungerMeter extends FoodGauge {
  override readonly type = "GlutMeter";

  override get text(): string {
    const { hunger } = this.model;
    return hunger ? `${hunger.label} · ${formatPercent(hunger.efficacy)}` : "";
  }

  override tooltipAt(): Tip | undefined {
    const { hunger } = this.model;
    if (!hunger) return undefined;
    const fullness = `${quoteMarkup(hunger.label)}: ${formatNumber(hunger.level * 1000, 1)}‰`;
    return { markup: `${fullness}\nFood efficacy: ${formatPercent(hunger.efficacy)}` };
  }

  protected drawBar(painter: Painter): void {
    const { hunger } = this.model;
    if (!hunger) return;
    this.span(painter, 0, 1, hunger.back);
    this.span(painter, 0, hunger.level - Math.floor(hunger.level), hunger.front);
  }
}
