import type { Point, Size } from "../../../base/geometry.ts";
import * as ui from "../../../ui/index.ts";
import type { Binding } from "../../client/keys/binding.ts";
import type { Option } from "../../client/options/option.ts";
import { boolean, either, nilable, number, opaque, optional, table, whole } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { point, SizeShape } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import type { Item } from "../../game/items/item.ts";
import { bind, bindable, boundTo } from "../build/binding.ts";
import { type Built, builtBy, requireBuilt } from "../build/built.ts";
import { type Face, face, setFaces, setSource } from "../build/faces.ts";
import { setColumns, setRows } from "../build/lists.ts";
import { isRange, readOwnValue, writeOwnValue } from "../build/values.ts";
import { setCaption } from "../edit/captions.ts";
import { drive, type Row, readValue, rowOf, rowsOf } from "../edit/client-controls.ts";
import { gridOf, type InventoryGrid, itemOf, itemsIn, putAt } from "./items.ts";
import { LayoutVerbs } from "./layout-verbs.ts";
import { caption, refuse } from "./reach.ts";
import { anyWidget, TreeVerbs } from "./tree-verbs.ts";
import type { Widget } from "./widget.ts";

/** A row or a cell larger than this fits no screen. */
const side = whole(1, 4096);

/** The Widget's verbs for what it shows and holds. A read that does not apply gives `nil`. */
export abstract class ContentVerbs extends LayoutVerbs {
  /** What it says. Written on a label, a button or a checkbox. On a borrowed one, `nil` gives the client's text back. */
  get text() {
    return this.property(
      () => this.subject?.text,
      (words: string | null) => this.subject && setCaption(this.scope, this.subject, "text", words ?? undefined),
    );
  }

  /** A window's caption. On a borrowed one, `nil` gives the client's back. */
  get title() {
    return this.property(
      () => (this.subject instanceof ui.Window ? this.subject.title || undefined : undefined),
      (words: string | null) => this.subject && setCaption(this.scope, this.subject, "title", words ?? undefined),
    );
  }

