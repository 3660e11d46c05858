import { Texture } from "three";
import type { Clock } from "../base/clock.ts";
import type { Report } from "../base/errors.ts";
import { ORIGIN } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import type { Piece } from "./drawing/piece.ts";
import type { VertexAttribute } from "./drawing/shape.ts";
import { Environment } from "./light/environment.ts";
import { BY_ALPHA, type Look, MATT, PLAIN } from "./materials/look.ts";
import { Materials, type Pass } from "./materials/materials.ts";
import { keepProgram } from "./materials/programs.ts";
import type { ShadowMode } from "./quality.ts";
import { ROUND_SHADOW } from "./sprites/round-shadow.ts";
import { SILHOUETTE } from "./sprites/silhouette.ts";
import type { Studio } from "./studio.ts";
import type { MeshTask } from "./terrain/meshers.ts";
import { PATCH_SIDE } from "./terrain/patch.ts";
import { BARE_PLAN, FULL_STYLE } from "./terrain/plan.ts";

/** Between programs, so that the login screen's own work goes first. */
const STEP_MILLISECONDS = 25;

/**
 * Compiles the mesher and the usual shader programs ahead of the first world. Nothing waits for it: a frame
 * that comes first compiles what it needs.
 */
export class WarmUp extends Owner {
  constructor({ renderer, meshers, settings }: Studio, clock: Clock, report: Report) {
    super();
    const meshed = meshers.warm(sampleGround());
    this.own(meshed.whenSettled(() => meshed.state === "failed" && report("warming the mesher", meshed.error)));

    const programs = usualPrograms(settings.shadowMode);
    const compileNext = (): void => {
      try {
        // The first use of a program waits for the driver, which has had a step's time for the last one.
        renderer.info.programs?.at(-1)?.getUniforms();
        const next = programs.shift();
        if (!next) return;
        const [mode, pass, piece] = next;
        const { uniforms, features } = new Environment(mode);
        keepProgram(renderer, new Materials(uniforms, features).of(piece, pass).material);
        cancel = clock.after(STEP_MILLISECONDS, compileNext);
      } catch (error) {
        report("warming the shaders", error);
      }
    };
    let cancel = clock.after(STEP_MILLISECONDS, compileNext);
    this.own(() => cancel());
  }
}

/** Pieces with no triangles, but with the features that choose a program. A portrait's come first, as portraits do. */
function usualPrograms(mode: ShadowMode): [ShadowMode, Pass, Piece][] {
  const none = new Float32Array();
  const piece = (look: Look, ...names: VertexAttribute[]): Piece => {
    const attributes = { position: none, ...Object.fromEntries(names.map((name) => [name, none])) };
    return { look, order: 0, shape: { attributes, indices: new Uint16Array() } };
  };
  const sheet = new Texture();
  const painted: Look = { ...PLAIN, reflectance: MATT, paint: { color: sheet, translucent: false } };
  const blended = { ...painted, blend: BY_ALPHA };
  const tiled = { ...PLAIN, reflectance: MATT, sheet };
  const figure = piece(painted, "normal", "uv", "joints");
  const banded = { ...painted, banded: true };
  const casters = [figure, piece(painted, "normal", "uv"), piece({ ...banded, clips: true }, "normal", "uv")];
  const others = [
    ...[blended, { ...blended, sheet }].map((look) => piece(look, "normal", "uv", "opacity")),
    ...[{ ...blended, sheet }, tiled, { ...tiled, clips: true }, banded].map((look) => piece(look, "normal", "uv")),
    piece(banded, "normal", "uv", "joints"),
    piece({ ...blended, reflectance: undefined, special: "water" }, "uv"),
    piece(SILHOUETTE, "normal", "joints"),
    ROUND_SHADOW,
  ];
  return [
    ["none", "color", figure],
    ...[...casters, ...others].map((each): [ShadowMode, Pass, Piece] => [mode, "color", each]),
    ...(mode === "none" ? [] : casters).map((each): [ShadowMode, Pass, Piece] => [mode, "shadow", each]),
  ];
}

/** Stripes of land and water, with edges, cliffs and a variant, which take the mesher down its usual paths. */
function sampleGround(): MeshTask {
  const edges = Array.from({ length: 16 }, (_, picture) => (picture > 0 ? [{ picture, weight: 1 }] : undefined));
  const land = { ...BARE_PLAN, borders: edges, corners: edges, variants: [{ low: 0, high: 1, seed: 0 }] };
  const tiles = Uint16Array.from({ length: PATCH_SIDE ** 2 }, (_, at) => (at >> 3) % 2);
  const patch = { origin: ORIGIN, seed: 0, tiles, heights: Float32Array.from(tiles, (_, at) => at % 7) };
  const plans = new Map(
    [
      { ...land, ridgeHeight: 5 },
      { ...land, depth: 1 },
    ].entries(),
  );
  return { patch, plans, style: FULL_STYLE };
}
