import { type Rgba, rgba } from "../../base/color.ts";
import { clamp, type Point, type Size } from "../../base/geometry.ts";
import { type Check, check, isRecord } from "./checks.ts";

/** A size on its way out. In Lua, reading `x` or `y` on one raises, since that mistake would otherwise be a silent nil. */
export class SizeShape implements Size {
  readonly w: number;
  readonly h: number;

  constructor({ w, h }: Size) {
    this.w = w;
    this.h = h;
  }
}

export const point: Check<Point> = check(
  "a table with the numbers x and y",
  (value) => isRecord(value) && Number.isFinite(value.x) && Number.isFinite(value.y),
);

/** Parts from 0 to 255, by position or by name. Alpha may be left out. */
export type Color =
  readonly number[] | { readonly r: number; readonly g: number; readonly b: number; readonly a?: number };

function partsOf(color: unknown): readonly unknown[] {
  if (Array.isArray(color)) return color;
  return isRecord(color) ? [color.r, color.g, color.b, color.a] : [];
}

export const color: Check<Color> = check("a colour, as {r, g, b} or {r, g, b, a} with parts from 0 to 255", (value) => {
  const [r, g, b, a = 255, surplus] = partsOf(value);
  return surplus === undefined && [r, g, b, a].every(Number.isFinite);
});

/** Clamps. Colours always come out in this form. */
export function toRgba(value: Color): Rgba {
  const [r, g, b, a] = (partsOf(value) as number[]).map((part = 255) => clamp(Math.round(part), 0, 255));
  return rgba(r!, g!, b!, a);
}

/** A snapshot for `info()`, with missing values left out. */
export function snapshot<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}
