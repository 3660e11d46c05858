import { type Matrix4, Scene, Vector4 } from "three";
import { ORIGIN, type Point, type Size } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import type { World } from "../game/world/world.ts";
import type { Pick, WorldView } from "../hud/world/views.ts";
import { Eye } from "./cameras/eye.ts";
import type { Library } from "./library.ts";
import { NOON } from "./light/environment.ts";
import { Passes, type Subject } from "./passes.ts";
import { pick, toPixels } from "./picking/pick.ts";
import { Actors } from "./sprites/actors.ts";
import type { Studio } from "./studio.ts";
import { Terrain } from "./terrain/terrain.ts";
import { Patches } from "./virtual/patches.ts";
import { Weather } from "./weather/weather.ts";

/** A canvas of more pixels than two 4K screens may be refused by the driver. */
const MAX_CANVAS_PIXELS = 2 * 3840 * 2160;

/** Draws a world into the renderer's canvas. */
export class SceneView extends Owner implements WorldView {
  drawn = false;
  readonly #subject: Subject;
  readonly #patches: Patches;
  /** Kept until the camera or the size may have changed, since labels ask for it by the thousand. */
  #toPixels: Matrix4 | undefined;
  /** Made afresh when the kind of shadows changes, or the context has been lost. */
  #passes: Passes | undefined;
  #size: Size = { w: 1, h: 1 };

  constructor(
    private readonly studio: Studio,
    library: Library,
    private readonly world: World,
  ) {
    super();
    const terrain = this.own(new Terrain(world.map, library, studio));
    const { relief } = terrain;
    this.#subject = {
      eye: new Eye(relief, studio.orbit),
      relief,
      terrain,
      actors: this.own(new Actors(world, library, relief)),
      weather: this.own(new Weather(world, library)),
      extras: new Scene(),
    };
    this.#patches = this.own(new Patches(world.props, relief));
    this.#subject.extras.add(this.#patches.object);
    const dropPasses = this.own(() => {
      this.#passes?.dispose();
      this.#passes = undefined;
    });
    // All that they had on the GPU went with the context. The first frame in the next one makes it again.
    const canvas = studio.renderer.domElement;
    canvas.addEventListener("webglcontextlost", dropPasses);
    this.own(() => canvas.removeEventListener("webglcontextlost", dropPasses));
  }

  resize({ w, h }: Size): void {
    this.#size = { w: Math.max(1, w), h: Math.max(1, h) };
    this.#subject.eye.resize(this.#size);
    this.#toPixels = undefined;
  }

  draw(centre: Point, seconds: number): void {
    if (this.disposed) return;
    const { relief, terrain, actors, weather } = this.#subject;
    const eye = this.#eye;
    const { renderer, settings } = this.studio;
    relief.flat = settings.flatTerrain;
    eye.follow(centre, seconds, this.world.globals.tremor);
    terrain.update(eye.centre, settings);
    actors.tick(seconds, settings, eye.camera, toPixels(eye.camera, this.#size, ORIGIN));
    this.#patches.update(eye.centre);
    this.#toPixels = undefined;
    weather.tick(seconds, settings);
    // The frames before the first ground are the interface's busiest, and it covers the view in them.
    if (!(this.#passes || terrain.isBuiltAt(eye.centre)) || renderer.getContext().isContextLost()) return;
    if (this.#passes?.mode !== settings.shadowMode) {
      this.#passes?.dispose();
      this.#passes = new Passes(this.studio, this.#subject, settings.shadowMode);
    }
    this.#fitCanvas();
    this.#passes.draw(centre, this.world.globals.light ?? NOON, seconds);
    this.drawn = terrain.isBuiltAt(eye.centre) || eye.roaming;
  }

  pick(pixel: Point): Pick | undefined {
    const { eye, actors } = this.#subject;
    return pick(actors, eye, this.#size, pixel);
  }

  project(position: Point, height: number): Point | undefined {
    const point = new Vector4(position.x, -position.y, (this.#subject.relief.heightAt(position) ?? 0) + height);
    this.#toPixels ??= toPixels(this.#subject.eye.camera, this.#size, ORIGIN);
    const { x, y, w } = point.applyMatrix4(this.#toPixels);
    return w > 0 ? { x: x / w, y: y / w } : undefined;
  }

  liftOf(objectId: number): number {
    const { actors, relief } = this.#subject;
    const actor = actors.actorOf(objectId);
    return actor?.standing ? actor.matrix[14]! - (relief.heightAt(actor.object.position) ?? 0) : 0;
  }

  turn(sideways: number, upward: number): void {
    this.#eye.turn(sideways, upward);
  }

  step(direction: 1 | -1): void {
    this.#eye.step(direction);
  }

  settle(): void {
    this.#eye.settle();
  }

  pan(pixels: Point): void {
    this.#eye.pan(pixels);
  }

  focus(position: Point): void {
    this.#eye.aimAt(position);
  }

  zoom(steps: number): void {
    this.#eye.zoom(steps);
  }

  resetCamera(): void {
    this.#eye.reset();
  }

  /** In the mode that is chosen now, even before the next frame. */
  get #eye(): Eye {
    this.#subject.eye.mode = this.studio.settings.mode;
    return this.#subject.eye;
  }

  /** As many pixels as the canvas covers on the screen, if the quality allows that many, times the player's scale. */
  #fitCanvas(): void {
    const { renderer, settings } = this.studio;
    const canvas = renderer.domElement;
    const { w, h } = this.#size;
    const toFit = (pixels: number): number => Math.sqrt(pixels / (w * h));
    const density = (devicePixelRatio * (canvas.clientWidth || w)) / w;
    const scale = Math.min(
      Math.min(density, toFit(settings.maxPixels)) * settings.renderScale,
      toFit(MAX_CANVAS_PIXELS),
    );
    const [width, height] = [Math.ceil(w * scale), Math.ceil(h * scale)];
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  }
}
