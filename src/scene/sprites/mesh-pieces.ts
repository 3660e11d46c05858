import { Box3, DataTexture, FloatType, RGBAFormat } from "three";
import type { MeshLayer } from "../../resources/layers/mesh.ts";
import type { SkeletonLayer } from "../../resources/layers/skeleton.ts";
import type { VertexAnimationLayer } from "../../resources/layers/vertex-animation.ts";
import type { Resource } from "../../resources/resource.ts";
import { MORPH_ROW, type Morph, type Piece } from "../drawing/piece.ts";
import { type Attributes, compacted, type Shape } from "../drawing/shape.ts";
import type { Look } from "../materials/look.ts";
import { Memo } from "../memo.ts";

export interface MeshPiece extends Piece {
  readonly meshId: number;
  /** In the bind pose, with room for its vertex animation. */
  readonly bounds: Box3;
  /** What its morph was made from. */
  readonly animation: VertexAnimationLayer | undefined;
}

export interface Rigging {
  /** A mesh that has weights is skinned to it. */
  readonly skeleton?: SkeletonLayer | undefined;
  /** The first of these that moves one of its vertices animates it. */
  readonly animations?: readonly VertexAnimationLayer[];
  readonly order?: number;
}

/** Vertices times frames. A flame has some hundreds, and a sail some thousands. */
const MAX_MORPH_TEXELS = MORPH_ROW * 1024;

/** Makes pieces of `mesh` layers, the same one for all who ask alike. */
export class MeshPieces {
  readonly #shapes = new Memo<{ shape: Shape; bounds: Box3 }>();
  readonly #morphs = new Memo<{ morph?: Morph; reach: number }>();
  readonly #pieces = new Memo<Map<number, MeshPiece>>();

  get(resource: Resource, mesh: MeshLayer, look: Look, { skeleton, animations, order = 0 }: Rigging = {}): MeshPiece {
    const morphOf = (animation: VertexAnimationLayer) =>
      this.#morphs.get([mesh, animation], () => readMorph(mesh, animation));
    const animation = animations?.find((each) => morphOf(each).morph);
    const { morph, reach = 0 } = animation ? morphOf(animation) : {};
    const keys = skeleton ? [mesh, skeleton] : [mesh];
    const byOrder = this.#pieces.get([look, ...keys, ...(animation ? [animation] : [])], () => new Map());
    const { shape, bounds } = this.#shapes.get(keys, () => readShape(resource, mesh, skeleton));
    const piece = byOrder.get(order) ?? {
      ...{ shape, look, order, morph, animation },
      bounds: bounds.clone().expandByScalar(reach),
      meshId: mesh.id,
    };
    byOrder.set(order, piece);
    return piece;
  }
}

function readShape(resource: Resource, mesh: MeshLayer, skeleton?: SkeletonLayer): { shape: Shape; bounds: Box3 } {
  const { attributes: found, skin } = resource.require("vbuf2", mesh.verticesId);
  if (!found.pos?.every(Number.isFinite)) throw new Error("a mesh has no positions, or some that are not numbers");
  const attributes: Attributes = {
    ...{ position: found.pos, normal: found.nrm, uv: found.tex, overlayUv: found.otex },
    ...{ tangent: found.tan, bitangent: found.bit },
  };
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

/** `reach` is its largest offset along any axis. There is no morph if it leaves the mesh alone. */
function readMorph({ indices }: MeshLayer, { frames }: VertexAnimationLayer): { morph?: Morph; reach: number } {
  const places = new Map(Array.from(new Set(indices), (vertex, place) => [vertex, place]));
  if (!frames.some(({ vertices }) => vertices.some((vertex) => places.has(vertex)))) return { reach: 0 };
  const texels = frames.length * places.size;
  if (texels > MAX_MORPH_TEXELS) throw new Error(`a vertex animation has more than ${MAX_MORPH_TEXELS} offsets`);
  const rows = Math.ceil(texels / MORPH_ROW);
  const data = new Float32Array(rows * MORPH_ROW * 4);
  for (const [frame, { vertices, positions }] of frames.entries()) {
    for (const [entry, vertex] of vertices.entries()) {
      const place = places.get(vertex);
      if (place !== undefined)
        data.set(positions.subarray(entry * 3, entry * 3 + 3), (frame * places.size + place) * 4);
    }
  }
  const offsets = new DataTexture(data, MORPH_ROW, rows, RGBAFormat, FloatType);
  offsets.needsUpdate = true;
  const reach = data.reduce((most, offset) => Math.max(most, Math.abs(offset) || 0), 0);
  return { morph: { offsets, vertices: places.size }, reach };
}
