import { type Hash, MIN_GAPS, OrderedHash, ReadOnlyHash } from "./hash.ts";
import { EMPTY_LAYOUT, HASHED_LAYOUT, Layout } from "./layout.ts";
import type { LuaValue } from "./value.ts";
import { WeakHash } from "./weak-hash.ts";

/** Stands for an empty part of any table. It is replaced, never added to. */
export const NO_VALUES: LuaValue[] = [];

/** Estimates of what one more entry takes, in bytes. */
export const ITEM_BYTES = 16;
const FIELD_BYTES = 64;
const HASH_BYTES = 64;
const WEAK_BYTES = 192;
const NEW_HASH_BYTES = 512;
const OWN_LAYOUT_BYTES = 256;
/** JavaScript reserves room for 17 when an array first grows. */
const FIRST_GROWTH_BYTES = 160;

/** Only a table made to defeat the search for its length has keys that lead it further. */
const MAX_BORDER = 2 ** 40;
/** A longer `__mode` is not read. */
const MAX_MODE_LENGTH = 16;
/** A shorter array is not searched for holes when it grows. */
const MIN_SPARSE_LENGTH = 1024;

// A traversal's position is a part of the table in the top bits and an index below them.
const FIELDS = 1 << 28;
const HASH = 2 << 28;

/** Whether `key` is a whole number from 1 to `length`. */
function isWithin(key: number, length: number): boolean {
  return (key | 0) === key && key > 0 && key <= length;
}

function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}

/** Whether the first half looks vacated, judged by three samples. */
function startsEmpty(items: readonly LuaValue[]): boolean {
  return items[0] === undefined && items[items.length >> 2] === undefined && items[items.length >> 1] === undefined;
}

function countPresent(values: readonly LuaValue[]): number {
  let count = 0;
  for (const value of values) if (value !== undefined) count++;
  return count;
}

/** A Lua table. Every method is raw: none runs a metamethod or any other Lua code. */
export class LuaTable {
  /** String keys: `layout` says which of `slots` holds each. */
  declare layout: Layout;
  declare slots: LuaValue[];
  /** Keys 1 to n. It may have holes, but never ends in one, and key n + 1 is never in `hash`. */
  declare array: LuaValue[];
  /** All other keys. */
  declare hash: Hash | undefined;
  declare metatable: LuaTable | undefined;
  /** No entry lies before this position, which keeps emptying a table through `next` linear. */
  declare firstPosition: number;

  /** The host passes no arguments; see also `LuaTable.list` and `recordMaker`. */
  constructor(layout = EMPTY_LAYOUT, slots = NO_VALUES, array = NO_VALUES) {
    this.layout = layout;
    this.slots = slots;
    this.array = array;
    this.hash = undefined;
    this.metatable = undefined;
    this.firstPosition = 0;
  }

  /** A sequence. It takes the array over. */
  static list(items: LuaValue[]): LuaTable {
    return new LuaTable(EMPTY_LAYOUT, NO_VALUES, trimmed(items));
  }

  /** A table with the object's own properties as fields. The keys are byte strings. */
  static from(fields: Readonly<Record<string, LuaValue>>): LuaTable {
    return new LuaTable(Layout.single(Object.keys(fields)), Object.values(fields));
  }

  /** What `#` gives without a metamethod. */
  get length(): number {
    return this.layout === HASHED_LAYOUT ? this.#searchBorder() : this.array.length;
  }

  get(key: LuaValue): LuaValue {
    if (typeof key === "string") return this.fieldIn(this.layout.slotOf(key), key);
    if (typeof key === "number" && isWithin(key, this.array.length)) return this.array[key - 1];
    return this.hash?.get(key);
  }

  /** `get(key)`, where `slot` is already known to be what the layout says of it. */
  fieldIn(slot: number, key: string): LuaValue {
    if (slot >= 0) return this.slots[slot];
    return this.layout === HASHED_LAYOUT ? this.hash?.get(key) : undefined;
  }

