import { Random } from "../../base/random.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import type { Shape } from "../drawing/shape.ts";
import { surfaceNormals, variantWeights, waterDepths } from "./fields.ts";
import { CUT_TILES, columnOf, PATCH_SIDE, type Patch, patchIndex, rowOf } from "./patch.ts";
import { type Choices, pickPicture, type Style, type TilePlans } from "./plan.ts";
import { BrokenSquare, findBreaks } from "./ridges.ts";
import { Strips } from "./strips.ts";
import { CORNERS, type Facets, layOut, type Surface } from "./surface.ts";
import { addWalls } from "./walls.ts";

/** One coat of one type of tile: on its own squares, or as the edge that it spreads over its neighbours. */
interface GroundLayer {
  readonly tile: number;
  readonly coat: number;
  readonly edge: boolean;
  readonly shape: Shape;
}

/** The cliffs or the walls of one type of tile. */
interface RockFace {
  readonly tile: number;
  readonly shape: Shape;
  /** The upper edges of cliffs: two places for each stretch, from left to right as seen from below. */
  readonly brinks: readonly number[];
}

/** In scene space, from the cut's first corner. */
export interface CutMesh {
  /** In the order of painting. */
  readonly layers: readonly GroundLayer[];
  readonly faces: readonly RockFace[];
  /** Its `uv` holds the depth. */
  readonly water: Shape | undefined;
  /** Of the ground, or of the water on it. */
  readonly surface: Surface;
  /** The heights of the solid ground, by `patchIndex`. */
  readonly bed: Float32Array;
}

/** Squares to draw, by `patchIndex`, and the picture for each. */
interface Squares {
  readonly places: number[];
  readonly pictures: number[];
}

/** Tiles to one repeat of a ground texture. Four repeats fit a cut, so neighbours match. */
const TEXTURE_TILES = 6.25;
const NO_PICTURE = -1;

/** West, north, east, south; and the corner that follows each, clockwise from north-west. */
const SIDES = [-1, -PATCH_SIDE, 1, PATCH_SIDE];
const DIAGONALS = [-PATCH_SIDE - 1, -PATCH_SIDE + 1, PATCH_SIDE + 1, PATCH_SIDE - 1];
const NEIGHBOURS = [...SIDES, ...DIAGONALS];

/** A pure function of plain data. `plans` has every tile of the patch. */
export function meshCut(patch: Patch, plans: TilePlans, style: Style): CutMesh {
  const { own, edges } = sortSquares(patch, plans, style.transitions);
  const heights = style.flatTerrain ? new Float32Array(patch.heights.length) : patch.heights;
  const flooded = [...own].flatMap(([tile, { places }]) => (plans.get(tile)!.depth > 0 ? places : []));
  const depths = flooded.length > 0 ? waterDepths(patch, plans) : undefined;
  const bed = depths ? heights.map((height, at) => height - Math.max(0, depths[at]!)) : heights;
  const breaks = findBreaks(patch, plans);
  const { faces, broken } = buildRock(patch, plans, style, own, { bed, breaks });
  const floor = { heights: bed, broken };
  const normals = surfaceNormals(bed, breaks);
  const layers: GroundLayer[] = [];
  // A type spreads over those with higher numbers, so the lowest is painted last.
  for (const tile of [...new Set([...own.keys(), ...edges.keys()])].sort((a, b) => b - a)) {
    const variants = style.groundBlend > 0 ? plans.get(tile)!.variants : [];
    const weights = variants.map((variant) => variantWeights(patch, variant, style.groundBlend));
    for (const edge of [false, true]) {
      const all = (edge ? edges : own).get(tile);
      for (let coat = 0; all && coat <= weights.length; coat++) {
        const squares = showing(all, weights[coat - 1], weights.slice(coat));
        if (squares.places.length === 0) continue;
        layers.push({ tile, coat, edge, shape: groundShape(squares, floor, normals, weights[coat - 1]) });
      }
    }
  }
  const surface = { heights, broken };
  return { layers, faces, surface, bed, water: depths && waterShape(flooded, surface, depths) };
}

