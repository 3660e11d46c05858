import { TILE_SIZE } from "../../protocol/units.ts";
import { columnOf, PATCH_SIDE, rowOf } from "./patch.ts";

/** In scene space, from the cut's first corner. */
export type Place = readonly [x: number, y: number, z: number];

/** The ground of a square that a cliff runs through. */
export interface Facets {
  readonly places: readonly Place[];
  /** For each place, the `patchIndex` of a corner on its own side of the cliff. */
  readonly corners: readonly number[];
  readonly indices: readonly number[];
}

/** The shape of a cut's ground. Both are by `patchIndex`. */
export interface Surface {
  readonly heights: Float32Array;
  readonly broken: ReadonlyMap<number, Facets>;
}

/** Triangles for some squares. For each vertex it has the corner whose slope it takes, and the square's place in the list. */
interface Layout {
  readonly position: Float32Array;
  readonly indices: Uint16Array;
  readonly corners: Uint16Array;
  readonly owners: Uint16Array;
}

/** A square's corners, anticlockwise from above. Side k runs from corner k to the next: west, south, east, north. */
export const CORNERS = [0, PATCH_SIDE, PATCH_SIDE + 1, 1];
export const NEIGHBOURS_BY_SIDE = [-1, PATCH_SIDE, 1, -PATCH_SIDE];

const TRIANGLES = [
  [0, 1, 2, 0, 2, 3],
  [0, 1, 3, 1, 2, 3],
] as const;

export function placeOf(corner: number, height: number): Place {
  return [columnOf(corner) * TILE_SIZE, -rowOf(corner) * TILE_SIZE, height];
}

/** `squares` are by `patchIndex`. */
export function layOut(squares: readonly number[], { heights, broken }: Surface): Layout {
  let [vertexCount, indexCount] = [squares.length * 4, squares.length * 6];
  for (const at of broken.size > 0 ? squares : []) {
    vertexCount += (broken.get(at)?.places.length ?? 4) - 4;
    indexCount += (broken.get(at)?.indices.length ?? 6) - 6;
  }
  const position = new Float32Array(vertexCount * 3);
  const indices = new Uint16Array(indexCount);
  const corners = new Uint16Array(vertexCount);
  const owners = new Uint16Array(vertexCount);
  for (let square = 0, vertex = 0, written = 0; square < squares.length; square++) {
    const at = squares[square]!;
    const facets = broken.size > 0 ? broken.get(at) : undefined;
    // A whole square is split along its more level diagonal.
    const falling = Math.abs(heights[at]! - heights[at + PATCH_SIDE + 1]!);
    const triangles =
      facets?.indices ?? TRIANGLES[falling > Math.abs(heights[at + 1]! - heights[at + PATCH_SIDE]!) ? 1 : 0];
    for (let index = 0; index < triangles.length; index++) indices[written++] = vertex + triangles[index]!;
    for (let index = 0, count = facets?.places.length ?? 4; index < count; index++, vertex++) {
      const corner = facets ? facets.corners[index]! : at + CORNERS[index]!;
      corners[vertex] = corner;
      owners[vertex] = square;
      if (facets) position.set(facets.places[index]!, vertex * 3);
      else {
        position[vertex * 3] = columnOf(corner) * TILE_SIZE;
        position[vertex * 3 + 1] = -rowOf(corner) * TILE_SIZE;
        position[vertex * 3 + 2] = heights[corner]!;
      }
    }
  }
  return { position, indices, corners, owners };
}
