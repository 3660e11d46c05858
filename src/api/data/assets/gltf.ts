import type { GLTF, JSONDocument } from "@gltf-transform/core";
import type { MeshPart } from "../../../game/world/props.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import { bakeParts } from "./gltf-parts.ts";

export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** In world units, with z up. One glTF metre is one tile. */
export interface MeshBounds {
  readonly min: Vector;
  readonly max: Vector;
  readonly extent: Vector;
}

export interface MeshInfo {
  readonly prims: number;
  /** How many of the primitives have a colour texture. */
  readonly textured: number;
  /** How many are shaded by the world's lights, which is all of them. */
  readonly lit: number;
  readonly textures: number;
  readonly verts: number;
  readonly tris: number;
}

export interface Model {
  readonly bounds: MeshBounds;
  readonly info: MeshInfo;
  readonly parts: readonly MeshPart[];
}

// Props are a few thousand vertices. These are checked before anything is allocated, since a small file can claim any size.
const MAX_PRIMITIVES = 4096;
const MAX_NODES = 16_384;
const MAX_VERTICES = 4_000_000;
const MAX_ELEMENTS = 8 * MAX_VERTICES;
const MAX_IMAGES = 64;

const TRIANGLES = 4;

/** Reads a static `.glb` or `.gltf` model. `beside` gives a file that it names, or throws. */
export async function readModel(
  bytes: Uint8Array,
  binary: boolean,
  beside: (path: string) => Uint8Array,
): Promise<Model> {
  const { WebIO, Logger, getBounds } = await import("@gltf-transform/core");
  const reader = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  const source: JSONDocument = binary
    ? await reader.binaryToJSON(bytes)
    : { json: JSON.parse(new TextDecoder().decode(bytes)), resources: {} };
  const { json, resources } = source;
  refuseUnsupported(json);
  for (const { uri } of [...(json.buffers ?? []), ...(json.images ?? [])]) {
    if (uri && !uri.startsWith("data:")) resources[uri] ??= beside(decodeURIComponent(uri)).slice();
  }
  const document = await reader.readJSON(source);
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const primitives = root.listNodes().flatMap((node) => node.getMesh()?.listPrimitives() ?? []);
  if (!scene || primitives.length === 0) throw new Error("it has no scene with a mesh in it");

  const info = { prims: primitives.length, textured: 0, lit: primitives.length, textures: 0, verts: 0, tris: 0 };
  const textures = new Set<unknown>();
  for (const primitive of primitives) {
    const vertices = primitive.getAttribute("POSITION")?.getCount() ?? 0;
    const indices = primitive.getIndices();
    const texture = primitive.getMaterial()?.getBaseColorTexture();
    info.verts += vertices;
    info.tris += Math.floor((indices?.getCount() ?? vertices) / 3);
    if (info.verts > MAX_VERTICES || info.tris > 2 * MAX_VERTICES)
      throw new Error(`it has over ${MAX_VERTICES} vertices`);
    if (indices && indices.getMax([])[0]! >= vertices)
      throw new Error("an index lies outside its primitive's vertices");
    if (texture) info.textured++;
    if (texture) info.textures = textures.add(texture).size;
  }
  return { info, bounds: inWorldUnits(getBounds(scene)), parts: bakeParts(scene) };
}

function refuseUnsupported(json: GLTF.IGLTF): void {
  const { accessors = [], meshes = [], nodes = [] } = json;
  const primitives = meshes.flatMap((mesh) => mesh.primitives);
  const features = {
    skins: json.skins?.length,
    animation: json.animations?.length,
    "morph targets": primitives.some(({ targets }) => targets?.length),
    "sparse accessors": accessors.some(({ sparse }) => sparse),
    "primitives other than triangles": primitives.some(({ mode = TRIANGLES }) => mode !== TRIANGLES),
    [`the extension ${json.extensionsRequired?.[0]}`]: json.extensionsRequired?.length,
  };
  const used = Object.keys(features).find((feature) => features[feature]);
  if (used) throw new Error(`it uses ${used}, which a model cannot`);
  const sizes = [
    ["nodes", nodes.length, MAX_NODES],
    [
      "primitives",
      nodes.reduce((sum, { mesh = -1 }) => sum + (meshes[mesh]?.primitives.length ?? 0), 0),
      MAX_PRIMITIVES,
    ],
    ["elements in its accessors", accessors.reduce((sum, { count }) => sum + Math.abs(count), 0), MAX_ELEMENTS],
    ["images", json.images?.length ?? 0, MAX_IMAGES],
  ] as const;
  for (const [what, count, most] of sizes) if (!(count <= most)) throw new Error(`it has over ${most} ${what}`);
  refuseLoops(nodes);
}

/** The reader would follow a node that is its own ancestor for ever. */
function refuseLoops(nodes: readonly GLTF.INode[]): void {
  const children = nodes.flatMap((node) => node.children ?? []);
  const nested = new Set(children);
  const reached = [...nodes.keys()].filter((index) => !nested.has(index));
  if (nested.size === children.length) for (const index of reached) reached.push(...(nodes[index]?.children ?? []));
  if (reached.length !== nodes.length) throw new Error("its nodes do not form a tree");
}

/** glTF has y up and z towards the viewer. */
function inWorldUnits({ min, max }: Record<"min" | "max", readonly [number, number, number]>): MeshBounds {
  const vector = (x: number, y: number, z: number): Vector => ({
    x: x * TILE_SIZE,
    y: y * TILE_SIZE + 0,
    z: z * TILE_SIZE,
  });
  return {
    min: vector(min[0], -max[2], min[1]),
    max: vector(max[0], -min[2], max[1]),
    extent: vector(max[0] - min[0], max[2] - min[2], max[1] - min[1]),
  };
}
