import { hexColor, type Rgba } from "../../base/color.ts";
import { distance, type Point, type Size } from "../../base/geometry.ts";
import { mapPending, type Pending } from "../../base/pending.ts";
import { signedDistance } from "../../base/polygon.ts";
import type { WorldTarget } from "../../game/models/map-view.ts";
import type { GameObject } from "../../game/world/game-object.ts";
import type { Prop } from "../../game/world/props.ts";
import { TILE_SIZE, tileOf } from "../../protocol/units.ts";
import { type Painter, Palette, type Picture } from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";

const TILE_PIXELS = 12;
const PIXELS_PER_UNIT = TILE_PIXELS / TILE_SIZE;
const MARK_RADIUS = 4;
const UNKNOWN_GROUND = hexColor(0x3a352c);
const PLANT = hexColor(0x24521f);

/** The world from straight above, north up, with a dot for each object: what a client with no 3D shows and clicks. */
export class FlatView {
  readonly #colors = new Map<number, Pending<Rgba>>();

  constructor(
    private readonly context: HudContext,
    private readonly size: Size,
    private readonly centre: () => Point,
  ) {}

  project(position: Point): Point {
    const { x, y } = this.centre();
    return {
      x: Math.round(this.size.w / 2 + (position.x - x) * PIXELS_PER_UNIT),
      y: Math.round(this.size.h / 2 + (position.y - y) * PIXELS_PER_UNIT),
    };
  }

  pick(pixel: Point): WorldTarget {
    const ground = this.#unproject(pixel);
    const { objects, looks, props } = this.context.game.world;
    const isAt = (position: Point): boolean => distance(this.project(position), pixel) <= MARK_RADIUS;
    const object = [...objects].findLast(
      ({ id, virtual, position }) => !virtual && looks.of(id).visible && isAt(position),
    );
    const covers = ({ corners, position }: Prop): boolean =>
      corners ? signedDistance(corners, pixel) <= 0 : isAt(position);
    const prop = [...props].findLast((each) => each.clickable && each.shape.kind !== "patch" && covers(each));
    return { ground, prop, hit: object && { objectId: object.id, part: -1 } };
  }

  paint(painter: Painter, player: GameObject | undefined): void {
    const { world } = this.context.game;
    const first = tileOf(this.#unproject({ x: 0, y: 0 }));
    const corner = this.project({ x: first.x * TILE_SIZE, y: first.y * TILE_SIZE });
    for (let row = 0, top = corner.y; top < this.size.h; row++, top += TILE_PIXELS) {
      for (let column = 0, left = corner.x; left < this.size.w; column++, left += TILE_PIXELS) {
        const tile = world.map.tile({ x: first.x + column, y: first.y + row });
        painter.fill(left, top, TILE_PIXELS, TILE_PIXELS, tile === undefined ? Palette.pitch : this.#colorOf(tile));
      }
    }
    for (const prop of world.props) this.#paintProp(painter, prop);
    for (const object of world.objects) {
      const { visible, tint } = world.looks.of(object.id);
      if (visible && object !== player) this.#mark(painter, object, tint ?? this.#inkOf(object), MARK_RADIUS);
    }
    if (player) this.#mark(painter, player, Palette.white, MARK_RADIUS + 2);
  }

  #unproject(pixel: Point): Point {
    const { x, y } = this.centre();
    return {
      x: x + (pixel.x - this.size.w / 2) / PIXELS_PER_UNIT,
      y: y + (pixel.y - this.size.h / 2) / PIXELS_PER_UNIT,
    };
  }

  #paintProp(painter: Painter, prop: Prop): void {
    const { shape, tint } = prop;
    // A picture is painted over the view by whoever stood it.
    if (shape.kind === "picture") return;
    const stroke = shape.kind === "patch" ? shape.border?.color : undefined;
    if (shape.kind !== "patch") this.#mark(painter, prop, tint ?? Palette.frost, MARK_RADIUS);
    for (const ring of prop.rings) {
      painter.polygon(
        ring.map((corner) => this.project(corner)),
        { fill: tint, stroke },
      );
    }
  }

  #mark(painter: Painter, object: GameObject | Prop, fill: Rgba, radius: number): void {
    const { x, y } = this.project(object.position);
    painter.box(x - radius, y - radius, 2 * radius, 2 * radius, { radius, fill, stroke: Palette.pitch });
  }

  #inkOf(object: GameObject): Rgba {
    if (object.appearance?.kind === "composite") return Palette.ember;
    return /\/(trees|bushes|herbs|plants)\//.test(this.context.game.world.nameOf(object) ?? "")
      ? PLANT
      : Palette.lightWood;
  }

  /** A tileset's image is its picture on a map. */
  #colorOf(tile: number): Rgba {
    const { game, pictures } = this.context;
    if (!this.#colors.has(tile)) {
      const tileset = game.resources.load(game.world.map.tileset(tile)!);
      this.#colors.set(
        tile,
        mapPending(pictures.of(tileset), (picture) => this.#meanOf(picture)),
      );
    }
    return this.#colors.get(tile)?.value ?? UNKNOWN_GROUND;
  }

  #meanOf({ bitmap }: Picture): Rgba {
    const pixel = this.context.pictures.graphics!.createCanvas(1, 1).getContext("2d");
    pixel.imageSmoothingQuality = "high";
    pixel.drawImage(bitmap, 0, 0, 1, 1);
    const [r = 0, g = 0, b = 0] = pixel.getImageData(0, 0, 1, 1).data;
    return { r, g, b, a: 255 };
  }
}
