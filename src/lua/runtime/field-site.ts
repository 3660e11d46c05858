import { Layout } from "../values/layout.ts";
import type { LuaTable } from "../values/table.ts";
import type { LuaValue } from "../values/value.ts";

const NO_LAYOUT = Layout.fixed([]);

/** One mention of a constant key in the source. It remembers where it last found the key, and where it did not. */
export class FieldSite {
  /** Every table with this layout has the key in `slot`. Compiled code tests that itself. */
  layout = NO_LAYOUT;
  slot = 0;
  readonly key: string;
  /** This layout lacked the key when it had that many. */
  #lacking = NO_LAYOUT;
  #lackingCount = 0;
  #inherited: FieldSite | undefined;

  constructor(key: string) {
    this.key = key;
  }

  /** The site for the next table in a chain of `__index`. */
  get inherited(): FieldSite {
    this.#inherited ??= new FieldSite(this.key);
    return this.#inherited;
  }

  /** -1 if the layout has none. */
  slotIn(layout: Layout): number {
    if (layout === this.layout) return this.slot;
    return layout === this.#lacking && layout.keys.length === this.#lackingCount ? -1 : this.#search(layout);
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
    } else {
      this.#lacking = layout;
      this.#lackingCount = keys.length;
    }
    return slot;
  }
}
