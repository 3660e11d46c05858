import { mat4 } from "gl-matrix";
import { BoxGeometry, type Camera, Vector3 } from "three";
import { type Piece, type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import { shapeOfGeometry } from "../drawing/primitives.ts";
import { PLAIN, Stage } from "../materials/look.ts";

/** A box round the eye. Its shader puts it behind everything, so its size only has to clear the near plane. */
export class Sky {
  readonly #matrix = new Float32Array(16);
  readonly #piece: Piece = {
    shape: shapeOfGeometry(new BoxGeometry(200, 200, 200)),
    look: { ...PLAIN, stage: Stage.sky, special: "sky", twoSided: true, writesDepth: false, castsShadow: false },
    order: 0,
  };

  /** Below the horizon the sky is plain haze, which is what the picture is cleared to. */
  emit(sink: PieceSink, camera: Camera): void {
    const eye = camera.position;
    if (new Vector3(0, 1, 1).unproject(camera).z < eye.z) return;
    mat4.fromTranslation(this.#matrix, [eye.x, eye.y, eye.z]);
    sink.add(this.#piece, this.#matrix, UNCLICKABLE);
  }
}
