import { distance, lerp, type Point } from "../../base/geometry.ts";
import type { Pending } from "../../base/pending.ts";
import { type Ring, signedDistance } from "../../base/polygon.ts";
import { inSight, straighten, WaySearch } from "../../base/ways.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import type { GameObject } from "../world/game-object.ts";
import type { World } from "../world/world.ts";
import { BODY_RADIUS, mayBlock, Obstacles } from "./obstacles.ts";

// Lengths are in world units.

/** From the goal, that count as being there. */
export const ARRIVED = 1;
/** The server never says "blocked": it only stops the character, or never starts it. This long at rest is the answer. */
export const REST_SECONDS = 1.5;

/** Fine enough to find a gap of one tile, less a body. */
const LATTICE = TILE_SIZE / 4;
/** From an object's footprint, that count as being at it. */
const REACH = BODY_RADIUS + LATTICE;
/** The way is planned afresh after this much, as more objects come into sight. */
const REPLAN_AFTER = 25 * TILE_SIZE;
/** These keep one tick's share of the work to a millisecond or two. */
const VISITS_PER_TICK = 500;
const OBJECTS_PER_TICK = 500;
/** The lattice points of some 110 by 110 tiles, which is all that a character can see. */
const MAX_VISITS = 200_000;
/** A resource that takes longer than this to load is not waited for. */
const PATIENCE_SECONDS = 5;
/** Legs that may end short, against things that the client cannot see, before the walk is given up. */
const MAX_BUMPS = 6;
/** Plans in a row that may leave the goal no nearer. A long way round takes a dozen. */
const MAX_FRUITLESS_PLANS = 40;

interface Walker {
  readonly world: World;
  /** `undefined` once the character has left the world. */
  body(): GameObject | undefined;
  /** Orders a straight walk. */
  click(to: Point): void;
}

/** Each `yield` waits for the next tick, and is given its seconds. */
type Ticks<Result> = Generator<void, Result, number>;

/** Walks to a place, or up to an object, round what is in the way. Gives whether it got there. */
export function* walkTo(walker: Walker, target: Point | GameObject): Ticks<boolean> {
  const { world } = walker;
  const bumps: Ring[] = [];
  let closest = Number.POSITIVE_INFINITY;
  for (let fruitless = 0; fruitless < MAX_FRUITLESS_PLANS && bumps.length <= MAX_BUMPS; fruitless++) {
    const obstacles = yield* survey(walker, bumps);
    const from = walker.body()?.position;
    if (!from || !obstacles || ("id" in target && world.objects.get(target.id) !== target)) return false;
    const remaining = remainingTo(world, target);
    if (remaining(from) <= 0) return true;
    if (remaining(from) < closest) [closest, fruitless] = [remaining(from), 0];

    const way = yield* plan(from, target, remaining, obstacles);
    if (!way) return false;
    let [at, walked] = [from, 0];
    for (const corner of straighten(from, way, obstacles.isFree)) {
      const reached = yield* stride(walker, corner);
      if (!reached) return false;
      if (distance(reached, corner) > ARRIVED) {
        bumps.push(squareAhead(reached, corner));
        break;
      }
      walked += distance(at, corner);
      at = corner;
      if (walked > REPLAN_AFTER) break;
    }
  }
  return false;
}

function remainingTo(world: World, target: Point | GameObject): (point: Point) => number {
  if (!("id" in target)) return (point) => distance(point, target) - ARRIVED;
  const { position } = target;
  const rings = world.footprints.ringsOf(target);
  return (point) => Math.min(distance(point, position), ...rings.map((ring) => signedDistance(ring, point))) - REACH;
}

/** `undefined` if the character has gone meanwhile. */
function* survey({ world, body }: Walker, bumps: readonly Ring[]): Ticks<Obstacles | undefined> {
  const loads: Pending<unknown>[] = [world.ground.loaded()];
  const blocking: GameObject[] = [];
  for (const object of [...world.objects]) {
    if (object === body() || !mayBlock(world, object)) continue;
    const load = world.footprints.of(object)!;
    if (load.state === "waiting") loads.push(load);
    if (blocking.push(object) % OBJECTS_PER_TICK === 0) yield;
  }
  for (let waited = 0; waited < PATIENCE_SECONDS && loads.some(({ state }) => state === "waiting"); ) waited += yield;
  const start = body()?.position;
  if (!start) return undefined;
  const obstacles = new Obstacles(world, start);
  for (const ring of bumps) obstacles.add(ring);
  for (const [index, object] of blocking.entries()) {
    for (const ring of world.footprints.ringsOf(object)) obstacles.add(ring);
    if ((index + 1) % OBJECTS_PER_TICK === 0) yield;
  }
  return obstacles;
}

/** Points a lattice step apart. `undefined` if there is no way. */
function* plan(
  from: Point,
  target: Point | GameObject,
  remaining: (point: Point) => number,
  { isFree }: Obstacles,
): Ticks<Point[] | undefined> {
  const exact = "id" in target ? undefined : target;
  if (exact && !isFree(exact)) return undefined;
  const isLastStep = (point: Point): boolean =>
    distance(point, exact!) <= 2 * LATTICE && inSight(point, exact!, isFree);
  const search = new WaySearch(from, (point) => (exact && isLastStep(point) ? 0 : remaining(point)), isFree, LATTICE);
  for (let visits = 0; visits < MAX_VISITS && !search.advance(VISITS_PER_TICK).ended; visits += VISITS_PER_TICK) yield;
  if (!search.found) return undefined;
  return exact ? [...search.way, exact] : search.way;
}

/** Walks one straight leg. Gives where the character came to rest, or `undefined` if it has gone. */
function* stride({ body, click }: Walker, to: Point): Ticks<Point | undefined> {
  click(to);
  for (let rested = 0; ; ) {
    const seconds = yield;
    const walker = body();
    if (!walker) return undefined;
    rested = walker.speed > 0 ? 0 : rested + seconds;
    if (rested >= REST_SECONDS || (walker.speed === 0 && distance(walker.position, to) <= ARRIVED))
      return walker.position;
  }
}

/** Stands for whatever stopped a character that was on its way to `goal`. */
function squareAhead(stopped: Point, goal: Point): Ring {
  const share = (2 * BODY_RADIUS) / distance(stopped, goal);
  const [x, y] = [lerp(stopped.x, goal.x, share), lerp(stopped.y, goal.y, share)];
  const half = BODY_RADIUS;
  return [
    { x: x - half, y: y - half },
    { x: x + half, y: y - half },
    { x: x + half, y: y + half },
    { x: x - half, y: y + half },
  ];
}
