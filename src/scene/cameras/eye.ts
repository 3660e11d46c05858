import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from "three";
import { clamp, lerp, type Point, QUARTER_TURN, type Size, shortestTurn } from "../../base/geometry.ts";
import type { CameraMode } from "../../hud/world/views.ts";
import { ViewVolume } from "../drawing/view-volume.ts";
import type { Relief } from "../terrain/relief.ts";
import { HOME, type Orbit, RIGS, type Rig } from "./modes.ts";

const ZOOM_STEP = 1.15;
/** Degrees, from top to bottom. */
const FIELD_OF_VIEW = 33;
/** Half the height of the view at the focus, as a share of the distance. It holds without perspective too. */
const HALF_HEIGHT = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
/** Without perspective the eye stands this far back, behind all the ground in sight. */
const ISOMETRIC_STAND_OFF = 1200;
const [NEAR, FAR] = [8, 3000];
/** Radians of a press of a key. */
const KEY_TURN = Math.PI / 16;
/** The camera looks at a person's chest. */
const AIM_HEIGHT = 11;
const GROUND_CLEARANCE = 8;
/** Points between the centre and the eye at which a hill is looked for. */
const SIGHT_SAMPLES = 16;
/** How fast the camera closes on where it should be: the gap shrinks by a factor of e so many times a second. */
const ORBIT_RATE = 14;
const FOLLOW_RATE = 7;
const LIFT_RATE = 4;
/** A character who moves further than this at once is jumped to. */
const JUMP_DISTANCE = 200;

/** The camera of a view: it circles a point on the ground, in the manner of its mode. */
export class Eye {
  /** What it looks at, in scene space. */
  readonly focus = new Vector3();
  readonly volume = new ViewVolume();
  readonly #perspective = new PerspectiveCamera(FIELD_OF_VIEW, 1, NEAR, FAR);
  readonly #parallel = new OrthographicCamera(-1, 1, 1, -1, NEAR, FAR);
  readonly #orbit: Orbit;
  readonly #goal = new Vector3();
  #rig: Rig = RIGS.follow;
  #size: Size = { w: 1, h: 1 };
  /** Where a roaming camera has been sent, on the map. */
  #aim: Point | undefined;
  #grounded = false;
  /** World units by which a hill in the way has raised the eye. */
  #lift = 0;

