import { FULL_TURN, type Point, QUARTER_TURN, shortestTurn } from "../../base/geometry.ts";
import type { Pending } from "../../base/pending.ts";
import { NO_DATA } from "../../protocol/objects/index.ts";
import { centreOfTile, TILE_SIZE, tileOf } from "../../protocol/units.ts";
import type { Args } from "../../protocol/values/index.ts";
import { readResources } from "../world/figure.ts";
import { type Footprint, loadFootprint } from "../world/footprint.ts";
import { placementConstraintOf } from "../world/placement-constraints.ts";
import { Prop, type ResourceSprite } from "../world/props.ts";
import type { World } from "../world/world.ts";

/** Radians: the step of a coarse turn. */
export const COARSE_TURN = FULL_TURN / 8;
/** So that the ground and what is in the way show through. */
const PREVIEW_ALPHA = 0.75;

/** To the middle of a tile or, with `steps`, to that many places along a tile. 0 steps leave it where it is. */
export function snapPlace(point: Point, steps?: number): Point {
  if (steps === undefined) return centreOfTile(tileOf(point));
  const snap = (value: number): number => (Math.round((value / TILE_SIZE) * steps) / steps) * TILE_SIZE;
  return steps === 0 ? point : { x: snap(point.x), y: snap(point.y) };
}

/** To a multiple of `step`, above -π and up to π. */
export function snapAngle(angle: number, step: number): number {
  return 0 - shortestTurn(Math.round(angle / step) * step, 0);
}

/** The preview of what is about to be built, from the server's `place` until its `unplace`. */
export class Placement {
  readonly prop: Prop;
  readonly sprite: ResourceSprite;
  readonly #sprites: readonly ResourceSprite[];
  #footprint: Pending<Footprint> | undefined;
  #turned = false;

  constructor(
    private readonly world: World,
    args: Args,
    at: Point,
  ) {
    const [sprite = { resource: args.resource(0), data: NO_DATA }, ...overlays] = readResources(args);
    this.sprite = sprite;
    this.#sprites = [sprite, ...overlays];
    this.prop = new Prop({ kind: "resource", ...sprite, overlays });
    this.prop.alpha = PREVIEW_ALPHA;
    this.#stand(snapPlace(at), 0);
  }

  get footprint(): Pending<Footprint> {
    this.#footprint ??= loadFootprint(this.world.resources, this.sprite);
    return this.#footprint;
  }

  /** Follows the pointer. Until it has been turned, it faces the builder. `steps` is as for `snapPlace`. */
  aim(pointed: Point, builder: Point, steps?: number): void {
    const constrained = this.#constraint?.(pointed, steps !== undefined);
    const at = constrained?.position ?? snapPlace(pointed, steps);
    const facing = snapAngle(Math.atan2(builder.y - at.y, builder.x - at.x), QUARTER_TURN);
    this.#stand(at, constrained?.angle ?? (this.#turned ? this.prop.angle : facing));
  }

  /** By whole steps of `step` radians. */
  turn(steps: number, step: number): void {
    if (this.#constraint) return;
    this.#turned = true;
    this.#stand(this.prop.at, snapAngle(this.prop.angle + steps * step, step));
  }

  dispose(): void {
    this.world.props.hide(this.prop);
  }

  get #constraint() {
    return placementConstraintOf(this.world.resources, this.#sprites);
  }

  #stand(at: Point, angle: number): void {
    const { prop } = this;
    if (this.world.props.has(prop) && at.x === prop.at.x && at.y === prop.at.y && angle === prop.angle) return;
    Object.assign(prop, { at, angle });
    this.world.props.show(prop);
  }
}
