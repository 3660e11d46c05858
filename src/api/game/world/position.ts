import { distance, type Point } from "../../../base/geometry.ts";
import { GRID_SIZE, gridOfTile, tileOf } from "../../../protocol/units.ts";
import { handleOf, number, optional } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { SessionScope } from "../session-scope.ts";

/** Positions travel as 32-bit numbers of 1/1024 tile, which reach a little further than this. */
const MAX_COORDINATE = 23_000_000;

/** A place as it is saved: the server's id of a grid, which is the same in every session, and units from its corner. */
export interface DurableForm extends Point {
  readonly gridId: string;
}

export function isDurableForm(value: object): value is DurableForm {
  const { gridId, x, y } = value as Partial<DurableForm>;
  if (typeof gridId !== "string" || !/^-?\d{1,20}$/.test(gridId) || Object.keys(value).length !== 3) return false;
  return [x, y].every((part) => typeof part === "number" && Math.abs(part) <= GRID_SIZE);
}

/** A place in the world. A tile is 11 units, and y runs south. One that was read from JSON answers for the session on screen. */
export class Position extends Handle {
  /** One that was read from JSON has only its durable form. */
  readonly #within: SessionScope | undefined;
  readonly #point: Point | undefined;
  #form: DurableForm | undefined;

  constructor(within: SessionScope, point: Point);
  constructor(scope: Scope, form: DurableForm);
  constructor(owner: SessionScope | Scope, place: Point) {
    super(owner instanceof SessionScope ? owner.scope : owner);
    if (Math.max(Math.abs(place.x), Math.abs(place.y)) > MAX_COORDINATE) {
      throw new ApiError(`A position lies within ${MAX_COORDINATE} units of the origin.`);
    }
    if (owner instanceof SessionScope) {
      this.#within = owner;
      this.#point = place;
    } else this.#form = place as DurableForm;
  }

  /** Each session has coordinates of its own, so the position of another session would mean another place. */
  static pointOf(position: Position, within: SessionScope): Point {
    const point = position.#pointIn(within);
    if (point) return point;
    if (!position.#within) throw new ApiError(`That position is not on the ground round ${within.user}.`);
    const users = `${position.#within.user}'s world, not ${within.user}'s`;
    throw new ApiError(`That position is in ${users}. Sessions do not share coordinates.`);
  }

  /** Nil for a saved place that is not near the character on screen. */
  x(): number | undefined {
    return this.#pointIn(this.#home)?.x;
  }

  /** Nil for a saved place that is not near the character on screen. */
  y(): number | undefined {
    return this.#pointIn(this.#home)?.y;
  }

  /** A new position, that far east and south. */
  offset(dx: number, dy: number): Position | undefined {
    const home = this.#home;
    const point = this.#pointIn(home);
    return home && point && new Position(home, { x: point.x + dx, y: point.y + dy });
  }

  /** To another position, or to the player. Nil if there is no player. */
  distance(other?: Position): number | undefined {
    const home = this.#home;
    const from = this.#pointIn(home);
    if (!home || !from) return undefined;
    const player = home.game?.screen?.mapView?.player;
    const to = other ? (other.#within ? Position.pointOf(other, home) : other.#pointIn(home)) : player?.position;
    return to && distance(from, to);
  }

  /** The tile that holds it. */
  tileCoord(): Point | undefined {
    const point = this.#pointIn(this.#home);
    return point && tileOf(point);
  }

  /** Whether it can be saved, which it can once its ground has been seen to be loaded. */
  durable(): boolean {
    return this.info() !== undefined;
  }

  /** The form in which it is saved, if it is durable. */
  info(): DurableForm | undefined {
    const point = this.#point;
    const grid = point && !this.#form ? this.#within?.game?.world.map.grid(gridOfTile(tileOf(point))) : undefined;
    if (point && grid) {
      const { x, y } = grid.coord;
      this.#form = {
        gridId: String(BigInt.asIntN(64, grid.id)),
        x: point.x - x * GRID_SIZE,
        y: point.y - y * GRID_SIZE,
      };
    }
    return this.#form && { ...this.#form };
  }

  get #home(): SessionScope | undefined {
    const { current } = this.scope.client;
    return this.#within ?? (current && SessionScope.of(this.scope, current));
  }

  #pointIn(within: SessionScope | undefined): Point | undefined {
    if (this.#within || !this.#form) return this.#within === within ? this.#point : undefined;
    const { gridId, x, y } = this.#form;
    const wanted = BigInt(gridId);
    const grid = [...(within?.game?.world.map.grids ?? [])].find(({ id }) => BigInt.asUintN(64, id - wanted) === 0n);
    return grid && { x: grid.coord.x * GRID_SIZE + x, y: grid.coord.y * GRID_SIZE + y };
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
