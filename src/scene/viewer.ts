import { mat4 } from "gl-matrix";
import {
  CircleGeometry,
  Color,
  LinearSRGBColorSpace,
  MathUtils,
  PerspectiveCamera,
  Sphere,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { Owner } from "../base/owner.ts";
import type { Figure } from "../game/world/figure.ts";
import type { ViewContext } from "../hud/world/views.ts";
import { TILE_SIZE } from "../protocol/units.ts";
import type { Resource } from "../resources/resource.ts";
import { Decoded } from "./decoded.ts";
import { DrawList } from "./drawing/draw-list.ts";
import { type Piece, UNCLICKABLE } from "./drawing/piece.ts";
import { shapeOfGeometry } from "./drawing/primitives.ts";
import { Library } from "./library.ts";
import { Environment, NOON } from "./light/environment.ts";
import { Shadows } from "./light/shadows.ts";
import { MATT, PLAIN } from "./materials/look.ts";
import { QUALITIES } from "./quality.ts";
import { loadFigure } from "./sprites/figure.ts";
import { loadSprite } from "./sprites/loader.ts";
import { ALONE, type Sprite, type SpriteMaker } from "./sprites/sprite.ts";

const FIELD_DEGREES = 30;
/** From the front and to one side, and from above. */
const FIRST_VIEW = new Vector3(1, -0.7, 0.55).normalize();
/** The view is this much wider than the model at rest, for doors and wings. */
const ROOM = 1.3;
const BACKGROUND = 0x17110c;
const LIGHT = { ...NOON, azimuth: 0.4 };
const ORIGIN = new Float32Array(mat4.create());

/** A disc of radius 1. */
const FLOOR: Piece = {
  shape: shapeOfGeometry(new CircleGeometry(1, 64)),
  look: { ...PLAIN, reflectance: MATT, tint: [0.33, 0.31, 0.25, 1], castsShadow: false },
  order: 0,
};

/** Shows one model on a turntable. Dragging turns it, and the wheel zooms. */
export class ModelViewer extends Owner {
  readonly #renderer: WebGLRenderer;
  readonly #library: Library;
  readonly #environment = new Environment("live");
  readonly #list: DrawList;
  readonly #casters: DrawList;
  readonly #shadows: Shadows;
  readonly #camera = new PerspectiveCamera(FIELD_DEGREES);
  readonly #controls: OrbitControls;
  /** Round the largest thing that it has shown. */
  readonly #frame = new Sphere();
  #sprite: Sprite | undefined;
  /** Rises with each choice, so that an overtaken one is dropped. */
  #choices = 0;

  constructor(canvas: HTMLCanvasElement, context: ViewContext) {
    super();
    this.#renderer = this.own(new WebGLRenderer({ canvas, antialias: true }));
    this.#renderer.sortObjects = false;
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#library = new Library(context, new Decoded(QUALITIES.full));
    this.#environment.setLight(LIGHT);
    this.#list = this.own(new DrawList(this.#renderer, this.#environment));
    this.#casters = this.own(new DrawList(this.#renderer, this.#environment, "shadow"));
    this.#shadows = this.own(new Shadows(this.#renderer, this.#environment, "live"));
    this.#camera.up.set(0, 0, 1);
    this.#controls = this.own(new OrbitControls(this.#camera, canvas));
  }

  /** Gives whether there is anything to see. */
  showSprite(resource: Resource, data: Uint8Array): Promise<boolean> {
    return this.#show(loadSprite(this.#library, resource, data));
  }

  showFigure(figure: Figure): Promise<boolean> {
    return this.#show(loadFigure(this.#library, { figure, blend: true, once: undefined }));
  }

  draw(seconds: number): void {
    const renderer = this.#renderer;
    const camera = this.#camera;
    const sprite = this.#sprite;
    const { clientWidth, clientHeight } = renderer.domElement;
    if (camera.aspect !== clientWidth / clientHeight || renderer.getPixelRatio() !== devicePixelRatio) {
      camera.aspect = clientWidth / clientHeight;
      renderer.setDrawingBufferSize(clientWidth, clientHeight, devicePixelRatio);
    }
    camera.updateProjectionMatrix();
    this.#environment.tick(seconds);
    if (!sprite) return;
    // An animation that depends on its object's speed plays at the speed that it was made for.
    sprite.tick(
      seconds,
      Math.max(0, ...(sprite.animator?.playing ?? []).map(({ animation }) => animation.nominalSpeed ?? 0)),
    );
    const { center, radius } = this.#frame;
    const reach = Math.max(radius, TILE_SIZE / 2);
    if (this.#shadows.aim(center, 2 * reach)) this.#shadows.draw(this.#casters);
    sprite.emit(this.#casters, ORIGIN);
    this.#shadows.drawOver(this.#casters);
    sprite.emit(this.#list, ORIGIN);
    const floor = mat4.fromRotationTranslationScale(
      mat4.create(),
      [0, 0, 0, 1],
      [0, 0, Math.min(0, sprite.bounds.min.z) - 0.05],
      [reach, reach, 1],
    );
    this.#list.add(FLOOR, new Float32Array(floor), UNCLICKABLE);
    renderer.setClearColor(new Color().setHex(BACKGROUND, LinearSRGBColorSpace));
    this.#list.draw(camera);
    for (const list of [this.#list, this.#casters]) list.tick(seconds);
  }

  async #show(loading: Promise<SpriteMaker>): Promise<boolean> {
    const choice = ++this.#choices;
    const make = await loading;
    if (choice !== this.#choices) return true;
    this.#sprite = make({ ...ALONE, aged: false, previous: this.#sprite });
    const sphere = this.#sprite.bounds.getBoundingSphere(new Sphere());
    if (sphere.radius > 1.5 * this.#frame.radius && sphere.radius > 0) this.#lookAt(sphere);
    return sphere.radius > 0;
  }

  #lookAt(sphere: Sphere): void {
    const away = (ROOM * sphere.radius) / Math.sin(MathUtils.degToRad(FIELD_DEGREES / 2));
    this.#frame.copy(sphere);
    this.#camera.position.copy(sphere.center).addScaledVector(FIRST_VIEW, away);
    Object.assign(this.#camera, { near: away / 50, far: away * 50 });
    this.#controls.target.copy(sphere.center);
    this.#controls.update();
  }
}
