import type { Check } from "../../api/core/checks.ts";
import { ApiError, Handle } from "../../api/core/handle.ts";
import { isPlain, type Language, Results } from "../../api/core/language.ts";
import { SizeShape } from "../../api/core/shapes.ts";
import type { Point } from "../../base/geometry.ts";
import {
  fromBytes,
  type LuaFunction,
  type LuaResults,
  type LuaState,
  LuaTable,
  type LuaValue,
  recordMaker,
  toBytes,
  toText,
  Userdata,
  watchTable,
} from "../../lua/index.ts";
import { fromExactText, toExactText } from "./exact-text.ts";

type Callee = (...args: never[]) => unknown;

/** Real documents are under twenty deep. This also ends a table that holds itself. */
const MAX_DEPTH = 200;
/** A list with holes is read up to this position. */
const MAX_SPARSE_LENGTH = 100_000;
/** What an entry and a copied table count for, so that a table which holds another many times over ends. */
const ENTRY_STEPS = 4;
const TABLE_STEPS = 40;

/** Reading the clock costs about as much as a quick call. */
const CALLS_BETWEEN_CHECKS = 64;

const makePoint = recordMaker(["x", "y"]);
const makeSize = recordMaker(
  ["w", "h"],
  LuaTable.from({
    __index(_size, key) {
      if (key === "x" || key === "y") throw new ApiError(`A size has w and h, not ${key}.`);
      return undefined;
    },
  } satisfies Record<string, LuaFunction>),
);

/** Carries values between the API and one addon's Lua. */
export class LuaLanguage implements Language {
  readonly awaits = false;
  #calls = 0;
  readonly #callees = new WeakMap<LuaFunction, Callee>();
  readonly #functions = new WeakMap<Callee, LuaFunction>();

  constructor(
    readonly state: LuaState,
    private readonly userdataOf: (handle: Handle) => Userdata,
    private readonly checkTime: () => void,
  ) {}

  /** To be told of each call into the client. A call counts as one step however slow it is, so time is watched too. */
  called(): void {
    this.#calls = (this.#calls + 1) % CALLS_BETWEEN_CHECKS;
    if (this.#calls === 0) this.checkTime();
  }

  /** An argument, in the form that its check asks for. */
  take(value: LuaValue, form: Check<unknown>["form"]): unknown {
    if (typeof value === "number") return value;
    if (value === undefined) return null;
    if (form === "opaque") return this.#opaque(value);
    return form === "bytes" && typeof value === "string" ? toBytes(value) : this.#copy(value, 0);
  }

  /** What a verb returned. */
  giveAll(result: unknown): LuaResults {
    return result instanceof Results ? result.values.map((value) => this.give(value)) : this.give(result);
  }

  give(value: unknown): LuaValue {
    switch (typeof value) {
      case "string":
        return fromExactText(value);
      case "object":
        return value === null ? undefined : this.#giveObject(value);
      case "function":
        return this.#functionOf(value as Callee);
      case "bigint":
        return Number(value);
      case "symbol":
        return undefined;
      default:
        return value as number | boolean | undefined;
    }
  }

  charge(steps: number): void {
    this.state.charge({ steps });
  }

  isTable(value: unknown): value is object {
    return value instanceof LuaTable;
  }

  isTrue(value: unknown): boolean {
    return value !== undefined && value !== null && value !== false;
  }

  describe(value: unknown): string {
    return this.state.describe(this.give(value));
  }

  entries(table: object): [unknown, unknown][] {
    return this.#entriesOf(table as LuaTable).map(([key, value]) => [this.#opaque(key), this.#opaque(value)]);
  }

  items(table: object): unknown[] {
    const items: unknown[] = [];
    const entries = this.#entriesOf(table as LuaTable);
    for (const [key, value] of entries) {
      if (typeof key !== "number" || !Number.isInteger(key) || key < 1) continue;
      if (key > entries.length + MAX_SPARSE_LENGTH) throw new ApiError(`A list cannot skip to position ${key}.`);
      items[key - 1] = this.#opaque(value);
    }
    return Array.from(items);
  }

  field(table: object, name: string): unknown {
    return this.#opaque((table as LuaTable).get(fromExactText(name)));
  }

  watch(table: object): () => boolean {
    return watchTable(table as LuaTable);
  }

  bytesOf(text: string): Uint8Array {
    return toBytes(fromExactText(text));
  }

  newTable(): object {
    return new LuaTable();
  }

  seal(table: object, entries: Iterable<readonly [unknown, unknown]>, refusal: string): void {
    this.#fill(table as LuaTable, entries).makeReadOnly(refusal);
  }

  refill(table: object, data: object): void {
    const target = table as LuaTable;
    const fresh = [...(this.give(data) as LuaTable).entries()];
    for (const [key] of [...target.entries()]) target.set(key, undefined);
    for (const [key, value] of fresh) target.set(key, value);
  }

  forward(callee: Callee, args: readonly unknown[]): Results {
    const results = this.state.call(this.give(callee), ...args.map((arg) => this.give(arg)));
    return new Results(results.map((value) => this.#opaque(value)));
  }

  #entriesOf(table: LuaTable): [LuaValue, LuaValue][] {
    const entries = [...table.entries()];
    this.charge(ENTRY_STEPS * (entries.length + 1));
    return entries;
  }

  #opaque(value: LuaValue): unknown {
    if (typeof value === "string") return toExactText(value);
    if (typeof value === "function") return this.#calleeOf(value);
    return value instanceof Userdata ? value.subject : value;
  }

  #copy(value: LuaValue, depth: number): unknown {
    if (typeof value === "string") return toText(value);
    if (!(value instanceof LuaTable)) return this.#opaque(value);
    if (depth >= MAX_DEPTH) throw new ApiError(`A table holds itself, or nests more than ${MAX_DEPTH} deep.`);
    this.charge(TABLE_STEPS);
    const entries = this.#entriesOf(value);
    if (entries.every(([key], index) => key === index + 1)) {
      return entries.map(([, item]) => this.#copy(item, depth + 1));
    }
    const record: Record<string, unknown> = Object.create(null);
    for (const [key, item] of entries) {
      if (typeof key !== "string" && typeof key !== "number") {
        throw new ApiError("The keys of this table should be strings or numbers.");
      }
      record[toText(String(key))] = this.#copy(item, depth + 1);
    }
    return record;
  }

  #giveObject(value: object): LuaValue {
    if (value.constructor === Object) return this.#giveRecord(value);
    if (value instanceof Handle) return Handle.counterpartOf(value, this.userdataOf);
    if (value instanceof LuaTable) return value;
    if (value instanceof SizeShape) return makeSize([value.w, value.h]);
    if (Array.isArray(value)) return this.#giveList(value);
    if (value instanceof Uint8Array) return fromBytes(value);
    if (value instanceof Map) return this.#fill(new LuaTable(), value);
    return this.#giveRecord(value);
  }

