import { distance, type Point } from "../../base/geometry.ts";
import { tileOf } from "../../protocol/units.ts";
import { handleOf, number, optional } from "../core/checks.ts";
import { ApiError, Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";
import type { SessionScope } from "./session-scope.ts";

/** Positions travel as 32-bit numbers of 1/1024 tile, which reach a little further than this. */
const MAX_COORDINATE = 23_000_000;

/** A place in one session's world. A tile is 11 units, and y runs south. */
export class Position extends Handle {
  readonly #within: SessionScope;
  readonly #point: Point;

  constructor(within: SessionScope, point: Point) {
    super(within.scope);
    if (Math.max(Math.abs(point.x), Math.abs(point.y)) > MAX_COORDINATE) {
      throw new ApiError(`A position lies within ${MAX_COORDINATE} units of the origin.`);
    }
    this.#within = within;
    this.#point = point;
  }

  /** Each session has coordinates of its own, so the position of another session would mean another place. */
  static pointOf(position: Position, within: SessionScope): Point {
    if (position.#within === within) return position.#point;
    const users = `${position.#within.session.user}'s world, not ${within.session.user}'s`;
    throw new ApiError(`That position is in ${users}. Sessions do not share coordinates.`);
  }

  x(): number {
    return this.#point.x;
  }

  y(): number {
    return this.#point.y;
  }

  /** A new position, that far east and south. */
  offset(dx: number, dy: number): Position {
    return new Position(this.#within, { x: this.#point.x + dx, y: this.#point.y + dy });
  }

  /** To another position, or to the player. `undefined` if there is no player. */
  distance(other?: Position): number | undefined {
    const to = other ? Position.pointOf(other, this.#within) : this.#within.game.screen?.mapView?.player?.position;
    return to && distance(this.#point, to);
  }

  /** The tile that holds it. */
  tileCoord(): Point {
    return tileOf(this.#point);
  }
}

export const position = handleOf(Position, "a Position");

declareVerbs(Position, "Position", {
  offset: {
    args: [
      ["dx", number],
      ["dy", number],
    ],
  },
  distance: { args: [["other", optional(position)]] },
});
