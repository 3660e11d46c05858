import type { Clock } from "../../base/clock.ts";
import type { Report } from "../../base/errors.ts";
import { decodeHeights, decodeTiling, type Tiling } from "../../protocol/hmap/index.ts";
import type { Journal, Recorded } from "./journal.ts";
import { MAX_LEVEL, OverviewBuilder, type Square, squareKey, squareOver } from "./overview.ts";
import type { Places } from "./places.ts";
import { Recent } from "./recent.ts";
import type { MapStore } from "./store.ts";

/** Reads for drawing that are under way. With few, a view that has moved on does not wait for what it has left. */
const MAX_READS = 24;

interface Overview {
  readonly tiling: Tiling | undefined;
  /** It is out of date unless this is the map's. */
  edition: number;
}

const OUTDATED = -1;

interface GroundsContext {
  readonly clock: Clock;
  readonly report: Report;
  readonly places: Places;
  readonly journal: Journal;
  /** Something that was asked for has come, or has changed. */
  changed(): void;
}

/** The ground of a map, read from its store as it is asked for. Nothing here waits: what has not come is `undefined`. */
export class Grounds {
  store: Pick<MapStore, "ground" | "overview"> | undefined;
  /** `null` for a grid that has no ground. */
  readonly #grids: Recent<bigint, Recorded | null>;
  readonly #overviews: Recent<string, Overview>;
  readonly #gridReads = new Map<bigint, Promise<Recorded | undefined>>();

  readonly #overviewReads = new Set<string>();
  #edition = 0;

  constructor(private readonly context: GroundsContext) {
    this.#grids = new Recent(context.clock);
    this.#overviews = new Recent(context.clock);
  }

  /** Whether anything that was asked for is still on its way. */
  get busy(): boolean {
    return this.#gridReads.size + this.#overviewReads.size > 0;
  }

  of(id: bigint): Recorded | undefined {
    const held = this.#held(id);
    if (held === undefined && this.#hasRoom && this.context.places.of(id)) void this.load(id);
    return held ?? undefined;
  }

  /** Whether it has been asked for, and has no ground that can be read. */
  lacks(id: bigint): boolean {
    return this.#held(id) === null;
  }

  /** A grid that cannot be read is reported, and counts as having no ground. */
  load(id: bigint): Promise<Recorded | undefined> {
    const held = this.#held(id);
    if (held !== undefined || !this.store) return Promise.resolve(held ?? undefined);
    if (!this.#gridReads.has(id)) this.#gridReads.set(id, this.#readGrid(this.store, id));
    return this.#gridReads.get(id)!;
  }

  /** An overview that is out of date is given until the new one has come. */
  tiling(square: Square): Tiling | undefined {
    if (square.level === 0) {
      const place = this.context.places.at(square.segment, square);
      return place && this.of(place.id);
    }
    const key = squareKey(square);
    const held = this.#overviews.get(key);
    if (held?.edition !== this.#edition && this.#hasRoom && !this.#overviewReads.has(key)) {
      void this.#readOverview(square, key);
    }
    return held?.tiling;
  }

  put(id: bigint, recorded: Recorded): void {
    const place = this.context.places.of(id);
    if (!place) return;
    this.#grids.set(id, recorded);
    this.context.journal.ground(id, recorded);
    for (let level = 1; level <= MAX_LEVEL; level++) {
      const key = squareKey(squareOver(place, level));
      const held = this.#overviews.peek(key);
      if (held) held.edition = OUTDATED;
    }
    this.context.changed();
  }

  forget(id: bigint): void {
    this.#grids.delete(id);
    this.context.journal.unsaved.delete(id);
  }

  /** For when grids have moved. */
  outdateOverviews(): void {
    this.#edition++;
    this.context.changed();
  }

  /** For when the store has ground that did not come from here. */
  forgetSaved(): void {
    this.#grids.clear();
    this.outdateOverviews();
  }

  get #hasRoom(): boolean {
    return this.#gridReads.size + this.#overviewReads.size < MAX_READS;
  }

  #held(id: bigint): Recorded | null | undefined {
    const recent = this.#grids.get(id);
    return this.context.journal.unsaved.get(id) ?? recent;
  }

  async #readGrid(store: Pick<MapStore, "ground">, id: bigint): Promise<Recorded | undefined> {
    const read = await store
      .ground(id)
      .then(
        (stored) =>
          stored && { seen: stored.seen, ...decodeTiling(stored.tiling), heights: decodeHeights(stored.heights) },
      )
      .catch(this.#failed);
    this.#gridReads.delete(id);
    const recorded = this.#held(id) ?? read;
    this.#grids.set(id, recorded ?? null);
    this.context.changed();
    return recorded;
  }

  async #readOverview(square: Square, key: string): Promise<void> {
    const edition = this.#edition;
    this.#overviewReads.add(key);
    const stored = await this.store
      ?.overview(square)
      .then((answer) => (typeof answer === "string" ? answer : decodeTiling(answer)))
      .catch(this.#failed);
    this.#overviewReads.delete(key);
    if (stored !== "unfinished") {
      const tiling = this.#withUnsaved(square, stored === "unexplored" ? undefined : stored);
      this.#overviews.set(key, { tiling, edition });
    }
    this.context.changed();
  }

  /** The store answers in order, so whatever its answer lacks is still unsaved. */
  #withUnsaved(square: Square, stored: Tiling | undefined): Tiling | undefined {
    const { journal, places } = this.context;
    let builder: OverviewBuilder | undefined;
    for (const [id, recorded] of journal.unsaved) {
      const place = places.of(id);
      const over = place && squareOver(place, square.level);
      if (!place || over?.segment !== square.segment || over.x !== square.x || over.y !== square.y) continue;
      builder ??= stored ? new OverviewBuilder(square).add(stored, square) : new OverviewBuilder(square);
      builder.add(recorded, { ...place, level: 0 });
    }
    return builder?.finish() ?? stored;
  }

  readonly #failed = (error: unknown): undefined => void this.context.report("reading the map", error);
}
