import type { Point, Size } from "../../../base/geometry.ts";
import type * as ui from "../../../ui/index.ts";
import {
  between,
  boolean,
  type Check,
  check,
  either,
  fields,
  isRecord,
  listOf,
  oneOf,
  optional,
  text,
  whole,
} from "../../core/checks.ts";
import { ApiError, LiveHandle } from "../../core/handle.ts";
import type { Language } from "../../core/language.ts";
import { type Color, color, toRgba } from "../../core/shapes.ts";
import { Font, fontHandle, type ImageAsset, imageAsset } from "../../data/index.ts";
import { coordinate, length } from "../widget/reach.ts";
import type { Widget } from "../widget/widget.ts";

// What a rule can say, as addons write it and as a theme's file holds it.

type Pair = readonly [number, number];

export interface NamedFont {
  /** `sans`, `serif`, `mono` or `fraktur`. */
  readonly builtin?: string;
  /** The path of a font file of the addon's. */
  readonly asset?: string;
  readonly size?: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly aa?: boolean;
}

/** Several colours, handed out in turn: listed, or spread round the colour wheel. */
export interface ColorSequence {
  readonly palette?: readonly Color[];
  readonly generate?: { readonly step: number; readonly saturation: number; readonly brightness: number };
}

export interface Spot {
  readonly at?: ui.Compass;
  readonly offset?: Pair | Point;
}

/** One of a colour, an image, an asset's path and a resource's name. */
export interface Art {
  readonly color?: Color;
  readonly image?: ImageAsset;
  readonly asset?: string;
  readonly res?: string;
}

export interface Surface extends Art, Spot {
  readonly mode?: "tile" | "stretch";
  readonly hover?: Surface;
  readonly pressed?: Surface;
  readonly disabled?: Surface;
  readonly checked?: Surface;
}

export interface Sides {
  readonly l: number;
  readonly t: number;
  readonly r: number;
  readonly b: number;
}

export type Insets = number | readonly number[] | Sides;

/** Art that is cut by `slice`, the client's own frame by `box`, or a line by `color` and `width`. */
export interface Border extends Art {
  readonly slice?: Insets;
  readonly box?: string;
  readonly width?: number;
  readonly mode?: "tile" | "stretch";
  readonly parts?: readonly Surface[];
}

export interface Anchor extends Spot {
  readonly to?: "screen" | Widget;
}

export interface Properties {
  readonly font?: Font | NamedFont;
  readonly color?: Color | ColorSequence;
  readonly emboss?: false | { readonly texture: Surface };
  readonly glow?: { readonly color: Color; readonly radius: number };
  readonly bg?: Surface | readonly Surface[];
  readonly picture?: Surface;
  readonly border?: Border;
  readonly padding?: Insets;
  readonly margin?: Insets;
  readonly caption?: Spot;
  readonly sizer?: Surface;
  readonly closeButton?: Surface;
  readonly position?: Pair | Point;
  readonly size?: Pair | Size;
  readonly anchor?: Anchor;
}

/** Far beyond any real theme. Each layer is painted wherever the surface is. */
const MAX_LAYERS = 64;
/** Room, and the reach of a halo, are paid for in every text and every window that they touch. */
const MAX_ROOM = 1024;
const MAX_GLOW = 32;
const MAX_FONT_SIZE = 512;

/** The same check in fewer words, with a further condition. */
function described<T>(expected: string, inner: Check<T>, holds: (value: T) => boolean = () => true): Check<T> {
  return check(expected, (value, language) => inner.accepts(value, language) && holds(value));
}

function count(...values: unknown[]): number {
  return values.filter((value) => value !== undefined).length;
}

function some<T>(member: Check<T>): Check<readonly T[]> {
  return described(
    `a list of 1 to ${MAX_LAYERS} of them`,
    listOf(member),
    (list) => list.length > 0 && list.length <= MAX_LAYERS,
  );
}

function pairOf(member: Check<number>): Check<Pair> {
  return described("a pair", listOf(member), (list) => list.length === 2) as Check<Pair>;
}

const CORNERS = [
  "topleft",
  "top",
  "topright",
  "left",
  "center",
  "right",
  "bottomleft",
  "bottom",
  "bottomright",
] as const;

const place = described("x and y", either(pairOf(coordinate), fields<Point>({ x: coordinate, y: coordinate })));
const SPOT = { at: optional(oneOf(CORNERS)), offset: optional(place) };
const ART = { color: optional(color), image: optional(imageAsset), asset: optional(text), res: optional(text) };
const mode = optional(oneOf(["tile", "stretch"]));
const artIn = ({ color, image, asset, res }: Art): number => count(color, image, asset, res);

const SURFACE_WORDS = `one of color, image, asset and res, perhaps with at (${CORNERS.join(", ")}), offset, mode (tile or stretch), hover, pressed, disabled and checked`;
const state = optional(check<Surface>("a surface", (value, language) => surface.accepts(value, language)));
const anySurface = fields<Surface>({
  ...ART,
  ...SPOT,
  mode,
  hover: state,
  pressed: state,
  disabled: state,
  checked: state,
});
const surface: Check<Surface> = described(`a surface: ${SURFACE_WORDS}`, anySurface, (value) => artIn(value) === 1);
const ornament = described(
  `a place by at and offset, or a surface: ${SURFACE_WORDS}`,
  anySurface,
  (value) => artIn(value) <= 1,
);

const room = whole(0, MAX_ROOM);
const insets: Check<Insets> = described(
  `${room.expected}, or four of them for left, top, right and bottom`,
  either(room, either(listOf(room), fields<Sides>({ l: room, t: room, r: room, b: room }))),
  (value) => !Array.isArray(value) || value.length === 4,
);

