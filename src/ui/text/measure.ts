import { LRUCache } from "lru-cache";
import type { Context2D, Graphics } from "../paint/graphics.ts";
import { cssFont, type Font } from "./font.ts";

/** Widths are taken at this size and scaled, so they hold at every interface scale. */
const REFERENCE_SIZE = 100;

/** With no fonts, a character is taken to be this wide, in ems. */
const ESTIMATED_ADVANCE = 0.54;

/** A face costs 64 KiB. The theme uses five. */
const MAX_FACES = 64;

/** Characters of measured strings kept for each face: several full chat logs. */
const MAX_REMEMBERED = 200_000;

const ASCII = 128;

/** One family, weight and slant. Widths are in ems. */
class Face {
  /** How far each ASCII character advances after each other, kerning included. Row 0 is the start of a line. */
  readonly #advances = new Float32Array(ASCII * ASCII).fill(Number.NaN);
  readonly #strings = new LRUCache<string, number>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: (_, text) => text.length,
  });

  constructor(private readonly context: Context2D) {}

  width(text: string): number {
    let width = 0;
    for (let index = 0, previous = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= ASCII || code === 0) return this.#shaped(text);
      width += this.#advance(previous, code);
      previous = code;
    }
    return width;
  }

  #advance(previous: number, code: number): number {
    const slot = previous * ASCII + code;
    if (Number.isNaN(this.#advances[slot])) {
      this.#advances[slot] = previous
        ? this.#measure(String.fromCharCode(previous, code)) - this.#advance(0, previous)
        : this.#measure(String.fromCharCode(code));
    }
    return this.#advances[slot]!;
  }

  #shaped(text: string): number {
    let width = this.#strings.get(text);
    if (width === undefined) {
      width = this.#measure(text);
      this.#strings.set(text, width);
    }
    return width;
  }

  #measure(text: string): number {
    return this.context.measureText(text).width / REFERENCE_SIZE;
  }
}

export class TextMeasure {
  readonly #faces = new LRUCache<string, Face>({ max: MAX_FACES });
  readonly #faceOfFont = new WeakMap<Font, Face>();

  constructor(private readonly graphics: Graphics | undefined) {}

  /** In design pixels, not rounded. */
  width(text: string, font: Font): number {
    if (!this.graphics) return text.length * ESTIMATED_ADVANCE * font.size;
    return (this.#faceOfFont.get(font) ?? this.#findFace(font, this.graphics)).width(text) * font.size;
  }

  #findFace(font: Font, graphics: Graphics): Face {
    const css = cssFont({ ...font, size: REFERENCE_SIZE }, 1);
    let face = this.#faces.get(css);
    if (!face) {
      const context = graphics.createCanvas(1, 1).getContext("2d");
      context.font = css;
      context.textRendering = "geometricPrecision";
      face = new Face(context);
      this.#faces.set(css, face);
    }
    this.#faceOfFont.set(font, face);
    return face;
  }
}
