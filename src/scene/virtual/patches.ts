import { Group } from "three";
import { type Rgba, rgba } from "../../base/color.ts";
import { distance, type Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { extentOf, signedDistance } from "../../base/polygon.ts";
import { VIEW_REACH } from "../../game/world/map.ts";
import type { PatchShape, Prop, Props } from "../../game/world/props.ts";
import { TILE_SIZE, tileOf } from "../../protocol/units.ts";
import type { Relief } from "../terrain/relief.ts";
import { type LaidPatch, PatchLayer } from "./patch-layer.ts";

/** World units round a shape that its soft edge may cover. */
const FRINGE = 0.5;
/** Patches are cut off at the reach of sight, and laid again when the centre has moved this many world units. */
const RELAY_AFTER = 10 * TILE_SIZE;
/** Keeps a corner's height that of its own tile, where a cliff runs along the tile's edge. */
const INSIDE = 1e-3;

const CLEAR = rgba(0, 0, 0, 0);
const UNDRESSED = rgba(255, 255, 255, 110);

interface Entry {
  laid: LaidPatch | undefined;
  at: Point;
}

/** Draws the props that lie on the ground, in two draw calls: those that things can hide, and those that show through. */
export class Patches extends Owner {
  readonly object = new Group();
  readonly #layers = [this.own(new PatchLayer(true)), this.own(new PatchLayer(false))] as const;
  readonly #entries = new Map<Prop, Entry>();
  /** Lowest first. It is sorted again when a patch has come or gone. */
  #order: [Prop, Entry][] | undefined;
  #centre: Point | undefined;
  #stale = false;

  constructor(
    private readonly props: Props,
    private readonly relief: Relief,
  ) {
    super();
    this.object.add(...this.#layers.map(({ mesh }) => mesh));
    for (const prop of props) this.#note(prop);
    this.own(props.onChange((prop) => this.#note(prop)));
    this.own(relief.onChange(() => (this.#centre = undefined)));
  }

  update(centre: Point): void {
    const everything = !this.#centre || distance(centre, this.#centre) > RELAY_AFTER;
    if (everything) this.#centre = centre;
    this.#order ??= [...this.#entries].sort(([a], [b]) => a.order - b.order);
    for (const [prop, entry] of this.#order) {
      const at = prop.position;
      if (entry.laid && !everything && at.x === entry.at.x && at.y === entry.at.y) continue;
      entry.at = at;
      entry.laid = { texels: texelsOf(prop), tiles: this.#tilesOf(prop, this.#centre!) };
      this.#stale = true;
    }
    if (!this.#stale) return;
    this.#stale = false;
    for (const [index, layer] of this.#layers.entries()) {
      const own = this.#order.filter(([{ shape }]) => (shape as PatchShape).occluded === (index === 0));
      layer.show(own.map(([, { laid }]) => laid!));
    }
  }

  #note(prop: Prop): void {
    if (prop.shape.kind !== "patch") return;
    const entry = this.#entries.get(prop);
    const shown = this.props.has(prop);
    this.#stale = true;
    if (entry && shown) {
      entry.laid = undefined;
      return;
    }
    this.#order = undefined;
    if (shown) this.#entries.set(prop, { laid: undefined, at: prop.at });
    else this.#entries.delete(prop);
  }

  #tilesOf({ rings }: Prop, centre: Point): Float32Array {
    const { min, max } = extentOf(rings.flat());
    const reach = VIEW_REACH + RELAY_AFTER;
    const from = { x: Math.max(min.x - FRINGE, centre.x - reach), y: Math.max(min.y - FRINGE, centre.y - reach) };
    const to = { x: Math.min(max.x + FRINGE, centre.x + reach), y: Math.min(max.y + FRINGE, centre.y + reach) };
    const [first, last] = [tileOf(from), tileOf(to)];
    const tiles: number[] = [];
    for (let row = first.y; row <= last.y; row++) {
      const [top, bottom] = [Math.max(from.y, row * TILE_SIZE), Math.min(to.y, (row + 1) * TILE_SIZE)];
      for (let column = first.x; column <= last.x; column++) {
        const [left, right] = [Math.max(from.x, column * TILE_SIZE), Math.min(to.x, (column + 1) * TILE_SIZE)];
        const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
        if (!rings.some((ring) => signedDistance(ring, middle) < TILE_SIZE)) continue;
        const heights = [top + INSIDE, bottom - INSIDE].flatMap((y) =>
          [left + INSIDE, right - INSIDE].map((x) => this.relief.heightAt({ x, y }) ?? Number.NaN),
        );
        if (!heights.some(Number.isNaN)) tiles.push(left, top, right, bottom, ...heights, 0);
      }
    }
    return Float32Array.from(tiles);
  }
}

/** An edge is its outward normal, its line's distance from the patch's place, and 1 if it is the last of its piece. */
function texelsOf({ shape, position, angle, scale, alpha, tint }: Prop): Float32Array {
  const { rings, border } = shape as PatchShape;
  const edges = rings.flatMap((ring) =>
    ring.map((to, index) => {
      const from = ring.at(index - 1)!;
      const length = distance(from, to);
      const [x, y] = [(to.y - from.y) / length, (from.x - to.x) / length];
      return [x, y, x * to.x + y * to.y, Number(index === ring.length - 1)];
    }),
  );
  const parts = ({ r, g, b, a }: Rgba): number[] => [r, g, b, a].map((part) => part / 255);
  return Float32Array.from([
    ...[position.x, position.y, Math.cos(angle), Math.sin(angle)],
    ...parts(tint ?? (border ? CLEAR : UNDRESSED)),
    ...parts(border?.color ?? CLEAR),
    ...[edges.length, border?.width ?? 0, scale, alpha],
    ...edges.flat(),
  ]);
}
