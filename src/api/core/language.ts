/**
 * What differs between the languages that call the API. Verbs see JavaScript values: a binding turns strings into text,
 * functions into functions, `nil` into `null`, and tables into copies, as arrays and objects. Where a verb asks for an
 * `opaque` value or a `table` it gets the caller's own table instead, which comes back identical when it is returned,
 * and which only these methods can look into.
 */
export interface Language {
  /** Whether an action's promise is of any use to the caller. */
  readonly awaits: boolean;
  /** Counts work that grows with its input against the budget of the running call, where there is one. */
  charge(steps: number): void;
  isTable(value: unknown): value is object;
  /** Whether a callback's answer means yes. */
  isTrue(value: unknown): boolean;
  /** As `tostring` would put it. */
  describe(value: unknown): string;
  /** All keys and values, one level deep. Positions in a list count from 1. */
  entries(table: object): [key: unknown, value: unknown][];
  /** The values from the first position to the highest, one level deep. A hole is `undefined`. */
  items(table: object): unknown[];
  field(table: object, name: string): unknown;
  /** Gives a quick test of whether the table still has the keys and the values that it has now, one level deep. */
  watch(table: object): () => boolean;
  /** The bytes of a string that was taken as `opaque`. */
  bytesOf(text: string): Uint8Array;
  newTable(): object;
  /** Fills a new table, which from then on answers every write with the error `refusal`. */
  seal(table: object, entries: Iterable<readonly [key: unknown, value: unknown]>, refusal: string): void;
  /** Empties the table, then copies `data` into it. */
  refill(table: object, data: object): void;
  /** Calls one of the caller's functions with opaque arguments. A verb that returns this gives all of its results. */
  forward(callee: (...args: never[]) => unknown, args: readonly unknown[]): unknown;
}

/** All that a function returned, in a language where that can be several values. */
export class Results {
  constructor(readonly values: readonly unknown[]) {}
}

/** An array, or an object of no class. */
export function isPlain(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === Object.prototype || prototype === null;
}

export const TYPESCRIPT: Language = {
  awaits: true,
  charge() {},
  isTable: isPlain,
  isTrue: Boolean,
  describe: String,
  entries: (table) =>
    (Array.isArray(table)
      ? Array.from(table, (value, index): [unknown, unknown] => [index + 1, value])
      : Object.entries(table)
    ).filter(([, value]) => value !== undefined && value !== null),
  items: (table) => (Array.isArray(table) ? Array.from(table, (value) => value ?? undefined) : []),
  field: (table, name) => Reflect.get(table, name) ?? undefined,
  watch(table) {
    const contents = (): unknown[] => (Array.isArray(table) ? table : [...Object.keys(table), ...Object.values(table)]);
    const before = Array.from(contents());
    return () => {
      const now = contents();
      return now.length === before.length && before.every((part, index) => part === now[index]);
    };
  },
  bytesOf: (text) => new TextEncoder().encode(text),
  newTable: () => ({}),
  seal(table, entries) {
    for (const [key, value] of entries) Object.defineProperty(table, String(key), { value, enumerable: true });
    Object.freeze(table);
  },
  refill(table, data) {
    for (const key of Object.keys(table)) Reflect.deleteProperty(table, key);
    Object.defineProperties(table, Object.getOwnPropertyDescriptors({ ...data }));
  },
  forward: (callee, args) => Reflect.apply(callee, undefined, args),
};
