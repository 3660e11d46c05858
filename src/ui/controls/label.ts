import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import type { Painter } from "../paint/painter.ts";
import type { Site } from "../style/style.ts";
import type { Font } from "../text/font.ts";
import { RichText } from "../text/rich-text.ts";
import type { TextBlock } from "../text/text-block.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";
import { inColor, padded, shownCaption } from "./caption.ts";

export interface LabelOptions {
  /** Wraps at this width. */
  readonly width?: number;
  readonly markup?: boolean;
  readonly centred?: boolean;
  readonly color?: Rgba;
  /** Laid over the site's font. */
  readonly font?: Partial<Font>;
  /** Default: `"label"`. A title takes `"heading"`. */
  readonly site?: Site;
}

/** Text that sizes itself to fit. */
export class Label extends Widget {
  override readonly type: string = "Label";
  override readonly role = "label";
  override readonly site: Site;
  #text: string;
  #options: LabelOptions;
  #richText: RichText | undefined;
  #block: TextBlock;

  constructor(tree: Tree, text = "", options: LabelOptions = {}) {
    super(tree);
    this.site = options.site ?? "label";
    this.#text = text;
    this.#options = options;
    this.#block = this.#layout();
    this.setSize(this.#fittingSize());
  }

  override get text(): string {
    return this.#text;
  }

  override set text(text: string) {
    if (text === this.#text) return;
    this.#text = text;
    this.#richText?.dispose();
    this.restyled();
    this.identityChanged();
  }

  get color(): Rgba | undefined {
    return this.#options.color;
  }

  set color(color: Rgba | undefined) {
    this.#options = { ...this.#options, color };
    this.restyled();
  }

  override restyled(): void {
    this.#block = this.#layout();
    this.resize(this.#fittingSize());
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const look = this.look();
    painter.surface(look, 0, 0, this.w, this.h);
    painter.block(shownCaption(this, this.#block), look.padding.left + this.#halo, look.padding.top + this.#halo);
  }

  /** A glow needs room inside the box. */
  get #halo(): number {
    const { glow } = this.#block.style;
    return glow ? Math.ceil(glow.radius) : 0;
  }

  #layout(): TextBlock {
    const { color, font, markup } = this.#options;
    const look = this.look();
    const style = inColor(font ? { ...look, font: { ...look.font, ...font } } : look, color);
    if (!markup) return this.tree.toolkit.text.layout(this.#text, style, this.#options);
    this.#richText ??= this.own(new RichText(() => this.restyled()));
    return this.#richText.layout(this.tree, this.#text, style, this.#options);
  }

  #fittingSize(): Size {
    return padded({ w: this.#block.w + 2 * this.#halo, h: this.#block.h + 2 * this.#halo }, this.look().padding);
  }
}
