import type { Cancel } from "../base/owner.ts";
import { type Entry, Resource } from "./resource.ts";

/** Gives a resource's layers with something changed. It must not throw. */
export type Edit = (entries: readonly Entry[]) => readonly Entry[];

/** Local changes to resources, by name. They live in memory, and apply in the order made. */
export class ResourceEdits {
  readonly #edits = new Map<string, readonly Edit[]>();
  /** For an original, the result and the list that made it. A list is replaced whenever it changes. */
  readonly #results = new WeakMap<Resource, { readonly edits: readonly Edit[]; readonly resource: Resource }>();

  add(name: string, edit: Edit): Cancel {
    this.#edits.set(name, [...(this.#edits.get(name) ?? []), edit]);
    return () => {
      const others = this.#edits.get(name)?.filter((other) => other !== edit) ?? [];
      if (others.length > 0) this.#edits.set(name, others);
      else this.#edits.delete(name);
    };
  }

  /** The same result for as long as the edits stay the same. Without any, it is the original. */
  apply(original: Resource): Resource {
    const edits = this.#edits.get(original.name);
    if (!edits) return original;
    let result = this.#results.get(original);
    if (result?.edits !== edits) {
      const entries = edits.reduce((before, edit) => edit(before), original.entries);
      result = { edits, resource: new Resource(original.name, original.version, entries) };
      this.#results.set(original, result);
    }
    return result.resource;
  }
}
