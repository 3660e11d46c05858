import type { Size } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import type { Pending } from "../../../base/pending.ts";
import * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { Painting } from "../draw/painting.ts";
import { claimOn } from "../widget/claims.ts";
import { caption, length, refuse } from "../widget/reach.ts";
import type { Built } from "./built.ts";
import { face, pictureOf } from "./faces.ts";
import { DEFAULT_SIZE } from "./surfaces.ts";

/** Every row is read before the call returns. A longer list is a filter that has not been applied yet. */
const MAX_ROWS = 4096;
/** More than fit any screen. */
const MAX_COLUMNS = 256;

/** One row of an addon's list. It tells equal values apart. */
export class Entry {
  constructor(
    /** The caller's own. */
    readonly value: unknown,
    /** One for each column. */
    readonly texts: readonly string[],
    readonly icon?: Pending<ui.Picture>,
  ) {}
}

export const entryRows: ui.RowBuilder<Entry> = ui.iconRows(
  ({ icon }) => icon?.value,
  ({ texts }) => texts[0] ?? "",
);

type CellPainter = (painter: ui.Painter, entry: Entry, size: Size) => void;

/** A grid that holds no value. While anything paints its cells, it is recorded in every frame. */
export class BuiltGrid extends ui.Grid<Entry> {
  readonly #painters: Set<CellPainter>;
  #painting: Painting | undefined;

  constructor(tree: ui.Tree) {
    const painters = new Set<CellPainter>();
    super(tree, {
      size: DEFAULT_SIZE,
      drawCell(painter, entry, size) {
        for (const paint of painters) paint(painter, entry, size);
      },
    });
    this.#painters = painters;
    this.changed.intercept((choice) => choice.preventDefault());
  }

  paintCells(scope: Scope, paint: CellPainter): Cancel {
    this.#painters.add(paint);
    this.#painting ??= new Painting(scope, this, (painter) => super.draw(painter));
    return () => {
      this.#painters.delete(paint);
      if (this.#painters.size > 0) return;
      this.#painting?.dispose();
      this.#painting = undefined;
    };
  }

  override draw(painter: ui.Painter): void {
    if (this.#painting) this.#painting.replay(painter);
    else super.draw(painter);
  }
}

/** A menu keeps no pick, so it shows none. */
export class BuiltMenu extends ui.ListMenu<Entry> {
  override isChosen(row: ui.ListRow<Entry>): boolean {
    return this.hasFocus && super.isChosen(row);
  }
}

/** Nothing is changed unless every row is sound. `rows` is what reads back. */
export function setRows(built: Built, rows: object, values = itemsOf(built.scope, rows, "rows", MAX_ROWS)): void {
  const { scope, widget } = built;
  if (widget instanceof ui.RadioGroup) {
    if (!values.every((value) => caption.accepts(value, scope.language))) refuse("rows", "a radio's rows are strings");
    if (new Set(values).size < values.length) refuse("rows", "a radio's rows have to differ");
    widget.labels = values;
  } else if (widget instanceof ui.Grid) {
    widget.items = values.map((value) => new Entry(value, []));
  } else if (widget instanceof ui.Table) {
    widget.items = tableEntries(scope, columnsOf(scope, built.columns), values);
  } else if (widget instanceof ui.ListBox || widget instanceof ui.DropBox) {
    const entries = values.map((value, index) => listEntry(scope, value, index));
    widget.value = undefined;
    widget.items = entries;
    awaitIcons(built, widget, entries);
  } else {
    refuse("rows", `a ${widget.type} has no rows`);
  }
  built.rows = rows;
}

export function setColumns(built: Built, given: object): void {
  const { scope, widget, rows } = built;
  if (!(widget instanceof ui.Table)) refuse("columns", "only a table has columns");
  built.requirePending("columns");
  const columns = columnsOf(scope, given);
  widget.items = tableEntries(scope, columns, rows ? itemsOf(scope, rows, "rows", MAX_ROWS) : []);
  widget.columns = columns.map(({ title, width }, index) => ({
    title,
    width,
    cell: ui.textRows((entry: Entry) => entry.texts[index] ?? ""),
  }));
  built.columns = given;
}

function itemsOf({ language }: Scope, list: object, verb: string, most: number): unknown[] {
  const items = language.items(list);
  if (items.length > most) refuse(verb, `there may be at most ${most}, and there are ${items.length}`);
  const hole = items.indexOf(undefined);
  return hole < 0 ? items : refuse(verb, `number ${hole + 1} is nil`);
}

function listEntry(scope: Scope, value: unknown, index: number): Entry {
  const { language } = scope;
  if (caption.accepts(value, language)) return new Entry(value, [value]);
  const [text, icon] = language.isTable(value) ? [language.field(value, "text"), language.field(value, "icon")] : [];
  if (caption.accepts(text, language) && icon === undefined) return new Entry(value, [text]);
  if (caption.accepts(text, language) && face.accepts(icon, language))
    return new Entry(value, [text], pictureOf(scope, icon));
  return refuse("rows", `row ${index + 1} should be a string, or a table with a text and perhaps an icon`);
}

function awaitIcons({ scope, widget }: Built, list: ui.ListBox<Entry> | ui.DropBox<Entry>, entries: Entry[]): void {
  let cancelRebuild: Cancel | undefined;
  const rebuild = (): void => {
    cancelRebuild = undefined;
    if (list instanceof ui.ListBox) list.rebuild();
    else list.resized();
  };
  const waits = entries
    .filter(({ icon }) => icon?.state === "waiting")
    .map(({ icon }) =>
      icon!.whenSettled(() => {
        cancelRebuild ??= scope.onNextStep(rebuild);
      }),
    );
  claimOn(scope, widget).hold(awaitIcons, () => {
    for (const cancel of [...waits, cancelRebuild]) cancel?.();
  });
}

interface Column {
  readonly title: string;
  readonly width: number;
  of(row: unknown): unknown;
}

function columnsOf(scope: Scope, columns: object | undefined): Column[] {
  const { language } = scope;
  return (columns ? itemsOf(scope, columns, "columns", MAX_COLUMNS) : []).map((column, index) => {
    const [title, width, of] = ["title", "width", "of"].map((name) =>
      language.isTable(column) ? language.field(column, name) : undefined,
    );
    if (caption.accepts(title, language) && length.accepts(width, language) && typeof of === "function") {
      return { title, width, of: of as Column["of"] };
    }
    return refuse("columns", `column ${index + 1} should have a title, a whole width, and a function called of`);
  });
}

function tableEntries({ language }: Scope, columns: readonly Column[], values: readonly unknown[]): Entry[] {
  const cellOf = ({ title, of }: Column, value: unknown): string => {
    const text = of(value);
    return caption.accepts(text, language)
      ? text
      : refuse("rows", `the column "${title}" should give a string for each row`);
  };
  return values.map((value) => {
    const texts = columns.map((column) => cellOf(column, value));
    return new Entry(value, texts);
  });
}
