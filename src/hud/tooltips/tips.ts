import type { Info } from "../../game/tooltips/index.ts";
import type { Widget } from "../../ui/index.ts";
import { describe, type TipOptions } from "./describe.ts";
import { RowTable, type RowTableOptions, type TipContext } from "./row-table.ts";

/** The rows of an `Info`, kept up to date. */
export class InfoTable extends RowTable {
  /** `options` is read again at each change. */
  constructor(
    context: TipContext,
    readonly info: Info,
    options: TipOptions & RowTableOptions = {},
  ) {
    super(context, options);
    const update = (): void => this.show(describe(info, options));
    this.own(info.onChange(update));
    update();
  }
}

/** Makes tooltips for a widget's `tooltipAt`, and keeps the last one. */
export class Tips {
  #last: { readonly table: InfoTable; readonly wording: string } | undefined;

  constructor(
    owner: Widget,
    private readonly context: TipContext,
  ) {
    owner.own(() => this.forget());
  }

  /** `undefined` if there is nothing to say. */
  of(info: Info | undefined, options: TipOptions = {}): Widget | undefined {
    if (!info) return undefined;
    const wording = JSON.stringify(options);
    if (this.#last?.table.info !== info || this.#last.wording !== wording) {
      this.forget();
      this.#last = { table: new InfoTable(this.context, info, { ...options, site: "tooltip" }), wording };
    }
    return this.#last!.table.h > 0 ? this.#last!.table : undefined;
  }

  forget(): void {
    this.#last?.table.dispose();
    this.#last = undefined;
  }
}
