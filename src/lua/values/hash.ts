import { isCollectable, type LuaValue } from "./value.ts";

/** Entries in the order of their arrival. Removing one leaves a gap, so that a traversal keeps its place. */
export interface Hash<Key = LuaValue, Value = LuaValue> {
  /** How many positions there are, gaps included. */
  readonly extent: number;
  get(key: Key): Value | undefined;
  /** Tells whether that took memory, as a new key does. */
  set(key: Key, value: Value | undefined): boolean;
  /** -1 for a key that is not there and was not removed since the last addition. */
  positionOf(key: Key): number;
  keyAt(position: number): Key | undefined;
  /** `undefined` at a gap. */
  valueAt(position: number): Value | undefined;
}

/** Fewer gaps than this are not worth closing. */
export const MIN_GAPS = 8;

export class OrderedHash<Key = LuaValue, Value = LuaValue> implements Hash<Key, Value> {
  readonly #positions = new Map<Key, number>();
  readonly #keys: (Key | undefined)[] = [];
  readonly #values: (Value | undefined)[] = [];
  /** Where removed objects were. They are not kept alive for the sake of a traversal that may never go on. */
  #formerPositions: WeakMap<object, number> | undefined;
  #gaps = 0;

  get extent(): number {
    return this.#keys.length;
  }

  get(key: Key): Value | undefined {
    const position = this.#positions.get(key);
    return position === undefined ? undefined : this.#values[position];
  }

  set(key: Key, value: Value | undefined): boolean {
    const position = this.#positions.get(key);
    if (position === undefined) {
      if (value === undefined) return false;
      if (this.#gaps > MIN_GAPS && this.#gaps * 2 > this.#keys.length) this.#closeGaps();
      this.#positions.set(key, this.#keys.length);
      this.#keys.push(key);
      this.#values.push(value);
      return true;
    }
    const wasGap = this.#values[position] === undefined;
    this.#values[position] = value;
    this.#gaps += Number(value === undefined) - Number(wasGap);
    if (value === undefined && isCollectable(key)) {
      this.#positions.delete(key);
      this.#keys[position] = undefined;
      this.#formerPositions ??= new WeakMap();
      this.#formerPositions.set(key, position);
    }
    return wasGap && value !== undefined;
  }

  positionOf(key: Key): number {
    return this.#positions.get(key) ?? (isCollectable(key) ? this.#formerPositions?.get(key) : undefined) ?? -1;
  }

  keyAt(position: number): Key | undefined {
    return this.#keys[position];
  }

  valueAt(position: number): Value | undefined {
    return this.#values[position];
  }

  #closeGaps(): void {
    const [keys, values] = [this.#keys, this.#values];
    this.#positions.clear();
    let kept = 0;
    for (let position = 0; position < keys.length; position++) {
      if (values[position] === undefined) continue;
      this.#positions.set(keys[position]!, kept);
      keys[kept] = keys[position];
      values[kept++] = values[position];
    }
    keys.length = values.length = kept;
    this.#formerPositions = undefined;
    this.#gaps = 0;
  }
}

export class ReadOnlyHash extends OrderedHash {
  /** Text. */
  readonly #message: string;

  constructor(entries: Iterable<[key: LuaValue, value: LuaValue]>, message: string) {
    super();
    this.#message = message;
    for (const [key, value] of entries) super.set(key, value);
  }

  override set(): never {
    throw new Error(this.#message);
  }
}
