import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import type { WheelInput } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import type { Site } from "../style/style.ts";
import { RichText } from "../text/rich-text.ts";
import type { TextBlock } from "../text/text-block.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";
import { inColor } from "./caption.ts";
import { Scrollbar } from "./range.ts";

export interface LineOptions {
  readonly color?: Rgba;
  readonly markup?: boolean;
  /** Gives the line its font and colour, such as `"chat.party"`. Default: the log's own. */
  readonly site?: Site;
}

interface Paragraph extends LineOptions {
  readonly text: string;
  /** From the top of the first line that was ever kept, so that dropping old lines moves none. */
  top: number;
  block: TextBlock;
}

const WHEEL_STEP = 30;

/** Wrapped paragraphs with a scrollbar. Only those in view are drawn. */
abstract class Paragraphs extends Widget {
  override solid = true;
  readonly bar: Scrollbar;
  protected paragraphs: Paragraph[] = [];
  protected readonly richText = this.own(new RichText(() => this.restyled()));
  readonly #followsEnd: boolean;
  #laidOutAt: number;

  /** With `page`, the view starts at its top. Without, a view of the end stays at the end as lines are added. */
  constructor(
    tree: Tree,
    size: Size,
    override readonly site: Site,
    page?: string,
  ) {
    super(tree, size);
    this.#laidOutAt = this.w;
    this.bar = new Scrollbar(tree, { length: this.h }, () => this.invalidate());
    this.#followsEnd = page === undefined;
    if (page !== undefined) this.push(page, { markup: true });
    this.settle();
    this.addPart(this.bar);
  }

  protected push(text: string, options: LineOptions): void {
    this.paragraphs.push({ ...options, text, top: this.#bottom, block: this.#layout(text, options) });
  }

  /** Fits the bar to the paragraphs, of which the first `dropped` pixels have just gone. */
  protected settle(dropped = 0): void {
    const { bar } = this;
    const { top, bottom } = this.look().padding;
    const kept = this.#followsEnd && bar.value === bar.max ? Number.POSITIVE_INFINITY : bar.value - dropped;
    bar.dock(this, top + this.#bottom - this.#top + bottom);
    bar.value = kept;
    this.invalidate();
  }

  override resized(): void {
    if (this.w === this.#laidOutAt) this.settle();
    else this.restyled();
  }

  override restyled(): void {
    const old = this.paragraphs;
    this.paragraphs = [];
    this.#laidOutAt = this.w;
    for (const paragraph of old) this.push(paragraph.text, paragraph);
    this.settle();
  }

  override wheel({ notches }: WheelInput): boolean {
    this.bar.step(notches * WHEEL_STEP);
    return true;
  }

  override draw(painter: Painter): void {
    const look = this.look();
    const { paragraphs } = this;
    painter.surface(look, 0, 0, this.w, this.h);
    painter.within(0, 1, this.w, this.h - 2, () => {
      const { clip } = painter;
      const shift = look.padding.top - 1 - this.#top - this.bar.value;
      for (const { block, top } of paragraphs) {
        const y = top + shift;
        if (y + block.h + block.bleed > clip.y && y - block.bleed < clip.y + clip.h)
          painter.block(block, look.padding.left, y);
      }
    });
  }

  get #top(): number {
    return this.paragraphs[0]?.top ?? 0;
  }

  get #bottom(): number {
    const last = this.paragraphs.at(-1);
    return last ? last.top + last.block.h : 0;
  }

  #layout(text: string, { color, markup, site }: LineOptions): TextBlock {
    const { left, right } = this.look().padding;
    const width = Math.max(1, this.w - left - right - this.bar.w);
    return this.richText.layout(this.tree, text, inColor(this.look(site), color), { width, markup });
  }
}

export interface TextLogOptions {
  /** Default: `"chat.log"`. */
  readonly site?: Site;
  /** Older lines are dropped. */
  readonly maxLines?: number;
}

/** Hours of busy chat, and few enough to wrap again while a window is being resized. */
const DEFAULT_MAX_LINES = 1000;

/** Lines that are added at the foot. It follows the newest unless the user has scrolled back. */
export class TextLog extends Paragraphs {
  override readonly type: string = "Textlog";
  readonly #maxLines: number;

  constructor(tree: Tree, size: Size, { site = "chat.log", maxLines = DEFAULT_MAX_LINES }: TextLogOptions = {}) {
    super(tree, size, site);
    this.#maxLines = maxLines;
  }

  get lines(): string[] {
    return this.paragraphs.map(({ text }) => text);
  }

  override get text(): string {
    return this.lines.join("\n");
  }

  /** Plain text, unless `markup` is set. */
  append(text: string, options: LineOptions = {}): void {
    this.push(text, options);
    this.settle(this.paragraphs.length > this.#maxLines ? this.paragraphs.shift()?.block.h : 0);
    this.tree.changed();
  }

  clear(): void {
    this.paragraphs = [];
    this.richText.dispose();
    this.settle();
    this.tree.changed();
  }
}

/** A page of markup. */
export class RichTextBox extends Paragraphs {
  override readonly type: string = "RichTextBox";

  constructor(tree: Tree, size: Size, markup = "") {
    super(tree, size, "list", markup);
  }

  override get text(): string {
    return this.paragraphs[0]?.text ?? "";
  }

  /** Scrolls back to the top. */
  override set text(markup: string) {
    this.paragraphs = [];
    this.richText.dispose();
    this.push(markup, { markup: true });
    this.bar.value = 0;
    this.settle();
    this.identityChanged();
  }
}
