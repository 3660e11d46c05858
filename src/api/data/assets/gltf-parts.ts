import type { Accessor, Primitive, Scene } from "@gltf-transform/core";
import { mat3, mat4, vec3 } from "gl-matrix";
import type { MeshPart } from "../../../game/world/props.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";

/** A scene's triangles, with each node's transform applied. One metre becomes a tile, and y up becomes z up. */
export function bakeParts(scene: Scene): MeshPart[] {
  const toWorld = mat4.fromXRotation(mat4.create(), Math.PI / 2);
  mat4.scale(toWorld, toWorld, [TILE_SIZE, TILE_SIZE, TILE_SIZE]);
  const parts: MeshPart[] = [];
  scene.traverse((node) => {
    const matrix = mat4.multiply(mat4.create(), toWorld, node.getWorldMatrix());
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) parts.push(bake(primitive, matrix));
  });
  return parts;
}

function bake(primitive: Primitive, matrix: mat4): MeshPart {
  const material = primitive.getMaterial();
  const turn = mat3.normalFromMat4(mat3.create(), matrix) ?? mat3.create();
  const positions =
    read(primitive.getAttribute("POSITION"), 3, (point) => vec3.transformMat4(point, point, matrix)) ??
    new Float32Array();
  const indices = Uint32Array.from(primitive.getIndices()?.getArray() ?? new Array(positions.length / 3).keys());
  return {
    positions,
    normals: read(primitive.getAttribute("NORMAL"), 3, (normal) =>
      vec3.normalize(normal, vec3.transformMat3(normal, normal, turn)),
    ),
    uvs: read(primitive.getAttribute("TEXCOORD_0"), 2),
    // A mirroring transform turns the triangles inside out.
    indices: mat4.determinant(matrix) < 0 ? indices.reverse() : indices,
    color: material?.getBaseColorFactor() ?? [1, 1, 1, 1],
    emission: material?.getEmissiveFactor() ?? [0, 0, 0],
    image: material?.getBaseColorTexture()?.getImage() ?? undefined,
    alphaMode: material?.getAlphaMode() ?? "OPAQUE",
    twoSided: material?.getDoubleSided() ?? false,
  };
}

function read(accessor: Accessor | null, size: number, change?: (element: number[]) => void): Float32Array | undefined {
  if (!accessor) return undefined;
  if (accessor.getElementSize() !== size) throw new Error(`an attribute does not have ${size} numbers to a vertex`);
  const values = new Float32Array(accessor.getCount() * size);
  const element: number[] = [];
  for (let index = 0; index < accessor.getCount(); index++) {
    accessor.getElement(index, element);
    change?.(element);
    values.set(element, index * size);
  }
  return values;
}