  /** Gives an estimate of the bytes by which the table grew. Throws if the key is nil or NaN. */
  set(key: LuaValue, value: LuaValue): number {
    this.firstPosition = value === undefined ? this.firstPosition : 0;
    if (this.layout !== HASHED_LAYOUT) {
      if (typeof key === "string") return this.#setField(key, value);
      if (typeof key === "number" && isWithin(key, this.array.length + 1)) return this.#setItem(key - 1, value);
    }
    if (key === undefined) throw new Error("table index is nil");
    if (Number.isNaN(key)) throw new Error("table index is NaN");
    if (this.hash === undefined) {
      if (value === undefined) return 0;
      this.hash = new OrderedHash();
      return NEW_HASH_BYTES + this.set(key, value);
    }
    // -0 and 0 are one key.
    if (!this.hash.set(key === 0 ? 0 : key, value)) return 0;
    return this.hash instanceof WeakHash ? WEAK_BYTES : HASH_BYTES;
  }

  /** Gives a slot to a key that has none, in a table that is not hashed. */
  addField(key: string, value: LuaValue): number {
    const count = this.slots.length;
    if (count > MIN_GAPS && isPowerOfTwo(count) && !this.layout.shared) this.#dropEmptySlots();
    const before = this.layout;
    this.layout = before.with(key);
    if (this.slots.length === 0) this.slots = [value];
    else this.slots.push(value);
    this.firstPosition = 0;
    return this.layout === before || this.layout.shared ? FIELD_BYTES : OWN_LAYOUT_BYTES + count * FIELD_BYTES;
  }

  /** Every key and value: the sequence first, then string keys, then the rest, those two in order of arrival. */
  *entries(): Generator<[key: LuaValue, value: LuaValue]> {
    for (let at = this.positionAfter(-1); at >= 0; at = this.positionAfter(at))
      yield [this.keyAt(at), this.valueAt(at)];
  }

  /** The position of the next entry, or -1 at the end. A traversal starts after -1. */
  positionAfter(position: number): number {
    if (position >= 0) return this.#firstFrom(position + 1);
    const first = this.#firstFrom(this.firstPosition);
    this.firstPosition = first < 0 ? HASH + (this.hash?.extent ?? 0) : first;
    return first;
  }

  /** -1 for a key that a traversal cannot have met. */
  positionOf(key: LuaValue): number {
    const slot = typeof key === "string" ? this.layout.slotOf(key) : -1;
    if (slot >= 0) return FIELDS + slot;
    if (typeof key === "number" && isWithin(key, this.array.length)) return key - 1;
    const position = this.hash?.positionOf(key) ?? -1;
    if (position >= 0) return HASH + position;
    // The array has shrunk since this key was met.
    return typeof key === "number" && isWithin(key, FIELDS) ? FIELDS - 1 : -1;
  }

  keyAt(position: number): LuaValue {
    if (position < FIELDS) return position + 1;
    return position < HASH ? this.layout.keys[position - FIELDS] : this.hash?.keyAt(position - HASH);
  }

  valueAt(position: number): LuaValue {
    if (position < FIELDS) return this.array[position];
    return position < HASH ? this.slots[position - FIELDS] : this.hash?.valueAt(position - HASH);
  }

  /** How many positions, gaps included, lie before this one; before the end for -1. */
  distanceTo(position: number): number {
    if (position < 0) return this.array.length + this.slots.length + (this.hash?.extent ?? 0);
    if (position < FIELDS) return position;
    return this.array.length + (position < HASH ? position - FIELDS : this.slots.length + position - HASH);
  }

  /** From now on every write, by Lua or by the host, raises `message`. So does `setmetatable`. */
  makeReadOnly(message: string): this {
    this.#moveTo(HASHED_LAYOUT, new ReadOnlyHash(this.entries(), message));
    return this;
  }

  /** As Lua's `setmetatable` does it. Gives an estimate of the bytes that this took. */
  setMetatable(metatable: LuaTable | undefined): number {
    if (this.layout === HASHED_LAYOUT && this.hash instanceof ReadOnlyHash) this.hash.set();
    this.metatable = metatable;
    return this.followMode();
  }

  /** Becomes as weak as the metatable's `__mode` says. Gives an estimate of the bytes that this took. */
  followMode(): number {
    const mode = this.metatable?.fieldIn(this.metatable.layout.modeSlot, "__mode");
    return mode === undefined && this.hash === undefined ? 0 : this.#adoptMode(mode);
  }

