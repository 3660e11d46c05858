import { mat4 } from "gl-matrix";
import { Box3 } from "three";
import { isList, type ResourceRef } from "../../protocol/values/index.ts";
import type { Link } from "../../resources/layers/links.ts";
import type { MeshLayer } from "../../resources/layers/mesh.ts";
import type { SkeletonLayer } from "../../resources/layers/skeleton.ts";
import type { Resource } from "../../resources/resource.ts";
import type { PieceSink } from "../drawing/piece.ts";
import type { Library } from "../library.ts";
import { Animator } from "./animator.ts";
import type { MeshPiece } from "./mesh-pieces.ts";
import { chooseTreeParts } from "./served/tree.ts";
import type { Sprite, SpriteMaker } from "./sprite.ts";
import { clipsOf, isActive, maskOf } from "./state.ts";

/** Which of a resource's parts its data shows. */
export interface Choice {
  shows(id: number): boolean;
  /** The id of the mesh's material. A negative one leaves the mesh out. */
  materialOf(mesh: MeshLayer): number;
  readonly scale: number;
}

const EMPTY_DATA_MASK = 0xffff0000;
const BLEND_SECONDS = 0.3;
const LEANING_MODES = /^(o:)?(incline|line|plane)$/;

/** Real sprites link to a few others. The limit ends a ring of links. */
const MAX_LINKED_SPRITES = 64;

/** The game's default sprite: the meshes, links and animations of a resource that its data turns on. */
export function loadModel(library: Library, root: Resource, rootData: Uint8Array, aged: boolean): Promise<SpriteMaker> {
  let linked = 0;

  async function load(resource: Resource, data: Uint8Array): Promise<SpriteMaker> {
    if (++linked > MAX_LINKED_SPRITES) throw new Error(`a sprite links to more than ${MAX_LINKED_SPRITES} others`);
    const mask = data.length === 0 ? EMPTY_DATA_MASK : maskOf(data);
    const choice = chooseTreeParts(resource, data) ?? byMask(mask);
    const skeleton = resource.first("skan") && resource.first("skel");
    const meshes = resource.all("mesh").filter((mesh) => choice.shows(mesh.id) && choice.materialOf(mesh) >= 0);
    const links = resource.all("rlink").flatMap(({ id, link }) => (choice.shows(id) ? link : []));
    const lost = (error: unknown): [] => library.report(resource.name, error) ?? [];
    const [own, borrowed, others] = await Promise.all([
      Promise.all(
        meshes.map((mesh) => loadPiece(library, resource, mesh, resource, choice.materialOf(mesh), skeleton)),
      ),
      Promise.all(links.map((link) => loadLinkedPieces(library, resource, link).catch(lost))),
      Promise.all(links.map((link) => (link.kind === "sprite" ? loadLinked(link.resource).catch(lost) : []))),
    ]);
    const pieces = [...own, ...borrowed.flat()];
    if (pieces.length + others.flat().length === 0) expectInvisible(resource);
    const [mode] = [resource.first("props")?.properties.get("place")].find(isList) ?? [];
    return (previous) => {
      const animator = skeleton && Animator.after(previous?.animator, skeleton);
      const continues = animator === previous?.animator;
      animator?.play(clipsOf(resource, mask), continues ? BLEND_SECONDS : 0, aged && !continues);
      const children = others.flat().map((make) => make());
      return new Model(pieces, children, choice.scale, animator, LEANING_MODES.test(String(mode)));
    };
  }

  async function loadLinked(ref: ResourceRef): Promise<SpriteMaker> {
    return load(await library.load(ref), new Uint8Array());
  }

  return load(root, rootData);
}

function byMask(mask: number): Choice {
  return { shows: (id) => isActive(id, mask), materialOf: ({ materialId }) => materialId, scale: 1 };
}

/** Sounds and the like have nothing to show, but an empty sprite must not hide a failure or served code. */
function expectInvisible(resource: Resource): void {
  if (resource.failures.length > 0) throw new Error("it has layers that cannot be read");
  const served = resource
    .all("codeentry")
    .some(({ entries }) => !/^(mod|static)$/.test(entries.get("spr")?.className ?? "mod"));
  if (served) throw new Error("it is drawn by Java code that this client has no counterpart of");
}

async function loadPiece(
  library: Library,
  meshSource: Resource,
  mesh: MeshLayer,
  materialSource: Resource,
  materialId: number,
  skeleton?: SkeletonLayer,
): Promise<MeshPiece> {
  const layer =
    materialSource.all("mat2").findLast(({ id }) => id === materialId) ??
    materialSource.require("mat2", materialId < 0 ? undefined : materialId);
  return library.meshes.get(meshSource, mesh, library.look(await library.material(materialSource, layer)), skeleton);
}

async function loadLinkedPieces(library: Library, owner: Resource, link: Link): Promise<MeshPiece[]> {
  if (link.kind === "mesh") {
    const [meshes, materials] = await Promise.all([
      link.mesh ? library.load(link.mesh) : owner,
      link.material ? library.load(link.material) : owner,
    ]);
    const mesh = meshes.require("mesh", link.meshId < 0 ? undefined : link.meshId);
    return [await loadPiece(library, meshes, mesh, materials, link.materialId)];
  }
  if (link.kind !== "meshes") return [];
  const source = await library.load(link.resource);
  const wanted = source
    .all("mesh")
    .filter(
      ({ id, materialId }) => materialId >= 0 && ((link.meshId >= 0 && id < 0) || (id & link.mask) === link.meshId),
    );
  return Promise.all(wanted.map((mesh) => loadPiece(library, source, mesh, source, mesh.materialId)));
}

class Model implements Sprite {
  readonly bounds = new Box3();
  readonly animated: boolean;
  readonly #scaled: Float32Array | undefined;

  constructor(
    private readonly pieces: readonly MeshPiece[],
    private readonly children: readonly Sprite[],
    private readonly scale: number,
    readonly animator: Animator | undefined,
    readonly leans: boolean,
  ) {
    for (const { bounds } of [...pieces, ...children]) this.bounds.union(bounds);
    this.bounds.expandByScalar(animator?.travel ?? 0);
    this.animated = animator !== undefined || children.some(({ animated }) => animated);
    if (scale === 1) return;
    this.#scaled = new Float32Array(16);
    this.bounds.min.multiplyScalar(scale);
    this.bounds.max.multiplyScalar(scale);
  }

  tick(seconds: number, speed: number): void {
    this.animator?.tick(seconds, speed);
    for (const child of this.children) child.tick(seconds, speed);
  }

  emit(sink: PieceSink, placement: Float32Array): void {
    const matrix = this.#scaled ?? placement;
    if (this.#scaled) mat4.scale(matrix, placement, [this.scale, this.scale, this.scale]);
    for (const piece of this.pieces)
      sink.add(piece, matrix, piece.meshId, piece.shape.attributes.joints && this.animator?.bones);
    for (const child of this.children) child.emit(sink, matrix);
  }
}
