import type { Clock } from "../../base/clock.ts";

/** So many are kept however long ago they were asked for: the ground round a few characters. */
const ALWAYS_KEPT = 48;
/** More are kept while something goes on asking for them, as a map does each time that it is drawn. */
const IN_USE_MILLISECONDS = 10_000;
/** Twice what a map on a 4K screen shows. A grid is about 50 kB. */
const MAX_KEPT = 2048;

/** A cache that is as large as what is on screen. */
export class Recent<Key, Value> {
  /** The one that was asked for longest ago comes first. */
  readonly #entries = new Map<Key, { readonly value: Value; asked: number }>();

  constructor(private readonly clock: Clock) {}

  get(key: Key): Value | undefined {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    entry.asked = this.clock.now();
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry.value;
  }

  /** As `get`, but it does not count as use. */
  peek(key: Key): Value | undefined {
    return this.#entries.get(key)?.value;
  }

  set(key: Key, value: Value): void {
    const now = this.clock.now();
    this.#entries.delete(key);
    this.#entries.set(key, { value, asked: now });
    for (const [oldest, { asked }] of this.#entries) {
      if (this.#entries.size <= (now - asked < IN_USE_MILLISECONDS ? MAX_KEPT : ALWAYS_KEPT)) break;
      this.#entries.delete(oldest);
    }
  }

  delete(key: Key): void {
    this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }
}
