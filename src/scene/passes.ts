import { Color, type Scene, Vector3 } from "three";
import { distance, type Point } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import { VIEW_REACH } from "../game/world/map.ts";
import type { Daylight } from "../protocol/session/index.ts";
import type { Eye } from "./cameras/eye.ts";
import { DrawList } from "./drawing/draw-list.ts";
import { brightened, Environment } from "./light/environment.ts";
import { LastPass } from "./light/last-pass.ts";
import { Shadows } from "./light/shadows.ts";
import { Sky } from "./light/sky.ts";
import { keepProgram } from "./materials/programs.ts";
import type { ShadowMode } from "./quality.ts";
import type { Actors } from "./sprites/actors.ts";
import { emitOutlines } from "./sprites/outlines.ts";
import { emitRoundShadow } from "./sprites/round-shadow.ts";
import { Silhouettes } from "./sprites/silhouette.ts";
import type { Studio } from "./studio.ts";
import type { Relief } from "./terrain/relief.ts";
import type { Terrain } from "./terrain/terrain.ts";
import { Particles } from "./weather/particles.ts";
import type { Weather } from "./weather/weather.ts";

/** Haze begins at this share of the reach of sight. */
const HAZE_START = 0.3;
/** As shares of the camera's distance: how far shadows reach, and how far beyond the centre their middle lies. */
const SHADOW_REACH = 0.95;
const SHADOW_LEAD = 0.3;
/** World units. Shadows reach at least this far, for a low camera that is close. */
const MIN_SHADOW_REACH = 160;
/** World units. From further off, the shadow of a tuft of grass is hardly a pixel. */
const GRASS_SHADOW_DISTANCE = 350;
/** World units. The figure this near the centre is the player, who is never lost behind a tree. */
const AT_CENTRE = 1;

/** What there is to draw. */
export interface Subject {
  readonly eye: Eye;
  readonly relief: Relief;
  readonly terrain: Terrain;
  readonly actors: Actors;
  readonly weather: Weather;
  /** Objects of three.js itself. They are drawn last, against the depth of all the rest. */
  readonly extras: Scene;
}

/** The shadow pass and the colour pass of one view, with all that they have on the GPU. */
export class Passes extends Owner {
  readonly #environment: Environment;
  readonly #list: DrawList;
  readonly #casters: DrawList;
  readonly #silhouettes: Silhouettes;
  readonly #shadows: Shadows | undefined;
  readonly #sky = new Sky();
  readonly #particles: Particles;
  readonly #last: LastPass;
  /** The terrain's revision that the particles have the sprays of. */
  #sprayed = 0;
  /** The sum of the revisions of scenery and terrain that the shadow map shows. */
  #shaded: number | undefined;

  constructor(
    private readonly studio: Studio,
    private readonly subject: Subject,
    readonly mode: ShadowMode,
  ) {
    super();
    const { renderer } = studio;
    this.#environment = new Environment(mode);
    this.#list = this.own(new DrawList(renderer, this.#environment));
    this.#casters = this.own(new DrawList(renderer, this.#environment, "shadow"));
    this.#silhouettes = new Silhouettes(this.#list);
    this.#shadows = mode === "none" ? undefined : this.own(new Shadows(renderer, this.#environment, mode));
    this.#particles = this.own(new Particles(this.#environment));
    subject.extras.add(this.#particles.object);
    this.#last = this.own(new LastPass(renderer, this.#environment));
  }

  draw(centre: Point, light: Daylight, seconds: number): void {
    const { renderer, timer, settings } = this.studio;
    const {
      eye,
      weather: { climate },
    } = this.subject;
    const { focus } = eye;
    this.#environment.tick(seconds);
    this.#environment.setLight(brightened(light, settings.brightness));
    this.#environment.setClimate(climate, seconds);
    this.#tickParticles(seconds);
    this.#environment.uniforms.haze.value.set(focus.x, focus.y, VIEW_REACH * HAZE_START, VIEW_REACH);
    this.#environment.setLamps(this.subject.actors.lamps(), focus);
    this.#list.tick(seconds);
    this.#casters.tick(seconds);
    renderer.info.reset();
    timer.measure("shadow", () => this.#shadows && this.#drawShadows(this.#shadows));
    const look = { outlines: settings.outlines && settings.affordsOutlines, climate, seconds };
    timer.measure("scene", () => this.#last.present(() => this.#drawScene(centre), eye, look));
  }

  #tickParticles(seconds: number): void {
    const { eye, terrain, weather } = this.subject;
    if (this.#sprayed !== terrain.revision) this.#particles.sprays = terrain.sprays;
    this.#sprayed = terrain.revision;
    this.#particles.tick(seconds, weather.climate, eye, this.studio.renderer.domElement.height);
  }

  #drawShadows(shadows: Shadows): void {
    const { eye, terrain, actors } = this.subject;
    const live = this.mode === "live";
    const middle = new Vector3()
      .subVectors(eye.focus, eye.camera.position)
      .setLength(eye.distance * SHADOW_LEAD)
      .setZ(0)
      .add(eye.focus);
    const moved = shadows.aim(middle, Math.max(MIN_SHADOW_REACH, eye.distance * SHADOW_REACH));
    const revision = (live ? actors.stillRevision : actors.sceneryRevision) + terrain.revision;
    if (moved || this.#shaded !== revision) {
      this.#shaded = revision;
      actors.emitSome(this.#casters, shadows.volume, eye.focus, live ? "still" : "scenery");
      terrain.emit(this.#casters, shadows.volume, live && eye.distance < GRASS_SHADOW_DISTANCE ? "casters" : "rocks");
      shadows.draw(this.#casters);
    }
    if (!live) return;
    actors.emitSome(this.#casters, shadows.volume, eye.focus, "lively");
    shadows.drawOver(this.#casters);
  }

  #drawScene(centre: Point): void {
    const { eye, terrain, actors } = this.subject;
    for (const figure of actors.emit(this.#list, eye.volume, eye.focus)) {
      if (this.mode !== "live") emitRoundShadow(this.#list, figure, actors.relief);
      const { matrix } = figure;
      if (distance({ x: matrix[12]!, y: -matrix[13]! }, centre) < AT_CENTRE)
        figure.sprite?.emit(this.#silhouettes, matrix);
    }
    emitOutlines(this.#list, actors.outlined, eye.size);
    terrain.emit(this.#list, eye.volume, "all");
    this.#sky.emit(this.#list, eye.camera);
    this.studio.renderer.setClearColor(new Color().setFromVector3(this.#environment.uniforms.hazeColor.value));
    this.#list.draw(eye.camera);
    this.#drawExtras();
  }

  #drawExtras(): void {
    const { renderer } = this.studio;
    for (const material of this.#particles.materialsInUse) keepProgram(renderer, material);
    renderer.autoClear = false;
    try {
      renderer.render(this.subject.extras, this.subject.eye.camera);
    } finally {
      renderer.autoClear = true;
    }
  }
}
