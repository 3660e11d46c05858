import {
  BufferAttribute,
  BufferGeometry,
  GLSL3,
  Group,
  type IUniform,
  LineSegments,
  Points,
  RawShaderMaterial,
  Vector3,
} from "three";
import { clamp } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { Random } from "../../base/random.ts";
import { VIEW_REACH } from "../../game/world/map.ts";
import type { Eye } from "../cameras/eye.ts";
import type { Environment } from "../light/environment.ts";
import type { Place } from "../terrain/surface.ts";
import type { Climate } from "./climate.ts";

/** World units along each side of the cube round the focus in which things fall. The first that fills the view is taken. */
const CUBES = [440, 880, 1760];
/** A downpour hides little more with more than this. */
const MAX_FALLING = 12_000;
/** Each falls at 3, 4 or 5 quarters of the speed, so their places repeat after four cubes. */
const FALL_PERIOD = 4 * Math.max(...CUBES);
const SNOW_VELOCITY = new Vector3(5, 2, -16);
/** Seconds of its fall that a drop's streak shows. */
const STREAK_SECONDS = 0.03;
const PUFFS_PER_SPRAY = 24;
/** A great waterfall has about a hundred. */
const MAX_SPRAYS = 1000;

const VERTEX_COMMON = /* glsl */ `
precision highp float;
uniform mat4 viewMatrix, projectionMatrix;
uniform vec3 sunAmbient, sunDiffuse, focus, fallen, streak;
uniform float time, screenHeight, cube;
in vec3 position;
out vec4 vColor;

/** \`size\` is in world units. */
void show(vec3 place, float size, vec4 color) {
  gl_Position = projectionMatrix * (viewMatrix * vec4(place, 1));
  gl_PointSize = clamp(0.5 * size * screenHeight * projectionMatrix[1][1] / gl_Position.w, 1.5, 0.06 * screenHeight);
  vColor = color * vec4(min(0.2 + 0.7 * sunAmbient + 0.4 * sunDiffuse, 1.0), 1);
}

/** Where the one that began at \`position\` is now, from the focus. It stays put in the world as the focus moves. */
vec3 falling() {
  float pace = (3.0 + floor(3.0 * fract(position.x * 91.0))) / 4.0;
  return (fract(position + (fallen * pace - focus) / cube) - 0.5) * cube;
}

float fadedAtEdge(vec3 offset) {
  return 1.0 - smoothstep(0.38, 0.5, length(offset.xy) / cube);
}
`;

const RAIN = /* glsl */ `${VERTEX_COMMON}
void main() {
  float tail = float(gl_VertexID & 1);
  vec3 offset = falling();
  show(focus + offset - streak * tail, 0.0, vec4(0.8, 0.9, 1, 0.6 * (1.0 - 0.8 * tail) * fadedAtEdge(offset)));
}`;

const SNOW = /* glsl */ `${VERTEX_COMMON}
void main() {
  vec3 offset = falling();
  offset.xy += 3.0 * sin(time * vec2(1.1, 0.8) + position.yz * 60.0);
  show(focus + offset, 0.8 + fract(position.y * 57.0), vec4(1, 1, 1, fadedAtEdge(offset)));
}`;

const MIST = /* glsl */ `${VERTEX_COMMON}
void main() {
  vec3 chance = fract(float(gl_VertexID) * vec3(0.819173, 0.671044, 0.549700));
  float age = fract(time * 0.7 + chance.z);
  show(position + vec3((chance.xy - 0.5) * (11.0 + 9.0 * age), 9.0 * age), 4.0 + 5.0 * age, vec4(1, 1, 1, age * (1.0 - age)));
}`;

const fragmentShader = (coverage: string): string => /* glsl */ `
precision highp float;
in vec4 vColor;
out vec4 fragment;
void main() {
  fragment = vec4(vColor.rgb, vColor.a * ${coverage});
}`;

const ROUND = fragmentShader("(1.0 - smoothstep(0.2, 0.5, length(gl_PointCoord - 0.5)))");

