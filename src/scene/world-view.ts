import { Vector3, Vector4, type WebGLRenderer } from "three";
import { ORIGIN, type Point, type Size } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import { VIEW_REACH } from "../game/world/map.ts";
import type { World } from "../game/world/world.ts";
import type { Pick, WorldView } from "../hud/world/views.ts";
import { FollowCamera } from "./cameras/follow-camera.ts";
import { DrawList } from "./drawing/draw-list.ts";
import { ViewVolume } from "./drawing/view-volume.ts";
import type { Library } from "./library.ts";
import { Environment, NOON } from "./light/environment.ts";
import { Shadows } from "./light/shadows.ts";
import { Sky } from "./light/sky.ts";
import { pick, toPixels } from "./picking/pick.ts";
import type { Actor } from "./sprites/actor.ts";
import { Actors } from "./sprites/actors.ts";
import { Terrain } from "./terrain/terrain.ts";

/** Haze begins at this share of the reach of sight. */
const HAZE_START = 0.3;
/** As shares of the camera's distance: how far shadows reach, and how far beyond the centre their middle lies. */
const SHADOW_REACH = 0.95;
const SHADOW_LEAD = 0.3;
/** World units. Shadows reach at least this far, for a low camera that is close. */
const MIN_SHADOW_REACH = 160;

/** Draws a world into the renderer's canvas. */
export class SceneView extends Owner implements WorldView {
  drawn = false;
  readonly #camera: FollowCamera;
  readonly #environment: Environment;
  readonly #list: DrawList;
  readonly #shadows: Shadows;
  readonly #terrain: Terrain;
  readonly #actors: Actors;
  readonly #sky = new Sky();
  readonly #volume = new ViewVolume();
  #size: Size = { w: 1, h: 1 };
  /** The scenery's revision that the shadow map shows. */
  #shaded: number | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly library: Library,
    private readonly world: World,
  ) {
    super();
    this.#camera = new FollowCamera(world.map);
    this.#environment = new Environment(library.quality.liveShadows ? "soft" : "plain");
    this.#list = this.own(new DrawList(renderer, this.#environment));
    this.#shadows = this.own(new Shadows(renderer, this.#environment, library.quality));
    this.#terrain = this.own(new Terrain(world.map, library));
    this.#actors = this.own(new Actors(world, library));
    // three.js uploads everything again by itself, but the shadow map has to be drawn.
    const restored = (): void => {
      this.#shaded = undefined;
    };
    renderer.domElement.addEventListener("webglcontextrestored", restored);
    this.own(() => renderer.domElement.removeEventListener("webglcontextrestored", restored));
  }

  resize({ w, h }: Size): void {
    this.#size = { w: Math.max(1, w), h: Math.max(1, h) };
    this.#camera.resize(this.#size);
  }

  draw(centre: Point, seconds: number): void {
    if (this.disposed) return;
    const { camera, focus } = this.#camera;
    this.#camera.follow(centre, seconds);
    this.#volume.follow(camera);
    this.#environment.tick(seconds);
    this.#environment.setLight(this.world.globals.light ?? NOON);
    this.#environment.uniforms.haze.value.set(focus.x, focus.y, VIEW_REACH * HAZE_START, VIEW_REACH);
    this.#terrain.update(centre, seconds);
    this.#actors.tick(seconds);
    this.#list.tick(seconds);
    if (this.renderer.getContext().isContextLost()) return;

    this.renderer.info.reset();
    this.#fitCanvas();
    this.#drawShadows();
    for (const actor of this.#actorsIn(this.#volume)) {
      actor.emit(this.#list);
      if (actor.isFigure && !this.library.quality.liveShadows) actor.emitRoundShadow(this.#list);
    }
    this.#terrain.emit(this.#list, this.#volume, "all");
    this.#sky.emit(this.#list, camera.position);
    this.#list.draw(camera, "color");
    this.drawn = this.#terrain.isBuiltAt(centre);
  }

  pick(pixel: Point): Pick | undefined {
    return pick(this.world, this.#actorsIn(this.#volume), this.#camera.camera, this.#size, pixel);
  }

  project(position: Point, height: number): Point | undefined {
    const point = new Vector4(position.x, -position.y, (this.world.map.heightAt(position) ?? 0) + height);
    const { x, y, w } = point.applyMatrix4(toPixels(this.#camera.camera, this.#size, ORIGIN));
    return w > 0 ? { x: x / w, y: y / w } : undefined;
  }

  turn(sideways: number, upward: number): void {
    this.#camera.turn(sideways, upward);
  }

  zoom(steps: number): void {
    this.#camera.zoom(steps);
  }

  resetCamera(): void {
    this.#camera.reset();
  }

  /** Gives the canvas as many pixels as it covers on the screen, if the quality allows that many. */
  #fitCanvas(): void {
    const canvas = this.renderer.domElement;
    const { w, h } = this.#size;
    const density = (devicePixelRatio * (canvas.clientWidth || w)) / w;
    const scale = Math.min(density, Math.sqrt(this.library.quality.maxPixels / (w * h)));
    const [width, height] = [Math.ceil(w * scale), Math.ceil(h * scale)];
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
  }

  #drawShadows(): void {
    const { camera, focus, distance } = this.#camera;
    const live = this.library.quality.liveShadows;
    const middle = new Vector3().subVectors(focus, camera.position).setZ(0).multiplyScalar(SHADOW_LEAD).add(focus);
    const moved = this.#shadows.aim(middle, Math.max(MIN_SHADOW_REACH, distance * SHADOW_REACH));
    if (!live && !moved && this.#shaded === this.#actors.sceneryRevision) return;
    this.#shaded = this.#actors.sceneryRevision;
    for (const actor of this.#actorsIn(this.#shadows.volume)) if (live || !actor.isFigure) actor.emit(this.#list);
    if (live) this.#terrain.emit(this.#list, this.#shadows.volume, "flavour");
    this.#shadows.draw(this.#list);
  }

  #actorsIn(volume: ViewVolume): Actor[] {
    const { x, y } = this.#camera.focus;
    const found: Actor[] = [];
    for (const actor of this.#actors) {
      const { center, radius } = actor.sphere;
      const inSight = radius >= 0 && (center.x - x) ** 2 + (center.y - y) ** 2 < VIEW_REACH ** 2;
      if (inSight && volume.holds(actor.sphere)) found.push(actor);
    }
    return found;
  }
}
