import { type Rgba, rgba } from "../../../base/color.ts";
import { clamp, contains, type Point } from "../../../base/geometry.ts";
import { ICON, paintLocal } from "../../../hud/menus/action-faces.ts";
import type * as ui from "../../../ui/index.ts";
import { either, nilable, number, opaque, optional } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { type Color, color, toRgba } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { type Font, ImageAsset, resourcePicture } from "../../data/index.ts";
import { isLocalName, localActionNamed } from "../../game/menus/local-faces.ts";
import { drawnText, multiply, TextCache, type TextOptions, textOptions, WHITE } from "./text-cache.ts";

/** Where the text of a drawing gets what a call does not say. */
export interface TextDefaults {
  readonly look: ui.Look;
  readonly font?: Font;
}

/** Takes a polygon that reaches outside the box. */
export type Spill = (points: readonly Point[], color: Rgba) => void;

/** Shapes are rasterised whole, so one that is far larger than any screen is cut down to this many pixels. */
const MAX_REACH = 16_384;
/** A convex shape with more corners than this is a circle. */
const MAX_CORNERS = 1024;

/** What a callback paints with. It does nothing once that callback has returned. All but `poly` stay inside the box. */
export class Graphics extends Handle {
  readonly #texts = this.scope.single(TextCache);
  /** Text is white, unless a rule has given its surface another colour than this. */
  readonly #stockColor = this.scope.client.screen.layer.toolkit.styles.theme.base.color;
  readonly #defaults: () => TextDefaults;
  readonly #spill: Spill | undefined;
  #painter: ui.Painter | undefined;
  #lettering: TextDefaults | undefined;
  #color = WHITE;

  constructor(scope: Scope, defaults: () => TextDefaults, spill?: Spill) {
    super(scope);
    this.#defaults = defaults;
    this.#spill = spill;
  }

  /** Lets it paint, starting in white, for as long as `paint` runs. */
  static lend(graphics: Graphics, painter: ui.Painter, paint: () => unknown): void {
    graphics.#painter = painter;
    graphics.#lettering = undefined;
    graphics.#color = WHITE;
    try {
      paint();
    } finally {
      graphics.#painter = undefined;
    }
  }

  /** Sets the colour, which also tints images and text, by its parts or as a table. With nothing, back to white. */
  color(red?: number | Color, green?: number, blue?: number, alpha?: number | null): void {
    if (typeof red === "number" ? blue === undefined : green !== undefined) {
      throw new ApiError("Graphics.color: it takes red, green, blue and perhaps alpha, or one table, or nothing.");
    }
    if (typeof red !== "number") this.#color = red ? toRgba(red) : WHITE;
    else this.#color = rgba(part(red), part(green!), part(blue!), part(alpha ?? 255));
  }

  /** A filled box. */
  frect(x: number, y: number, w: number, h: number): void {
    this.#painter?.fill(Math.min(x, x + w), Math.min(y, y + h), Math.abs(w), Math.abs(h), this.#color);
  }

  /** The outline of a box, one device pixel wide. */
  rect(x: number, y: number, w: number, h: number): void {
    if (w > 0 && h > 0) this.#painter?.outline(x, y, w, h, this.#color);
  }

