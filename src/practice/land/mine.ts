import { clamp, lerp, type Point } from "../../base/geometry.ts";
import { GRID_SIZE, GRID_TILES, TILE_SIZE } from "../../protocol/units.ts";
import type { TileName } from "../art/catalogue/index.ts";
import { SOUTH_FACE } from "./crag.ts";
import type { Mine, Placement } from "./land.ts";
import { at, beyond, type Disc } from "./plan.ts";

// The mine lies in grids of its own, too far east to be seen from the island. Lengths are in tiles from its ladder.

const FIRST_GRID = 2;
export const MINE_GRIDS = 3;
const LADDER = { x: 3.5 * GRID_TILES, y: GRID_TILES / 2 };
const SOUTH = Math.PI / 2;

const HALLS: readonly Disc[] = [
  { x: 0.5, y: 2, radius: 3.6 },
  { x: -10, y: -3, radius: 5 },
  { x: 10, y: -6, radius: 3.4 },
  { x: -3, y: -17, radius: 6 },
  { x: 3, y: 14, radius: 3 },
];
/** Each joins two halls. */
const TUNNELS = [
  [0, 1],
  [0, 2],
  [1, 3],
  [2, 3],
  [0, 4],
] as const;
const TUNNEL_RADIUS = 1.2;
const SUMP: Disc = { x: -5, y: -19, radius: 2.8 };

function inTunnel(from: Point, to: Point, x: number, y: number): boolean {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const share = clamp(((x - from.x) * east + (y - from.y) * south) / (east ** 2 + south ** 2), 0, 1);
  return beyond({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), radius: TUNNEL_RADIUS }, x, y) < 0;
}

/** Takes the map's tile coordinates. Nothing for a tile that is not under ground. */
export function mineTileAt(tileX: number, tileY: number): TileName | undefined {
  if (tileX < FIRST_GRID * GRID_TILES) return undefined;
  const [x, y] = [tileX - LADDER.x + 0.5, tileY - LADDER.y + 0.5];
  if (Math.max(Math.abs(x), Math.abs(y)) > GRID_TILES / 4) return "gfx/tiles/rocks/gneiss";
  const ragged = 0.6 * Math.sin(x * 1.3) * Math.cos(y * 1.1);
  if (beyond(SUMP, x, y) < 0) return "gfx/tiles/water";
  const dug =
    HALLS.some((hall) => beyond(hall, x, y) < ragged) || TUNNELS.some(([a, b]) => inTunnel(HALLS[a]!, HALLS[b]!, x, y));
  if (dug) return "gfx/tiles/mine";
  return Math.sin(x * 0.5 + 1) * Math.sin(y * 0.6) > 0.55 ? "gfx/tiles/rocks/malachite" : "gfx/tiles/rocks/gneiss";
}

const above = (x: number, y: number): Point => ({ x: x * TILE_SIZE, y: y * TILE_SIZE });
const below = (x: number, y: number): Point => above(LADDER.x + x, LADDER.y + y);

export const MINE_THINGS: readonly Placement[] = [
  at("barrel", LADDER.x + 2.6, LADDER.y + 1),
  at("cart", LADDER.x - 11.5, LADDER.y - 3.5, 0.5),
  at("boulder", LADDER.x - 8.5, LADDER.y - 0.4, 1, 2),
  at("boulder", LADDER.x + 11.4, LADDER.y - 6.6, 0, 1),
  at("boulder", LADDER.x + 0.5, LADDER.y - 19, 2),
  at("chanterelle", LADDER.x + 3.5, LADDER.y + 14.5),
];

const MOUTH_X = -24.5;
const [OUTSIDE, INSIDE] = [above(MOUTH_X, SOUTH_FACE + 1.2), below(0.5, 1)];

export const MINE: Mine = {
  holds: ({ x }) => x >= FIRST_GRID * GRID_SIZE,
  passages: [
    { fixture: "mouth", position: above(MOUTH_X, SOUTH_FACE + 0.55), angle: SOUTH, from: OUTSIDE, to: INSIDE },
    { fixture: "ladder", position: below(0.5, -0.3), angle: SOUTH, from: INSIDE, to: OUTSIDE },
  ],
  torches: [
    above(MOUTH_X + 1.5, SOUTH_FACE + 1),
    ...[below(-1.4, 3.6), below(-9, -6), below(9, -7.6), below(-0.8, -15), below(1.6, 13), below(-12.6, -0.8)],
  ],
};
