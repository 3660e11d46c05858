import { type Hash, MIN_GAPS, OrderedHash } from "./hash.ts";
import { isCollectable, type LuaValue } from "./value.ts";

type Held = LuaValue | WeakRef<object>;

interface WeakEntry {
  readonly reference: WeakRef<object>;
  value: Held;
}

function resolve(held: Held): LuaValue {
  return held instanceof WeakRef ? (held.deref() as LuaValue) : held;
}

/** The entries of a table with a `__mode`. A value is held through its weak key only, so it may refer back to it. */
export class WeakHash implements Hash {
  /** A weak key stands here as its reference, with `true` for a value. */
  readonly #order = new OrderedHash<Held, Held>();
  readonly #weakEntries = new WeakMap<object, WeakEntry>();
  #additionsUntilSweep = MIN_GAPS;

  constructor(
    readonly weakKeys: boolean,
    readonly weakValues: boolean,
  ) {}

  get extent(): number {
    return this.#order.extent;
  }

  get(key: LuaValue): LuaValue {
    return resolve(this.weakKeys && isCollectable(key) ? this.#weakEntries.get(key)?.value : this.#order.get(key));
  }

  set(key: LuaValue, value: LuaValue): boolean {
    const added = value !== undefined && this.get(key) === undefined;
    if (added && --this.#additionsUntilSweep < 0) this.#sweep();
    const held = this.weakValues && isCollectable(value) ? new WeakRef(value) : value;
    if (!this.weakKeys || !isCollectable(key)) {
      this.#order.set(key, held);
      return added || held !== value;
    }
    let entry = this.#weakEntries.get(key);
    if (!entry) {
      if (!added) return false;
      entry = { reference: new WeakRef(key), value: held };
      this.#weakEntries.set(key, entry);
    }
    entry.value = held;
    if (added) this.#order.set(entry.reference, true);
    return added || held !== value;
  }

  positionOf(key: LuaValue): number {
    return this.#order.positionOf(this.weakKeys && isCollectable(key) ? this.#weakEntries.get(key)?.reference : key);
  }

  keyAt(position: number): LuaValue {
    return resolve(this.#order.keyAt(position));
  }

  valueAt(position: number): LuaValue {
    const key = this.keyAt(position);
    return key === undefined ? undefined : this.get(key);
  }

  /** Turns what the collector took into gaps. */
  #sweep(): void {
    let alive = 0;
    for (let position = 0; position < this.extent; position++) {
      if (this.valueAt(position) === undefined) this.#order.set(this.#order.keyAt(position), undefined);
      else alive++;
    }
    this.#additionsUntilSweep = Math.max(MIN_GAPS, alive, this.extent >> 2);
  }
}
