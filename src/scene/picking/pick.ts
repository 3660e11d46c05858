import { Matrix4, type OrthographicCamera, type PerspectiveCamera, Raycaster, Vector2, Vector4 } from "three";
import type { Point, Size } from "../../base/geometry.ts";
import type { Pick } from "../../hud/world/views.ts";
import type { Eye } from "../cameras/eye.ts";
import type { Actors } from "../sprites/actors.ts";
import { pickGround } from "./ground.ts";
import { pickThings } from "./objects.ts";

/** From scene space to pixels counted from `origin`, once divided by w. Its z is the depth in world units. */
export function toPixels(camera: PerspectiveCamera | OrthographicCamera, { w, h }: Size, origin: Point): Matrix4 {
  const viewport = new Matrix4().makeScale(w / 2, -h / 2, 0).setPosition(w / 2 - origin.x, h / 2 - origin.y, 0);
  viewport.multiply(camera.projectionMatrix).elements[10] = -1;
  return viewport.multiply(camera.matrixWorldInverse);
}

/** What lies under a pixel. A thing that is seen against the sky gives the ground that it stands on. */
export function pick(actors: Actors, { camera, volume, focus }: Eye, size: Size, pixel: Point): Pick | undefined {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * pixel.x) / size.w - 1, 1 - (2 * pixel.y) / size.h), camera);
  const matrix = toPixels(camera, size, pixel);
  const point = pickGround(caster.ray, actors.relief, camera.far);
  const projection = camera.projectionMatrix.elements;
  const things = pickThings(actors.within(volume, focus), {
    ray: caster.ray,
    toPixels: matrix,
    pixelSize: (depth) => (2 * (projection[15]! - projection[11]! * depth)) / (size.h * projection[5]!),
    groundDepth: point ? new Vector4(...point).applyMatrix4(matrix).z : Number.POSITIVE_INFINITY,
  });
  const standing = things.hit ? actors.actorOf(things.hit.objectId)?.object : things.prop;
  const ground = point ? { x: point.x, y: -point.y } : standing?.position;
  return ground && { ground, ...things };
}
