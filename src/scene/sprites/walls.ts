import { type ReadonlyVec3, vec3 } from "gl-matrix";
import { Box3, Vector3 } from "three";
import type { Ring } from "../../game/world/footprint.ts";
import type { Piece, PieceSink } from "../drawing/piece.ts";
import type { Shape } from "../drawing/shape.ts";
import { stillSprite } from "./compose.ts";
import type { Site, Sprite } from "./sprite.ts";

/** World units by which the ground along a wall may differ from that under its object, for its bounds. */
const RELIEF = 20;

/** An upright square of side 1 along x, with a picture the right way up. */
export const PANEL: Shape = {
  attributes: {
    position: Float32Array.of(0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1),
    normal: Float32Array.of(0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0),
    uv: Float32Array.of(0, 1, 1, 1, 1, 0, 0, 0),
  },
  indices: Uint16Array.of(0, 1, 2, 0, 2, 3),
};

const stretch = new Float32Array(16);

/** Adds a piece that runs from 0 to 1 along x and along z, stretched between two places in scene space. */
export function addSpan(
  sink: PieceSink,
  piece: Piece,
  part: number,
  [from, to]: readonly [ReadonlyVec3, ReadonlyVec3],
  height: number,
): void {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const length = Math.hypot(x, y) || 1;
  stretch.set([x, y, z, 0, -y / length, x / length, 0, 0, 0, 0, height, 0, from[0], from[1], from[2], 1]);
  sink.add(piece, stretch, part);
}

/** The place on the ground, in scene space, of a point that is counted from an object as on the map. */
export function groundUnder(site: Site, matrix: Float32Array, { x, y }: Ring[number]): vec3 {
  const place = vec3.transformMat4([0, 0, 0], [x, -y, 0], matrix);
  place[2] = site.heightAt({ x: place[0], y: -place[1] }) ?? place[2];
  return place;
}

interface Wall {
  readonly piece: Piece;
  readonly part: number;
  /** Each gets a panel from each of its points to the next. */
  readonly rings: readonly Ring[];
  readonly height: number;
}

/** A wall that follows the ground. Its panels are copies of one piece, so moving it builds nothing. */
export function wallSprite({ piece, part, rings, height }: Wall, site: Site): Sprite {
  const bounds = new Box3().setFromPoints(rings.flat().map(({ x, y }) => new Vector3(x, -y, 0)));
  return stillSprite(bounds.expandByVector(new Vector3(0, 0, RELIEF)), (sink, matrix) => {
    for (const ring of rings) {
      const feet = ring.map((point) => groundUnder(site, matrix, point));
      for (const [index, foot] of feet.entries()) {
        addSpan(sink, piece, part, [foot, feet[(index + 1) % feet.length]!], height);
      }
    }
  });
}
