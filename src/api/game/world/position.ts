import { distance, type Point } from "../../../base/geometry.ts";
import { GRID_SIZE, gridOfTile, tileOf } from "../../../protocol/units.ts";
import { type Check, check, handleOf, number, optional } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { SessionHost } from "../../core/host.ts";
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

export const durableForm: Check<DurableForm> = check(
  "a saved position, with gridId, x and y",
  (value) => typeof value === "object" && value !== null && isDurableForm(value),
);

interface Anchor extends Point {
  readonly grid: bigint;
}

/**
 * A place in the world. A tile is 11 units, and y runs south. Its own verbs answer for the session that it was read in,
 * and those of a saved one for the session on screen. Any session that knows its ground can be handed it.
 */
export class Position extends Handle {
  /** A saved one has only its anchor. */
  readonly #within: SessionScope | undefined;
  readonly #point: Point | undefined;
  #anchor: Anchor | undefined;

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
      // At once, since entering a cave gives the same numbers to other ground.
      this.#anchor = anchorOf(owner.session, place);
    } else this.#anchor = { grid: BigInt.asIntN(64, BigInt((place as DurableForm).gridId)), x: place.x, y: place.y };
  }

  /** In that session's coordinates, if it knows the ground. */
  static locate(position: Position, within: SessionScope | undefined): Point | undefined {
    const session = within?.session;
    const anchor = position.#anchored;
    const own = position.#within === within ? position.#point : undefined;
    if (!anchor || !session) return own;
    const here = own && gridIdAt(session, gridOfTile(tileOf(own)));
    if (here === anchor.grid) return own;
    const grid = gridCoordOf(session, anchor.grid);
    if (!grid) return here === undefined ? own : undefined;
    return { x: grid.x * GRID_SIZE + anchor.x, y: grid.y * GRID_SIZE + anchor.y };
  }

  /** As `locate`, for a verb that has to act there. */
  static pointOf(position: Position, within: SessionScope): Point {
    const point = Position.locate(position, within);
    if (point) return point;
    if (position.#anchored) throw new ApiError(`That position is not on the ground round ${within.user}.`);
    const users = `${position.#within?.user}'s world, not ${within.user}'s`;
    throw new ApiError(
      `That position is in ${users}, on ground that has not been seen. Sessions do not share coordinates.`,
    );
  }

  /** Nil for a place that is in another part of the world. */
  x(): number | undefined {
    return Position.locate(this, this.#home)?.x;
  }

  /** Nil for a place that is in another part of the world. */
  y(): number | undefined {
    return Position.locate(this, this.#home)?.y;
  }

  /** A new position, that far east and south. */
  offset(dx: number, dy: number): Position | undefined {
    const home = this.#home;
    const point = Position.locate(this, home);
    return home && point && new Position(home, { x: point.x + dx, y: point.y + dy });
  }

  /** To another position, or to the player. Nil if there is no player, or no way to compare the two. */
  distance(other?: Position): number | undefined {
    return distanceIn(this.#home, this, other);
  }

  /** The tile that holds it. */
  tileCoord(): Point | undefined {
    const point = Position.locate(this, this.#home);
    return point && tileOf(point);
  }

  /** Whether it can be saved, which it can once its ground has been seen. */
  durable(): boolean {
    return this.#anchored !== undefined;
  }

  /** The form in which it is saved, if it is durable. */
  info(): DurableForm | undefined {
    const anchor = this.#anchored;
    return anchor && { gridId: String(anchor.grid), x: anchor.x, y: anchor.y };
  }

  get #anchored(): Anchor | undefined {
    this.#anchor ??= this.#point && anchorOf(this.#within?.session, this.#point);
    return this.#anchor;
  }

  get #home(): SessionScope | undefined {
    const { current } = this.scope.client;
    return this.#within ?? (current && SessionScope.of(this.scope, current));
  }
}

/** From a position to another or to the player, as one session has them. */
export function distanceIn(within: SessionScope | undefined, from: Position, to?: Position): number | undefined {
  const start = Position.locate(from, within);
  const end = to ? Position.locate(to, within) : within?.game?.screen?.mapView?.player?.position;
  return start && end && distance(start, end);
}

function anchorOf(session: SessionHost | undefined, point: Point): Anchor | undefined {
  const coord = gridOfTile(tileOf(point));
  const grid = session && gridIdAt(session, coord);
  return grid === undefined ? undefined : { grid, x: point.x - coord.x * GRID_SIZE, y: point.y - coord.y * GRID_SIZE };
}

function gridIdAt({ game, explorer }: SessionHost, coord: Point): bigint | undefined {
  const id = game.world.map.grid(coord)?.id;
  return id === undefined ? explorer?.gridIdAt(coord) : BigInt.asIntN(64, id);
}

function gridCoordOf({ game, explorer }: SessionHost, id: bigint): Point | undefined {
  for (const grid of game.world.map.grids) if (BigInt.asIntN(64, grid.id) === id) return grid.coord;
  return explorer?.locate(id);
}

export const position = handleOf(Position, "a Position");

/** Rings in a session's coordinates, as a script gets them. Nil for none. */
export function ringsIn(within: SessionScope, rings: readonly (readonly Point[])[]): Position[][] | undefined {
  return rings.length === 0 ? undefined : rings.map((ring) => ring.map((corner) => new Position(within, corner)));
}

declareVerbs(Position, "Position", {
  offset: {
    args: [
      ["dx", number],
      ["dy", number],
    ],
  },
  distance: { args: [["other", optional(position)]] },
});
