import type { Rgba } from "../../base/color.ts";
import type { Rect } from "../../base/geometry.ts";
import { type Art, type Context2D, cssColor } from "../paint/graphics.ts";
import type { Picture } from "../paint/picture.ts";
import { crisp } from "../paint/shapes.ts";
import { ascentOf, cssFont, type Font, lineHeightOf } from "./font.ts";

export interface Glow {
  readonly color: Rgba;
  readonly radius: number;
}

/** A widget's `look()` is one. */
export interface TextStyle {
  readonly font: Font;
  readonly color: Rgba;
  /** A halo that keeps text legible over the world. */
  readonly glow?: Glow | false;
  /** A texture that fills the letters in place of their colour. */
  readonly emboss?: Picture | false;
  /** Translates a text as it is laid out. */
  readonly wording?: (text: string) => string;
}

export interface TextPiece {
  readonly text: string;
  readonly x: number;
  readonly baseline: number;
  readonly w: number;
  readonly font: Font;
  readonly color: Rgba;
  readonly background?: Rgba;
  readonly underline?: boolean;
}

export interface PicturePiece extends Rect {
  readonly picture: Picture;
}

/** Room round the box for accents and slanted letters. */
const OVERHANG = 2;

/** Text that has been laid out. It never changes, so whoever shows it keeps it. */
export class TextBlock implements Art {
  /** How far the drawing may reach outside the box. */
  readonly bleed: number;
  #key: string | undefined;

  constructor(
    readonly w: number,
    readonly h: number,
    readonly style: TextStyle,
    readonly pieces: readonly TextPiece[],
    readonly pictures: readonly PicturePiece[] = [],
  ) {
    this.bleed = OVERHANG + (style.glow ? Math.ceil(style.glow.radius) : 0);
  }

  /** The only piece, where the block is one run of glyphs with no effect. */
  get plainPiece(): TextPiece | undefined {
    const piece = this.pieces[0];
    const isAlone = this.pieces.length === 1 && this.pictures.length === 0;
    return isAlone && !this.style.glow && !this.style.emboss && !piece?.background && !piece?.underline
      ? piece
      : undefined;
  }

  recolored(change: (color: Rgba) => Rgba): TextBlock {
    const pieces = this.pieces.map((piece) => ({ ...piece, color: change(piece.color) }));
    return new TextBlock(this.w, this.h, this.style, pieces, this.pictures);
  }

  get key(): string {
    const { glow, emboss } = this.style;
    this.#key ??= JSON.stringify([
      this.pieces,
      this.pictures.map((piece) => ({ ...piece, picture: piece.picture.key })),
      glow,
      emboss ? emboss.key : "",
    ]);
    return this.#key;
  }

  paint(context: Context2D, _w: number, _h: number, pixel: number): void {
    const { glow, emboss } = this.style;
    const snap = (length: number): number => Math.round(length / pixel) * pixel;
    context.translate(snap(this.bleed), snap(this.bleed));
    context.textRendering = "geometricPrecision";
    for (const { background, x, baseline, w, font } of this.pieces) {
      if (!background) continue;
      context.fillStyle = cssColor(background);
      context.fillRect(snap(x), snap(baseline - ascentOf(font)), snap(x + w) - snap(x), snap(lineHeightOf(font)));
    }
    if (glow) {
      context.strokeStyle = cssColor(glow.color);
      context.lineWidth = 2 * glow.radius;
      context.lineJoin = "round";
      for (const { text, x, baseline, font } of this.pieces) {
        context.font = cssFont(font, 1);
        context.strokeText(text, x, snap(baseline));
      }
    }
    for (const { text, x, baseline, w, font, color, underline } of this.pieces) {
      context.font = cssFont(font, 1);
      context.fillStyle = emboss ? context.createPattern(emboss.bitmap, "repeat") : cssColor(color);
      context.fillText(text, x, snap(baseline));
      if (underline) context.fillRect(x, snap(baseline + 1), w, crisp(font.size / 14, pixel));
    }
    for (const { picture, x, y, w, h } of this.pictures) context.drawImage(picture.bitmap, snap(x), snap(y), w, h);
  }
}
