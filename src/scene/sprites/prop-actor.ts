import { mat4, vec3 } from "gl-matrix";
import { type Camera, type Matrix4, Vector3, Vector4 } from "three";
import type { Prop, PropShape, ResourceSprite } from "../../game/world/props.ts";
import { UNFINISHED, washed } from "../drawing/finish.ts";
import { loadVirtualSprite, pictureCorners } from "../virtual/sprites.ts";
import { Actor, type Troupe } from "./actor.ts";
import { loadSprite } from "./loader.ts";
import { MARKER } from "./marker.ts";
import type { SpriteMaker } from "./sprite.ts";
import { stand } from "./stance.ts";

/** Something that only this client knows of. It is not a patch, which is drawn with the ground. */
export class PropActor extends Actor {
  readonly seed = 0;
  #shape: PropShape | undefined;
  /** From the thing towards the camera. */
  readonly #towardsEye = new Vector3(1, 0, 0);

  constructor(
    troupe: Troupe,
    readonly prop: Prop,
  ) {
    super(troupe);
  }

  override get lively(): boolean {
    return this.prop.follows !== undefined || this.prop.shape.kind === "picture" || super.lively;
  }

  update(): void {
    const { shape, tint, alpha, outline } = this.prop;
    this.finish = { ...UNFINISHED, wash: washed(UNFINISHED.wash, tint), opacity: alpha };
    this.outline = outline;
    this.stir();
    if (shape !== this.#shape) void this.#dress(shape);
    this.refresh();
  }

  /** `toPixels` leads from scene space to the screen's pixels, once divided by w. */
  face(camera: Camera, toPixels: Matrix4): void {
    const { shape } = this.prop;
    camera.getWorldDirection(this.#towardsEye).negate();
    if (this.lively) this.place();
    if (shape.kind !== "picture") return;
    const corners = pictureCorners(shape).map((corner) =>
      new Vector4(...vec3.transformMat4([0, 0, 0], corner, this.matrix)).applyMatrix4(toPixels),
    );
    const seen = this.standing && this.sprite && corners.every(({ w }) => w > 0);
    this.prop.corners = seen ? corners.map(({ x, y, w }) => ({ x: x / w, y: y / w })) : undefined;
  }

  protected stand(matrix: Float32Array): boolean {
    const { shape, position, angle, lift, scale } = this.prop;
    const turned = shape.kind === "picture" && shape.facesCamera;
    const { x, y, z } = this.#towardsEye;
    const facing = turned ? -Math.atan2(y, x) : angle;
    if (!stand(matrix, this.troupe.relief, position, facing, this.sprite?.bearing?.stance)) return false;
    matrix[14]! += lift;
    if (turned) mat4.rotateY(matrix, matrix, -Math.atan2(z, Math.hypot(x, y)));
    mat4.scale(matrix, matrix, [scale, scale, scale]);
    return true;
  }

  async #dress(shape: PropShape): Promise<void> {
    if (shape.kind === "patch") return;
    const { library } = this.troupe;
    const load = async ({ resource, data }: ResourceSprite) => loadSprite(library, await library.load(resource), data);
    const made = async (name: () => string, loading: Promise<SpriteMaker>) => {
      try {
        return (await loading)(this.making(true));
      } catch (error) {
        return library.report(name(), error);
      }
    };
    const ofResource = (sprite: ResourceSprite) => made(() => library.nameOf(sprite.resource), load(sprite));
    this.#shape = shape;
    this.prop.status = "loading";
    const [sprite, ...overlays] = await Promise.all(
      shape.kind === "resource"
        ? [shape, ...shape.overlays].map(ofResource)
        : [made(() => `${shape.kind} of an addon`, loadVirtualSprite(library, shape))],
    );
    if (shape !== this.#shape) return;
    this.prop.status = sprite ? "drawn" : "failed";
    this.sprite = sprite ?? MARKER;
    this.overlays = new Map(overlays.flatMap((overlay) => (overlay ? [[overlay, overlay] as const] : [])));
    this.refresh();
  }
}
