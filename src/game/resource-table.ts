import { Emitter } from "../base/emitter.ts";
import { chain, Deferred, type Pending, ready } from "../base/pending.ts";
import type { ResourceKey, ResourceRef } from "../protocol/values/index.ts";
import type { ResourcePool } from "../resources/pool.ts";
import type { Resource } from "../resources/resource.ts";

/** One session's resource ids. An id may be used before it is bound, and may be bound again. */
export class ResourceTable {
  readonly #refs = new Map<number, Deferred<ResourceRef>>();
  readonly #bound = new Emitter<number>();
  readonly onBind = this.#bound.event;

  constructor(readonly pool: ResourcePool) {}

  bind(id: number, ref: ResourceRef): void {
    if (this.#refs.get(id)?.state === "ready") this.#refs.delete(id);
    this.#slot(id).resolve(ref);
    this.#bound.emit(id);
  }

  /** The name and version, once the server has said them. */
  ref(key: ResourceKey): Pending<ResourceRef> {
    return typeof key === "number" ? this.#slot(key) : ready(key);
  }

  /** `undefined` until the id is bound. Loads nothing. */
  nameOf(key: ResourceKey): string | undefined {
    return typeof key === "number" ? this.#refs.get(key)?.value?.name : key.name;
  }

  load(key: ResourceKey, priority?: number): Pending<Resource> {
    return chain(this.ref(key), ({ name, version }) => this.pool.load(name, version, priority));
  }

  #slot(id: number): Deferred<ResourceRef> {
    let slot = this.#refs.get(id);
    if (!slot) {
      slot = new Deferred();
      this.#refs.set(id, slot);
    }
    return slot;
  }
}