  /** It starts at `wanted`, and keeps the player's turning and zooming there. */
  constructor(
    private readonly relief: Pick<Relief, "heightAt">,
    private readonly wanted: Orbit,
  ) {
    this.#orbit = { ...wanted };
    for (const camera of [this.#perspective, this.#parallel]) camera.up.set(0, 0, 1);
  }

  get camera(): PerspectiveCamera | OrthographicCamera {
    return this.#rig.isometric ? this.#parallel : this.#perspective;
  }

  /** From the focus, or where a camera with perspective would have to stand to show as much. */
  get distance(): number {
    return this.#orbit.distance;
  }

  /** It has been sent away from the character. */
  get roaming(): boolean {
    return this.#aim !== undefined;
  }

  /** The place on the map that it looks at. */
  get centre(): Point {
    return { x: this.focus.x, y: -this.focus.y };
  }

  set mode(mode: CameraMode) {
    if (RIGS[mode] === this.#rig) return;
    this.#rig = RIGS[mode];
    this.#aim = undefined;
    this.turn(0, 0);
    this.zoom(0);
    this.settle();
  }

  get size(): Size {
    return this.#size;
  }

  resize(size: Size): void {
    this.#size = size;
    this.#perspective.aspect = size.w / size.h;
    this.#perspective.updateProjectionMatrix();
  }

  turn(sideways: number, upward: number): void {
    this.wanted.bearing += sideways;
    this.wanted.elevation = clamp(this.wanted.elevation + upward, ...this.#rig.elevations);
  }

  step(direction: 1 | -1): void {
    this.turn(direction * (this.#rig.isometric ? QUARTER_TURN : KEY_TURN), 0);
  }

  settle(): void {
    if (this.#rig.isometric)
      this.wanted.bearing = (Math.floor(this.wanted.bearing / QUARTER_TURN) + 0.5) * QUARTER_TURN;
  }

  zoom(steps: number): void {
    this.wanted.distance = clamp(this.wanted.distance * ZOOM_STEP ** steps, ...this.#rig.distances);
  }

  /** It goes nowhere that has no ground. */
  aimAt(position: Point): void {
    if (this.#rig.roams && this.relief.heightAt(position) !== undefined) this.#aim = position;
  }

  /** Drags the ground by so many pixels. */
  pan({ x: right, y: down }: Point): void {
    const { bearing, elevation, distance } = this.#orbit;
    const pixel = (2 * HALF_HEIGHT * distance) / this.#size.h;
    const [across, away] = [right * pixel, (down * pixel) / Math.sin(elevation)];
    const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
    const { x, y } = this.#aim ?? this.centre;
    this.aimAt({ x: x + across * sin - away * cos, y: y + across * cos + away * sin });
  }

  reset(): void {
    const { bearing } = this.#orbit;
    Object.assign(this.wanted, HOME, { bearing: bearing + shortestTurn(bearing, HOME.bearing) });
    this.#aim = undefined;
    this.turn(0, 0);
  }

  /** `shake` is the width, in world units, of the cube in which the view jumps about. */
  follow(character: Point, seconds: number, shake: number): void {
    const eased = (rate: number): number => (this.#rig.eases ? 1 - Math.exp(-rate * seconds) : 1);
    if (this.#aim && this.relief.heightAt(this.#aim) === undefined) this.#aim = undefined;
    const centre = this.#aim ?? character;
    const ground = this.relief.heightAt(centre);
    const goal = this.#goal.set(centre.x, -centre.y, ground === undefined ? this.focus.z : ground + AIM_HEIGHT);
    const jumps = !this.#grounded || (!this.#aim && goal.distanceTo(this.focus) > JUMP_DISTANCE);
    this.focus.lerp(goal, jumps ? 1 : eased(this.#aim ? ORBIT_RATE : FOLLOW_RATE));
    this.#grounded = ground !== undefined;
    for (const name of ["bearing", "elevation", "distance"] as const) {
      this.#orbit[name] = lerp(this.#orbit[name], this.wanted[name], eased(ORBIT_RATE));
    }

    const { camera } = this;
    const { bearing, elevation } = this.#orbit;
    const level = Math.cos(elevation);
    camera.position.set(Math.cos(bearing) * level, Math.sin(bearing) * level, Math.sin(elevation));
    if (this.#rig.isometric) this.#standFarBack();
    else this.#standInOrbit(eased(LIFT_RATE));
    camera.lookAt(this.focus);
    if (shake > 0) camera.position.addScaledVector(new Vector3().random().subScalar(0.5), shake);
    this.volume.follow(camera);
  }

  #standFarBack(): void {
    const camera = this.#parallel;
    camera.position.multiplyScalar(ISOMETRIC_STAND_OFF).add(this.focus);
    camera.top = HALF_HEIGHT * this.distance;
    camera.right = camera.top * this.#perspective.aspect;
    camera.bottom = -camera.top;
    camera.left = -camera.right;
    camera.updateProjectionMatrix();
  }

  #standInOrbit(easing: number): void {
    const eye = this.#perspective.position.multiplyScalar(this.distance).add(this.focus);
    this.#lift = lerp(this.#lift, this.#rig.climbs ? this.#heightToSeeFrom(eye) - eye.z : 0, easing);
    eye.z = Math.max(eye.z + this.#lift, this.#groundUnder(eye, 1) + GROUND_CLEARANCE);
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
    return Math.min(height, eye.z + this.distance);
  }

  /** At a share of the way from the focus to the eye. */
  #groundUnder(eye: Vector3, share: number): number {
    const { x, y } = this.focus;
    return this.relief.heightAt({ x: lerp(x, eye.x, share), y: -lerp(y, eye.y, share) }) ?? Number.NEGATIVE_INFINITY;
  }
}
