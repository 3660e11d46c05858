import { hexColor, type Rgba } from "../../base/color.ts";
import { clamp, FULL_TURN, type Point } from "../../base/geometry.ts";
import type { Calendar } from "../../protocol/session/index.ts";
import { faint, mix, type Painter, Palette } from "../../ui/index.ts";

/** The side of the dial. */
export const DIAL = 60;
const MIDDLE = DIAL / 2;
const ORBIT = 18;
const BODY = 6;
/** Light and phase are painted in this many steps, since each step is a raster of its own. */
const STEPS = 24;

const DAY = [hexColor(0x4f93d8), hexColor(0xc4e4f4)] as const;
const DUSK = [hexColor(0x4a4478), hexColor(0xf09a58)] as const;
const NIGHT = [hexColor(0x080c24), hexColor(0x232c58)] as const;
/** The far hills and the near ground, from spring to winter. */
const LAND = [
  [hexColor(0x6fa35a), hexColor(0x8cc456)],
  [hexColor(0x3f7d45), hexColor(0x5a9a38)],
  [hexColor(0xa5622c), hexColor(0xc99a3c)],
  [hexColor(0xa9bdd0), hexColor(0xeef4f8)],
] as const;
const HILLS = "M2.3 34Q10 27 19 32T36 33Q47 26 57.7 34A28 28 0 0 1 2.3 34Z";
const GROUND = "M4 40Q17 35 30 38T56 40A28 28 0 0 1 4 40Z";
const STONES = "M20 44l1-11l3 2l1 9ZM28 43l.5-15l4 3l.5 12ZM36 44l1-9l3-1l1 10Z";
const STARS = [
  [15, 17],
  [24, 9],
  [40, 13],
  [47, 22],
  [31, 21],
  [10, 26],
] as const;
const BOX = { x: 0, y: 0, w: DIAL, h: DIAL };

const stepped = (share: number): number => Math.round(share * STEPS) / STEPS;

/** Where a body stands that is lowest at `turn` 0, and rises on the left. */
function orbiting(turn: number): Point {
  const angle = turn * FULL_TURN;
  return { x: Math.round(MIDDLE - ORBIT * Math.sin(angle)), y: Math.round(MIDDLE + 1 + ORBIT * Math.cos(angle)) };
}

/** The lit part. `phase` 0 is new and 0.5 full. */
function moonPath(phase: number): string {
  const bulge = Math.cos(phase * FULL_TURN);
  const isWaxing = phase < 0.5;
  const [edge, shadow] = [Number(isWaxing), Number(isWaxing === bulge < 0)];
  return `M${BODY} 0A${BODY} ${BODY} 0 0 ${edge} ${BODY} ${2 * BODY}A${Math.abs(bulge * BODY).toFixed(2)} ${BODY} 0 0 ${shadow} ${BODY} 0Z`;
}

function paintBodies(painter: Painter, { dayFraction, moonPhase, moonColor }: Calendar): void {
  const [sun, moon] = [orbiting(dayFraction), orbiting(dayFraction + 0.5)];
  const glow = { colors: [Palette.white, Palette.paleGold, faint(Palette.gold, 0.4), faint(Palette.gold, 0)] };
  painter.box(sun.x - 11, sun.y - 11, 22, 22, { radius: 11, fill: { ...glow, direction: "outward" } });
  const disc = { x: moon.x - BODY, y: moon.y - BODY, w: 2 * BODY, h: 2 * BODY };
  painter.box(disc.x, disc.y, disc.w, disc.h, { radius: BODY, fill: faint(Palette.steel, 0.3) });
  painter.path(moonPath(stepped(moonPhase)), disc, { fill: mix(moonColor, Palette.white, 0.5) });
}

/** A round window on the sky, the sun, the moon and the season's land. */
export function paintDial(painter: Painter, calendar: Calendar): void {
  const height = stepped(clamp(-2.5 * Math.cos(calendar.dayFraction * FULL_TURN), -1, 1)) || 0;
  const darkness = Math.max(0, 0.35 - height * 0.35);
  const sky = DUSK.map((color, at) => mix(color, (height > 0 ? DAY : NIGHT)[at]!, Math.abs(height)));
  const shaded = (color: Rgba): Rgba => mix(color, NIGHT[0], darkness);
  const [far, near] = LAND[calendar.season] ?? LAND[1];

  painter.box(1, 1, DIAL - 2, DIAL - 2, { radius: MIDDLE, fill: { colors: [...sky, sky[1]!] } });
  if (height < 0) for (const [x, y] of STARS) painter.fill(x, y, 1, 1, faint(Palette.white, -height));
  paintBodies(painter, calendar);
  painter.path(HILLS, BOX, { fill: shaded(far) });
  painter.path(GROUND, BOX, { fill: shaded(near) });
  painter.path(STONES, BOX, { fill: shaded(hexColor(0x6c6a70)), stroke: faint(Palette.pitch, 0.5), width: 0.6 });
  painter.box(0, 0, DIAL, DIAL, { radius: MIDDLE, stroke: Palette.pitch, width: 5 });
  const rim = { colors: [Palette.paleGold, Palette.gold, Palette.bronze, Palette.wood] };
  painter.box(1, 1, DIAL - 2, DIAL - 2, { radius: MIDDLE, stroke: rim, width: 3 });
}
