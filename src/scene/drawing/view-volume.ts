import { type Box3, type Camera, Frustum, Matrix4, type Sphere, type Vector3 } from "three";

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

  /** `margin` is in world units, on every side. */
  holds({ center, radius }: Sphere, margin = 0): boolean {
    for (const plane of this.#frustum.planes) if (plane.distanceToPoint(center) < -radius - margin) return false;
    return true;
  }

  copy(other: ViewVolume): void {
    this.matrix.copy(other.matrix);
    this.#frustum.copy(other.#frustum);
  }

  /** The furthest that a side lies from the same side of `other`, anywhere within `reach` of `middle`. */
  gapTo(other: ViewVolume, middle: Vector3, reach: number): number {
    return this.#frustum.planes.reduce((most, plane, index) => {
      const theirs = other.#frustum.planes[index]!;
      const slid = Math.abs(plane.distanceToPoint(middle) - theirs.distanceToPoint(middle));
      return Math.max(most, slid + plane.normal.distanceTo(theirs.normal) * reach);
    }, 0);
  }

  holdsBox(box: Box3): boolean {
    return this.#frustum.intersectsBox(box);
  }
}