const namedFont = fields<NamedFont>({
  builtin: optional(text),
  asset: optional(text),
  size: optional(between(1, MAX_FONT_SIZE)),
  bold: optional(boolean),
  italic: optional(boolean),
  aa: optional(boolean),
});

const share = between(0, 1);
const sequence = fields<ColorSequence>({
  palette: optional(some(color)),
  generate: optional(fields({ step: share, saturation: share, brightness: share })),
});

const border = fields<Border>({
  ...ART,
  slice: optional(insets),
  box: optional(text),
  width: optional(whole(1, MAX_ROOM)),
  mode,
  parts: optional(some(described("a surface with at", surface, ({ at }) => at !== undefined))),
});

const widget = check<Widget>("a Widget", (value) => value instanceof LiveHandle && String(value).startsWith("Widget"));

export const PROPERTIES: { readonly [Name in keyof Properties]-?: Check<NonNullable<Properties[Name]>> } = {
  font: either(
    described("a font without a colour or an outline", fontHandle, (font) => !(font.color() || font.outline())),
    described(
      "a table with builtin or asset, and perhaps size, bold, italic and aa",
      namedFont,
      ({ builtin, asset }) => count(builtin, asset) === 1,
    ),
  ),
  color: either(
    color,
    described("a table with palette or generate", sequence, ({ palette, generate }) => count(palette, generate) === 1),
  ),
  emboss: described("false, or a table with a texture", either(oneOf([false]), fields({ texture: surface }))),
  glow: fields({ color, radius: between(0, MAX_GLOW) }),
  bg: either(surface, some(surface)),
  picture: surface,
  border: described(
    "an image, asset or res with slice; a box; or a color with width; each perhaps with mode and parts",
    border,
    (value) =>
      artIn(value) + count(value.box) === 1 &&
      (value.width !== undefined) === (value.color !== undefined) &&
      (value.slice !== undefined) === (count(value.color, value.box) === 0),
  ),
  padding: insets,
  margin: insets,
  caption: fields<Spot>(SPOT),
  sizer: ornament,
  closeButton: ornament,
  position: place,
  size: described("w and h", either(pairOf(length), fields<Size>({ w: length, h: length }))),
  anchor: fields<Anchor>({ ...SPOT, to: optional(either(oneOf(["screen"]), widget)) }),
};

/** `parseProperties` says what is wrong inside it. */
export const properties: Check<Properties> = check("a table of properties", isRecord);

/** What a rule is about, which decides what it may say. */
export type Target = { readonly kind: "site"; readonly key: string } | { readonly kind: "selector" | "widget" };

/** Checks all of it, and gives it in the form in which it is read back. `where` starts the error's message. */
export function parseProperties(given: unknown, target: Target, language: Language, where: string): Properties {
  const refuse = (reason: string): never => {
    throw new ApiError(`${where}: ${reason}.`);
  };
  const said = withoutNulls(given);
  if (!isRecord(said)) return refuse("it should be a table of properties");
  for (const [name, value] of Object.entries(said)) {
    if (!Object.hasOwn(PROPERTIES, name))
      refuse(`there is no property "${name}", only ${Object.keys(PROPERTIES).join(", ")}`);
    const fits: Check<unknown> = PROPERTIES[name as keyof Properties];
    if (!fits.accepts(value, language)) refuse(`${name} should be ${fits.expected}`);
  }
  const parsed = said as Properties;
  const { position, size, anchor, margin } = parsed;
  if (position && anchor) refuse("it may have a position or an anchor, but not both");
  if ((position || size || anchor) && target.kind !== "selector") {
    refuse("position, size and anchor belong in a rule for a selector; a widget has verbs of its own for them");
  }
  if (margin !== undefined && target.kind === "site") refuse("a margin belongs to a widget, not to a site");
  const takesSequence = target.kind === "site" && (target.key === "chat.urgent" || target.key === "chat.speaker");
  if (parsed.color && isSequence(parsed.color) !== takesSequence) {
    refuse("chat.urgent and chat.speaker take a palette or generate for their color, and all else takes one colour");
  }
  if (parsed.font instanceof Font) Font.use(parsed.font);
  return tidied(parsed);
}

export function isSequence(value: Color | ColorSequence): value is ColorSequence {
  return "palette" in value || "generate" in value;
}

/** A theme's file says `null` for what it leaves alone. Lua has dropped those already, and sends `{}` as a list. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value) && value.length > 0) return value.map(withoutNulls);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== null && inner !== undefined);
  return Object.fromEntries(entries.map(([name, inner]) => [name, withoutNulls(inner)]));
}

export function toPoint(value: Pair | Point): Point {
  return "x" in value ? value : { x: value[0], y: value[1] };
}

export function toSize(value: Pair | Size): Size {
  return "w" in value ? value : { w: value[0], h: value[1] };
}

export function toSides(value: Insets): Sides {
  if (typeof value === "number") return { l: value, t: value, r: value, b: value };
  return "l" in value ? value : { l: value[0]!, t: value[1]!, r: value[2]!, b: value[3]! };
}

/** Colours, places, sizes and insets come back with names for their parts. */
function tidied<T>(value: T, name = ""): T {
  if (name === "color" && !isSequence(value as Color)) return toRgba(value as Color) as T;
  if (name === "palette") return (value as Color[]).map(toRgba) as T;
  if (name === "padding" || name === "margin" || name === "slice") return toSides(value as Insets) as T;
  if (name === "position" || name === "offset") return toPoint(value as Pair) as T;
  if (name === "size" && typeof value === "object") return toSize(value as Pair) as T;
  if (Array.isArray(value) && name !== "") return value.map((inner) => tidied(inner, "layer")) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, tidied(inner, key)])) as T;
}
