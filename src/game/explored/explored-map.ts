import type { Clock } from "../../base/clock.ts";
import { Emitter } from "../../base/emitter.ts";
import { messageOf, type Report } from "../../base/errors.ts";
import { Deferred, type Pending } from "../../base/pending.ts";
import { decodeMarker } from "../../protocol/hmap/index.ts";
import { Grounds } from "./grounds.ts";
import { Journal } from "./journal.ts";
import { MapResources } from "./map-resources.ts";
import { Markers } from "./markers.ts";
import { decodePlaces, Places } from "./places.ts";
import { inSlices } from "./slices.ts";
import type { MapName, MapStore, OpenMapStore } from "./store.ts";

export interface MapContext {
  readonly clock: Clock;
  readonly report: Report;
  /** Tells the player. */
  notify(text: string, isError: boolean): void;
}

const UNSAVED = "What is explored now is shown, but not saved.";

/**
 * The ground that has been explored in one world, and its markers. The index and the markers are held here, and the
 * ground is in the store. It works without one too, and then lasts as long as the client does.
 */
export class ExploredMap {
  readonly places: Places = new Places((id, wasPlaced) => {
    this.journal.place(id, wasPlaced);
    if (wasPlaced) this.grounds.outdateOverviews();
    if (this.markers.gridMoved(id)) this.#announceMarkers();
  });
  readonly markers: Markers = new Markers(this.places, (marker) => {
    this.journal.marker(marker);
    this.#announceMarkers();
  });
  readonly resources = new MapResources();
  /** Rises with every change, and whenever ground has been read. */
  revision = 0;
  readonly journal: Journal;
  readonly grounds: Grounds;
  readonly #failed = (error: unknown): void => this.context.report("a listener of the map", error);
  readonly #removed = new Emitter(this.#failed);
  readonly #markersChanged = new Emitter(this.#failed);
  /** A segment has been removed. */
  readonly onRemoval = this.#removed.event;
  /** Changes that come together are told once. */
  readonly onMarkers = this.#markersChanged.event;
  #announcementIsDue = false;
  readonly #opened = new Deferred<void>();
  #store: MapStore | undefined;
  #whyUnsaved = "this map is not saved";

  constructor(
    readonly name: MapName,
    readonly context: MapContext,
    open: OpenMapStore | undefined,
  ) {
    const { places } = this;
    this.journal = new Journal(places, context);
    this.grounds = new Grounds({ ...context, places, journal: this.journal, changed: () => this.revision++ });
    this.journal.onRearranged(() => this.grounds.outdateOverviews());
    if (open) void this.#open(open);
    else this.#opened.resolve();
  }

  /** Nothing may be changed before it is ready. It never fails. */
  get opened(): Pending<void> {
    return this.#opened;
  }

  get ready(): boolean {
    return this.#opened.state === "ready";
  }

  /** Throws the reason if the map has no file that allows that. */
  requireStore(to: "read" | "write"): MapStore {
    if (!this.#store || (to === "write" && this.#store.readOnly)) throw new Error(this.#whyUnsaved);
    return this.#store;
  }

  /** With its markers. */
  removeSegment(segment: number): void {
    for (const { id } of [...this.places.in(segment)]) {
      for (const marker of this.markers.on(id)) this.markers.remove(marker);
      this.places.remove(id);
      this.grounds.forget(id);
    }
    this.#removed.emit();
  }

  /** What is unsaved is sent during this call, if the map is open by then. */
  async close(): Promise<void> {
    if (!this.ready) await this.#opened.promise;
    this.grounds.store = undefined;
    await Promise.all([this.journal.close(), this.#store?.close()]);
  }

  async #open(open: OpenMapStore): Promise<void> {
    const { clock, notify, report } = this.context;
    try {
      const { store, contents } = await open(this.name);
      this.#store = store;
      await inSlices(clock, decodePlaces(contents.places), (places) => {
        for (const place of places) this.places.restore(place);
      });
      await inSlices(clock, contents.markers, (markers) => {
        for (const [id, record] of markers) this.markers.restore(id, decodeMarker(record));
      });
      this.grounds.store = store;
      if (store.readOnly) {
        this.#whyUnsaved = "another client on this data folder is writing the map";
        notify(`The map is read-only, as ${this.#whyUnsaved}. ${UNSAVED}`, false);
      } else this.journal.store = store;
    } catch (error) {
      void this.#store?.close().catch(this.#failed);
      this.#store = undefined;
      this.#whyUnsaved = messageOf(error);
      report("opening the map", error);
      notify(`The map cannot be opened, and is left as it is: ${this.#whyUnsaved}. ${UNSAVED}`, true);
    }
    this.#opened.resolve();
    this.revision++;
    if (this.markers.size > 0) this.#announceMarkers();
  }

  #announceMarkers(): void {
    this.revision++;
    if (this.#announcementIsDue) return;
    this.#announcementIsDue = true;
    queueMicrotask(() => {
      this.#announcementIsDue = false;
      this.#markersChanged.emit();
    });
  }
}
