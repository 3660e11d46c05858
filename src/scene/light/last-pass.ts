import {
  Camera,
  DepthTexture,
  GLSL3,
  Matrix4,
  Mesh,
  PlaneGeometry,
  RawShaderMaterial,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { Owner } from "../../base/owner.ts";
import { VIEW_REACH } from "../../game/world/map.ts";
import type { Eye } from "../cameras/eye.ts";
import { keepProgram } from "../materials/programs.ts";
import type { Climate } from "../weather/climate.ts";
import type { Environment } from "./environment.ts";

const SAMPLES = 4;
/** Rows of the canvas to each pixel of an outline's width. */
const ROWS_PER_PIXEL = 1000;

const VERTEX_SHADER = /* glsl */ `
in vec3 position;
out vec2 vAt;
void main() {
  vAt = position.xy * 0.5 + 0.5;
  gl_Position = vec4(position.xy, 0, 1);
}`;

const FRAGMENT_SHADER = /* glsl */ `
precision highp float;
in vec2 vAt;
out vec4 fragment;
uniform highp sampler2D picture, depths;
uniform mat4 unproject;
// An outline's width as a share of the screen, and the distances at which it begins and ends to fade.
uniform vec4 outline;
// Swimming, shifting, haze and gloom, as in the climate.
uniform vec4 drunk;
uniform float time, shift;

float distanceOf(float depth) {
  vec4 place = unproject * vec4(0, 0, 2.0 * min(depth, 1.0) - 1.0, 1);
  return -place.z / place.w;
}

/** Depth runs evenly over a flat face. Where the neighbours lie well beyond that, this pixel is on a near thing's edge. */
float edgeAt(vec2 at) {
  float own = texture(depths, at).r;
  vec2 across = vec2(outline.x, 0), up = vec2(0, outline.y);
  float beyond = max(
    texture(depths, at + across).r + texture(depths, at - across).r,
    texture(depths, at + up).r + texture(depths, at - up).r) - own;
  float away = distanceOf(own);
  return smoothstep(2.5, 7.0, distanceOf(beyond) - away) * (1.0 - smoothstep(outline.z, outline.w, away));
}

void main() {
  vec2 waves = sin(vAt.yx * vec2(7, 9) + time * vec2(0.9, 0.7)) + 0.5 * sin(vAt * vec2(17, 13) - time * vec2(1.3, 1.1));
  vec2 at = vAt + 0.4 * drunk.x * waves;
  vec3 color = texture(picture, at).rgb;
  if (outline.x > 0.0) color *= 1.0 - 0.6 * edgeAt(at);

  vec3 shares = max(1.0 - abs(mod(shift - vec3(0, 1, 2) + 1.5, 3.0) - 1.5), 0.0);
  color = mix(color, shares.x * color.grb + shares.y * color.gbr + shares.z * color.brg, drunk.y);
  color = mix(color, vec3(0.75 + 0.17 * waves.x, 0.15 + 0.1 * waves.y, 1), drunk.z);
  color = mix(color, dot(color, vec3(0.33)) * vec3(1, 0, 0.4), 0.5 * drunk.w);
  color = mix(color, vec3(0.3, 0, 0.15), min(5.0 * drunk.w, 1.0) * smoothstep(0.45, 0.75, length(vAt - 0.5)));
  fragment = vec4(color, 1);
}`;

/** A pass over the finished picture, for outlines and for what drink and drugs do. Without either there is none. */
export class LastPass extends Owner {
  readonly #target: WebGLRenderTarget;
  readonly #screen: Mesh<PlaneGeometry, RawShaderMaterial>;
  readonly #camera = new Camera();
  readonly #uniforms = {
    unproject: { value: new Matrix4() },
    outline: { value: new Vector4() },
    drunk: { value: new Vector4() },
    shift: { value: 0 },
  };

  constructor(
    private readonly renderer: WebGLRenderer,
    { uniforms: { time } }: Environment,
  ) {
    super();
    const samples = renderer.getContextAttributes()?.antialias ? SAMPLES : 0;
    this.#target = this.own(new WebGLRenderTarget(1, 1, { samples, depthTexture: new DepthTexture(1, 1) }));
    const { texture, depthTexture } = this.#target;
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { ...this.#uniforms, time, picture: { value: texture }, depths: { value: depthTexture } },
      depthTest: false,
    });
    this.#screen = new Mesh(this.own(new PlaneGeometry(2, 2)), this.own(material));
    this.#screen.frustumCulled = false;
  }

  /** Has `draw` make the picture, and brings it to the screen. */
  present(
    draw: () => void,
    { camera, focus }: Eye,
    look: { outlines: boolean; climate: Climate; seconds: number },
  ): void {
    const { renderer } = this;
    const { swimming, shifting, haze, gloom, shiftRate } = look.climate;
    if (!look.outlines && swimming + shifting + haze + gloom === 0) return void draw();

    const { width, height } = renderer.domElement;
    const { unproject, outline, drunk, shift } = this.#uniforms;
    const pixels = look.outlines ? Math.max(1, Math.round(height / ROWS_PER_PIXEL)) : 0;
    const away = camera.position.distanceTo(focus);
    unproject.value.copy(camera.projectionMatrixInverse);
    outline.value.set(pixels / width, pixels / height, away + 0.1 * VIEW_REACH, away + 0.6 * VIEW_REACH);
    drunk.value.set(swimming, shifting, haze, gloom);
    shift.value = (shift.value + shiftRate * look.seconds) % 3;
    this.#target.setSize(width, height);
    renderer.setRenderTarget(this.#target);
    try {
      draw();
    } finally {
      renderer.setRenderTarget(null);
    }
    keepProgram(renderer, this.#screen.material);
    renderer.render(this.#screen, this.#camera);
  }
}
