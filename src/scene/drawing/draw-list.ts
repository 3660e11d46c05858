import { type Camera, Scene, type WebGLRenderer } from "three";
import { Owner } from "../../base/owner.ts";
import type { Environment } from "../light/environment.ts";
import { Materials, type Pass } from "../materials/materials.ts";
import { Batch } from "./batch.ts";
import { BoneTable } from "./bone-table.ts";
import type { Piece, PieceSink } from "./piece.ts";
import { Residents } from "./residents.ts";

/** Gathers pieces, and draws all the copies of each in one call. It owns whatever they need on the GPU. */
export class DrawList extends Owner implements PieceSink {
  readonly #residents = this.own(new Residents());
  readonly #bones = this.own(new BoneTable());
  readonly #batches = new WeakMap<Piece, Batch>();
  readonly #materials: Materials;
  readonly #scene = new Scene();
  #filled: Batch[] = [];

  constructor(
    private readonly renderer: WebGLRenderer,
    environment: Environment,
  ) {
    super();
    this.#materials = new Materials({ ...environment.uniforms, bones: this.#bones.uniform }, environment.features);
    this.#scene.matrixWorldAutoUpdate = false;
  }

  add(piece: Piece, matrix: Float32Array, _part: number, bones?: Float32Array): void {
    const firstBone = bones ? this.#bones.add(bones) : 0;
    if (firstBone === undefined) return;
    let batch = this.#batches.get(piece);
    if (!batch) {
      batch = new Batch(piece);
      this.#batches.set(piece, batch);
    }
    if (batch.count === 0) this.#filled.push(batch);
    batch.add(matrix, firstBone);
  }

  /** Draws what was added since the last time, into the renderer's target. */
  draw(camera: Camera, pass: Pass): void {
    const batches = this.#filled.sort(({ piece: a }, { piece: b }) => a.look.stage - b.look.stage || a.order - b.order);
    this.#filled = [];
    for (const batch of batches) {
      const { look } = batch.piece;
      if (pass === "shadow" && !look.castsShadow) {
        batch.count = 0;
        continue;
      }
      const { material, textures } = this.#materials.of(batch.piece, pass);
      this.#residents.use(batch);
      this.#residents.use(material);
      for (const texture of textures) this.#residents.use(texture);
      // The renderer does not sort, so the order of the children is the order of drawing.
      this.#scene.children.push(batch.take(material));
    }
    try {
      this.renderer.render(this.#scene, camera);
    } finally {
      this.#scene.children.length = 0;
      this.#bones.clear();
    }
  }

  tick(seconds: number): void {
    this.#residents.tick(seconds);
  }
}
