import { Matrix4, type OrthographicCamera, type PerspectiveCamera, Raycaster, Vector2, Vector4 } from "three";
import type { Point, Size } from "../../base/geometry.ts";
import type { World } from "../../game/world/world.ts";
import type { Pick } from "../../hud/world/views.ts";
import type { Actor } from "../sprites/actor.ts";
import { pickGround } from "./ground.ts";
import { pickObject } from "./objects.ts";

/** From scene space to pixels counted from `origin`, once divided by w. */
export function toPixels(camera: PerspectiveCamera | OrthographicCamera, { w, h }: Size, origin: Point): Matrix4 {
  const viewport = new Matrix4().makeScale(w / 2, -h / 2, 1).setPosition(w / 2 - origin.x, h / 2 - origin.y, 0);
  return viewport.multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
}

/** What lies under a pixel, among `actors`. A thing that is seen against the sky gives the ground that it stands on. */
export function pick(
  world: World,
  actors: Iterable<Actor>,
  camera: PerspectiveCamera | OrthographicCamera,
  size: Size,
  pixel: Point,
): Pick | undefined {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * pixel.x) / size.w - 1, 1 - (2 * pixel.y) / size.h), camera);
  const matrix = toPixels(camera, size, pixel);
  const point = pickGround(caster.ray, world.map, camera.far);
  const hit = pickObject(actors, {
    ray: caster.ray,
    toPixels: matrix,
    pixelSize: 2 / (size.h * camera.projectionMatrix.elements[5]!),
    groundDepth: point ? new Vector4(...point).applyMatrix4(matrix).w : Number.POSITIVE_INFINITY,
  });
  const ground = point ? { x: point.x, y: -point.y } : hit && world.objects.get(hit.objectId)?.position;
  return ground && (hit ? { ground, hit } : { ground });
}
