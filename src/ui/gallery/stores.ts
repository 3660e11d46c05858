import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import type { Painter } from "../paint/painter.ts";
import { Picture } from "../paint/picture.ts";
import { pathArt, type ShapeStyle } from "../paint/shapes.ts";
import { mix, Palette } from "../theme/palette.ts";
import type { Toolkit } from "../toolkit.ts";

export interface Good {
  readonly name: string;
  readonly quality: number;
  readonly color: Rgba;
  /** SVG path data, 24 by 24. */
  readonly outline: string;
}

const { steel, gold, frost, blood, moss, lightWood, ember, parchment, oldParchment, bronze } = Palette;

const SHAPES = {
  axe: "M10 2h3v3c3 0 5-1 7-3 2 4 2 9 0 13-2-3-4-5-7-5v12h-3V10H7V5h3z",
  horn: "M3 5l8-2c0 7 3 13 11 13-3 4-7 6-11 4S3 12 3 5z",
  fish: "M2 12c4-7 11-7 15-2l5-4-2 6 2 6-5-4c-4 5-11 5-15-2z",
  fruit: "M12 8C4 3 0 13 6 20c2 2 4 2 6 1 2 1 4 1 6-1 6-7 2-17-6-12 0-3 1-5 4-6-4-1-5 3-4 6z",
  leaf: "M3 21l3-4C3 8 11 3 21 3c0 10-5 18-14 15z",
  ingot: "M2 17l4-8 12-3 4 7-2 3-14 4z",
  jar: "M8 2h8l-1 4c7 3 7 11 1 16H8C2 17 2 9 9 6z",
};

export const GOODS: readonly Good[] = (
  [
    ["Bearded axe", steel, "axe"],
    ["Mead horn", parchment, "horn"],
    ["Smoked herring", frost, "fish"],
    ["Crab apple", blood, "fruit"],
    ["Nettle leaf", moss, "leaf"],
    ["Bog iron", steel, "ingot"],
    ["Honey jar", gold, "jar"],
    ["Bronze axe", bronze, "axe"],
    ["Salmon", ember, "fish"],
    ["Birch leaf", gold, "leaf"],
    ["Clay pot", lightWood, "jar"],
    ["Green apple", moss, "fruit"],
    ["Gold bar", gold, "ingot"],
    ["Ox horn", oldParchment, "horn"],
  ] as const
).map(([name, color, shape], index) => ({ name, color, outline: SHAPES[shape], quality: 10 + ((index * 37) % 83) }));

function finishOf(color: Rgba): ShapeStyle {
  return {
    fill: { colors: [mix(color, Palette.white, 0.35), color, mix(color, Palette.pitch, 0.4)] },
    stroke: Palette.pitch,
  };
}

export function drawGood(painter: Painter, { outline, color }: Good, { w, h }: Size): void {
  painter.path(outline, { x: (w - 24) >> 1, y: (h - 24) >> 1, w: 24, h: 24 }, finishOf(color));
}

/** Bitmap pixels to a design pixel, which keeps the icons sharp on dense screens. */
const ICON_SCALE = 4;

/** A good as a 24 by 24 picture. With no graphics there is none. */
export function iconOf({ rasters }: Toolkit, { outline, color, name }: Good, tone = color): Picture | undefined {
  const side = 24 * ICON_SCALE;
  return (
    rasters &&
    new Picture(rasters.tile(pathArt(outline, finishOf(tone)), side, side, ICON_SCALE, 0, 0).bitmap, ICON_SCALE, name)
  );
}
