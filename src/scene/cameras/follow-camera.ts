import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { clamp, lerp, type Point, type Size, shortestTurn } from "../../base/geometry.ts";
import type { WorldMap } from "../../game/world/map.ts";
import { ViewVolume } from "../drawing/view-volume.ts";

/** Radians and world units. `bearing` is where the eye stands, anticlockwise from east as seen from above. */
export interface Orbit {
  bearing: number;
  elevation: number;
  distance: number;
}

/** From the south-east, as the game has always been seen. */
export const HOME: Readonly<Orbit> = { bearing: -Math.PI / 4, elevation: 0.58, distance: 270 };
const ELEVATIONS = [0.12, 1.5] as const;
/** From a close look at one person, to as far as the ground that the server sends fills the screen. */
const DISTANCES = [45, 800] as const;
const ZOOM_STEP = 1.15;
/** Degrees, from top to bottom. */
const FIELD_OF_VIEW = 33;
/** The camera looks at a person's chest. */
const AIM_HEIGHT = 11;
const GROUND_CLEARANCE = 8;
/** Points between the centre and the eye at which a hill is looked for. */
const SIGHT_SAMPLES = 16;
/** How fast the camera closes on where it should be: the gap shrinks by a factor of e so many times a second. */
const ORBIT_RATE = 14;
const FOLLOW_RATE = 7;
const LIFT_RATE = 4;
/** A centre that moves further than this at once is jumped to. */
const JUMP_DISTANCE = 200;

/** Circles a point on the ground. */
export class FollowCamera {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 8, 3000);
  /** What it looks at, in scene space. */
  readonly focus = new Vector3();
  readonly volume = new ViewVolume();
  readonly #orbit: Orbit;
  readonly #goal = new Vector3();
  #grounded = false;
  /** World units by which a hill in the way has raised the eye. */
  #lift = 0;

  /** It starts at `wanted`, and keeps the player's turning and zooming there. */
  constructor(
    private readonly map: Pick<WorldMap, "heightAt">,
    private readonly wanted: Orbit,
  ) {
    this.#orbit = { ...wanted };
    this.camera.up.set(0, 0, 1);
  }

  get distance(): number {
    return this.#orbit.distance;
  }

  resize({ w, h }: Size): void {
    this.camera.aspect = w / h;
    this.camera.updateProjectionMatrix();
  }

  turn(sideways: number, upward: number): void {
    this.wanted.bearing += sideways;
    this.wanted.elevation = clamp(this.wanted.elevation + upward, ...ELEVATIONS);
  }

  zoom(steps: number): void {
    this.wanted.distance = clamp(this.wanted.distance * ZOOM_STEP ** steps, ...DISTANCES);
  }

  reset(): void {
    const { bearing } = this.#orbit;
    Object.assign(this.wanted, HOME, { bearing: bearing + shortestTurn(bearing, HOME.bearing) });
  }

  follow(centre: Point, seconds: number): void {
    const ground = this.map.heightAt(centre);
    const goal = this.#goal.set(centre.x, -centre.y, ground === undefined ? this.focus.z : ground + AIM_HEIGHT);
    const jumps = !this.#grounded || goal.distanceTo(this.focus) > JUMP_DISTANCE;
    this.focus.lerp(goal, jumps ? 1 : 1 - Math.exp(-FOLLOW_RATE * seconds));
    this.#grounded = ground !== undefined;

    const orbit = this.#orbit;
    for (const name of ["bearing", "elevation", "distance"] as const) {
      orbit[name] = MathUtils.damp(orbit[name], this.wanted[name], ORBIT_RATE, seconds);
    }
    const level = Math.cos(orbit.elevation);
    const eye = this.camera.position.set(
      Math.cos(orbit.bearing) * level,
      Math.sin(orbit.bearing) * level,
      Math.sin(orbit.elevation),
    );
    eye.multiplyScalar(orbit.distance).add(this.focus);
    this.#lift = MathUtils.damp(this.#lift, this.#heightToSeeFrom(eye) - eye.z, LIFT_RATE, seconds);
    eye.z = Math.max(eye.z + this.#lift, this.#groundUnder(eye, 1) + GROUND_CLEARANCE);
    this.camera.lookAt(this.focus);
    this.volume.follow(this.camera);
  }

  /** The eye's own, unless a hill stands between it and the focus. */
  #heightToSeeFrom(eye: Vector3): number {
    let height = eye.z;
    for (let sample = 1; sample <= SIGHT_SAMPLES; sample++) {
      const share = sample / SIGHT_SAMPLES;
      height = Math.max(
        height,
        this.focus.z + (this.#groundUnder(eye, share) - this.focus.z) / share + GROUND_CLEARANCE,
      );
    }
    // Beside a cliff no height would do.
    return Math.min(height, eye.z + this.#orbit.distance);
  }

  /** At a share of the way from the focus to the eye. */
  #groundUnder(eye: Vector3, share: number): number {
    const { x, y } = this.focus;
    return this.map.heightAt({ x: lerp(x, eye.x, share), y: -lerp(y, eye.y, share) }) ?? Number.NEGATIVE_INFINITY;
  }
}
