export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly w: number;
  readonly h: number;
}

/** Holds its top and left edges, but not its bottom and right ones. */
export interface Rect extends Point, Size {}

export const ORIGIN: Point = Object.freeze({ x: 0, y: 0 });
export const FULL_TURN = 2 * Math.PI;
export const QUARTER_TURN = FULL_TURN / 4;
/** Things that stand this many radians apart round a spiral never line up. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function add(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function contains(rect: Rect, point: Point): boolean {
  return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.w && point.y < rect.y + rect.h;
}

/** `low` wins when the range is empty. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Into 0..1. `NaN`, as from 0 of 0, is 0. */
export function clampShare(share: number): number {
  return clamp(share, 0, 1) || 0;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The turn from one angle to another the short way round, in -π..π. */
export function shortestTurn(from: number, to: number): number {
  const turn = to - from;
  return turn - FULL_TURN * Math.round(turn / FULL_TURN);
}
