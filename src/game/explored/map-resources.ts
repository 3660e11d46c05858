import { LRUCache } from "lru-cache";
import { failed, type Pending } from "../../base/pending.ts";
import type { ResourcePool } from "../../resources/pool.ts";
import type { Resource } from "../../resources/resource.ts";

/** The game has some hundred tilesets, and about as many icons. */
const MAX_NAMES = 4096;

/**
 * The tilesets, overlays and icons that a map names. It is asked at every drawing, so it remembers failures too.
 * Any version will do, since the one that was recorded may be years old.
 */
export class MapResources {
  readonly #loads = new LRUCache<string, Pending<Resource>>({ max: MAX_NAMES });
  #pool: ResourcePool | undefined;
  /** Rises whenever a load ends. */
  revision = 0;

  /** That of the last character to have entered the world. */
  use(pool: ResourcePool): void {
    if (pool !== this.#pool) this.#loads.clear();
    this.#pool = pool;
  }

  load(name: string): Pending<Resource> {
    let load = this.#loads.get(name);
    if (!load) {
      load = this.#pool && name !== "" ? this.#pool.load(name) : failed(new Error("there is no such resource"));
      this.#loads.set(name, load);
      load.whenSettled(() => this.revision++);
    }
    return load;
  }

  /** What players call it. `undefined` while it loads. */
  titleOf(name: string): string | undefined {
    const load = this.load(name);
    return load.state === "waiting" ? undefined : (load.value?.first("tooltip")?.text ?? name);
  }

  /** Of a ground overlay. None while it loads. */
  tagsOf(name: string): readonly string[] {
    return this.load(name).value?.first("overlay")?.tags ?? [];
  }
}
