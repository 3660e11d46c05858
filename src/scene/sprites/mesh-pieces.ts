import { Box3 } from "three";
import type { MeshLayer } from "../../resources/layers/mesh.ts";
import type { SkeletonLayer } from "../../resources/layers/skeleton.ts";
import type { Resource } from "../../resources/resource.ts";
import type { Piece } from "../drawing/piece.ts";
import { type Attributes, compacted, type Shape } from "../drawing/shape.ts";
import type { Look } from "../materials/look.ts";
import { Memo } from "../memo.ts";

export interface MeshPiece extends Piece {
  readonly meshId: number;
  /** In the bind pose. */
  readonly bounds: Box3;
}

/** Makes pieces of `mesh` layers, the same one for all who ask alike. */
export class MeshPieces {
  readonly #shapes = new Memo<{ shape: Shape; bounds: Box3 }>();
  readonly #pieces = new Memo<Map<number, MeshPiece>>();

  /** With a skeleton, a mesh that has weights is skinned to it. */
  get(resource: Resource, mesh: MeshLayer, look: Look, skeleton?: SkeletonLayer, order = 0): MeshPiece {
    const keys = skeleton ? [mesh, skeleton] : [mesh];
    const byOrder = this.#pieces.get([look, ...keys], () => new Map());
    const { shape, bounds } = this.#shapes.get(keys, () => readShape(resource, mesh, skeleton));
    const piece = byOrder.get(order) ?? { shape, bounds, look, order, meshId: mesh.id };
    byOrder.set(order, piece);
    return piece;
  }
}

function readShape(resource: Resource, mesh: MeshLayer, skeleton?: SkeletonLayer): { shape: Shape; bounds: Box3 } {
  const { attributes: found, skin } = resource.require("vbuf2", mesh.verticesId);
  if (!found.pos?.every(Number.isFinite)) throw new Error("a mesh has no positions, or some that are not numbers");
  const attributes: Attributes = { position: found.pos, normal: found.nrm, uv: found.tex, overlayUv: found.otex };
  if (skin && skeleton) {
    const joints = skin.bones.map((name) => skeleton.boneIndex.get(name));
    const missing = joints.indexOf(undefined);
    if (missing >= 0) throw new Error(`the skeleton has no bone "${skin.bones[missing]}"`);
    attributes.joints = Float32Array.from(skin.indices, (index) => joints[index] ?? 0);
    attributes.weights = skin.weights;
  }
  const shape = compacted({ attributes, indices: mesh.indices });
  return { shape, bounds: new Box3().setFromArray(shape.attributes.position) };
}
