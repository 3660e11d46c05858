import type { Box3 } from "three";
import type { LightLayer } from "../../resources/layers/light.ts";
import type { Host } from "../../resources/posing/bone-offset.ts";
import { VertexPlayback } from "../../resources/posing/vertex-playback.ts";
import type { Resource } from "../../resources/resource.ts";
import { isActive, partsMaskOf } from "../../resources/sprite-state.ts";
import type { PieceSink } from "../drawing/piece.ts";
import { Animator, clipsOf } from "./animator.ts";
import { pointsOf } from "./compose.ts";
import type { SpriteLoader } from "./loader.ts";
import type { MeshPiece } from "./mesh-pieces.ts";
import { boundsOf, loadLink, loadPiece } from "./parts.ts";
import { ALONE, type Bearing, type Making, NO_POINTS, type Sprite, type SpriteMaker } from "./sprite.ts";
import { stanceOf } from "./stance.ts";

const BLEND_SECONDS = 0.3;

/** What all the objects with one resource and data have in common. */
interface Design {
  readonly resource: Resource;
  readonly mask: number;
  readonly pieces: readonly MeshPiece[];
  readonly links: readonly SpriteMaker[];
  readonly lights: readonly LightLayer[];
  readonly bearing: Bearing;
  /** Whether it plays skeletal and vertex animations. */
  readonly lively: boolean;
}

/** The game's default sprite: the meshes, links and animations of a resource that its data turns on. */
export async function loadModel(
  loader: SpriteLoader,
  resource: Resource,
  data: Uint8Array,
  lively = true,
): Promise<SpriteMaker> {
  const mask = partsMaskOf(data);
  const active = <T extends { id: number }>(layers: readonly T[]): T[] => layers.filter(({ id }) => isActive(id, mask));
  const rigging = lively
    ? { skeleton: resource.first("skan") && resource.first("skel"), animations: active(resource.all("manim")) }
    : {};
  const meshes = active(resource.all("mesh")).filter(({ materialId }) => materialId >= 0);
  const [pieces, links] = await Promise.all([
    Promise.all(meshes.map((mesh) => loadPiece(loader, resource, mesh, rigging))),
    Promise.all(active(resource.all("rlink")).map(({ link }) => loadLink(loader, resource, link))),
  ]);
  if (pieces.length + links.length === 0 && resource.failures.length > 0) {
    throw new Error("it has layers that cannot be read");
  }
  // Where links are built by code, it is for them to say when a light shines.
  const lights = resource.all("rlink").some(({ link }) => link.kind === "code") ? [] : resource.all("light");
  const design = { resource, mask, pieces, links, lights, lively, bearing: { stance: stanceOf(resource) } };
  if (links.length > 0 || rigging.skeleton || pieces.some(({ morph }) => morph)) {
    return (making) => new Model(design, making);
  }
  const changeless = new Model(design, ALONE);
  return () => changeless;
}

class Model implements Sprite {
  readonly animator: Animator | undefined;
  readonly points: Host;
  readonly #children: readonly Sprite[];
  readonly #morphs: readonly VertexPlayback[];
  /** A sound and nothing else. Its overlay has done its work as soon as it is there. */
  readonly #onlyHeard: boolean;

  constructor(
    private readonly design: Design,
    { site, aged, previous }: Making,
  ) {
    const { resource, mask, pieces, links, lively } = design;
    const skeleton = lively ? resource.first("skan") && resource.first("skel") : undefined;
    this.animator = skeleton && Animator.after(previous?.animator, skeleton, site);
    const continues = this.animator === previous?.animator;
    this.animator?.play(clipsOf(resource, mask), continues ? BLEND_SECONDS : 0, aged && !continues);
    this.points = pointsOf(resource, this.animator ?? NO_POINTS);
    this.#children = links.map((make) => make({ site, aged, host: this.points }));
    const running = previous instanceof Model ? previous.#morphs : [];
    this.#morphs = [...new Set(pieces.flatMap(({ animation }) => animation ?? []))].map((animation) => {
      const carried = running.find((playback) => playback.animation === animation);
      const playback = carried ?? new VertexPlayback(animation);
      if (aged && !carried) playback.advance(Math.random() * animation.length);
      return playback;
    });
    this.#onlyHeard = pieces.length + links.length === 0 && resource.find("audio2", "cl") !== undefined;
  }

  get bounds(): Box3 {
    const all = this.#children.reduce((union, { bounds }) => union.union(bounds), boundsOf(this.design.pieces));
    return all.expandByScalar(this.animator?.travel ?? 0);
  }

  get animated(): boolean {
    return this.#morphs.length > 0 || this.animator?.moving === true || this.#children.some(({ animated }) => animated);
  }

  get ended(): boolean {
    if (this.#onlyHeard || this.animator?.done) return true;
    return this.#morphs.some(({ wrapped }) => wrapped) || this.#children.some(({ ended }) => ended);
  }

  get lights(): readonly LightLayer[] {
    return [...this.design.lights, ...this.#children.flatMap(({ lights }) => lights ?? [])];
  }

  get bearing(): Bearing {
    return this.design.bearing;
  }

  tick(seconds: number, speed: number): void {
    this.animator?.tick(seconds, speed);
    for (const morph of this.#morphs) morph.advance(seconds);
    for (const child of this.#children) child.tick(seconds, speed);
  }

  emit(sink: PieceSink, matrix: Float32Array): void {
    for (const piece of this.design.pieces) {
      const frames = piece.animation && this.#morphs.find(({ animation }) => animation === piece.animation);
      sink.add(piece, matrix, piece.meshId, frames ? { frames, bones: this.animator?.bones } : this.animator);
    }
    for (const child of this.#children) child.emit(sink, matrix);
  }
}
