import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  OrthographicCamera,
  RedFormat,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Disposable } from "../../base/owner.ts";
import type { DrawList } from "../drawing/draw-list.ts";
import { ViewVolume } from "../drawing/view-volume.ts";
import type { Environment } from "./environment.ts";

/** Texels along the side of the map. */
const SIDES = { live: 2048, still: 1024 } as const;
/** World units on either side of the middle, along the light: past the haze even when the sun is low. */
const DEPTH_REACH = 2000;
/** World units. It keeps flat faces from shading themselves. */
const DEPTH_BIAS = 0.3;
/** The map's width changes in steps of this factor, so that its texels do not crawl while zooming. */
const SIZE_STEP = 1.25;
/** The map is moved when the middle of the view has strayed by this share of its radius. */
const SLACK = 0.12;
/** Radians by which the sun moves before the map is turned. */
const SUN_SLACK = 0.005;

const CLIP_TO_MAP = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5 - DEPTH_BIAS / (2 * DEPTH_REACH));

/** The sun's depth map of the ground in view. */
export class Shadows implements Disposable {
  readonly volume = new ViewVolume();
  readonly #camera = new OrthographicCamera(-1, 1, 1, -1, -DEPTH_REACH, DEPTH_REACH);
  readonly #target: WebGLRenderTarget;
  /** The shadows of what stands still. For live ones it is a map of its own, which each frame starts from. */
  readonly #lasting: WebGLRenderTarget;
  readonly #middle = new Vector3();
  readonly #sun = new Vector3();
  #radius = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly environment: Environment,
    mode: keyof typeof SIDES,
  ) {
    this.#target = depthMap(SIDES[mode]);
    this.#lasting = mode === "live" ? depthMap(SIDES[mode]) : this.#target;
    environment.uniforms.shadowMap.value = this.#target.depthTexture;
    this.#camera.up.set(0, 0, 1);
  }

  /** Covers at least `reach` round `middle`. Says whether the map has moved, and so has to be drawn again. */
  aim(middle: Vector3, reach: number): boolean {
    const { sunDirection, toShadowMap, shadowTexel } = this.environment.uniforms;
    const radius = SIZE_STEP ** Math.ceil(Math.log(reach * (1 + SLACK)) / Math.log(SIZE_STEP));
    const sunStill = this.#sun.distanceTo(sunDirection.value) < SUN_SLACK;
    if (sunStill && radius === this.#radius && middle.distanceTo(this.#middle) < radius * SLACK) return false;
    this.#radius = radius;
    this.#middle.copy(middle);
    if (!sunStill) this.#sun.copy(sunDirection.value);

    const camera = this.#camera;
    camera.position.copy(this.#sun);
    camera.lookAt(0, 0, 0);
    // Moving by whole texels keeps the edges of shadows where they are.
    shadowTexel.value = (2 * radius) / this.#target.width;
    camera.position.copy(middle).applyQuaternion(camera.quaternion.clone().invert());
    camera.position.divideScalar(shadowTexel.value).round().multiplyScalar(shadowTexel.value);
    camera.position.applyQuaternion(camera.quaternion);
    camera.left = camera.bottom = -radius;
    camera.right = camera.top = radius;
    camera.updateProjectionMatrix();
    this.volume.follow(camera);
    toShadowMap.value.multiplyMatrices(CLIP_TO_MAP, this.volume.matrix);
    return true;
  }

  /** Replaces the lasting shadows with those of what is in the list. */
  draw(list: DrawList): void {
    this.renderer.setRenderTarget(this.#lasting);
    list.draw(this.#camera);
    this.renderer.setRenderTarget(null);
  }

  /** For live shadows: makes the map the lasting ones, and those of what is in the list. */
  drawOver(list: DrawList): void {
    const { renderer } = this;
    renderer.initRenderTarget(this.#target);
    renderer.copyTextureToTexture(this.#lasting.depthTexture!, this.#target.depthTexture!);
    renderer.setRenderTarget(this.#target);
    renderer.autoClear = false;
    try {
      list.draw(this.#camera);
    } finally {
      renderer.autoClear = true;
      renderer.setRenderTarget(null);
    }
  }

  dispose(): void {
    this.#target.dispose();
    this.#lasting.dispose();
  }
}

function depthMap(side: number): WebGLRenderTarget {
  const depthTexture = new DepthTexture(side, side);
  depthTexture.compareFunction = LessEqualCompare;
  depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
  return new WebGLRenderTarget(side, side, { depthTexture, format: RedFormat });
}
