import { Emitter } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
import { ExploredMap, type MapContext } from "./explored-map.ts";
import type { MapName, OpenMapStore } from "./store.ts";

interface Held {
  readonly map: ExploredMap;
  users: number;
}

/** A client's explored maps. One is open while a character uses it, and the last to be asked for stays open after. */
export class ExploredMaps {
  readonly #held = new Map<string, Held>();
  readonly #closing = new Set<Promise<unknown>>();
  readonly #markersChanged = new Emitter();
  /** Of any map. */
  readonly onMarkers = this.#markersChanged.event;
  #latest: ExploredMap | undefined;

  constructor(
    private readonly context: MapContext,
    private readonly open: OpenMapStore | undefined,
  ) {}

  get latest(): ExploredMap | undefined {
    return this.#latest;
  }

  /** Whether any is being opened, or is reading ground. */
  get busy(): boolean {
    return [...this.#held.values()].some(({ map }) => !map.ready || map.grounds.busy);
  }

  /** A map whose server has no name, such as that of a replay, is not saved. */
  use(name: MapName): { readonly map: ExploredMap; readonly release: Cancel } {
    const key = JSON.stringify([name.server, name.world, name.own]);
    const held = this.#held.get(key) ?? { map: this.#make(name), users: 0 };
    this.#held.set(key, held);
    held.users++;
    this.#latest = held.map;
    this.#closeUnused();
    let released = false;
    const release = (): void => {
      if (!released) held.users--;
      released = true;
      this.#closeUnused();
    };
    return { map: held.map, release };
  }

  /** Saves and closes them all. */
  async close(): Promise<void> {
    for (const key of this.#held.keys()) this.#close(key);
    await Promise.all(this.#closing);
  }

  #make(name: MapName): ExploredMap {
    const map = new ExploredMap(name, this.context, name.server === "" ? undefined : this.open);
    map.onMarkers(() => this.#markersChanged.emit());
    return map;
  }

  #closeUnused(): void {
    for (const [key, { map, users }] of this.#held) if (users === 0 && map !== this.#latest) this.#close(key);
  }

  #close(key: string): void {
    const { map } = this.#held.get(key)!;
    this.#held.delete(key);
    const closed: Promise<unknown> = map
      .close()
      .catch((error) => this.context.report("saving the map", error))
      .then(() => this.#closing.delete(closed));
    this.#closing.add(closed);
  }
}