function sortSquares(
  { tiles, seed }: Patch,
  plans: TilePlans,
  transitions: boolean,
): Record<"own" | "edges", Map<number, Squares>> {
  const own = new Map<number, Squares>();
  const edges = new Map<number, Squares>();
  const random = new Random(seed);
  const add = (to: Map<number, Squares>, tile: number, at: number, choices: Choices): void => {
    const squares = to.get(tile) ?? to.set(tile, { places: [], pictures: [] }).get(tile)!;
    squares.places.push(at);
    squares.pictures.push(choices.length > 0 ? pickPicture(choices, random.next()) : NO_PICTURE);
  };
  for (let y = 0; y < CUT_TILES; y++) {
    for (let at = patchIndex(0, y), end = at + CUT_TILES; at < end; at++) {
      add(own, tiles[at]!, at, plans.get(tiles[at]!)!.ground);
      if (!transitions) continue;
      for (let tile = nextLower(tiles, at, tiles[at]!); tile >= 0; tile = nextLower(tiles, at, tile)) {
        const sides = maskOf(tiles, at, SIDES, tile);
        // A corner counts only if neither side next to it does.
        const diagonals = maskOf(tiles, at, DIAGONALS, tile) & ~(sides | (sides >> 1) | (sides << 3));
        const { borders, corners } = plans.get(tile)!;
        if (borders[sides]) add(edges, tile, at, borders[sides]);
        if (corners[diagonals]) add(edges, tile, at, corners[diagonals]);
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

function buildRock(
  patch: Patch,
  plans: TilePlans,
  style: Style,
  own: ReadonlyMap<number, Squares>,
  { bed, breaks }: { bed: Float32Array; breaks: Uint8Array | undefined },
): { faces: RockFace[]; broken: Map<number, Facets> } {
  const broken = new Map<number, Facets>();
  const faces = [...own].flatMap(([tile, { places }]) => {
    const { walled, cliffRepeat } = plans.get(tile)!;
    if (!walled && !breaks) return [];
    const strips = new Strips();
    const brinks: number[] = [];
    for (const at of places) {
      if (walled) addWalls(strips, patch, plans, bed, at);
      const square = breaks && BrokenSquare.at(patch, breaks, at);
      square?.addCliffs(strips, brinks, cliffRepeat, style);
      if (square && !style.flatTerrain) broken.set(at, square.facets);
    }
    const shape = strips.finish();
    return shape.indices.length > 0 ? { tile, shape, brinks } : [];
  });
  return { faces, broken };
}

/** Leaves out the squares where a coat has no weight, or lies wholly under a later one. */
function showing(squares: Squares, weights: Float32Array | undefined, later: readonly Float32Array[]): Squares {
  if (!weights && later.length === 0) return squares;
  const all = (values: Float32Array, at: number, value: number) => CORNERS.every((step) => values[at + step] === value);
  const kept: Squares = { places: [], pictures: [] };
  for (const [index, at] of squares.places.entries()) {
    if ((weights && all(weights, at, 0)) || later.some((above) => all(above, at, 1))) continue;
    kept.places.push(at);
    kept.pictures.push(squares.pictures[index]!);
  }
  return kept;
}

function groundShape(
  { places, pictures }: Squares,
  floor: Surface,
  normals: Float32Array,
  weights?: Float32Array,
): Shape {
  const { position, indices, corners, owners } = layOut(places, floor);
  const normal = new Float32Array(position.length);
  const uv = new Float32Array(corners.length * 2);
  const cell = pictures[0] === NO_PICTURE ? undefined : new Float32Array(position.length);
  const opacity = weights && new Float32Array(corners.length);
  for (let vertex = 0; vertex < corners.length; vertex++) {
    const at = corners[vertex]!;
    const x = position[vertex * 3]! / TILE_SIZE;
    const y = -position[vertex * 3 + 1]! / TILE_SIZE;
    for (let axis = 0; axis < 3; axis++) normal[vertex * 3 + axis] = normals[at * 3 + axis]!;
    uv[vertex * 2] = x / TEXTURE_TILES;
    uv[vertex * 2 + 1] = y / TEXTURE_TILES;
    if (opacity) opacity[vertex] = weights[at]!;
    if (!cell) continue;
    const square = owners[vertex]!;
    cell[vertex * 3] = x - columnOf(places[square]!);
    cell[vertex * 3 + 1] = y - rowOf(places[square]!);
    cell[vertex * 3 + 2] = pictures[square]!;
  }
  return { attributes: { position, normal, uv, cell, opacity }, indices };
}

function waterShape(squares: readonly number[], surface: Surface, depths: Float32Array): Shape {
  const { position, indices, corners } = layOut(squares, surface);
  const uv = new Float32Array(corners.length * 2);
  for (let vertex = 0; vertex < corners.length; vertex++) uv[vertex * 2] = depths[corners[vertex]!]!;
  return { attributes: { position, uv }, indices };
}