  #giveRecord(value: object): LuaTable {
    const keys = Object.keys(value);
    const { x, y } = value as Partial<Point>;
    if (keys.length === 2 && typeof x === "number" && typeof y === "number") return makePoint([x, y]);
    const table = new LuaTable();
    const plain = isPlain(value);
    for (const key of keys) {
      const field: unknown = (value as Record<string, unknown>)[key];
      // An instance of a class, such as a coordinate, passes only as a flat record: nothing behind it is reachable.
      if (!plain && Object(field) === field) throw new Error("The client tried to hand Lua one of its own objects.");
      table.set(fromExactText(key), this.give(field));
    }
    return table;
  }

  #giveList(list: readonly unknown[]): LuaTable {
    const table = LuaTable.list(Array.from(list, (item) => this.give(item)));
    const keys = Object.keys(list);
    // An array's named keys come after its indices.
    for (let index = keys.length - 1; index >= 0 && Number.isNaN(Number(keys[index])); index--) {
      table.set(keys[index], this.give(Reflect.get(list, keys[index]!)));
    }
    return table;
  }

  #fill(table: LuaTable, entries: Iterable<readonly [unknown, unknown]>): LuaTable {
    for (const [key, value] of entries) table.set(this.give(key), this.give(value));
    return table;
  }

  #calleeOf(luaFunction: LuaFunction): Callee {
    return (
      this.#callees.get(luaFunction) ??
      this.#pair(luaFunction, (...args: unknown[]) => {
        for (let index = 0; index < args.length; index++) args[index] = this.give(args[index]);
        return this.#opaque(this.state.callForFirst(luaFunction, ...(args as LuaValue[])));
      })
    );
  }

  #functionOf(callee: Callee): LuaFunction {
    let luaFunction = this.#functions.get(callee);
    if (!luaFunction) {
      luaFunction = (...args) =>
        this.giveAll(
          Reflect.apply(
            callee,
            undefined,
            args.map((arg) => this.#opaque(arg)),
          ),
        );
      this.#pair(luaFunction, callee);
    }
    return luaFunction;
  }

  #pair(luaFunction: LuaFunction, callee: Callee): Callee {
    this.#callees.set(luaFunction, callee);
    this.#functions.set(callee, luaFunction);
    return callee;
  }
}
