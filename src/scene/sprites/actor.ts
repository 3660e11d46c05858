import { mat4 } from "gl-matrix";
import { Box3, Sphere } from "three";
import { type Point, shortestTurn } from "../../base/geometry.ts";
import type { GameObject, Overlay } from "../../game/world/game-object.ts";
import type { WorldMap } from "../../game/world/map.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import { ROUND_SHADOW } from "./round-shadow.ts";
import type { Sprite } from "./sprite.ts";

/** A figure turns to a new heading by a factor of e so many times a second. The server turns it at once. */
const TURN_RATE = 16;
/** Bounds are those at rest, and limbs swing beyond them. */
const ANIMATED_REACH = 1.5;
/** World units by which a round shadow floats, to stay clear of uneven ground. */
const SHADOW_LIFT = 0.35;

/** One game object as the view has it: its sprites, and where they stand. */
export class Actor {
  readonly matrix = new Float32Array(16);
  /** Round all its sprites, in scene space. It is empty while there is nothing to draw, or no ground to stand on. */
  readonly sphere = new Sphere();
  sprite: Sprite | undefined;
  /** By overlay id. The sprite is missing while it loads. */
  readonly overlays = new Map<number, { overlay: Overlay; sprite?: Sprite }>();
  #facing: number;
  /** How far its sprites reach from the point `#middle` above its feet. */
  #radius = -1;
  #middle = 0;

  constructor(
    readonly object: GameObject,
    private readonly map: WorldMap,
  ) {
    this.#facing = object.facing;
  }

  get isFigure(): boolean {
    return this.object.appearance?.kind === "composite";
  }

  /** Whether it changes from frame to frame even when it does not move. */
  get animated(): boolean {
    return this.#sprites().some(({ animated }) => animated);
  }

  /** To be called when its sprites have changed. */
  measure(): void {
    const bounds = this.#sprites().reduce((all, sprite) => all.union(sprite.bounds), new Box3());
    const { min, max } = bounds;
    this.#middle = (min.z + max.z) / 2;
    const radius = Math.hypot(Math.max(-min.x, max.x), Math.max(-min.y, max.y), max.z - this.#middle);
    this.#radius = bounds.isEmpty() ? -1 : radius * (this.animated ? ANIMATED_REACH : 1);
    this.place();
  }

  place(): void {
    const { position, zOffset, facing } = this.object;
    const ground = this.map.heightAt(position);
    this.sphere.radius = ground === undefined ? -1 : this.#radius;
    if (ground === undefined) return;
    if (!this.isFigure || !this.sprite) this.#facing = facing;
    this.#stand(this.matrix, position, ground + zOffset, this.sprite?.leans === true);
    this.sphere.center.set(position.x, -position.y, ground + zOffset + this.#middle);
  }

  tick(seconds: number): void {
    const { speed, facing } = this.object;
    this.sprite?.tick(seconds, speed);
    for (const { sprite } of this.overlays.values()) sprite?.tick(seconds, speed);
    const turn = shortestTurn(this.#facing, facing);
    if (Math.abs(turn) < 1e-3) return;
    this.#facing += turn * (1 - Math.exp(-TURN_RATE * seconds));
    this.place();
  }

  emit(sink: PieceSink): void {
    this.sprite?.emit(sink, this.matrix);
    if (this.overlays.size === 0) return;
    for (const { sprite } of this.overlays.values()) sprite?.emit(sink, this.matrix);
  }

  emitRoundShadow(sink: PieceSink): void {
    if (!this.sprite || this.sprite.bounds.isEmpty()) return;
    const { min, max } = this.sprite.bounds;
    const matrix = new Float32Array(16);
    this.#stand(matrix, this.object.position, this.matrix[14]! - this.object.zOffset + SHADOW_LIFT, true);
    const spread = 0.12 * max.z + 1;
    mat4.scale(matrix, matrix, [(max.x - min.x) / 2 + spread, (max.y - min.y) / 2 + spread, 1]);
    sink.add(ROUND_SHADOW, matrix, UNCLICKABLE);
  }

  #sprites(): Sprite[] {
    return [this, ...this.overlays.values()].flatMap(({ sprite }) => sprite ?? []);
  }

  #stand(matrix: Float32Array, { x, y }: Point, height: number, leaning: boolean): void {
    mat4.fromTranslation(matrix, [x, -y, height]);
    if (leaning) {
      const half = TILE_SIZE / 2;
      const rise = (east: number, south: number): number =>
        (this.map.heightAt({ x: x + east, y: y + south }) ?? height) -
        (this.map.heightAt({ x: x - east, y: y - south }) ?? height);
      const [eastward, southward] = [rise(half, 0), rise(0, half)];
      mat4.rotate(matrix, matrix, Math.atan2(Math.hypot(eastward, southward), TILE_SIZE), [-southward, -eastward, 0]);
    }
    mat4.rotateZ(matrix, matrix, -this.#facing);
  }
}
