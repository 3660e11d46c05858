import type { Rgba } from "../../base/color.ts";
import type { Rect } from "../../base/geometry.ts";
import { cssFont, type Font } from "../text/font.ts";
import type { TextBlock, TextPiece } from "../text/text-block.ts";
import type { Typesetter } from "../text/typesetter.ts";
import type { Widget } from "../tree/widget.ts";
import type { Art, Context2D, Raster } from "./graphics.ts";
import { Painter } from "./painter.ts";
import { type Picture, type PictureEffects, pictureArt } from "./picture.ts";
import { Quads } from "./quads.ts";
import { RASTER_TILE, type Rasters } from "./rasters.ts";

/** Canvases draw larger glyphs as outlines, whose soft edges depend on the clip. In device pixels. */
const LARGEST_DIRECT_TEXT = 96;

/**
 * Paints on a canvas. Everything is a filled box, a bitmap copied pixel for pixel, or a run of glyphs, so a pixel comes
 * out the same under any clip. That is why redrawing only the damage equals redrawing everything.
 */
export class CanvasPainter extends Painter {
  readonly #quads: Quads;
  readonly #fontNames = new WeakMap<Font, string>();
  #font: Font | undefined;

  constructor(
    private readonly context: Context2D,
    private readonly rasters: Rasters,
    typesetter: Typesetter,
    scale: number,
    /** Kept pixels suit one scale, so only the screen uses them. */
    private readonly isScreen = false,
  ) {
    super(typesetter, scale);
    this.#quads = new Quads(context);
    context.textRendering = "geometricPrecision";
  }

  /** Clears `area` and has `draw` paint it again. */
  repaint(area: Rect, draw: (painter: Painter) => void): void {
    this.reset(area);
    const left = this.#device(this.left);
    const top = this.#device(this.top);
    this.context.clearRect(left, top, this.#device(this.right) - left, this.#device(this.bottom) - top);
    draw(this);
    this.#quads.flush();
  }

  fill(x: number, y: number, w: number, h: number, color: Rgba): void {
    const left = this.#device(Math.max(this.left, this.originX + x));
    const top = this.#device(Math.max(this.top, this.originY + y));
    const right = this.#device(Math.min(this.right, this.originX + x + w));
    const bottom = this.#device(Math.min(this.bottom, this.originY + y + h));
    if (left < right && top < bottom) this.#quads.fill(color, left, top, right, bottom);
  }

  picture(picture: Picture, x: number, y: number, w = picture.w, h = picture.h, effects?: PictureEffects): void {
    const left = this.#device(this.originX + x);
    const top = this.#device(this.originY + y);
    const isExact =
      this.#device(this.originX + x + w) - left === picture.pixelWidth &&
      this.#device(this.originY + y + h) - top === picture.pixelHeight;
    if (isExact && !effects) this.#copy(picture, left, top);
    else this.art(pictureArt(picture, effects), x, y, w, h);
  }

  art(art: Art, x: number, y: number, w: number, h: number): void {
    const left = this.#device(this.originX + x);
    const top = this.#device(this.originY + y);
    const width = this.#device(this.originX + x + w) - left;
    const height = this.#device(this.originY + y + h) - top;
    const fromX = Math.max(0, this.#device(this.left) - left);
    const fromY = Math.max(0, this.#device(this.top) - top);
    const toX = Math.min(width, this.#device(this.right) - left);
    const toY = Math.min(height, this.#device(this.bottom) - top);
    if (!(fromX < toX && fromY < toY)) return;
    for (let tileY = fromY - (fromY % RASTER_TILE); tileY < toY; tileY += RASTER_TILE) {
      for (let tileX = fromX - (fromX % RASTER_TILE); tileX < toX; tileX += RASTER_TILE) {
        this.#copy(this.rasters.tile(art, width, height, this.scale, tileX, tileY), left + tileX, top + tileY);
      }
    }
  }

  block(block: TextBlock, x: number, y: number): void {
    const { bleed, plainPiece } = block;
    if (plainPiece && plainPiece.font.size * this.scale <= LARGEST_DIRECT_TEXT) this.#glyphs(block, plainPiece, x, y);
    else this.art(block, x - bleed, y - bleed, block.w + 2 * bleed, block.h + 2 * bleed);
  }

  protected override copyRetained(widget: Widget): boolean {
    if (!this.isScreen) return false;
    const { rasters, typesetter, scale } = this;
    const open = (width: number, height: number) => {
      const canvas = rasters.graphics.createCanvas(width, height);
      return [canvas, new CanvasPainter(canvas.getContext("2d"), rasters, typesetter, scale)] as const;
    };
    const raster = widget.retained?.update(widget, scale, open, (painter) => painter.widget(widget, 0, 0));
    if (raster) this.#copy(raster, this.#device(this.originX), this.#device(this.originY));
    return raster !== undefined;
  }

  /** The canvas has its own cache of glyphs, so a plain line is cheaper to draw than to keep. */
  #glyphs({ w, h, bleed }: TextBlock, piece: TextPiece, x: number, y: number): void {
    const { context } = this;
    const left = this.#device(Math.max(this.left, this.originX + x - bleed));
    const top = this.#device(Math.max(this.top, this.originY + y - bleed));
    const right = this.#device(Math.min(this.right, this.originX + x + w + bleed));
    const bottom = this.#device(Math.min(this.bottom, this.originY + y + h + bleed));
    if (!(left < right && top < bottom) || piece.text === "") return;
    this.#quads.flush();
    this.#quads.useColor(piece.color);
    this.#useFont(piece.font);
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.fillText(
      piece.text,
      this.#device(this.originX + x + piece.x),
      this.#device(this.originY + y + piece.baseline),
    );
    context.restore();
  }

  #useFont(font: Font): void {
    if (font === this.#font) return;
    this.#font = font;
    let css = this.#fontNames.get(font);
    if (css === undefined) {
      css = cssFont(font, this.scale);
      this.#fontNames.set(font, css);
    }
    this.context.font = css;
  }

  #copy(raster: Raster, x: number, y: number): void {
    const left = Math.max(x, this.#device(this.left));
    const top = Math.max(y, this.#device(this.top));
    const right = Math.min(x + raster.pixelWidth, this.#device(this.right));
    const bottom = Math.min(y + raster.pixelHeight, this.#device(this.bottom));
    if (left < right && top < bottom) this.#quads.copy(raster, x, y, left, top, right, bottom);
  }

  #device(length: number): number {
    return Math.floor(length * this.scale + 0.5);
  }
}