/** Rain, snow and the mist of waterfalls. Their shaders move them, so a frame costs the same however many there are. */
export class Particles extends Owner {
  readonly object = new Group();
  readonly #shared: Record<string, IUniform>;
  readonly #view = { focus: { value: new Vector3() }, screenHeight: { value: 1 }, cube: { value: 1 } };
  readonly #rain = { fallen: { value: new Vector3() }, streak: { value: new Vector3() } };
  readonly #snow = { fallen: { value: new Vector3() } };
  readonly #drops: LineSegments<BufferGeometry, RawShaderMaterial>;
  readonly #flakes: Points<BufferGeometry, RawShaderMaterial>;
  readonly #puffs: Points<BufferGeometry, RawShaderMaterial>;

  constructor({ uniforms: { time, sunAmbient, sunDiffuse } }: Environment) {
    super();
    this.#shared = { time, sunAmbient, sunDiffuse, ...this.#view };
    this.#drops = new LineSegments(new BufferGeometry(), this.#material(RAIN, fragmentShader("1.0"), this.#rain));
    this.#flakes = new Points(new BufferGeometry(), this.#material(SNOW, ROUND, this.#snow));
    this.#puffs = new Points(new BufferGeometry(), this.#material(MIST, ROUND, {}));
    for (const kind of [this.#drops, this.#flakes, this.#puffs]) {
      this.object.add(Object.assign(kind, { frustumCulled: false, visible: false }));
      this.own(kind.geometry);
    }
    this.own(() => this.object.removeFromParent());
  }

  get materialsInUse(): RawShaderMaterial[] {
    return [this.#drops, this.#flakes, this.#puffs].filter(({ visible }) => visible).map(({ material }) => material);
  }

  /** In scene space. */
  set sprays(sprays: readonly Place[]) {
    const puffs = sprays.slice(0, MAX_SPRAYS).flatMap((place) => Array<Place>(PUFFS_PER_SPRAY).fill(place).flat());
    this.#puffs.geometry.dispose();
    this.#puffs.geometry.setAttribute("position", new BufferAttribute(new Float32Array(puffs), 3));
    this.#puffs.visible = puffs.length > 0;
  }

  /** `screenHeight` is in the canvas's pixels. */
  tick(seconds: number, climate: Climate, { focus, distance }: Eye, screenHeight: number): void {
    const cube = CUBES.find((side) => side > 1.3 * distance) ?? Math.max(...CUBES);
    this.#view.cube.value = cube;
    this.#view.focus.value.copy(focus);
    this.#view.screenHeight.value = screenHeight;
    const velocity = new Vector3(climate.rainEast, climate.rainNorth, Math.min(climate.rainUp, -1));
    this.#rain.streak.value.copy(velocity).multiplyScalar(STREAK_SECONDS);
    fall(this.#drops, this.#rain.fallen.value, { rate: climate.rain, velocity, seconds, cube });
    fall(this.#flakes, this.#snow.fallen.value, { rate: climate.snow, velocity: SNOW_VELOCITY, seconds, cube });
  }

  #material(vertexShader: string, fragmentShader: string, own: Record<string, IUniform>): RawShaderMaterial {
    const uniforms = { ...this.#shared, ...own };
    return this.own(
      new RawShaderMaterial({
        glslVersion: GLSL3,
        vertexShader,
        fragmentShader,
        uniforms,
        transparent: true,
        depthWrite: false,
      }),
    );
  }
}

function fall(
  kind: LineSegments | Points,
  fallen: Vector3,
  { rate, velocity, seconds, cube }: { rate: number; velocity: Vector3; seconds: number; cube: number },
): void {
  const inCube = rate * (cube / (2 * VIEW_REACH)) ** 2 * (cube / -velocity.z);
  const count = Math.floor(clamp(inCube, 0, MAX_FALLING));
  kind.visible = count > 0;
  if (!kind.visible) return;
  const ends = kind instanceof LineSegments ? 2 : 1;
  if (!kind.geometry.hasAttribute("position")) kind.geometry.setAttribute("position", scattered(ends));
  kind.geometry.setDrawRange(0, count * ends);
  fallen.addScaledVector(velocity, seconds);
  fallen.set(fallen.x % FALL_PERIOD, fallen.y % FALL_PERIOD, fallen.z % FALL_PERIOD);
}

/** Places in a cube of side 1, each as many times over as its shape has ends. */
function scattered(ends: number): BufferAttribute {
  const random = new Random(ends);
  const places = new Float32Array(MAX_FALLING * ends * 3);
  for (let at = 0; at < places.length; at++) places[at] = at % (3 * ends) < 3 ? random.next() : places[at - 3]!;
  return new BufferAttribute(places, 3);
}
