import { formatPercent } from "../../base/format.ts";
import type { Rect, Size } from "../../base/geometry.ts";
import type { Pending } from "../../base/pending.ts";
import { MeterModel, type Segment, StatusMeterModel } from "../../game/models/menus/meter.ts";
import { faint, type Gradient, mix, type Painter, Palette, type Picture, type Tip, Widget } from "../../ui/index.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { Tips } from "../tooltips/index.ts";

// The official sizes, which the server's pictures and placements count on.
export const METER_SIZE: Size = { w: 101, h: 24 };
const VERTICAL_SIZE: Size = { w: 15, h: 93 };
/** The part of a meter's picture that is its emblem. The rest is a frame, which the theme draws itself. */
const EMBLEM: Rect = { x: 0, y: 0, w: 22, h: 24 };
const TROUGH: Rect = { x: 17, y: 3, w: 84, h: 18 };
/** Puts the bars in the hole of the game's frame, which is where a theme's plate has its own. */
const PLATED_TROUGH: Rect = { x: 20, y: 5, w: 79, h: 14 };
/** Between a trough's edge and its bars. */
const RIM = 2;

function sheen({ color }: Segment, direction: Gradient["direction"]): Gradient {
  const [light, dark] = [mix(color, Palette.white, 0.3), mix(color, Palette.pitch, 0.45)];
  return { colors: [light, mix(color, Palette.pitch, 0.1), dark].map((tone) => ({ ...tone, a: color.a })), direction };
}

abstract class Meter<Model extends MeterModel> extends Widget {
  override readonly site = "meter";
  override solid = true;
  #tips: Tips | undefined;

  constructor(
    protected readonly context: HudContext,
    protected readonly model: Model,
    size: Size,
  ) {
    super(context.tree, size);
    this.own(model.onChange(() => this.invalidate()));
  }

  override tooltipAt(): Tip | undefined {
    this.#tips ??= new Tips(this, this.context);
    return this.#tips.of(this.model.info) ?? this.tooltip;
  }

  /** Each bar is drawn whole and then clipped, so that one raster serves every value. */
  protected paintBars(painter: Painter, trough: Rect, upright: boolean): void {
    const [x, y, w, h] = [trough.x + RIM, trough.y + RIM, trough.w - 2 * RIM, trough.h - 2 * RIM];
    painter.surface(this.look(), trough.x, trough.y, trough.w, trough.h);
    for (const segment of this.model.segments) {
      const filled = Math.ceil((upright ? h : w) * segment.value);
      const empty = upright ? h - filled : 0;
      const style = { fill: sheen(segment, upright ? "right" : "down"), radius: 1 };
      painter.within(x, y + empty, upright ? w : filled, h - empty, () => painter.box(0, -empty, w, h, style));
    }
  }
}

class VerticalMeter extends Meter<MeterModel> {
  override readonly type = "VMeter";

  override draw(painter: Painter): void {
    this.paintBars(painter, { x: 0, y: 0, ...VERTICAL_SIZE }, true);
  }
}

class StatusMeter extends Meter<StatusMeterModel> {
  override readonly type = "IMeter";
  #emblem: Pending<Picture> | undefined;

  override get resourceName(): string | undefined {
    return this.model.resourceName;
  }

  override added(): void {
    const { game, pictures, tree } = this.context;
    if (this.#emblem) return;
    this.own(game.resources.ref(this.model.frame).whenSettled(() => this.identityChanged()));
    if (!pictures.graphics) return;
    const emblem = pictures.of(game.resources.load(this.model.frame));
    this.#emblem = emblem;
    this.own(emblem.whenSettled(() => (emblem.value ? this.invalidate() : tree.report("im", emblem.error))));
  }

  override pointerDown(): boolean {
    return true;
  }

  override draw(painter: Painter): void {
    const { plate } = this.look();
    this.paintBars(painter, plate ? PLATED_TROUGH : TROUGH, false);
    if (plate) painter.surface({ ...this.look(), picture: plate, border: undefined }, 0, 0, this.w, this.h);
    const emblem = this.#emblem?.value;
    if (emblem && !plate)
      painter.picture(emblem, 0, 0, EMBLEM.w, EMBLEM.h, { part: emblem.w > 2 * emblem.h ? EMBLEM : undefined });
    const front = this.model.segments.at(-1);
    if (!front) return;
    const glow = { color: faint(Palette.pitch, 0.9), radius: 1.2 };
    const style = { ...this.look("progress"), color: Palette.white, glow };
    painter.text(formatPercent(front.value), TROUGH.x + TROUGH.w / 2 + 2, this.h >> 1, style, { x: 0.5, y: 0.5 });
  }
}

export const VERTICAL_METER = viewOf(MeterModel, (context, model) => ({
  widget: new VerticalMeter(context, model, VERTICAL_SIZE),
}));

export const STATUS_METER = viewOf(StatusMeterModel, (context, model) => ({
  widget: new StatusMeter(context, model, METER_SIZE),
}));
