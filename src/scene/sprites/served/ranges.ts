import { Box3, Vector3 } from "three";
import { clamp, FULL_TURN } from "../../../base/geometry.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import { Reader } from "../../../protocol/values/index.ts";
import { type Piece, UNCLICKABLE } from "../../drawing/piece.ts";
import { BY_ALPHA, type Look, PLAIN, Stage, type Tint } from "../../materials/look.ts";
import { lasting, stillSprite } from "../compose.ts";
import type { Site, Sprite } from "../sprite.ts";
import { PANEL, wallSprite } from "../walls.ts";
import type { ServedSprite } from "./counterpart.ts";

/** The widest real range, a beacon's, takes about 300. */
const Panels = { least: 32, most: 512 } as const;
const RING_HEIGHT = 7;
const Wedge = { reach: 100, rise: 15, seconds: 5, slices: 16 } as const;

function veil(tint: Tint): Look {
  return {
    ...PLAIN,
    tint,
    stage: Stage.translucent,
    blend: BY_ALPHA,
    twoSided: true,
    writesDepth: false,
    castsShadow: false,
  };
}

/** It fades upwards. */
const RING_PANEL: Piece = {
  shape: { ...PANEL, attributes: { ...PANEL.attributes, opacity: Float32Array.of(1, 1, 0, 0) } },
  look: veil([0.6, 0.7, 1, 0.75]),
  order: 0,
};

/** From the origin to 1 along x and 1 along y. */
const SLICE: Piece = {
  shape: { attributes: { position: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0) }, indices: Uint16Array.of(0, 1, 2) },
  look: veil([1, 0, 0, 0.3]),
  order: 0,
};

/** `gfx/fx/bprad` and `gfx/fx/msradius`. The data is the radius in tiles. */
export const loadRangeRing: ServedSprite = async (_loader, _resource, data) => {
  const radius = new Reader(data).float16() * TILE_SIZE;
  if (!Number.isFinite(radius)) throw new Error("its radius is not a number");
  return ({ site }) => rangeRing(radius, site);
};

export function rangeRing(radius: number, site: Site): Sprite {
  const count = clamp(Math.ceil((FULL_TURN * radius) / TILE_SIZE), Panels.least, Panels.most);
  const ring = Array.from({ length: count }, (_, index) => (FULL_TURN * index) / count).map((angle) => ({
    x: radius * Math.cos(angle),
    y: radius * Math.sin(angle),
  }));
  return wallSprite({ piece: RING_PANEL, part: UNCLICKABLE, rings: [ring], height: RING_HEIGHT }, site);
}

/** `gfx/fx/dowse`. The data is the two directions on the map between which it lies, in 256ths of a turn. */
export const loadTrackingWedge: ServedSprite = async (_loader, _resource, [first = -16, last = 16]) => {
  const edge = (slice: number): number[] => {
    const angle = ((first + (((last - first) & 255) * slice) / Wedge.slices) / 256) * FULL_TURN;
    return [Wedge.reach * Math.cos(angle), -Wedge.reach * Math.sin(angle), Wedge.rise, 0];
  };
  const slices = Array.from({ length: Wedge.slices }, (_, slice) =>
    Float32Array.of(...edge(slice), ...edge(slice + 1), 0, 0, 1, 0, 0, 0, 0, 1),
  );
  const bounds = new Box3().setFromCenterAndSize(
    new Vector3(),
    new Vector3(2 * Wedge.reach, 2 * Wedge.reach, 2 * Wedge.rise),
  );
  const wedge = stillSprite(bounds, (sink, matrix) => {
    for (const slice of slices) {
      slice.set(matrix.subarray(12), 12);
      sink.add(SLICE, slice, UNCLICKABLE);
    }
  });
  return () => lasting(wedge, Wedge.seconds);
};
