import { FULL_TURN, ORIGIN, type Point, shortestTurn } from "../../base/geometry.ts";
import { ANGLE_STEPS, fromWirePosition, toWirePosition } from "../../protocol/units.ts";
import { type Args, Coord, float64, type Value } from "../../protocol/values/index.ts";
import { type Creation, ServerModel } from "../server/model.ts";
import type { GameObject } from "../world/game-object.ts";
import type { Prop } from "../world/props.ts";
import { Placement } from "./placement.ts";

/** The object under a click. */
export interface ObjectHit {
  readonly objectId: number;
  /** Set when the thing hit is an overlay on the object. */
  readonly overlayId?: number;
  /** A mesh id, a composite's part code, or -1. */
  readonly part: number;
}

/** The `part` of a hit on no mesh in particular. */
export const WHOLE_OBJECT = -1;

export interface WorldTarget {
  /** The ground under the pointer in world units, even when an object is in the way. */
  readonly ground: Point;
  readonly hit?: ObjectHit;
  /** A clickable prop that is in front of any `hit`. */
  readonly prop?: Prop;
}

/** Where the pointer was and which modifier keys were down. A script has no pointer. */
export interface Gesture extends WorldTarget {
  readonly pixel?: Point;
  readonly mods: number;
}

/** A wish for the player to drag out a rectangle of tiles. */
export interface AreaRequest {
  /** In tiles. */
  readonly largest?: Point | undefined;
  /** Both corners are included, and come in the order of the drag. */
  answer(first: Point, last: Point, mods: number): void;
}

/** The server's id for no object. */
const NOBODY = 0xffffffff;

/** `mapview`: which object is the player, and the gestures that act on the world. */
export class MapViewModel extends ServerModel {
  #lastCentre = fromWirePosition(this.args.coord(1));
  #playerId = this.args.has(2) ? this.args.objectId(2) : NOBODY;
  #secondsLoading = 0;
  #loaded = false;
  #placement: Placement | undefined;
  #areaRequest: AreaRequest | undefined;

  constructor(creation: Creation) {
    super(creation);
    this.own(() => this.#placement?.dispose());
  }

  /** What is about to be built, if anything. */
  get placing(): Placement | undefined {
    return this.#placement;
  }

  /** While there is one, the left button selects ground. */
  get areaRequest(): AreaRequest | undefined {
    return this.#areaRequest;
  }

  get player(): GameObject | undefined {
    return this.context.world.objects.get(this.#playerId);
  }

  /** The player's position or, without a player, where the server points the view. */
  get centre(): Point {
    return this.player?.position ?? this.#lastCentre;
  }

  /** Whether the ground and the player have arrived, and the server has been told so. */
  get loaded(): boolean {
    return this.#loaded;
  }

  click(gesture: Gesture, button: number): void {
    this.send("click", ...place(gesture), button, gesture.mods, ...this.#describeHit(gesture));
  }

  /** Uses the item in hand on the ground or on an object. */
  useItem(gesture: Gesture): void {
    this.send("itemact", ...place(gesture), gesture.mods, ...this.#describeHit(gesture));
  }

  dropItem(gesture: Gesture): void {
    this.send("drop", ...place(gesture), gesture.mods);
  }

  /** Builds what is being placed. `angle` is in radians. */
  place(at: Point, angle: number, button: number, mods: number): void {
    this.send(
      "place",
      toWirePosition(at),
      Math.round((shortestTurn(0, angle) / FULL_TURN) * ANGLE_STEPS),
      button,
      mods,
    );
  }

  selectArea(first: Point, last: Point, mods: number): void {
    this.send("sel", Coord.of(first), Coord.of(last), mods);
  }

  /** The ground and any object, as the end of a message from another widget. */
  describe(target: WorldTarget): Value[] {
    return [toWirePosition(target.ground), ...this.#describeHit(target)];
  }

  /** Keeps asking for ground, whether or not the session is drawn. */
  tick(seconds: number): void {
    const { map } = this.context.world;
    this.#lastCentre = this.centre;
    map.want(this.#lastCentre);
    if (this.#loaded) return;
    this.#secondsLoading += seconds;
    this.#loaded = map.readyAround(this.#lastCentre) && (this.#playerId === NOBODY || this.player !== undefined);
    if (this.#loaded) this.send("initload", float64(this.#secondsLoading));
  }

  override receive(name: string, args: Args): boolean {
    const { world } = this.context;
    if (name === "move") this.#lastCentre = fromWirePosition(args.coord(0));
    else if (name === "plob") this.#playerId = args.has(0) ? args.objectId(0) : NOBODY;
    else if (name === "place" || name === "unplace") {
      this.#placement?.dispose();
      this.#placement = undefined;
      if (name === "place") this.#placement = new Placement(world, args, this.centre);
    } else if (name === "sel") {
      const answer = this.selectArea.bind(this);
      this.#areaRequest = args.flag(0) ? { largest: args.has(1) ? args.coord(1) : undefined, answer } : undefined;
    } else if (name === "flashol2") {
      world.map.markings.flash(
        args.values.slice(1).map((_, index) => args.string(index + 1)),
        args.real(0) / 100,
      );
    } else if (name === "shake") world.globals.shake(args.real(0));
    else return false;
    return true;
  }

  #describeHit({ hit }: WorldTarget): Value[] {
    const object = hit && this.context.world.objects.get(hit.objectId);
    if (!object) return [];
    const onOverlay = Number(hit.overlayId !== undefined);
    return [onOverlay, object.id | 0, toWirePosition(object.anchor), hit.overlayId ?? 0, hit.part];
  }
}

function place({ pixel = ORIGIN, ground }: Gesture): Value[] {
  return [Coord.of(pixel), toWirePosition(ground)];
}
