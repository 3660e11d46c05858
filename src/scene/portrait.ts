import { mat4 } from "gl-matrix";
import { MathUtils, Matrix4, PerspectiveCamera, Sphere, Vector3, type WebGLRenderer, WebGLRenderTarget } from "three";
import type { Clock } from "../base/clock.ts";
import { rgba } from "../base/color.ts";
import type { Size } from "../base/geometry.ts";
import { type Cancel, Owner } from "../base/owner.ts";
import type { ResourceTable } from "../game/resource-table.ts";
import type { Figure } from "../game/world/figure.ts";
import type { ViewContext } from "../hud/world/views.ts";
import { Decoded } from "./decoded.ts";
import { DrawList } from "./drawing/draw-list.ts";
import { Library } from "./library.ts";
import { Environment, NOON } from "./light/environment.ts";
import { QUALITIES } from "./quality.ts";
import { loadFigure } from "./sprites/figure.ts";
import { ALONE, type Sprite } from "./sprites/sprite.ts";

/** A bone offset's camera looks along its x, with z up, and its picture is as wide as it is far. */
const TOWARDS_X = new Matrix4().makeBasis(new Vector3(0, -1, 0), new Vector3(0, 0, 1), new Vector3(-1, 0, 0));
/** From the front and to one side, and a little from above. */
const WHOLE_FIGURE_VIEW = new Vector3(1, 0.4, 0.2).normalize();
const WHOLE_FIGURE_DEGREES = 25;
/** Warm, low and from the front, so that no brow or chin lies in shade. */
const PORTRAIT_LIGHT = {
  ...NOON,
  ambient: rgba(255, 236, 220),
  diffuse: rgba(85, 88, 88),
  azimuth: 0.5,
  elevation: 0.25,
};
const AMBIENT_GAIN = 1.3;
const SAMPLES = 4;

/** The largest in the interface is the character list's, of some 400 pixels before scaling. */
const MAX_SIDE = 4096;
/** Portraits come together, as a party or a fight begins. What they use stays on the GPU for this long after the last. */
const LINGER_MILLISECONDS = 20_000;

/** Draws figures into pictures. They share their decoded meshes and textures. */
export class Portraits extends Owner {
  readonly #libraries = new WeakMap<ResourceTable, Library>();
  readonly #decoded = new Decoded(QUALITIES.full);
  #list: DrawList | undefined;
  #cancelFreeing: Cancel | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly clock: Clock,
  ) {
    super();
    this.own(() => this.#free());
  }

  async draw(context: ViewContext, figure: Figure, size: Size, cameraName: string): Promise<ImageBitmap> {
    const [w, h] = [Math.round(size.w), Math.round(size.h)];
    if (!(Math.min(w, h) >= 1 && Math.max(w, h) <= MAX_SIDE)) throw new RangeError(`a portrait cannot be ${w} × ${h}`);
    const library = this.#libraries.get(context.resources) ?? new Library(context, this.#decoded);
    this.#libraries.set(context.resources, library);
    const sprite = (await loadFigure(library, { figure, blend: false, once: undefined }))({ ...ALONE, aged: false });
    const named = (await library.load(figure.base)).find("boneoff", cameraName);
    const placement = named && sprite.points?.matrixOf(cameraName);
    const camera = placement ? placedCamera(placement, w / h) : framingCamera(sprite, w / h);

    const { renderer } = this;
    const pixels = new Uint8Array(w * h * 4);
    const target = new WebGLRenderTarget(w, h, { samples: SAMPLES });
    try {
      this.#render(sprite, camera, target);
      // Reading at once would hold the page up until the GPU has drawn all that is before it.
      await renderer.readRenderTargetPixelsAsync(target, 0, 0, w, h, pixels);
    } finally {
      target.dispose();
    }
    return createImageBitmap(new ImageData(new Uint8ClampedArray(pixels.buffer), w, h), { imageOrientation: "flipY" });
  }

  #render(sprite: Sprite, camera: PerspectiveCamera, target: WebGLRenderTarget): void {
    const { renderer } = this;
    this.#list ??= new DrawList(renderer, portraitEnvironment());
    this.#cancelFreeing?.();
    this.#cancelFreeing = this.clock.after(LINGER_MILLISECONDS, () => this.#free());
    // So that a run of portraits that never pauses still frees the oldest.
    this.#list.tick(1);
    sprite.emit(this.#list, new Float32Array(mat4.create()));
    renderer.setRenderTarget(target);
    renderer.setClearColor(0, 0);
    try {
      this.#list.draw(camera);
    } finally {
      renderer.setRenderTarget(null);
    }
  }

  #free(): void {
    this.#cancelFreeing?.();
    this.#list?.dispose();
    this.#list = undefined;
  }
}

function portraitEnvironment(): Environment {
  const environment = new Environment("none");
  environment.setLight(PORTRAIT_LIGHT, AMBIENT_GAIN);
  return environment;
}

function placedCamera(placement: Float32Array, aspect: number): PerspectiveCamera {
  const camera = new PerspectiveCamera(MathUtils.radToDeg(2 * Math.atan(0.5 / aspect)), aspect, 1, 2000);
  new Matrix4().fromArray(placement).multiply(TOWARDS_X).decompose(camera.position, camera.quaternion, new Vector3());
  return camera;
}

function framingCamera({ bounds }: Sprite, aspect: number): PerspectiveCamera {
  const { center, radius } = bounds.getBoundingSphere(new Sphere());
  const camera = new PerspectiveCamera(WHOLE_FIGURE_DEGREES, aspect, 1, 2000);
  const halfWidth = Math.tan(MathUtils.degToRad(WHOLE_FIGURE_DEGREES / 2)) * Math.min(1, aspect);
  camera.position.copy(center).addScaledVector(WHOLE_FIGURE_VIEW, radius / halfWidth);
  camera.up.set(0, 0, 1);
  camera.lookAt(center);
  return camera;
}
