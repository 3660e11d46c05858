import { Random } from "../../base/random.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import type { Shape } from "../drawing/shape.ts";
import { surfaceNormals, variantWeights, waterDepths } from "./fields.ts";
import { CUT_TILES, MARGIN, PATCH_SIDE, type Patch, patchIndex } from "./patch.ts";
import { type Choices, pickPicture, type TilePlans } from "./plan.ts";

/** One coat of one type of tile: on its own squares, or as the edge that it spreads over its neighbours. */
export interface GroundLayer {
  readonly tile: number;
  readonly coat: number;
  readonly edge: boolean;
  readonly shape: Shape;
}

/** In scene space, from the cut's first corner. */
export interface CutMesh {
  /** In the order of painting. */
  readonly layers: readonly GroundLayer[];
  /** Its `uv` holds the depth. */
  readonly water: Shape | undefined;
  /** The heights of the solid ground, by `patchIndex`. */
  readonly bed: Float32Array;
}

/** Squares to draw, each as its `patchIndex` and then its picture. */
type Squares = number[];

/** Tiles to one repeat of a ground texture. Four repeats fit a cut, so neighbours match. */
const TEXTURE_TILES = 6.25;
const NO_PICTURE = -1;

/** West, north, east, south; and the corner that follows each, clockwise from north-west. */
const SIDES = [-1, -PATCH_SIDE, 1, PATCH_SIDE];
const DIAGONALS = [-PATCH_SIDE - 1, -PATCH_SIDE + 1, PATCH_SIDE + 1, PATCH_SIDE - 1];
const NEIGHBOURS = [...SIDES, ...DIAGONALS];

/** A square's corners, anticlockwise from above. */
const CORNER_X = [0, 0, 1, 1];
const CORNER_Y = [0, 1, 1, 0];
const CORNERS = [0, PATCH_SIDE, PATCH_SIDE + 1, 1];
const TRIANGLES = [
  [0, 1, 2, 0, 2, 3],
  [0, 1, 3, 1, 2, 3],
] as const;

/** A pure function of plain data. `plans` has every tile of the patch. */
export function meshCut(patch: Patch, plans: TilePlans): CutMesh {
  const { own, edges } = sortSquares(patch, plans);
  const flooded = [...own].flatMap(([tile, squares]) => (plans.get(tile)!.depth > 0 ? squares : []));
  const depths = flooded.length > 0 ? waterDepths(patch, plans) : undefined;
  const bed = depths ? patch.heights.map((height, at) => height - Math.max(0, depths[at]!)) : patch.heights;
  const normals = surfaceNormals(bed);
  const layers: GroundLayer[] = [];
  // A type spreads over those with higher numbers, so the lowest is painted last.
  for (const tile of [...new Set([...own.keys(), ...edges.keys()])].sort((a, b) => b - a)) {
    const weights = plans.get(tile)!.variants.map((variant) => variantWeights(patch, variant));
    for (const edge of [false, true]) {
      for (let coat = 0; coat <= weights.length; coat++) {
        const squares = showing((edge ? edges : own).get(tile) ?? [], weights[coat - 1], weights.slice(coat));
        if (squares.length === 0) continue;
        layers.push({ tile, coat, edge, shape: groundShape(squares, bed, normals, weights[coat - 1]) });
      }
    }
  }
  return { layers, bed, water: depths && waterShape(flooded, patch.heights, depths) };
}

function sortSquares({ tiles, seed }: Patch, plans: TilePlans): Record<"own" | "edges", Map<number, Squares>> {
  const random = new Random(seed);
  const own = new Map<number, Squares>();
  const edges = new Map<number, Squares>();
  const add = (to: Map<number, Squares>, tile: number, at: number, choices: Choices): void => {
    const picture = choices.length > 0 ? pickPicture(choices, random.next()) : NO_PICTURE;
    if (!to.get(tile)?.push(at, picture)) to.set(tile, [at, picture]);
  };
  for (let y = 0; y < CUT_TILES; y++) {
    for (let at = patchIndex(0, y); at < patchIndex(CUT_TILES, y); at++) {
      add(own, tiles[at]!, at, plans.get(tiles[at]!)!.ground);
      for (let tile = nextLower(tiles, at, tiles[at]!); tile >= 0; tile = nextLower(tiles, at, tile)) {
        const sides = maskOf(tiles, at, SIDES, tile);
        // A corner counts only if neither side next to it does.
        const corners = maskOf(tiles, at, DIAGONALS, tile) & ~(sides | (sides >> 1) | (sides << 3));
        const plan = plans.get(tile)!;
        for (const choices of [plan.borders[sides], plan.corners[corners]]) if (choices) add(edges, tile, at, choices);
      }
    }
  }
  return { own, edges };
}

