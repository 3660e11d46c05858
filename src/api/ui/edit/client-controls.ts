import * as ui from "../../../ui/index.ts";
import { Handle } from "../../core/handle.ts";
import type { Permission } from "../../core/permissions.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs, requirePermission } from "../../core/verbs.ts";
import { Entry } from "../build/lists.ts";
import { isPicker, readPlainValue, requireFit } from "../build/values.ts";
import { refuse } from "../widget/reach.ts";

type List = ui.ListBox<unknown> | ui.DropBox<unknown> | ui.Grid<unknown>;

/** One row of a borrowed list. The client may replace a row rather than change it, so read the list afresh. */
export class Row extends Handle {
  readonly #list: WeakRef<ui.Widget>;
  readonly #item: object;

  constructor(scope: Scope, list: ui.Widget, item: object) {
    super(scope);
    this.#list = new WeakRef(list);
    this.#item = item;
  }

  /** What it shows. */
  text(): string | undefined {
    const list = this.#list.deref();
    return list instanceof ui.ListBox || list instanceof ui.DropBox ? list.textOf(this.#item) : undefined;
  }

  /** Its group, where the list sorts people into groups. */
  group(): number | undefined {
    return "group" in this.#item && typeof this.#item.group === "number" ? this.#item.group : undefined;
  }

  /** A snapshot. */
  info(): { readonly text?: string; readonly group?: number } {
    return snapshot({ text: this.text(), group: this.group() });
  }
}

declareVerbs(Row, "Row", {});

/** Strings and numbers stand for themselves. */
export function rowOf(scope: Scope, list: ui.Widget, item: unknown): Row | string | number | undefined {
  const plain = item instanceof Entry ? item.value : item;
  if (typeof plain === "string" || typeof plain === "number") return plain;
  return item instanceof Object ? scope.intern(Row, item, () => new Row(scope, list, item)) : undefined;
}

function isList(widget: ui.Widget): widget is List {
  return widget instanceof ui.ListBox || widget instanceof ui.DropBox || widget instanceof ui.Grid;
}

function itemsOf({ items }: List): unknown[] {
  return Array.from({ length: items.length }, (_, index) => items.at(index));
}

/** A radio button speaks for its whole group. */
export function controlOf(widget: ui.Widget): ui.Widget {
  return widget.parent instanceof ui.RadioGroup ? widget.parent : widget;
}

export function rowsOf(scope: Scope, widget: ui.Widget): unknown[] | undefined {
  if (widget instanceof ui.RadioGroup) return widget.labels;
  return isList(widget) ? itemsOf(widget).map((item) => rowOf(scope, widget, item)) : undefined;
}

export function readValue(scope: Scope, widget: ui.Widget): unknown {
  const holdsRow = isPicker(widget) || widget instanceof ui.Grid;
  return holdsRow ? rowOf(scope, widget, widget.value) : readPlainValue(controlOf(widget));
}

/** Some of the client's controls do what another key guards. They are known by how their names begin. */
const GUARDED_CONTROLS: readonly (readonly [string, Permission])[] = [
  ["console/", "console.run"],
  ["option/", "client.settings"],
];

export function drive(scope: Scope, widget: ui.Widget, value: unknown): void {
  if (!(widget instanceof ui.KeyButton)) requirePermission(scope, "Widget.value", "widget.value");
  const { name, addon } = widget instanceof ui.ListBox ? widget.owner : controlOf(widget);
  for (const [start, permission] of GUARDED_CONTROLS) {
    if (!addon && name?.startsWith(start)) requirePermission(scope, "Widget.value", permission);
  }
  if (widget instanceof ui.Progress) refuse("value", "the client fills its own progress bars");
  if (widget instanceof ui.Scrollbar && widget.parent && isList(widget.parent)) {
    refuse("value", "a list's scrollbar follows the list, so write the list's value");
  }
  if (!isList(widget)) {
    requireFit(scope, controlOf(widget), value).drive(value);
    return;
  }
  const item = itemsOf(widget).find((candidate) => rowOf(scope, widget, candidate) === value);
  widget.drive(item ?? refuse("value", "it should be one of this list's rows"));
  if (!(widget instanceof ui.DropBox || widget.disposed)) widget.reveal();
}
