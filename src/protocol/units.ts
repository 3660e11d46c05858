import { FULL_TURN, type Point } from "../base/geometry.ts";
import { Coord } from "./values/index.ts";

/** World units along the side of a tile. */
export const TILE_SIZE = 11;
/** Tiles along the side of a grid. */
export const GRID_TILES = 100;
/** Tiles in a grid. The cell of a tile is `x + GRID_TILES * y`. */
export const GRID_CELLS = GRID_TILES * GRID_TILES;
/** World units along the side of a grid. */
export const GRID_SIZE = GRID_TILES * TILE_SIZE;
/** World units in one step of a wire position or speed. */
export const WIRE_STEP = TILE_SIZE / 1024;

/** Steps of a wire angle in a full turn. */
export const ANGLE_STEPS = 65536;

export function fromWirePosition(wire: Point): Point {
  return { x: wire.x * WIRE_STEP, y: wire.y * WIRE_STEP };
}

/** Rounds down. */
export function toWirePosition(position: Point): Coord {
  return new Coord(Math.floor(position.x / WIRE_STEP), Math.floor(position.y / WIRE_STEP));
}

/** Radians: 0 is +x, growing toward +y. */
export function fromWireAngle(wire: number): number {
  return (wire / ANGLE_STEPS) * FULL_TURN;
}

/** 0..65535. */
export function toWireAngle(radians: number): number {
  return Math.round((radians / FULL_TURN) * ANGLE_STEPS) & (ANGLE_STEPS - 1);
}

/** The tile that holds a world position. */
export function tileOf(position: Point): Point {
  return { x: Math.floor(position.x / TILE_SIZE), y: Math.floor(position.y / TILE_SIZE) };
}

/** The world position of the middle of a tile. */
export function centreOfTile(tile: Point): Point {
  return { x: (tile.x + 0.5) * TILE_SIZE, y: (tile.y + 0.5) * TILE_SIZE };
}

export function gridOfTile(tile: Point): Point {
  return { x: Math.floor(tile.x / GRID_TILES), y: Math.floor(tile.y / GRID_TILES) };
}

/** A tile's index in the arrays of its grid. */
export function cellOfTile(tile: Point): number {
  const grid = gridOfTile(tile);
  return tile.x - grid.x * GRID_TILES + (tile.y - grid.y * GRID_TILES) * GRID_TILES;
}
