/** Up to here a scan of the keys is as fast as a map, and costs no memory. */
const MAX_SCANNED_KEYS = 8;
/** More keys than this, or longer ones, make a dictionary rather than a record. */
const MAX_SHARED_KEYS = 48;
const MAX_SHARED_KEY_LENGTH = 40;
/** How many layouts may grow from one table constructor. It bounds what a constructor of dictionaries leaves behind. */
const MAX_FAMILY_SIZE = 96;

interface Family {
  vacancies: number;
}

/**
 * Which slot of a table holds which string key. Tables that were built alike share one layout, so that compiled code
 * can remember a slot. A shared layout never changes, and one that belongs to a single table only grows.
 */
export class Layout {
  /** Slots of the metamethods that ordinary reads and writes must look for, or -1. */
  indexSlot = -1;
  newIndexSlot = -1;
  modeSlot = -1;
  readonly keys: string[];
  readonly #family: Family | undefined;
  #slots: Map<string, number> | undefined;
  #successors: Map<string, Layout> | undefined;
  /** Most layouts have only one. */
  #firstSuccessor: Layout | undefined;

  private constructor(keys: string[], family: Family | undefined) {
    this.keys = keys;
    this.#family = family;
    for (let slot = 0; slot < keys.length; slot++) this.#noteMetamethod(keys[slot]!, slot);
  }

  /** For the tables of one constructor. Those that gain the same keys go on sharing. */
  static growing(keys: string[]): Layout {
    return new Layout(keys, { vacancies: MAX_FAMILY_SIZE });
  }

  /** Shared, but holds on to nothing that its tables gain, so it can outlive any addon. */
  static fixed(keys: string[]): Layout {
    return new Layout(keys, { vacancies: 0 });
  }

  static single(keys: string[]): Layout {
    return new Layout(keys, undefined);
  }

  get shared(): boolean {
    return this.#family !== undefined;
  }

  /** Whether a metatable with this layout is sure to have neither `__newindex` nor `__mode`. */
  get leavesWritesAlone(): boolean {
    return this.newIndexSlot < 0 && this.modeSlot < 0 && this !== HASHED_LAYOUT;
  }

  /** -1 if there is none. */
  slotOf(key: string): number {
    const keys = this.keys;
    if (keys.length > MAX_SCANNED_KEYS) return (this.#slots ?? this.#indexKeys()).get(key) ?? -1;
    for (let slot = 0; slot < keys.length; slot++) if (keys[slot] === key) return slot;
    return -1;
  }

  /** The layout with `key` in one more slot. */
  with(key: string): Layout {
    const family = this.#family;
    if (family === undefined) {
      this.#noteMetamethod(key, this.keys.length);
      this.#slots?.set(key, this.keys.length);
      this.keys.push(key);
      return this;
    }
    const first = this.#firstSuccessor;
    const known = first?.keys[this.keys.length] === key ? first : this.#successors?.get(key);
    if (known) return known;
    const keys = [...this.keys, key];
    if (family.vacancies === 0 || keys.length > MAX_SHARED_KEYS || key.length > MAX_SHARED_KEY_LENGTH) {
      return Layout.single(keys);
    }
    family.vacancies--;
    const successor = new Layout(keys, family);
    if (first === undefined) this.#firstSuccessor = successor;
    else this.#successors = (this.#successors ?? new Map()).set(key, successor);
    return successor;
  }

  #indexKeys(): Map<string, number> {
    this.#slots = new Map();
    for (let slot = 0; slot < this.keys.length; slot++) this.#slots.set(this.keys[slot]!, slot);
    return this.#slots;
  }

  #noteMetamethod(key: string, slot: number): void {
    if (key === "__index") this.indexSlot = slot;
    else if (key === "__newindex") this.newIndexSlot = slot;
    else if (key === "__mode") this.modeSlot = slot;
  }
}

export const EMPTY_LAYOUT = Layout.fixed([]);

/** Marks a table that keeps every entry in its hash part, out of reach of the fast paths: weak values, or read-only. */
export const HASHED_LAYOUT = Layout.fixed([]);
