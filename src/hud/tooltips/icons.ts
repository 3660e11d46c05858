import type { Size } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Info, Thing } from "../../game/tooltips/index.ts";
import { type Painter, type TextBlock, type Tip, Widget } from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import type { TipOptions } from "./describe.ts";
import { numberBlock, paintMarks, paintWedge } from "./marks.ts";
import type { TipContext } from "./row-table.ts";
import { ThingPainter, type ThingStyle } from "./thing-painter.ts";
import { Tips } from "./tips.ts";

/** A wedge that runs with the game's clock is redrawn this often. */
const EXPIRY_MILLISECONDS = 1000;

const FITTED: ThingStyle = { fit: true };

/** A bare picture of a thing, scaled to its box. Its tooltip is the thing's name. */
export class ThingIcon extends Widget {
  override readonly type: string = "Img";
  readonly #painter: ThingPainter;
  #thing: Thing | undefined;

  constructor({ tree, pictures }: TipContext, size: Size, thing?: Thing) {
    super(tree, size);
    this.#painter = new ThingPainter(this, pictures);
    this.thing = thing;
  }

  get thing(): Thing | undefined {
    return this.#thing;
  }

  set thing(thing: Thing | undefined) {
    this.#thing = thing;
    this.#painter.prepare(thing);
    this.invalidate();
  }

  override tooltipAt(): Tip | undefined {
    return this.tooltip ?? this.#thing?.name;
  }

  override draw(painter: Painter): void {
    if (this.#thing) this.#painter.paint(painter, this.#thing, { x: 0, y: 0, w: this.w, h: this.h }, FITTED);
  }
}

/** The icon of an `Info`'s thing, with its number, its wedge, its other marks and its full tooltip. */
export class InfoIcon extends Widget {
  readonly #painter: ThingPainter;
  readonly #stopListening: Cancel;
  #tips: Tips | undefined;
  #number: { readonly value: number; readonly block: TextBlock } | undefined;

  constructor(
    protected readonly context: TipContext & Pick<HudContext, "game">,
    readonly info: Info,
    size: Size,
  ) {
    super(context.tree, size);
    this.#painter = new ThingPainter(this, context.pictures);
    this.#painter.prepare(info.thing);
    this.#stopListening = info.onChange(() => this.infoChanged());
  }

  override get resourceName(): string | undefined {
    return this.info.thing?.resourceName;
  }

  override get text(): string | undefined {
    return this.info.name;
  }

  /** What is drawn. */
  protected get thing(): Thing | undefined {
    return this.info.thing;
  }

  protected get number(): number | undefined {
    return this.info.number;
  }

  protected get progress(): number | undefined {
    return this.info.progressAt(this.context.game.world.globals.time);
  }

  protected get style(): ThingStyle {
    return FITTED;
  }

  protected get tipOptions(): TipOptions {
    return { notes: [...(this.info.notes?.values() ?? [])] };
  }

  protected infoChanged(): void {
    this.#painter.prepare(this.info.thing);
    this.restyled();
    this.identityChanged();
    this.invalidate();
  }

  override restyled(): void {
    this.#number = undefined;
  }

  override tooltipAt(): Tip | undefined {
    this.#tips ??= new Tips(this, this.context);
    return this.tooltip ?? this.#tips.of(this.info, this.tipOptions);
  }

  override hoverChanged(hovered: boolean): void {
    if (!hovered) this.#tips?.forget();
  }

  override draw(painter: Painter): void {
    const { info, thing, number, progress, w, h } = this;
    const box = { x: 0, y: 0, w, h };
    if (thing) this.#painter.paint(painter, thing, box, this.style);
    paintMarks(painter, box, info);
    if (progress) paintWedge(painter, box, progress);
    if (info.facts.expiry && progress !== 1) this.#painter.redrawIn(EXPIRY_MILLISECONDS);
    if (number === undefined) return;
    if (this.#number?.value !== number) this.#number = { value: number, block: numberBlock(this, number, info) };
    const { block } = this.#number!;
    painter.block(block, w - block.w - 2, h - block.h - (info.facts.level ? 3 : 0));
  }

  override dispose(): void {
    this.#stopListening();
    super.dispose();
  }
}
