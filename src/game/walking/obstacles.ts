import { appendTo } from "../../base/collections.ts";
import type { Point } from "../../base/geometry.ts";
import { extentOf, type Ring, signedDistance } from "../../base/polygon.ts";
import { tileOf } from "../../protocol/units.ts";
import type { GameObject } from "../world/game-object.ts";
import type { World } from "../world/world.ts";

/** World units from a character's middle that have to be clear. Two things a tile apart leave a way between them. */
export const BODY_RADIUS = 3;

/** These have a box to click, and are walked over. */
const UNDERFOOT = /^gfx\/terobjs\/(plants|herbs|items)\/(?!trellis$)|^gfx\/borka\/body$/;
/** A gate's first state byte is 1 while it stands open. */
const GATE = /^gfx\/terobjs\/arch\/.*gate$/;

/** The largest buildings are some ten tiles across. A shape of more tiles than this is not a building's. */
const MAX_TILES_OF_A_SHAPE = 10_000;
/** Tiles this far apart share a key, which is far beyond sight. It keeps keys small integers. */
const KEY_PERIOD = 2 ** 14;

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x: x * BODY_RADIUS, y: y * BODY_RADIUS })));

/** Whether an object that has a footprint stands in a walker's way. What moves will have gone by then. */
export function mayBlock(world: World, object: GameObject): boolean {
  const { appearance } = object;
  if (!appearance || object.virtual || object.motion) return false;
  const name = world.nameOf(object) ?? "";
  const isOpenGate = GATE.test(name) && appearance.kind === "sprite" && appearance.data[0] === 1;
  return !isOpenGate && !UNDERFOOT.test(name);
}

/** What is in the way of a character that starts at one place. Ground that has not arrived counts as open. */
export class Obstacles {
  readonly #ringsByTile = new Map<number, { readonly ring: Ring; readonly clearance: number }[]>();
  readonly #barredTiles = new Map<number, boolean>();

  constructor(
    private readonly world: World,
    private readonly start: Point,
  ) {
    // Or a character on the brink could not take its first step.
    for (const { x, y } of CORNERS) this.#barredTiles.set(keyOf(tileOf({ x: start.x + x, y: start.y + y })), false);
  }

  /** A ring that the start lies in is passed over, and one that it is close to may be left but not approached. */
  add(ring: Ring): void {
    const clearance = Math.min(BODY_RADIUS, signedDistance(ring, this.start));
    const { min, max } = extentOf(ring);
    const first = tileOf({ x: min.x - BODY_RADIUS, y: min.y - BODY_RADIUS });
    const last = tileOf({ x: max.x + BODY_RADIUS, y: max.y + BODY_RADIUS });
    if (!(clearance > 0) || (last.x - first.x + 1) * (last.y - first.y + 1) > MAX_TILES_OF_A_SHAPE) return;
    const entry = { ring, clearance };
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) {
        const key = keyOf({ x, y });
        appendTo(this.#ringsByTile, key, entry);
      }
    }
  }

  readonly isFree = (point: Point): boolean => {
    for (const { x, y } of CORNERS) if (this.#isBarred(tileOf({ x: point.x + x, y: point.y + y }))) return false;
    const near = this.#ringsByTile.get(keyOf(tileOf(point)));
    return !near || near.every(({ ring, clearance }) => signedDistance(ring, point) >= clearance);
  };

  #isBarred(tile: Point): boolean {
    const key = keyOf(tile);
    let barred = this.#barredTiles.get(key);
    if (barred === undefined) {
      barred = this.world.ground.obstacleAt(tile) !== undefined;
      this.#barredTiles.set(key, barred);
    }
    return barred;
  }
}

function keyOf({ x, y }: Point): number {
  return (x & (KEY_PERIOD - 1)) + (y & (KEY_PERIOD - 1)) * KEY_PERIOD;
}
