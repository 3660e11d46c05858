import TinyQueue from "tinyqueue";
import { distance, lerp, type Point } from "./geometry.ts";

// Finding a way over open ground, for the client's walks and the practice server's. Lengths are in world units.

/** Between the points at which a line is tested: less than a body, so nothing is stepped over. */
const PROBE = 1.5;
/** Above 1, the search prefers going on to finding the very shortest way. */
const HASTE = 1.3;
/** The most lattice points that one straight leg replaces, which keeps the work in proportion to the way. */
const LONGEST_SHORT_CUT = 40;
/** Lattice points to a row of keys. No search gets half as far from its start. */
const ROW_STRIDE = 2 ** 15;

const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));

type IsFree = (point: Point) => boolean;

/** Follows a straight line for as long as `passes` holds, and gives the last point where it did: `to` if all the way. */
export function lastPassing(from: Point, to: Point, passes: IsFree): Point {
  const probes = Math.ceil(distance(from, to) / PROBE);
  let last = from;
  for (let probe = 1; probe < probes; probe++) {
    const point = { x: lerp(from.x, to.x, probe / probes), y: lerp(from.y, to.y, probe / probes) };
    if (!passes(point)) return last;
    last = point;
  }
  return passes(to) ? to : last;
}

export function inSight(from: Point, to: Point, isFree: IsFree): boolean {
  return lastPassing(from, to, isFree) === to;
}

interface Step {
  readonly column: number;
  readonly row: number;
  readonly point: Point;
  readonly walked: number;
  readonly remaining: number;
  readonly previous: Step | undefined;
}

/** A* on a lattice through the start. It can be run a part at a time. */
export class WaySearch {
  #nearest: Step;
  readonly #open: TinyQueue<Step>;
  readonly #seen = new Set([0]);

  /** `remaining` is how much further there is to go from a point: 0 or less once there. `lattice` is the spacing. */
  constructor(
    private readonly from: Point,
    private readonly remaining: (point: Point) => number,
    private readonly isFree: IsFree,
    private readonly lattice: number,
  ) {
    this.#nearest = { column: 0, row: 0, point: from, walked: 0, remaining: remaining(from), previous: undefined };
    this.#open = new TinyQueue([this.#nearest], (a, b) => a.walked - b.walked + HASTE * (a.remaining - b.remaining));
  }

  get found(): boolean {
    return this.#nearest.remaining <= 0;
  }

  /** It has found the goal, or has nowhere left to look. */
  get ended(): boolean {
    return this.found || this.#open.length === 0;
  }

  /** The lattice points that lead to the goal or, until that is found, to the nearest point that was. */
  get way(): Point[] {
    const way: Point[] = [];
    for (let step = this.#nearest; step.previous; step = step.previous) way.push(step.point);
    return way.reverse();
  }

  /** Looks onward from at most this many more points. */
  advance(visits: number): this {
    for (let left = visits; left > 0 && !this.ended; left--) this.#visit(this.#open.pop()!);
    return this;
  }

  #visit(step: Step): void {
    for (const direction of DIRECTIONS) {
      const column = step.column + direction.x;
      const row = step.row + direction.y;
      const key = column + row * ROW_STRIDE;
      if (this.#seen.has(key)) continue;
      const point = { x: this.from.x + column * this.lattice, y: this.from.y + row * this.lattice };
      const free = this.isFree(point);
      // With only the step to it barred, it may still be reached from another side.
      if (free && !this.isFree({ x: (step.point.x + point.x) / 2, y: (step.point.y + point.y) / 2 })) continue;
      this.#seen.add(key);
      if (!free) continue;
      const walked = step.walked + distance(step.point, point);
      const next = { column, row, point, walked, remaining: this.remaining(point), previous: step };
      if (next.remaining < this.#nearest.remaining) this.#nearest = next;
      this.#open.push(next);
    }
  }
}

/** The corners of a way, without the points that can be passed by. Each is worked out when it is asked for. */
export function* straighten(from: Point, way: readonly Point[], isFree: IsFree): Generator<Point, void> {
  let corner = from;
  let skipped = 0;
  for (const [index, point] of way.entries()) {
    const next = way[index + 1];
    if (next && ++skipped < LONGEST_SHORT_CUT && inSight(corner, next, isFree)) continue;
    yield point;
    corner = point;
    skipped = 0;
  }
}
