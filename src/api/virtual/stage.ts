import { mat3, vec3 } from "gl-matrix";
import { add, contains, ORIGIN, type Point, subtract } from "../../base/geometry.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import * as ui from "../../ui/index.ts";
import type { Face } from "./pictures.ts";

/** Design pixels to a tile. */
const PIXELS_PER_TILE = 100;
/** Texture pixels to a design pixel, which keeps text sharp under a camera that is close. */
const SHARPNESS = 2;
/** Stages lie in a row to the left of the screen, this many pixels apart. No widget is as wide. */
const SPACING = 20_000;
/** So that the row stays within the toolkit's 32 bits. */
const PLACES = 100_000;

/** Holds a widget beyond the screen's edge, where it lives as ever, and gives its picture. */
export class Stage extends ui.Widget implements Face {
  override readonly type = "WidgetSurface";
  readonly unitsPerPixel = TILE_SIZE / PIXELS_PER_TILE;
  /** How often its picture has been drawn anew. */
  uploads = 0;
  /** Made when it is first drawn, which in a client with no graphics is never. */
  #texture: ui.WidgetTexture | undefined;
  #picture: ui.Picture | undefined;

  /** `place` tells it from other stages. */
  constructor(tree: ui.Tree, place: number) {
    super(tree);
    this.move({ x: -SPACING * (1 + (place % PLACES)), y: 0 });
  }

  get size() {
    return { w: Math.max(1, this.w), h: Math.max(1, this.h) };
  }

  picture(): ui.Picture | undefined {
    if (!this.tree.toolkit.rasters) return undefined;
    this.#texture ??= this.own(new ui.WidgetTexture(this));
    if (this.#texture.update(SHARPNESS).length > 0 || !this.#picture) {
      this.#picture = new ui.Picture(this.#texture.canvas, SHARPNESS);
      this.uploads++;
    }
    return this.#picture;
  }

  /** The widget stays in the corner, even if its title bar is dragged. */
  override childChanged(child: ui.Widget): void {
    if (child.parent !== this) return;
    child.move(ORIGIN);
    this.resize(child);
  }

  /** From a point of the stage, in root coordinates, to the screen. `corners` are where its own show. */
  outward(point: Point, corners: readonly Point[]): Point | undefined {
    if (!contains({ ...this.rootBox, w: this.w + 1, h: this.h + 1 }, point)) return undefined;
    const { x, y } = subtract(point, this);
    return through(fromUnitSquare(corners), { x: x / this.size.w, y: y / this.size.h });
  }

  /** The reverse, for any pixel. */
  inward(pixel: Point, corners: readonly Point[]): Point {
    const { x, y } = through(mat3.invert(mat3.create(), fromUnitSquare(corners)) ?? mat3.create(), pixel);
    // A pixel that `outward` gave comes back as it was, although the matrices are of single precision.
    const whole = (value: number): number => Math.floor(value + 0.01);
    return add(this, { x: whole(x * this.w), y: whole(y * this.h) });
  }
}

/** The perspective that takes the unit square to four corners, clockwise from the top left. */
function fromUnitSquare([a = ORIGIN, b = ORIGIN, c = ORIGIN, d = ORIGIN]: readonly Point[]): mat3 {
  const [across, down, skew] = [subtract(b, c), subtract(d, c), subtract(add(a, c), add(b, d))];
  const cross = (first: Point, second: Point): number => first.x * second.y - first.y * second.x;
  const [g, h] = [cross(skew, down) / cross(across, down), cross(across, skew) / cross(across, down)];
  return [b.x - a.x + g * b.x, b.y - a.y + g * b.y, g, d.x - a.x + h * d.x, d.y - a.y + h * d.y, h, a.x, a.y, 1];
}

function through(matrix: mat3, { x, y }: Point): Point {
  const [across = 0, down = 0, weight = 1] = vec3.transformMat3([0, 0, 0], [x, y, 1], matrix);
  return { x: across / weight, y: down / weight };
}
