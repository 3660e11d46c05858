import type { Clock } from "../../base/clock.ts";
import { Emitter } from "../../base/emitter.ts";
import type { Report } from "../../base/errors.ts";
import type { Cancel } from "../../base/owner.ts";
import { encodeHeights, encodeMarker, encodeTiling, type Ground } from "../../protocol/hmap/index.ts";
import type { Marker } from "./markers.ts";
import { encodePlaces, type Places } from "./places.ts";
import type { MapChanges, MapStore } from "./store.ts";

/** A grid's ground, and when it was seen, in milliseconds since 1970. */
export interface Recorded extends Ground {
  seen: number;
}

/** After a write has failed, as on a full disk. */
const RETRY_MILLISECONDS = 5000;
/** 50 MB, and some hours of walking. It is reached only where nothing can be saved, and then the oldest go. */
const MAX_UNSAVED_GROUNDS = 1024;

/** What has changed, by key. The values are read when the batch is sent. */
class Batch {
  readonly places = new Set<bigint>();
  readonly grounds = new Set<bigint>();
  readonly revisits = new Map<bigint, number>();
  readonly markers = new Set<Marker>();
  /** Grids have moved or gone, which the store's overviews will show only after this batch. */
  rearranges = false;
  adoptsStaged = false;

  get isEmpty(): boolean {
    return this.places.size + this.grounds.size + this.revisits.size + this.markers.size === 0 && !this.adoptsStaged;
  }

  absorb(earlier: Batch): void {
    for (const id of earlier.places) this.places.add(id);
    for (const id of earlier.grounds) this.grounds.add(id);
    for (const [id, seen] of earlier.revisits) this.revisits.set(id, this.revisits.get(id) ?? seen);
    for (const marker of earlier.markers) this.markers.add(marker);
    this.rearranges ||= earlier.rearranges;
    this.adoptsStaged ||= earlier.adoptsStaged;
  }
}

/** Sends a map's changes to its store. They gather while a batch is on its way, so the disk sets the pace. */
export class Journal {
  /** The ground that the store lacks. */
  readonly unsaved = new Map<bigint, Recorded>();
  readonly #rearranged = new Emitter();
  /** The store has taken a batch that moved or removed grids, or that brought an import. */
  readonly onRearranged = this.#rearranged.event;
  /** Absent where nothing is saved. */
  store: Pick<MapStore, "write"> | undefined;
  #batch = new Batch();
  #underWay: Promise<void> | undefined;
  #held = false;
  #retry: Cancel | undefined;

  constructor(
    private readonly places: Pick<Places, "of">,
    private readonly context: { readonly clock: Clock; readonly report: Report },
  ) {}

  place(id: bigint, wasPlaced: boolean): void {
    this.#note((batch) => {
      batch.places.add(id);
      batch.rearranges ||= wasPlaced;
    });
  }

  ground(id: bigint, recorded: Recorded): void {
    this.unsaved.delete(id);
    this.unsaved.set(id, recorded);
    if (this.unsaved.size > MAX_UNSAVED_GROUNDS) this.unsaved.delete(this.unsaved.keys().next().value!);
    this.#note((batch) => batch.grounds.add(id));
  }

  revisit(id: bigint, seen: number): void {
    this.#note((batch) => batch.revisits.set(id, seen));
  }

  marker(marker: Marker): void {
    this.#note((batch) => batch.markers.add(marker));
  }

  /** Saves all that `work` changes in one batch with the staged ground, so that an import is whole or absent. */
  async withStaged(work: () => Promise<void>): Promise<void> {
    this.#held = true;
    try {
      await work();
      this.#batch.adoptsStaged = true;
    } finally {
      this.#held = false;
    }
    await this.flush();
  }

  /** Sends what waits during this call, and settles once all is on disk. */
  flush(): Promise<void> {
    const { store } = this;
    const batch = this.#batch;
    if (!store || this.#held || batch.isEmpty) return this.#underWay ?? Promise.resolve();
    this.#batch = new Batch();
    const sent = new Map([...this.unsaved].filter(([id]) => batch.grounds.has(id)));
    const writing: Promise<void> = store
      .write(this.#changesOf(batch, sent))
      .finally(() => {
        if (this.#underWay === writing) this.#underWay = undefined;
      })
      .then(
        () => {
          for (const [id, recorded] of sent) if (this.unsaved.get(id) === recorded) this.unsaved.delete(id);
          if (batch.rearranges || batch.adoptsStaged) this.#rearranged.emit();
          this.#flushIfIdle();
        },
        (error) => {
          this.#batch.absorb(batch);
          this.#planRetry();
          throw error;
        },
      );
    this.#underWay = writing;
    return writing;
  }

  /** The last batch is sent during this call. */
  close(): Promise<void> {
    const flushed = this.flush();
    this.store = undefined;
    this.#retry?.();
    return flushed;
  }

  #note(change: (batch: Batch) => unknown): void {
    if (!this.store) return;
    if (this.#batch.isEmpty) queueMicrotask(() => this.#flushIfIdle());
    change(this.#batch);
  }

  #flushIfIdle(): void {
    if (this.#underWay || this.#retry) return;
    this.flush().catch((error) => this.context.report("saving the map", error));
  }

  #planRetry(): void {
    if (!this.store) return;
    this.#retry ??= this.context.clock.after(RETRY_MILLISECONDS, () => {
      this.#retry = undefined;
      this.#flushIfIdle();
    });
  }

  #changesOf(batch: Batch, grounds: ReadonlyMap<bigint, Recorded>): MapChanges {
    const grids = [...batch.places];
    const markers = [...batch.markers];
    const places = grids.map((id) => this.places.of(id));
    return {
      places: encodePlaces(places.filter((place) => place !== undefined)),
      removedGrids: grids.filter((_, index) => !places[index]),
      markers: markers.filter(({ removed }) => !removed).map((marker) => [marker.id, encodeMarker(marker)]),
      removedMarkers: markers.filter(({ removed }) => removed).map(({ id }) => id),
      grounds: [...grounds].map(([id, ground]) => [
        id,
        { seen: ground.seen, tiling: encodeTiling(ground), heights: encodeHeights(ground.heights) },
      ]),
      revisits: [...batch.revisits],
      adoptsStaged: batch.adoptsStaged,
    };
  }
}