  /** A straight line, one pixel wide unless `width` says otherwise. */
  line(x1: number, y1: number, x2: number, y2: number, width?: number | null): void {
    const painter = this.#painter;
    const breadth = clamp(width ?? 1, 0, MAX_REACH);
    if (!painter || breadth === 0) return;
    const thick = Math.max(breadth, 1 / painter.scale);
    if (y1 === y2) painter.fill(Math.min(x1, x2), y1 - thick / 2, Math.abs(x2 - x1), thick, this.#color);
    else if (x1 === x2) painter.fill(x1 - thick / 2, Math.min(y1, y2), thick, Math.abs(y2 - y1), this.#color);
    else painter.line(snapped(painter, x1, y1), snapped(painter, x2, y2), this.#color, breadth);
  }

  /** A filled convex polygon, from three or more pairs of x and y. It may reach outside the box. */
  poly(...coordinates: number[]): void {
    const painter = this.#painter;
    const corners = coordinates.length / 2;
    if (!Number.isInteger(corners) || corners < 3 || corners > MAX_CORNERS) {
      throw new ApiError(`Graphics.poly: it takes x and y for each of 3 to ${MAX_CORNERS} corners.`);
    }
    if (!painter) return;
    const points = Array.from({ length: corners }, (_, at) =>
      snapped(painter, coordinates[2 * at]!, coordinates[2 * at + 1]!),
    );
    const { x, y, w, h } = painter.clip;
    const isInside = points.every((point) => contains({ x, y, w: w + 1, h: h + 1 }, point));
    if (isInside || !this.#spill) painter.polygon(points, { fill: this.#color });
    else this.#spill(points, this.#color);
  }

  /** A wedge, clockwise from the top, of the square that reaches `radius` from its centre: a cooldown over an icon. */
  prect(x: number, y: number, radius: number, fraction: number): void {
    const reach = clamp(radius, 0, MAX_REACH);
    if (fraction >= 1) this.frect(x - reach, y - reach, 2 * reach, 2 * reach);
    else {
      this.#painter?.within(x - reach, y - reach, 2 * reach, 2 * reach, (painter) =>
        painter.pie({ x: reach, y: reach }, Math.ceil(1.5 * reach), fraction, { fill: this.#color }),
      );
    }
  }

  /** An image asset, at its own size or stretched. Anything else draws nothing. */
  image(image: unknown, x: number, y: number, w?: number | null, h?: number | null): void {
    this.#picture(pictureOf(image), x, y, w, h);
  }

  /** An image asset, with the point that is `ax` and `ay` of the way across it at `x`, `y`. */
  aimage(image: unknown, x: number, y: number, ax: number, ay: number): void {
    const picture = pictureOf(image);
    if (picture) this.#picture(picture, x - picture.w * ax, y - picture.h * ay);
  }

  /** The picture of one of the game's resources, of a macro or of an addon's menu entry, once it has loaded. */
  resource(name: unknown, x: number, y: number, w?: number | null, h?: number | null): void {
    if (!this.#painter || typeof name !== "string") return;
    if (!isLocalName(name)) {
      this.#picture(resourcePicture(this.scope, name).value, x, y, w, h);
      return;
    }
    const action = localActionNamed(this.scope.client, name);
    const box = { x: 0, y: 0, w: Math.min(w ?? ICON, MAX_REACH), h: Math.min(h ?? ICON, MAX_REACH) };
    if (action) this.#painter.within(x, y, box.w, box.h, (painter) => paintLocal(painter, action, box));
  }

  /** Text by its top left corner. It may have `$col`, `$font`, `$size`, `$b`, `$i` and `$u` markup. */
  text(text: string | number, x: number, y: number, options?: TextOptions | null): void {
    this.#text(text, x, y, 0, 0, options);
  }

  /** Text, with the point that is `ax` and `ay` of the way across it at `x`, `y`. */
  atext(text: string | number, x: number, y: number, ax: number, ay: number, options?: TextOptions | null): void {
    this.#text(text, x, y, ax, ay, options);
  }

  #picture(picture: ui.Picture | undefined, x: number, y: number, w?: number | null, h?: number | null): void {
    if (!picture) return;
    const { r, g, b, a } = this.#color;
    const effects = (r & g & b & a) === 255 ? undefined : { tint: this.#color };
    this.#painter?.picture(
      picture,
      x,
      y,
      Math.min(w ?? picture.w, MAX_REACH),
      Math.min(h ?? picture.h, MAX_REACH),
      effects,
    );
  }

  #text(text: string | number, x: number, y: number, ax: number, ay: number, options?: TextOptions | null): void {
    if (!this.#painter) return;
    this.#lettering ??= this.#defaults();
    const { look, font } = this.#lettering;
    const shown = typeof text === "string" ? text : this.scope.language.describe(text);
    const laid = this.#texts.layOut(shown, look, options?.font ?? font, options?.width);
    const ruled = look.color === this.#stockColor ? this.#color : multiply(look.color, this.#color);
    const tint = options?.color ? multiply(toRgba(options.color), ruled) : ruled;
    laid.paint(this.#painter, x - laid.w * ax, y - laid.h * ay, tint);
  }
}

function part(value: number): number {
  return clamp(Math.round(value), 0, 255);
}

/** To whole device pixels, so that a shape which only moves is rasterised once. */
function snapped({ scale }: ui.Painter, x: number, y: number): Point {
  const snap = (length: number): number => Math.round(clamp(length, -MAX_REACH, MAX_REACH) * scale) / scale;
  return { x: snap(x), y: snap(y) };
}

function pictureOf(image: unknown): ui.Picture | undefined {
  return image instanceof ImageAsset ? ImageAsset.pictureOf(image) : undefined;
}

const X = ["x", number] as const;
const Y = ["y", number] as const;
const AX = ["ax", number] as const;
const AY = ["ay", number] as const;
const BOX = [X, Y, ["w", number], ["h", number]] as const;
const STRETCH = [
  ["w", optional(nilable(number))],
  ["h", optional(nilable(number))],
] as const;
const IMAGE = ["image", nilable(opaque)] as const;
const TEXT = ["text", drawnText] as const;
export const TEXT_OPTIONS = ["options", optional(nilable(textOptions))] as const;

declareVerbs(Graphics, "Graphics", {
  color: {
    args: [
      ["red", optional(either(number, color))],
      ["green", optional(number)],
      ["blue", optional(number)],
      ["alpha", optional(nilable(number))],
    ],
  },
  frect: { args: BOX },
  rect: { args: BOX },
  line: {
    args: [
      ["x1", number],
      ["y1", number],
      ["x2", number],
      ["y2", number],
      ["width", optional(nilable(number))],
    ],
  },
  poly: { args: [], rest: ["coordinates", number] },
  prect: { args: [X, Y, ["radius", number], ["fraction", number]] },
  image: { args: [IMAGE, X, Y, ...STRETCH] },
  aimage: { args: [IMAGE, X, Y, AX, AY] },
  resource: { args: [["name", nilable(opaque)], X, Y, ...STRETCH] },
  text: { args: [TEXT, X, Y, TEXT_OPTIONS] },
  atext: { args: [TEXT, X, Y, AX, AY, TEXT_OPTIONS] },
});