/** The highest type below `limit` among a square's neighbours, or -1. */
function nextLower(tiles: Uint16Array, at: number, limit: number): number {
  let found = -1;
  for (let index = 0; index < NEIGHBOURS.length; index++) {
    const tile = tiles[at + NEIGHBOURS[index]!]!;
    if (tile < limit && tile > found) found = tile;
  }
  return found;
}

function maskOf(tiles: Uint16Array, at: number, steps: readonly number[], tile: number): number {
  let mask = 0;
  for (let bit = 0; bit < 4; bit++) if (tiles[at + steps[bit]!] === tile) mask |= 1 << bit;
  return mask;
}

/** Leaves out the squares where a coat has no weight, or lies wholly under a later one. */
function showing(squares: Squares, weights: Float32Array | undefined, later: readonly Float32Array[]): Squares {
  if (!weights && later.length === 0) return squares;
  const all = (values: Float32Array, at: number, value: number) => CORNERS.every((step) => values[at + step] === value);
  const kept: Squares = [];
  for (let index = 0; index < squares.length; index += 2) {
    const at = squares[index]!;
    if (!(weights && all(weights, at, 0)) && !later.some((above) => all(above, at, 1)))
      kept.push(at, squares[index + 1]!);
  }
  return kept;
}

/** Four vertices to a square, and for each the `patchIndex` of its corner. */
function layOut(
  squares: Squares,
  heights: Float32Array,
): { position: Float32Array; indices: Uint16Array; corners: Uint16Array } {
  const count = squares.length / 2;
  const position = new Float32Array(count * 12);
  const indices = new Uint16Array(count * 6);
  const corners = new Uint16Array(count * 4);
  for (let square = 0; square < count; square++) {
    const at = squares[square * 2]!;
    const x = (at % PATCH_SIDE) - MARGIN;
    const y = Math.floor(at / PATCH_SIDE) - MARGIN;
    for (let corner = 0, vertex = square * 4; corner < 4; corner++, vertex++) {
      corners[vertex] = at + CORNERS[corner]!;
      position[vertex * 3] = (x + CORNER_X[corner]!) * TILE_SIZE;
      position[vertex * 3 + 1] = -(y + CORNER_Y[corner]!) * TILE_SIZE;
      position[vertex * 3 + 2] = heights[corners[vertex]!]!;
    }
    // The square is split along its more level diagonal.
    const falling = Math.abs(heights[at]! - heights[at + PATCH_SIDE + 1]!);
    const split = TRIANGLES[falling > Math.abs(heights[at + 1]! - heights[at + PATCH_SIDE]!) ? 1 : 0];
    for (let index = 0; index < 6; index++) indices[square * 6 + index] = square * 4 + split[index]!;
  }
  return { position, indices, corners };
}

function groundShape(squares: Squares, heights: Float32Array, normals: Float32Array, weights?: Float32Array): Shape {
  const { position, indices, corners } = layOut(squares, heights);
  const normal = new Float32Array(position.length);
  const uv = new Float32Array(corners.length * 2);
  const cell = squares[1] === NO_PICTURE ? undefined : new Float32Array(position.length);
  const opacity = weights && new Float32Array(corners.length);
  for (let vertex = 0; vertex < corners.length; vertex++) {
    const at = corners[vertex]!;
    for (let axis = 0; axis < 3; axis++) normal[vertex * 3 + axis] = normals[at * 3 + axis]!;
    uv[vertex * 2] = position[vertex * 3]! / (TILE_SIZE * TEXTURE_TILES);
    uv[vertex * 2 + 1] = -position[vertex * 3 + 1]! / (TILE_SIZE * TEXTURE_TILES);
    if (opacity) opacity[vertex] = weights[at]!;
    if (!cell) continue;
    cell[vertex * 3] = CORNER_X[vertex & 3]!;
    cell[vertex * 3 + 1] = CORNER_Y[vertex & 3]!;
    cell[vertex * 3 + 2] = squares[(vertex >> 2) * 2 + 1]!;
  }
  return { attributes: { position, normal, uv, cell, opacity }, indices };
}

function waterShape(squares: Squares, heights: Float32Array, depths: Float32Array): Shape {
  const { position, indices, corners } = layOut(squares, heights);
  const uv = new Float32Array(corners.length * 2);
  for (let vertex = 0; vertex < corners.length; vertex++) uv[vertex * 2] = depths[corners[vertex]!]!;
  return { attributes: { position, uv }, indices };
}
