import { LRUCache } from "lru-cache";
import { packColor, type Rgba, rgba } from "../../../base/color.ts";
import type { Size } from "../../../base/geometry.ts";
import type * as ui from "../../../ui/index.ts";
import { type Check, check, isRecord } from "../../core/checks.ts";
import type { Scope } from "../../core/scope.ts";
import { type Color, color } from "../../core/shapes.ts";
import { Font } from "../../data/index.ts";

export const WHITE = rgba(255, 255, 255);

/** A line longer than this is a paragraph that wants to be drawn line by line. */
const MAX_LENGTH = 4096;

/** The contract's bounds. The bytes are those that the text would take as a bitmap. */
export const TEXT_CACHE_LIMITS = { maxEntries: 512, maxBytes: 8 * 2 ** 20, maxEntryBytes: 2 ** 20 };

/** A pulsing colour makes a new tint in every frame. */
const MAX_TINTS = 8;

export const drawnText: Check<string | number> = check(
  `a string of at most ${MAX_LENGTH} characters`,
  (value) => typeof value === "number" || (typeof value === "string" && value.length <= MAX_LENGTH),
);

export interface TextOptions {
  readonly font?: Font;
  readonly color?: Color;
  /** Wraps at this many pixels. */
  readonly width?: number;
}

export const textOptions: Check<TextOptions> = check(
  "a table that may have a font, a color, and a width above 0",
  (value, language) =>
    isRecord(value) &&
    (value.font === undefined || value.font instanceof Font) &&
    (value.color === undefined || color.accepts(value.color, language)) &&
    (value.width === undefined || (Number.isFinite(value.width) && (value.width as number) > 0)),
);

export function multiply(a: Rgba, b: Rgba): Rgba {
  if (a === WHITE || b === WHITE) return a === WHITE ? b : a;
  const part = (name: keyof Rgba): number => Math.round((a[name] * b[name]) / 255);
  return rgba(part("r"), part("g"), part("b"), part("a"));
}

/** A text that has been laid out, in any colour. */
export class LaidText implements Size {
  readonly w: number;
  readonly h: number;
  /** The room that an outline takes on each side. */
  readonly #edge: number;
  readonly #tints = new Map<number, ui.TextBlock>();

  constructor(private readonly block: ui.TextBlock) {
    this.#edge = block.style.glow ? 1 : 0;
    this.w = block.w + 2 * this.#edge;
    this.h = block.h + 2 * this.#edge;
  }

  paint(painter: ui.Painter, x: number, y: number, tint: Rgba): void {
    const key = packColor(tint);
    let block = this.#tints.get(key);
    if (!block) {
      if (this.#tints.size >= MAX_TINTS) this.#tints.clear();
      block = this.block.recolored((own) => multiply(own, tint));
      this.#tints.set(key, block);
    }
    painter.block(block, x + this.#edge, y + this.#edge);
  }
}

interface Lettering {
  readonly key: string;
  readonly style: ui.TextStyle;
}

/** One caller's laid-out texts, by string, font and width. */
export class TextCache {
  readonly counts = { hits: 0, misses: 0, evictions: 0 };
  readonly #texts = new LRUCache<string, LaidText>({
    max: TEXT_CACHE_LIMITS.maxEntries,
    maxSize: TEXT_CACHE_LIMITS.maxBytes,
    maxEntrySize: TEXT_CACHE_LIMITS.maxEntryBytes,
    sizeCalculation: ({ w, h }) => Math.max(1, 4 * w * h),
    dispose: (_text, _key, reason) => void (reason === "evict" && this.counts.evictions++),
  });
  /** By the surface's font, and then by the handle laid over it. */
  readonly #letterings = new WeakMap<ui.Font, WeakMap<object, Lettering>>();
  readonly #toolkit: ui.Toolkit;

  constructor(scope: Scope) {
    this.#toolkit = scope.client.screen.layer.toolkit;
    // A translation is laid out in place of its source.
    scope.own(this.#toolkit.styles.onChange(() => this.#texts.clear()));
    scope.own(() => this.#texts.clear());
  }

  get usage(): { readonly entries: number; readonly bytes: number } {
    return { entries: this.#texts.size, bytes: this.#texts.calculatedSize };
  }

  /** `look` gives what the font leaves unsaid. */
  layOut(text: string, look: ui.Look, font: Font | undefined, width: number | undefined): LaidText {
    const { key: prefix, style } = this.#letteringOf(look.font, font);
    const key = width === undefined ? prefix + text : `${width}${prefix}${text}`;
    let laid = this.#texts.get(key);
    this.counts[laid ? "hits" : "misses"]++;
    if (!laid) {
      const options = { width, markup: text.includes("$") };
      laid = new LaidText(this.#toolkit.text.layout(text, { ...style, wording: look.wording }, options));
      this.#texts.set(key, laid);
    }
    return laid;
  }

  #letteringOf(base: ui.Font, handle: Font | undefined): Lettering {
    let byHandle = this.#letterings.get(base);
    if (!byHandle) {
      byHandle = new WeakMap();
      this.#letterings.set(base, byHandle);
    }
    let lettering = byHandle.get(handle ?? base);
    if (!lettering) {
      const { font, color = WHITE, outline } = handle ? Font.use(handle) : {};
      const style = { font: { ...base, ...font }, color, glow: outline && { color: outline, radius: 1 } };
      lettering = { key: JSON.stringify(style), style };
      byHandle.set(handle ?? base, lettering);
    }
    return lettering;
  }
}
