import type { Point } from "../../base/geometry.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import { chain } from "../../base/pending.ts";
import type { Ground } from "../../protocol/hmap/index.ts";
import { type Grid, gridKey } from "../world/grid.ts";
import type { World } from "../world/world.ts";
import type { ExploredMap } from "./explored-map.ts";
import { type Frame, frameOf, type Sighting } from "./places.ts";
import { groundOf, isSameGround, underPassingTiles } from "./record-ground.ts";
import { MAX_MAP_GRIDS } from "./store.ts";

/** A grid that is seen again unchanged has its time written anew if that is older than this. */
const REVISIT_MILLISECONDS = 60_000;

interface InSight extends Sighting {
  /** Its place has been recorded. */
  joined: boolean;
  stopWaiting?: Cancel;
}

/** Writes the grids that one session is sent into a map. */
export class Recorder extends Owner {
  /** The grids that are known to lie as their coordinates say, by those coordinates. */
  readonly #inSight = new Map<string, InSight>();

  constructor(
    private readonly world: World,
    private readonly map: ExploredMap,
  ) {
    super();
    this.own(world.map.onGrid((grid) => this.#see(grid)));
    this.own(world.map.onDrop(({ coord }) => this.#lose(gridKey(coord))));
    this.own(() => this.#loseAll());
    for (const grid of world.map.grids) this.#see(grid);
  }

  /** How the session's grid coordinates lie on the map. The grid at `near` is asked first. */
  frame(near: Point): Frame | undefined {
    const frameBy = (seen: InSight | undefined): Frame | undefined => {
      const place = seen && this.map.ready ? this.map.places.of(seen.id) : undefined;
      return seen && place && frameOf(place, seen);
    };
    let frame = frameBy(this.#inSight.get(gridKey(near)));
    if (!frame) for (const seen of this.#inSight.values()) frame ??= frameBy(seen);
    return frame;
  }

  #see(grid: Grid): void {
    const key = gridKey(grid.coord);
    const id = BigInt.asIntN(64, grid.id);
    // Other ground at the same coordinates means that the character has been moved, and the rest is of the old place.
    if ((this.#inSight.get(key)?.id ?? id) !== id) this.#loseAll();
    this.#lose(key);
    if (id === 0n) return;
    const seen: InSight = { id, ...grid.coord, joined: false };
    this.#inSight.set(key, seen);
    const ground = chain(this.map.opened, () => groundOf(this.world, grid));
    seen.stopWaiting = ground.whenSettled(() => {
      const recorded = ground.value ? this.#record(seen, ground.value) : Promise.reject(ground.error);
      recorded.catch((error) => this.map.context.report("recording the map", error));
    });
  }

  async #record(seen: InSight, ground: Ground): Promise<void> {
    const { places, grounds, journal } = this.map;
    const { id } = seen;
    const isNew = !places.of(id);
    if (isNew && places.size >= MAX_MAP_GRIDS) throw new Error(`it is full, with ${MAX_MAP_GRIDS} grids`);
    const others = [...this.#inSight.values()].filter((other) => other.joined && places.of(other.id));
    places.join([...others, seen], true);
    seen.joined = true;
    const before = isNew ? undefined : await grounds.load(id);
    const kept = before ? await underPassingTiles(ground, before, this.world.resources.pool) : ground;
    const latest = this.#inSight.get(gridKey(seen));
    if (latest && latest !== seen && latest.id === id) return;
    const now = Date.now();
    if (!before || !isSameGround(kept, before)) grounds.put(id, { ...kept, seen: now });
    else if (Math.abs(now - before.seen) > REVISIT_MILLISECONDS) {
      before.seen = now;
      journal.revisit(id, now);
    }
  }

  #lose(key: string): void {
    this.#inSight.get(key)?.stopWaiting?.();
    this.#inSight.delete(key);
  }

  #loseAll(): void {
    for (const key of this.#inSight.keys()) this.#lose(key);
  }
}