  #moveTo(layout: Layout, hash: Hash | undefined): void {
    this.layout = layout;
    this.slots = this.array = NO_VALUES;
    this.hash = hash;
    this.firstPosition = 0;
  }

  #adoptMode(mode: LuaValue): number {
    const weak = this.hash instanceof WeakHash ? this.hash : undefined;
    const letters = typeof mode === "string" && mode.length <= MAX_MODE_LENGTH ? mode : "";
    const [weakKeys, weakValues] = [letters.includes("k"), letters.includes("v")];
    if (weakKeys === (weak?.weakKeys ?? false) && weakValues === (weak?.weakValues ?? false)) return 0;
    const entries = [...this.entries()];
    const hash = weakKeys || weakValues ? new WeakHash(weakKeys, weakValues) : undefined;
    this.#moveTo(weakValues ? HASHED_LAYOUT : EMPTY_LAYOUT, hash);
    for (const [key, value] of entries) this.set(key, value);
    return 2 * NEW_HASH_BYTES + entries.length * WEAK_BYTES;
  }

  #setField(key: string, value: LuaValue): number {
    const slot = this.layout.slotOf(key);
    if (slot < 0) return value === undefined ? 0 : this.addField(key, value);
    this.slots[slot] = value;
    return 0;
  }

  #setItem(index: number, value: LuaValue): number {
    const array = this.array;
    if (index < array.length) {
      array[index] = value;
      if (value === undefined) trimmed(array);
      return 0;
    }
    if (value === undefined) return 0;
    if (index >= MIN_SPARSE_LENGTH && isPowerOfTwo(index) && startsEmpty(array)) return this.#spill(value);
    if (index === 0) this.array = [value];
    else array.push(value);
    const bytes = index === 1 ? FIRST_GROWTH_BYTES : ITEM_BYTES;
    return this.hash === undefined ? bytes : bytes + ITEM_BYTES * this.#absorb(this.hash);
  }

  /** Moves the keys that now continue the array out of the hash part, and counts them. */
  #absorb(hash: Hash): number {
    const array = this.array;
    const before = array.length;
    for (let next = hash.get(before + 1); next !== undefined; next = hash.get(array.length + 1)) {
      hash.set(array.push(next), undefined);
    }
    return array.length - before;
  }

  /** Appends to a queue whose head has moved on. As an array it would grow for ever, so it moves to the hash part. */
  #spill(last: LuaValue): number {
    const items = this.array;
    this.array = NO_VALUES;
    items.push(last);
    return items.reduce<number>((bytes, item, index) => bytes + this.set(index + 1, item), 0);
  }

  #dropEmptySlots(): void {
    const slots = this.slots;
    if (countPresent(slots) * 2 > slots.length) return;
    this.layout = Layout.single(this.layout.keys.filter((_, slot) => slots[slot] !== undefined));
    this.slots = slots.filter((value) => value !== undefined);
  }

  #firstFrom(position: number): number {
    const { array, slots, hash } = this;
    for (let index = position; index < array.length; index++) if (array[index] !== undefined) return index;
    for (let slot = Math.max(position - FIELDS, 0); slot < slots.length; slot++) {
      if (slots[slot] !== undefined) return FIELDS + slot;
    }
    if (hash === undefined) return -1;
    for (let index = Math.max(position - HASH, 0); index < hash.extent; index++) {
      if (hash.valueAt(index) !== undefined) return HASH + index;
    }
    return -1;
  }

  #searchBorder(): number {
    let present = 0;
    let absent = this.hash!.extent + 1;
    while (absent < MAX_BORDER && this.get(absent) !== undefined) [present, absent] = [absent, absent * 2];
    while (absent - present > 1) {
      const middle = Math.floor((present + absent) / 2);
      if (this.get(middle) === undefined) absent = middle;
      else present = middle;
    }
    return present;
  }
}

/** Drops the nils at the end of `items`. */
export function trimmed(items: LuaValue[]): LuaValue[] {
  while (items.length > 0 && items[items.length - 1] === undefined) items.pop();
  return items;
}

/**
 * The fast way to make many tables with the same keys: `const point = recordMaker(["x", "y"])`, then `point([3, 4])`.
 * It takes the array over. A value may be nil.
 */
export function recordMaker<const Keys extends readonly string[]>(keys: Keys, metatable?: LuaTable) {
  const layout = Layout.fixed([...keys]);
  return (values: { -readonly [Index in keyof Keys]: LuaValue } & LuaValue[]): LuaTable => {
    const table = new LuaTable(layout, values);
    table.metatable = metatable;
    return table;
  };
}
