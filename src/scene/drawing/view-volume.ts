import { type Box3, type Camera, Frustum, Matrix4, type Sphere } from "three";

/** What a camera sees. */
export class ViewVolume {
  /** From scene space to clip space. */
  readonly matrix = new Matrix4();
  readonly #frustum = new Frustum();

  follow(camera: Camera): void {
    camera.updateMatrixWorld();
    this.#frustum.setFromProjectionMatrix(
      this.matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  }

  holds(sphere: Sphere): boolean {
    return this.#frustum.intersectsSphere(sphere);
  }

  holdsBox(box: Box3): boolean {
    return this.#frustum.intersectsBox(box);
  }
}
