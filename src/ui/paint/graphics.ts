import type { Rgba } from "../../base/color.ts";

/** Pixels that the platform can draw: a decoded image or a canvas. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
}

/** A bitmap with its size at hand: asking the platform's object for it costs more than all the rest of a copy. */
export interface Raster {
  readonly bitmap: Bitmap;
  readonly pixelWidth: number;
  readonly pixelHeight: number;
}

export interface Canvas extends Bitmap {
  width: number;
  height: number;
  getContext(kind: "2d"): Context2D;
}

/** What a platform supplies, with the fonts of `FONT_FILES` loaded. */
export interface Graphics {
  createCanvas(width: number, height: number): Canvas;
  /** From SVG path data. */
  createPath(data: string): object;
  /** From the bytes of a PNG, JPEG or the like. */
  decode(bytes: Uint8Array): Promise<Bitmap>;
  /** Loads a TrueType or OpenType file, under a family that no other file has had. */
  addFont(bytes: Uint8Array): Promise<{ readonly family: string; remove(): void }>;
}

export interface CanvasGradient {
  addColorStop(offset: number, color: string): void;
}

/** The part of the Canvas 2D interface that the toolkit uses, the same in a page and in Node. */
export interface Context2D {
  fillStyle: string | object;
  strokeStyle: string | object;
  lineWidth: number;
  lineCap: "butt" | "round";
  lineJoin: "miter" | "round";
  font: string;
  textRendering: string;
  globalAlpha: number;
  globalCompositeOperation: string;
  imageSmoothingEnabled: boolean;
  imageSmoothingQuality: "low" | "medium" | "high";
  shadowColor: string;
  shadowBlur: number;
  save(): void;
  restore(): void;
  scale(x: number, y: number): void;
  rotate(radians: number): void;
  translate(x: number, y: number): void;
  clearRect(x: number, y: number, w: number, h: number): void;
  fillRect(x: number, y: number, w: number, h: number): void;
  beginPath(): void;
  closePath(): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, w: number, h: number): void;
  roundRect(x: number, y: number, w: number, h: number, radius: number | number[]): void;
  fill(path?: object): void;
  stroke(path?: object): void;
  clip(): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  measureText(text: string): { readonly width: number };
  drawImage(bitmap: Bitmap, x: number, y: number): void;
  drawImage(bitmap: Bitmap, x: number, y: number, w: number, h: number): void;
  drawImage(
    bitmap: Bitmap,
    ...sourceThenTarget: [number, number, number, number, number, number, number, number]
  ): void;
  getImageData(x: number, y: number, w: number, h: number): { readonly data: Uint8ClampedArray };
  createImageData(w: number, h: number): { readonly data: Uint8ClampedArray };
  /** Takes what `createImageData` made. */
  putImageData(pixels: object, x: number, y: number): void;
  createLinearGradient(x0: number, y0: number, x1: number, y1: number): CanvasGradient;
  createRadialGradient(x0: number, y0: number, r0: number, x1: number, y1: number, r1: number): CanvasGradient;
  createPattern(bitmap: Bitmap, repetition: "repeat"): object;
}

/** A vector drawing. It is rasterised once for each key, size and scale, and then copied. */
export interface Art {
  /** Equal keys must mean equal drawings. */
  readonly key: string;
  /** `w` and `h` are in design pixels, and `pixel` is the size of one device pixel in them. */
  paint(context: Context2D, w: number, h: number, pixel: number, graphics: Graphics): void;
}

export function cssColor({ r, g, b, a }: Rgba): string {
  return `rgba(${r},${g},${b},${a / 255})`;
}