  /** What shows when the pointer rests on it. Yours may have markup, and `""` clears it. */
  get tooltip() {
    return this.property(
      () => {
        const tip = this.subject?.tooltip;
        return typeof tip !== "object" ? tip : "markup" in tip ? tip.markup : tip.text;
      },
      (markup: string) =>
        this.#write("tooltip", ({ widget }) => {
          widget.tooltip = markup === "" ? undefined : { markup };
          widget.tree.requestFrame();
        }),
    );
  }

  /** Whether it takes input. Disabling a container disables all in it, without changing what they read. */
  get enabled() {
    return this.property(
      () => this.subject?.enabled,
      (enabled: boolean) =>
        this.#write("enabled", ({ widget }) => {
          widget.enabled = enabled;
        }),
    );
  }

  /** Whether keys come its way: true of the field that is typed in, and of the window round it. */
  focused(): boolean | undefined {
    return this.subject?.hasFocus;
  }

  /**
   * What a control holds. A write never fires `Changed`. On a borrowed control it acts as the player would, reaches
   * the server, and needs the permission `widget.value`. A setting in Options also needs `client.settings`, and the
   * console's line `console.run`.
   */
  get value() {
    return this.property(
      (): unknown => {
        const built = this.#built;
        return built ? readOwnValue(built) : this.subject && readValue(this.scope, this.subject);
      },
      (value: unknown) => {
        const built = this.#built;
        if (built) writeOwnValue(built, value);
        else if (this.subject) drive(this.scope, this.subject, value);
      },
    );
  }

  /** The bounds of a slider or a scrollbar. Narrowing them moves the value without a `Changed`. */
  get range() {
    return this.property(
      () => (isRange(this.subject) ? { min: this.subject.min, max: this.subject.max } : undefined),
      (min: number, max: number) =>
        this.#write("range", ({ widget }) => {
          if (!isRange(widget)) refuse("range", "only a slider or a scrollbar has a range");
          if (max < min) refuse("range", `the maximum ${max} is below the minimum ${min}`);
          widget.setRange(Math.round(min), Math.round(max));
        }),
    );
  }

  /**
   * Joins a control to one of your options, so that each follows the other: a checkbox to a boolean, a slider to a
   * number, a dropdown or a radio to a choice, an entry to a text. A key button takes one of your hotkeys' bindings.
   */
  get bind() {
    return this.property(
      () => this.#built && boundTo(this.#built),
      (target: Option | Binding | null) => this.#write("bind", (built) => bind(built, target ?? undefined)),
    );
  }

  /** The name of the resource whose picture it shows. */
  picture(): string | undefined {
    const widget = this.subject;
    const name =
      widget && "picture" in widget && widget.picture instanceof ui.Picture ? widget.picture.name : undefined;
    // An asset's picture is named after its file, and a resource's name has no extension.
    return name?.includes(".") ? undefined : name;
  }

  /**
   * Makes a button or a checkbox one of pictures, until the next step. A button takes `up`, `down` and perhaps
   * `hover`; a checkbox takes `up`, `down`, `hoverUp` and `hoverDown`.
   */
  get image() {
    return this.property(
      () => this.#built?.faces,
      (up: Face, down: Face, hover?: Face, hoverDown?: Face) =>
        this.#write("image", (built) => setFaces(built, up, down, hover, hoverDown)),
    );
  }

  /** What an image shows: an asset or a resource's name. For a mirror, a widget of any tree. */
  get source() {
    return this.property(
      (): Face | Widget | undefined =>
        this.subject instanceof ui.Mirror ? this.handleOf(this.subject.source) : this.#built?.source,
      (source: Face | Widget) => {
        const shown = source instanceof TreeVerbs ? TreeVerbs.subjectOf(source) : source;
        if (shown !== undefined) this.#write("source", (built) => setSource(built, shown));
      },
    );
  }

  /**
   * The rows of a list, which are strings or tables with `icon` and `text`, or of a grid or a table, which are
   * anything. Writing them clears the selection. A borrowed list gives a Row for each, in view or not.
   */
  get rows() {
    return this.property(
      (): object | undefined => (this.#built ? this.#built.rows : this.subject && rowsOf(this.scope, this.subject)),
      (rows: object) => this.#write("rows", (built) => setRows(built, rows)),
    );
  }

  /** The height of a list's rows. It can be written until the next step. */
  get rowHeight() {
    return this.property(
      () => (hasRows(this.subject) ? this.subject.rowHeight : undefined),
      (height: number) =>
        this.#write("rowHeight", (built) => {
          if (!hasRows(built.widget)) refuse("rowHeight", "only a listbox, a dropdown, a menu or a table has rows");
          built.requirePending("rowHeight");
          built.widget.rowHeight = height;
        }),
    );
  }

  /** The box of a grid's cells. It can be written until the next step. */
  get cellSize() {
    return this.property(
      (): Size | undefined => (this.subject instanceof ui.Grid ? new SizeShape(this.subject.cellSize) : undefined),
      (w: number, h: number) =>
        this.#write("cellSize", (built) => {
          if (!(built.widget instanceof ui.Grid)) refuse("cellSize", "only a grid has cells");
          built.requirePending("cellSize");
          built.widget.cellSize = { w, h };
        }),
    );
  }

  /** A table's columns, each with `title`, `width` and `of(row)`, which gives a string. Written until the next step. */
  get columns() {
    return this.property(
      () => this.#built?.columns,
      (columns: object) => this.#write("columns", (built) => setColumns(built, columns)),
    );
  }

  /** On a row of a borrowed list, the row that it shows. */
  row(): Row | string | number | undefined {
    return this.subject instanceof ui.ListRow ? rowOf(this.scope, this.subject.control, this.subject.item) : undefined;
  }

  /** On a row of a list that sorts people into groups, that row's group. */
  group(): number | undefined {
    const row = this.row();
    return typeof row === "object" ? row.group() : undefined;
  }

  /** What a search list is narrowed to. `""` ends the search. */
  get search() {
    return this.property(
      () => (this.subject instanceof ui.SearchList ? this.subject.search || undefined : undefined),
      (search: string) => {
        const widget = this.subject;
        if (widget instanceof ui.SearchList) widget.search = search;
        else if (widget) refuse("search", `a ${widget.type} does not search`);
      },
    );
  }

  /** The item that an icon shows. */
  item(): Item | undefined {
    return this.subject && itemOf(this.scope, this.subject);
  }

  /** The items that it shows, at any depth. A string filter matches a part of the item's name. */
  items(): Collection<Item> {
    return new Collection(
      this.scope,
      () => (this.subject ? itemsIn(this.scope, this.subject) : []),
      (item) => item.name(),
    );
  }

  /** An inventory's size in cells, and its blocked cells. */
  grid(): InventoryGrid | undefined {
    return gridOf(this.subject);
  }

  /** Puts the item in hand into an inventory, with its top left corner at a cell from 1, 1. */
  put(cell: Point, options?: WaitOptions): Promise<void> {
    return putAt(this.scope, this.subject, cell, options);
  }

  get #built(): Built | undefined {
    return builtBy(this.scope, this.subject);
  }

  /** For the writes that only a widget of one's own takes. */
  #write(verb: string, write: (built: Built) => void): void {
    if (this.subject) write(requireBuilt(this.scope, this.subject, verb));
  }
}

function hasRows(widget: ui.Widget | undefined): widget is ui.ListBox<unknown> | ui.DropBox<unknown> {
  return widget instanceof ui.ListBox || widget instanceof ui.DropBox;
}

declareVerbs(ContentVerbs, "Widget", {
  put: { permission: "item.transfer", args: [["cell", point], WAIT_OPTIONS] },
  text: { args: [["text", nilable(caption)]] },
  title: { args: [["title", nilable(caption)]] },
  tooltip: { args: [["text", caption]] },
  enabled: { args: [["enabled", boolean]] },
  value: { args: [["value", opaque]] },
  range: {
    args: [
      ["min", number],
      ["max", number],
    ],
  },
  bind: { args: [["option", nilable(bindable)]] },
  image: {
    args: [
      ["up", face],
      ["down", face],
      ["hover", optional(face)],
      ["hoverDown", optional(face)],
    ],
  },
  source: { args: [["source", either(face, anyWidget)]] },
  rows: { args: [["rows", table]] },
  rowHeight: { args: [["height", side]] },
  cellSize: {
    args: [
      ["w", side],
      ["h", side],
    ],
  },
  columns: { args: [["columns", table]] },
  search: { args: [["text", caption]] },
});
