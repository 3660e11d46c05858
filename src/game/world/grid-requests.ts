import type { Point } from "../../base/geometry.ts";
import { gridKey } from "./grid.ts";

const RESEND_SECONDS = 1;
/** After this many sends and one more wait a request is forgotten. */
const MAX_SENDS = 4;
/** The view needs nine, and a change to a large claim some dozens. */
const MAX_OPEN = 1024;

interface Request {
  readonly coord: Point;
  sends: number;
  due: number;
}

/** The grids that have been asked for and have not come. Times are in seconds. */
export class GridRequests {
  readonly #open = new Map<string, Request>();

  constructor(private readonly send: (grid: Point) => void) {}

  has(coord: Point): boolean {
    return this.#open.has(gridKey(coord));
  }

  open(coord: Point, now: number): void {
    if (this.has(coord) || this.#open.size >= MAX_OPEN) return;
    this.#open.set(gridKey(coord), { coord, sends: 1, due: now + RESEND_SECONDS });
    this.send(coord);
  }

  close(coord: Point): void {
    this.#open.delete(gridKey(coord));
  }

  keepOnly(keep: (coord: Point) => boolean): void {
    for (const { coord } of this.#open.values()) if (!keep(coord)) this.close(coord);
  }

  resend(now: number): void {
    for (const request of this.#open.values()) {
      if (now < request.due) continue;
      request.due = now + RESEND_SECONDS;
      if (++request.sends > MAX_SENDS) this.close(request.coord);
      else this.send(request.coord);
    }
  }
}
