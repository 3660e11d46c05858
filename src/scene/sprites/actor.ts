import { mat4 } from "gl-matrix";
import { Sphere, Vector3 } from "three";
import type { Point } from "../../base/geometry.ts";
import type { Outline } from "../../game/world/looks.ts";
import type { Cue } from "../../resources/layers/skeletal-animation.ts";
import type { Host } from "../../resources/posing/bone-offset.ts";
import { type Finish, UNFINISHED } from "../drawing/finish.ts";
import type { PieceSink } from "../drawing/piece.ts";
import type { Library } from "../library.ts";
import type { Lamp } from "../light/lamps.ts";
import type { Relief } from "../terrain/relief.ts";
import type { Playing } from "./animator.ts";
import { NOTHING } from "./compose.ts";
import type { Making, Neighbour, Site, Sprite } from "./sprite.ts";

/** Bounds are those at rest, and limbs swing beyond them. */
const ANIMATED_REACH = 1.5;
/** World units above its object's feet, so that a fire on the ground lights the ground. */
const LAMP_HEIGHT = 6;

const STIRRED_SECONDS = 2;

/** What the actors of one view have in common. */
export interface Troupe {
  readonly library: Library;
  readonly relief: Relief;
  readonly detail: Site["detail"];
  /** A mine support is being placed, so the others show how far they reach. */
  readonly showsSupports: boolean;
  actorOf(id: number): Actor | undefined;
  /** Its sprites, its place or its finish have changed. */
  changed(actor: Actor): void;
  /** An animation has spawned something, which stays where it is until it has played. */
  spawn(sprite: Sprite, matrix: Float32Array): void;
}

/** One thing as the view has it: its sprites, and where they stand. */
export abstract class Actor implements Site, Neighbour {
  readonly matrix = new Float32Array(16);
  /** Round all its sprites, in scene space. It is empty while there is nothing to draw, or no ground to stand on. */
  readonly sphere = new Sphere();
  sprite: Sprite | undefined;
  /** The bounds of that sprite. */
  body = NOTHING.bounds;
  /** The server's by their ids. Others have keys that are not numbers, and cannot be clicked. */
  overlays: ReadonlyMap<unknown, Sprite> = NO_OVERLAYS;
  finish: Finish = UNFINISHED;
  outline: Outline | undefined;
  /** Only its overlays are drawn. */
  hidden = false;
  lamps: readonly Lamp[] = NO_LAMPS;
  /** Whether it has been placed. */
  standing = false;
  abstract readonly seed: number;
  /** How far its sprites reach from the point `#middle` above its feet. */
  #radius = -1;
  #middle = 0;
  #stirredSeconds = 0;

  constructor(protected readonly troupe: Troupe) {}

  get detail(): Site["detail"] {
    return this.troupe.detail;
  }

  get points(): Host {
    return { matrixOf: (name) => this.sprite?.points?.matrixOf(name) };
  }

  /** Whether it may change from one frame to the next with nothing said. */
  get lively(): boolean {
    if (this.#stirredSeconds > 0 || this.sprite?.animated) return true;
    for (const overlay of this.overlays.values()) if (overlay.animated) return true;
    return false;
  }

  /** A person or an animal. It is left out of shadows that are seldom drawn. */
  get isFigure(): boolean {
    return false;
  }

  heightAt(position: Point): number | undefined {
    return this.troupe.relief.heightAt(position);
  }

  neighbour(id?: number): Neighbour | undefined {
    const other = id === undefined ? undefined : this.troupe.actorOf(id);
    return other?.standing ? other : undefined;
  }

  overlaySprite(id: number): Sprite | undefined {
    return this.overlays.get(id);
  }

  cue(_cue: Cue, _source: Playing): void {}

  place(): void {
    const { matrix, sphere } = this;
    this.standing = this.stand(matrix);
    const posture = this.sprite?.bearing?.posture;
    if (this.standing && posture) mat4.multiply(matrix, matrix, posture);
    const middle = this.#middle;
    sphere.radius =
      this.standing && this.#radius >= 0 ? this.#radius * Math.hypot(matrix[8]!, matrix[9]!, matrix[10]!) : -1;
    sphere.center.set(
      matrix[12]! + matrix[8]! * middle,
      matrix[13]! + matrix[9]! * middle,
      matrix[14]! + matrix[10]! * middle,
    );
    for (const { position } of this.lamps) position.set(matrix[12]!, matrix[13]!, matrix[14]! + LAMP_HEIGHT);
  }

  tick(seconds: number, speed = 0): void {
    this.#stirredSeconds -= seconds;
    this.sprite?.tick(seconds, speed);
    if (this.overlays.size > 0) for (const overlay of this.overlays.values()) overlay.tick(seconds, speed);
  }

  emit(sink: PieceSink): void {
    if (!this.hidden) this.sprite?.emit(sink, this.matrix);
    if (this.overlays.size > 0) for (const overlay of this.overlays.values()) overlay.emit(sink, this.matrix);
  }

  /** Writes its matrix, or gives false if it has nowhere to stand. */
  protected abstract stand(matrix: Float32Array): boolean;

  /** A script has changed it, and may do so in every frame. That must not have all still things gathered again. */
  protected stir(): void {
    this.#stirredSeconds = STIRRED_SECONDS;
  }

  protected making(aged: boolean, previous?: Sprite): Making {
    return { site: this, host: this.points, aged, previous };
  }

  protected setOverlay(key: unknown, sprite: Sprite | undefined): void {
    const overlays = new Map(this.overlays);
    if (sprite) overlays.set(key, sprite);
    else overlays.delete(key);
    this.overlays = overlays;
  }

  /** To be called when its sprites have changed. */
  refresh(): void {
    const sprites = [this.sprite ?? [], ...this.overlays.values()].flat();
    this.body = (this.sprite ?? NOTHING).bounds;
    const bounds = [...this.overlays.values()].reduce((all, sprite) => all.union(sprite.bounds), this.body.clone());
    const { min, max } = bounds;
    const empty = bounds.isEmpty();
    this.#middle = empty ? 0 : (min.z + max.z) / 2;
    const radius = Math.hypot(Math.max(-min.x, max.x), Math.max(-min.y, max.y), max.z - this.#middle);
    this.#radius = empty ? -1 : radius * (sprites.some(({ animator }) => animator) ? ANIMATED_REACH : 1);
    const lamps = sprites.flatMap(lampsOf);
    this.lamps = lamps.length > 0 ? lamps : NO_LAMPS;
    this.place();
    this.troupe.changed(this);
  }
}

const NO_OVERLAYS: ReadonlyMap<unknown, Sprite> = new Map();
const NO_LAMPS: readonly Lamp[] = [];

/** A light without attenuation would be a second sun, and is left out. A spotlight shines all round. */
function lampsOf({ lights = [] }: Sprite): Lamp[] {
  return lights.flatMap(({ ambient, diffuse, attenuation }) =>
    attenuation
      ? {
          position: new Vector3(),
          ambient: [ambient.r, ambient.g, ambient.b] as const,
          diffuse: [diffuse.r, diffuse.g, diffuse.b] as const,
          attenuation,
        }
      : [],
  );
}
