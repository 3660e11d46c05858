import { HASHED_LAYOUT, Layout } from "../values/layout.ts";
import { LuaTable } from "../values/table.ts";
import type { LuaValue } from "../values/value.ts";

const NO_LAYOUT = Layout.fixed([]);

/** One mention of a constant key in the source. It remembers where it last found the key, and where it did not. */
export class FieldSite {
  /** Every table with this layout has the key in `slot`. Compiled code tests that itself. */
  layout = NO_LAYOUT;
  slot = 0;
  /** This layout lacked the key when it had that many. */
  lacking = NO_LAYOUT;
  lackingCount = 0;
  /** The site for the next table in a chain of `__index`, once there has been one. */
  parent: FieldSite | undefined = undefined;
  /** What the key gives on any string, once it has been asked. That cannot change. */
  ofStrings: LuaValue = undefined;

  constructor(readonly key: string) {}

  inherit(): FieldSite {
    this.parent ??= new FieldSite(this.key);
    return this.parent;
  }

  /** -1 if the layout has none. */
  slotIn(layout: Layout): number {
    if (layout === this.layout) return this.slot;
    return layout === this.lacking && layout.keys.length === this.lackingCount ? -1 : this.#search(layout);
  }

  read(table: LuaTable): LuaValue {
    return table.fieldIn(this.slotIn(table.layout), this.key);
  }

  #search(layout: Layout): number {
    const { keys } = layout;
    const slot = this.slot < keys.length && keys[this.slot] === this.key ? this.slot : layout.slotOf(this.key);
    if (slot >= 0) {
      this.layout = layout;
      this.slot = slot;
    } else if (layout !== HASHED_LAYOUT) {
      this.lacking = layout;
      this.lackingCount = keys.length;
    }
    return slot;
  }
}

/** The fast path of `object:name` for a string, or a table with the method in its class; or else `undefined`. */
export function method(object: LuaValue, site: FieldSite): LuaValue {
  if (typeof object === "string") return site.ofStrings;
  if (!(object instanceof LuaTable)) return undefined;
  const { layout, metatable } = object;
  const parent = site.parent;
  if (layout !== site.lacking || layout.keys.length !== site.lackingCount) return undefined;
  if (metatable === undefined || parent === undefined || metatable.layout.indexSlot < 0) return undefined;
  const holder = metatable.slots[metatable.layout.indexSlot];
  return holder instanceof LuaTable && holder.layout === parent.layout ? holder.slots[parent.slot] : undefined;
}
