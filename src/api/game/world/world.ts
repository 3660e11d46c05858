import { add, type Point } from "../../../base/geometry.ts";
import { WHOLE_OBJECT } from "../../../game/models/map-view.ts";
import { snapAngle, snapPlace } from "../../../game/models/placement.ts";
import type { MapView } from "../../../hud/world/map-view.ts";
import { turningStep } from "../../../hud/world/placing.ts";
import { gridOfTile, TILE_SIZE, tileOf } from "../../../protocol/units.ts";
import { boolean, callback, either, integer, modifiers, number, optional, whole } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { point, snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { LiveGrids } from "../../map/live-grids.ts";
import type { SessionScope } from "../session-scope.ts";
import { type Gob, gob } from "./gob.ts";
import { Gobs } from "./gobs.ts";
import { Placing } from "./placing.ts";
import { type DurableForm, distanceIn, durableForm, Position, position } from "./position.ts";
import { shownView } from "./shown-world.ts";

export interface Tile {
  /** This session's number for the kind of ground. */
  readonly id: number;
  /** The name of its resource. */
  readonly name?: string;
}

/** The ground and the objects that one session can see. */
export class World extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  /** The server's name for this world, which tells it from others. */
  id(): string | undefined {
    return this.#within.game?.screen?.worldId || undefined;
  }

  /** The objects in sight. */
  gob(): Gobs {
    return this.#within.single(Gobs);
  }

  /** The grids that are loaded. */
  grid(): LiveGrids {
    return this.#within.single(LiveGrids);
  }

  /** A place by its coordinates in this session, or from the table that `Position.info` gave. */
  position(x: number | DurableForm, y?: number): Position {
    if (typeof x === "number" && y !== undefined) return new Position(this.#within, { x, y });
    if (typeof x !== "number" && y === undefined) return new Position(this.scope, x);
    throw new ApiError("World.position: it takes x and y, or one saved position.");
  }

  /** The kind of ground, or nil where it has not been sent. */
  tile(at: Position): Tile | undefined {
    const [world, place] = [this.#within.game?.world, this.#locate(at)];
    const id = place && world?.map.tile(tileOf(place));
    return id === undefined ? undefined : snapshot({ id, name: world?.groundAt(place!) });
  }

  /** The height of the ground, or nil where it has not been sent. */
  height(at: Position): number | undefined {
    const place = this.#locate(at);
    return place && this.#within.game?.world.map.heightAt(place);
  }

  /** A place in this session's coordinates. */
  components(at: Position): Point | undefined {
    const place = this.#locate(at);
    return place && { x: place.x, y: place.y };
  }

  /** The tile that holds a place, in this session's coordinates. */
  tileCoord(at: Position): Point | undefined {
    const place = this.#locate(at);
    return place && tileOf(place);
  }

  /** From a place to another, or to this character. */
  distance(from: Position, to?: Position): number | undefined {
    return distanceIn(this.#within, from, to);
  }

  /** The coordinates of a tile's north-west corner. */
  tileToWorld(x: number, y: number): Point {
    return { x: x * TILE_SIZE, y: y * TILE_SIZE };
  }

  /** The grid that holds a tile. */
  tileToGrid(x: number, y: number): Point {
    return gridOfTile({ x, y });
  }

  /** The pixel at which the ground there shows. Nil behind the camera, and for a session that is not on screen. */
  worldToScreen(at: Position): Point | undefined {
    const view = this.#view;
    const pixel = view && this.height(at) !== undefined ? view.project(this.#locate(at)!) : undefined;
    return pixel && add(pixel, view!.rootBox);
  }

  /** Calls `answer` on the next step with the ground under a pixel, or with nil for the sky. */
  screenToWorld(pixel: Point, answer: (ground: Position | undefined) => void): void {
    this.#requireOnScreen("World.screenToWorld");
    const { x, y } = pixel;
    this.scope.onNextStep(() => {
      const view = this.#view;
      const ground = view?.pick(view.fromRoot({ x, y }))?.ground;
      if (view) this.scope.run("events", answer, ground && new Position(this.#within, ground));
    });
  }

  /** Aims the `rts` camera at a place. The other cameras follow the character, so with them it raises. */
  focus(at: Position): this {
    this.#requireOnScreen("World.focus");
    if (this.scope.client.settings.mode.value !== "rts")
      throw new ApiError('World.focus: only the "rts" camera can be aimed.');
    this.#view?.aimCamera(Position.pointOf(at, this.#within));
    return this;
  }

  /** Where a building would stand: in the middle of the tile or, with `fine`, on the placement grid. */
  snapPlace(at: Position, fine = false): Position {
    const steps = fine ? this.scope.client.settings.posGran.value : undefined;
    return new Position(this.#within, snapPlace(Position.pointOf(at, this.#within), steps));
  }

  /** An angle as a building would take it: in eighths of a turn or, with `fine`, in the placement steps. */
  snapAngle(angle: number, fine = false): number {
    return snapAngle(angle, turningStep(this.scope.client.settings, fine));
  }

  /** The preview on the character's cursor, or nil while it places nothing. */
  placing(): Placing | undefined {
    const placing = this.#within.single(Placing);
    return placing.exists() ? placing : undefined;
  }

  /** Clicks an object: button 1 is left, and 3 is right. The server need not answer, so there is nothing to await. */
  click(target: Gob, button = 1, mods = 0): this {
    const view = this.#within.requireMapView("World.click");
    const object = this.#within.game?.world.objects.get(target.id());
    if (!object) throw new ApiError(`World.click: object ${target.id()} is not in sight.`);
    view.click({ ground: object.position, hit: { objectId: object.id, part: WHOLE_OBJECT }, mods }, button);
    return this;
  }

  /** Builds what is being placed, turned by `angle` radians. With nothing on the cursor, the server ignores it. */
  place(at: Position, angle: number, button = 1, mods = 0): this {
    this.#within.requireMapView("World.place").place(Position.pointOf(at, this.#within), angle, button, mods);
    return this;
  }

  /** Selects the tiles between two corners, for an action that has asked for an area. */
  select(first: Position, last: Position, mods = 0): this {
    const view = this.#within.requireMapView("World.select");
    view.selectArea(tileOf(Position.pointOf(first, this.#within)), tileOf(Position.pointOf(last, this.#within)), mods);
    return this;
  }

  #locate(at: Position): Point | undefined {
    return Position.locate(at, this.#within);
  }

  get #view(): MapView | undefined {
    const { client } = this.scope;
    return client.current?.user === this.#within.user ? shownView(client) : undefined;
  }

  #requireOnScreen(verb: string): void {
    if (this.scope.client.current?.user === this.#within.user) return;
    throw new ApiError(`${verb}: ${this.#within.user} is not on screen, as hafen.session():current() is.`);
  }
}

const at = ["at", position] as const;
const button = ["button", optional(whole(1, 3))] as const;
const mods = ["mods", optional(modifiers)] as const;
const fine = ["fine", optional(boolean)] as const;
const tile = {
  args: [
    ["x", integer],
    ["y", integer],
  ],
} as const;

declareVerbs(World, "World", {
  position: {
    args: [
      ["x", either(number, durableForm)],
      ["y", optional(number)],
    ],
  },
  tile: { args: [at] },
  height: { args: [at] },
  components: { args: [at] },
  tileCoord: { args: [at] },
  distance: {
    args: [
      ["from", position],
      ["to", optional(position)],
    ],
  },
  tileToWorld: tile,
  tileToGrid: tile,
  worldToScreen: { args: [at] },
  screenToWorld: {
    args: [
      ["pixel", point],
      ["answer", callback<never>()],
    ],
  },
  focus: { args: [at] },
  snapPlace: { args: [at, fine] },
  snapAngle: { args: [["angle", number], fine] },
  click: { permission: "gob.click", args: [["target", gob], button, mods] },
  place: { permission: "world.place", args: [at, ["angle", number], button, mods] },
  select: { permission: "world.select", args: [["first", position], ["last", position], mods] },
});
