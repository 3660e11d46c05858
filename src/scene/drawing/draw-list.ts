import { type Camera, Scene, type WebGLRenderer } from "three";
import { Owner } from "../../base/owner.ts";
import type { Environment } from "../light/environment.ts";
import { type Look, PLAIN } from "../materials/look.ts";
import { Materials, type Pass } from "../materials/materials.ts";
import { keepProgram } from "../materials/programs.ts";
import { Memo } from "../memo.ts";
import { Batch } from "./batch.ts";
import { BoneTable } from "./bone-table.ts";
import { type Finish, finished, UNFINISHED } from "./finish.ts";
import type { Bend, Piece, PieceSink } from "./piece.ts";
import { Residents } from "./residents.ts";

/**
 * Gathers the pieces of one pass, and draws all the copies of each in one call. It owns whatever they need on the
 * GPU.
 */
export class DrawList extends Owner implements PieceSink {
  /** For the pieces that are added from now on. */
  finish: Finish = UNFINISHED;
  readonly #residents = this.own(new Residents());
  readonly #bones = this.own(new BoneTable());
  /** `null` for a piece that this pass leaves out. */
  readonly #batches = new WeakMap<Piece, Batch | null>();
  /** By shape, since its look makes no difference to the shadow of a solid piece. */
  readonly #casters = new Memo<Batch>();
  readonly #solid: Look = { ...PLAIN };
  readonly #materials: Materials;
  readonly #scene = new Scene();
  /** Those with copies to draw. */
  #filled: Batch[] = [];

  constructor(
    private readonly renderer: WebGLRenderer,
    environment: Environment,
    private readonly pass: Pass = "color",
  ) {
    super();
    this.#materials = new Materials({ ...environment.uniforms, bones: this.#bones.uniform }, environment.features);
    this.#scene.matrixWorldAutoUpdate = false;
  }

  add(piece: Piece, matrix: Float32Array, _part: number, bend?: Bend): void {
    const { finish } = this;
    const batch = this.#batchOf(finished(piece, finish));
    if (!batch) return;
    const bones = piece.shape.attributes.joints && bend?.bones;
    const firstBone = bones ? this.#bones.add(bones) : 0;
    if (firstBone === undefined) return;
    if (batch.count === 0) this.#filled.push(batch);
    batch.add(matrix, firstBone, finish, bend?.frames);
  }

  /** Starts afresh with what `fill` adds, which then is in every drawing until this is called again. */
  keep(fill: () => void): void {
    for (const batch of this.#filled.splice(0)) batch.count = batch.kept = 0;
    this.#bones.clear();
    fill();
    for (const batch of this.#filled) batch.kept = batch.count;
    this.#bones.keep();
  }

  /** Draws what is kept, and what was added since the last time, into the renderer's target. */
  draw(camera: Camera): void {
    const batches = this.#filled.sort(inDrawingOrder);
    for (const batch of batches) {
      this.#touch(batch);
      // The renderer does not sort, so the order of the children is the order of drawing.
      this.#scene.children.push(batch.take());
    }
    this.#filled = batches.filter(({ kept }) => kept > 0);
    try {
      this.renderer.render(this.#scene, camera);
    } finally {
      this.#scene.children.length = 0;
      this.#bones.rewind();
    }
  }

  tick(seconds: number): void {
    this.#residents.tick(seconds);
  }

  #batchOf(piece: Piece): Batch | null {
    let batch = this.#batches.get(piece);
    if (batch === undefined) {
      batch = this.#create(piece);
      this.#batches.set(piece, batch);
    }
    return batch;
  }

  #create(piece: Piece): Batch | null {
    const batchFor = (drawn: Piece): Batch => new Batch(drawn, this.#materials.of(drawn, this.pass));
    const { shape, look, morph } = piece;
    if (this.pass === "color") return batchFor(piece);
    if (!look.castsShadow) return null;
    if (look.clips || morph) return batchFor(piece);
    return this.#casters.get([shape], () => batchFor({ shape, look: this.#solid, order: 0 }));
  }

  #touch(batch: Batch): void {
    const residents = this.#residents;
    if (batch.touched === residents.now) return;
    batch.touched = residents.now;
    keepProgram(this.renderer, batch.material.material);
    for (const thing of [batch, batch.material.material, ...batch.material.textures]) residents.use(thing);
  }
}

/** Where the order makes no difference to the picture, pieces with one program or one material come together. */
function inDrawingOrder(a: Batch, b: Batch): number {
  const order = a.piece.look.stage - b.piece.look.stage || a.piece.order - b.piece.order;
  if (order !== 0 || (a.piece.look.blend && b.piece.look.blend)) return order;
  return Number(!b.piece.look.blend) - Number(!a.piece.look.blend) || a.material.rank - b.material.rank;
}
