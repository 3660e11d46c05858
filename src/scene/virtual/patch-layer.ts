import {
  BufferAttribute,
  DataTexture,
  DoubleSide,
  DynamicDrawUsage,
  FloatType,
  GLSL3,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  RGBAFormat,
  ShaderMaterial,
} from "three";
import { FRAGMENT, TABLE_WIDTH, VERTEX } from "./patch-shader.ts";

/** A tile's part: its least and greatest x and y, the heights of its corners, and its patch's first texel. */
export const FLOATS_PER_TILE = 9;
const FLOATS_PER_TEXEL = 4;

/** One patch, as the shaders read it. */
export interface LaidPatch {
  readonly texels: Float32Array;
  /** The place of each tile's first texel is left for the layer to fill. */
  readonly tiles: Float32Array;
}

/** Any number of patches in one draw call, the later on top. */
export class PatchLayer {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  #table = tableOf(1);
  #tiles = new InstancedInterleavedBuffer(new Float32Array(), FLOATS_PER_TILE);

  constructor(occluded: boolean) {
    const material = new ShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { table: { value: this.#table } },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      depthTest: occluded,
      polygonOffset: true,
      polygonOffsetFactor: -2,
      polygonOffsetUnits: -4,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = new Mesh(new InstancedBufferGeometry(), material);
    this.mesh.frustumCulled = false;
    this.mesh.visible = false;
  }

  show(patches: readonly LaidPatch[]): void {
    const total = (part: keyof LaidPatch): number => patches.reduce((sum, patch) => sum + patch[part].length, 0);
    this.#reserve(total("texels"), total("tiles"));
    const [table, tiles] = [this.#table.image.data as Float32Array, this.#tiles.array];
    let [texelsEnd, tilesEnd] = [0, 0];
    for (const patch of patches) {
      table.set(patch.texels, texelsEnd);
      tiles.set(patch.tiles, tilesEnd);
      const entry = texelsEnd / FLOATS_PER_TEXEL;
      for (let at = FLOATS_PER_TILE - 1; at < patch.tiles.length; at += FLOATS_PER_TILE) tiles[tilesEnd + at] = entry;
      texelsEnd += patch.texels.length;
      tilesEnd += patch.tiles.length;
    }
    this.mesh.visible = tilesEnd > 0;
    if (tilesEnd === 0) return;
    this.mesh.geometry.instanceCount = tilesEnd / FLOATS_PER_TILE;
    this.#table.needsUpdate = true;
    this.#tiles.clearUpdateRanges();
    this.#tiles.addUpdateRange(0, tilesEnd);
    this.#tiles.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.#table.dispose();
  }

  #reserve(tableFloats: number, tileFloats: number): void {
    const rows = Math.ceil(tableFloats / FLOATS_PER_TEXEL / TABLE_WIDTH);
    if (rows > this.#table.image.height) {
      this.#table.dispose();
      this.#table = tableOf(Math.ceil(1.5 * rows));
      this.mesh.material.uniforms.table!.value = this.#table;
    }
    if (tileFloats <= this.#tiles.array.length) return;
    this.#tiles = new InstancedInterleavedBuffer(new Float32Array(2 * tileFloats), FLOATS_PER_TILE).setUsage(
      DynamicDrawUsage,
    );
    this.mesh.geometry.dispose();
    // Four triangles round the middle, as the ground has them.
    this.mesh.geometry = new InstancedBufferGeometry()
      .setAttribute(
        "position",
        new BufferAttribute(Float32Array.of(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0.5, 0.5, 0), 3),
      )
      .setAttribute("area", new InterleavedBufferAttribute(this.#tiles, 4, 0))
      .setAttribute("heights", new InterleavedBufferAttribute(this.#tiles, 4, 4))
      .setAttribute("entry", new InterleavedBufferAttribute(this.#tiles, 1, 8))
      .setIndex([0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4]);
  }
}

function tableOf(rows: number): DataTexture {
  return new DataTexture(
    new Float32Array(TABLE_WIDTH * rows * FLOATS_PER_TEXEL),
    TABLE_WIDTH,
    rows,
    RGBAFormat,
    FloatType,
  );
}
