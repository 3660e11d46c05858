import type { Size } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { PictureShape } from "../../game/world/props.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import * as ui from "../../ui/index.ts";
import { oneOf } from "../core/checks.ts";
import { ApiError } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import { ImageAsset, imageAsset } from "../data/assets/asset-kinds.ts";
import { WorldLayer, type WorldPainter } from "../game/world/world-layer.ts";
import { ANCHOR, type Anchor, Entities, stand } from "./entities.ts";
import { changeProp, Entity, type EntityInfo } from "./entity.ts";
import type { Standing } from "./stand.ts";

const FACINGS = ["fixed", "camera", "screen"] as const;

export type Facing = (typeof FACINGS)[number];

/** What a flat thing shows. */
export interface Face {
  /** In design pixels. */
  readonly size: Size;
  /** World units that one design pixel spans. */
  readonly unitsPerPixel: number;
  /** Another picture whenever the pixels have changed. `undefined` where nothing can be drawn. */
  picture(): ui.Picture | undefined;
}

export function shapeOfFace(face: Face, facing: Facing): PictureShape {
  const { size, unitsPerPixel } = face;
  let shown: ui.Picture | undefined;
  let revision = 0;
  return {
    kind: "picture",
    size: { w: size.w * unitsPerPixel, h: size.h * unitsPerPixel },
    facesCamera: facing === "camera",
    pixels() {
      const picture = face.picture()!;
      if (picture !== shown) revision++;
      shown = picture;
      return { source: picture.bitmap, revision };
    },
  };
}

/** A picture or a widget in the world. Where there is no 3D, it shows as if it faced the screen. */
export class FlatEntity extends Entity {
  readonly #face: Face;
  #facing: Facing = "fixed";
  #stopPainting: Cancel | undefined;

  constructor(scope: Scope, thing: Standing, face: Face) {
    super(scope, thing);
    this.#face = face;
    thing.own(() => this.#stopPainting?.());
    this.#present();
  }

  /** For when its face has another size. */
  static reshape(entity: FlatEntity): void {
    entity.#present();
    changeProp(entity, { shape: shapeOfFace(entity.#face, entity.#facing) });
  }

  /** `fixed` stands at its own angle, `camera` turns to the viewer, and `screen` keeps its size in pixels, over the world. */
  get facing() {
    return this.property(
      () => this.#facing,
      (facing: Facing) => {
        this.#facing = facing;
        FlatEntity.reshape(this);
      },
    );
  }

  protected override get particulars(): Partial<EntityInfo> {
    return { facing: this.#facing };
  }

  #present(): void {
    const thing = Entity.standingOf(this);
    thing.onScreen = this.#facing === "screen";
    const painted = thing.onScreen || !this.scope.client.views;
    this.#stopPainting?.();
    this.#stopPainting = painted && !thing.disposed ? this.scope.single(WorldLayer).add(this.#paint) : undefined;
  }

  readonly #paint: WorldPainter = (painter, view) => {
    const { prop, placed } = Entity.standingOf(this);
    const foot = placed ? view.project(prop.position, prop.lift) : undefined;
    prop.corners = undefined;
    if (!foot) return;
    const [w, h] = [this.#face.size.w * prop.scale, this.#face.size.h * prop.scale];
    const [x, y] = [Math.round(foot.x - w / 2), Math.round(foot.y - h)];
    prop.corners = [
      { x, y },
      { x: x + w, y },
      { x: x + w, y: y + h },
      { x, y: y + h },
    ];
    const { white } = ui.Palette;
    const tint = ui.faint(prop.tint ? ui.mix(white, prop.tint, prop.tint.a / 255) : white, prop.alpha);
    const picture = this.#face.picture();
    if (picture) painter.picture(picture, x, y, w, h, prop.tint || prop.alpha < 1 ? { tint } : undefined);
  };
}

declareVerbs(FlatEntity, "FlatEntity", { facing: { args: [["facing", oneOf(FACINGS)]] } });

/** An image of your own. In the world, it is a tile tall at scale 1. */
export class Sprite extends FlatEntity {
  /** The path of its file. */
  image(): string {
    return Entity.standingOf(this).name!;
  }

  protected override get particulars(): Partial<EntityInfo> {
    return { ...super.particulars, image: this.image() };
  }
}

declareVerbs(Sprite, "Sprite", {});

/** Your sprites. */
export class Sprites extends Entities<Sprite> {
  constructor(scope: Scope) {
    super(scope, "sprite");
  }

  /** Stands an image on the middle of its lower edge. */
  add(image: ImageAsset, anchor: Anchor): Sprite {
    const { scope } = this;
    const picture = ImageAsset.pictureOf(image);
    if (!picture) throw new ApiError(`Sprites.add: ${image} has been freed.`);
    const face = { size: picture, unitsPerPixel: TILE_SIZE / picture.h, picture: () => picture };
    const plan = { kind: "sprite", shape: shapeOfFace(face, "fixed"), anchor, name: image.path() } as const;
    return stand(scope, plan, (thing) => new Sprite(scope, thing, face));
  }
}

declareVerbs(Sprites, "Sprites", { add: { args: [["image", imageAsset], ANCHOR] } });
