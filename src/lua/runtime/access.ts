import { HASHED_LAYOUT, type Layout } from "../values/layout.ts";
import { ITEM_BYTES, LuaTable, trimmed } from "../values/table.ts";
import { Userdata } from "../values/userdata.ts";
import type { LuaValue } from "../values/value.ts";
import type { Calls } from "./calls.ts";
import { LuaError, OperandError } from "./errors.ts";
import type { FieldSite } from "./field-site.ts";
import { LONG_STRING, type Meter } from "./meter.ts";

/** Lua's own limit on a chain of `__index` or `__newindex` tables. */
const MAX_CHAIN = 100;
/** A longer chain than classes have is paid for link by link. */
const FREE_CHAIN = 4;
const TABLE_BYTES = 96;
const SLOT_BYTES = 8;
/** V8 hashes a longer string by its length alone, so a lookup may compare it with every key. */
const MAX_HASHED_LENGTH = 16_383;

/** The fast path of `object[key]`: an item of a sequence, or else `undefined`. */
export function item(object: LuaValue, key: LuaValue): LuaValue {
  if (typeof key !== "number" || !(object instanceof LuaTable)) return undefined;
  const array = object.array;
  return (key | 0) === key && key > 0 && key <= array.length ? array[key - 1] : undefined;
}

/** The fast path of `object[key] = value`. Tells whether it applied. */
export function replaceItem(object: LuaValue, key: LuaValue, value: LuaValue): boolean {
  if (value === undefined || item(object, key) === undefined) return false;
  (object as LuaTable).array[(key as number) - 1] = value;
  return true;
}

/** Making, reading and writing tables, with metamethods and within the budget. */
export class Access {
  readonly #meter: Meter;
  readonly #calls: Calls;

  constructor(meter: Meter, calls: Calls) {
    this.#meter = meter;
    this.#calls = calls;
  }

  create(layout: Layout, slots: LuaValue[], items: LuaValue[]): LuaTable {
    this.#meter.allocate(TABLE_BYTES + SLOT_BYTES * (slots.length + items.length));
    return new LuaTable(layout, slots, items.length > 0 ? trimmed(items) : items);
  }

  /** Stores a constructor's positional values. */
  fill(table: LuaTable, items: readonly LuaValue[]): LuaTable {
    this.#meter.allocate(ITEM_BYTES * items.length);
    for (let index = 0; index < items.length; index++) this.rawSet(table, index + 1, items[index]);
    return table;
  }

  /** `object.name`. */
  field(object: LuaValue, firstSite: FieldSite): LuaValue {
    let holder = object;
    let site = firstSite;
    for (let link = 0; ; link++) {
      const fields = holder instanceof LuaTable ? holder : holder instanceof Userdata ? holder.methods : undefined;
      const value = fields && site.read(fields);
      if (value !== undefined) return value;
      const handler = this.#indexHandler(holder, link);
      if (handler === undefined) return undefined;
      if (typeof handler === "function") return this.#calls.invokeForFirst(handler, holder, site.key);
      holder = handler;
      site = site.inherit();
    }
  }

  /** `object:name`, when `method` did not find it. */
  method(object: LuaValue, site: FieldSite): LuaValue {
    const value = this.field(object, site);
    if (typeof object === "string") site.ofStrings = value;
    return value;
  }

  /** `object[key]`. */
  get(object: LuaValue, key: LuaValue): LuaValue {
    let holder = object;
    for (let link = 0; ; link++) {
      const fields = holder instanceof LuaTable ? holder : holder instanceof Userdata ? holder.methods : undefined;
      const value = fields && this.rawGet(fields, key);
      if (value !== undefined) return value;
      const handler = this.#indexHandler(holder, link);
      if (handler === undefined) return undefined;
      if (typeof handler === "function") return this.#calls.invokeForFirst(handler, holder, key);
      holder = handler;
    }
  }

  /** `object.name = value`. */
  setField(object: LuaValue, site: FieldSite, value: LuaValue): void {
    if (object instanceof LuaTable && object.layout !== HASHED_LAYOUT) {
      const slot = site.slotIn(object.layout);
      if (slot >= 0 && object.slots[slot] !== undefined) {
        object.slots[slot] = value;
        return;
      }
      if (slot < 0 && value !== undefined && (object.metatable?.layout.leavesWritesAlone ?? true)) {
        this.#meter.allocate(object.addField(site.key, value));
        return;
      }
    }
    this.set(object, site.key, value);
  }

  /** `object[key] = value`. */
  set(object: LuaValue, key: LuaValue, value: LuaValue): void {
    let holder = object;
    for (let link = 0; ; link++) {
      const metatable = this.#calls.metatableOf(holder);
      const handler = metatable?.fieldIn(metatable.layout.newIndexSlot, "__newindex");
      if (holder instanceof LuaTable && (handler === undefined || this.rawGet(holder, key) !== undefined)) {
        this.rawSet(holder, key, value);
        return;
      }
      if (handler === undefined) throw new OperandError("index", holder, link === 0 ? 0 : -1);
      if (typeof handler === "function") {
        this.#calls.invoke(handler, holder, key, value);
        return;
      }
      if (link >= FREE_CHAIN) this.#payForLink(link, "settable");
      holder = handler;
    }
  }

  rawGet(table: LuaTable, key: LuaValue): LuaValue {
    this.payForKey(table, key);
    return table.get(key);
  }

  rawSet(table: LuaTable, key: LuaValue, value: LuaValue): void {
    this.payForKey(table, key);
    const growth = table.set(key, value);
    // `__mode` may have been set after the metatable was, so it is looked at whenever the table grows.
    if (growth > 0) this.#meter.allocate(table.metatable === undefined ? growth : growth + table.followMode());
  }

  payForKey(table: LuaTable, key: LuaValue): void {
    if (typeof key !== "string" || key.length < LONG_STRING) return;
    this.#meter.scan(key.length > MAX_HASHED_LENGTH ? key.length * (1 + table.distanceTo(-1) / 16) : key.length);
  }

  /** `undefined` only for a table or a userdata, which then simply lacks the key. */
  #indexHandler(holder: LuaValue, link: number): LuaValue {
    const metatable = this.#calls.metatableOf(holder);
    const handler = metatable?.fieldIn(metatable.layout.indexSlot, "__index");
    if (handler === undefined && !(holder instanceof LuaTable)) {
      if (holder instanceof Userdata) return undefined;
      throw new OperandError("index", holder, link === 0 ? 0 : -1);
    }
    if (link >= FREE_CHAIN) this.#payForLink(link, "gettable");
    return handler;
  }

  #payForLink(link: number, operation: string): void {
    if (link >= MAX_CHAIN) throw new LuaError(`loop in ${operation}`);
    this.#meter.spend(1);
  }
}
