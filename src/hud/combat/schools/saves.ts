import type { Size } from "../../../base/geometry.ts";
import type { SchoolsModel } from "../../../game/models/combat/schools.ts";
import {
  Button,
  Column,
  isPlainKey,
  ListBox,
  type Painter,
  Palette,
  Row,
  type RowContext,
  TextEntry,
  type Tree,
  Widget,
} from "../../../ui/index.ts";
import { Tone } from "../../character/parts/page.ts";
import { keepUpToDate } from "../../updates.ts";

const BUTTON_WIDTH = 84;
const GAP = 6;
const MARK_ROOM = 22;
/** About what the list can show. */
const MAX_NAME_LENGTH = 80;

class SaveRow extends Widget {
  override readonly type = "TextItem";

  constructor(
    { tree, size }: RowContext,
    private readonly model: SchoolsModel,
    private readonly save: number,
  ) {
    super(tree, size);
  }

  override get text(): string {
    return this.model.saves[this.save] ?? "Unused save";
  }

  override draw(painter: Painter): void {
    const look = this.look("list.row");
    const isUnused = this.model.saves[this.save] === undefined;
    const style = isUnused ? { font: { ...look.font, italic: true }, color: Palette.faded } : look;
    painter.text(this.text, MARK_ROOM, this.h >> 1, style, { x: 0, y: 0.5 });
    if (this.model.loaded === this.save) painter.box(7, (this.h >> 1) - 4, 8, 8, { radius: 4, fill: Tone.better });
  }
}

/** The saved schools, with the one in use marked. A double click loads a school, or renames the one in use. */
export class SaveList extends Row {
  readonly #list: ListBox<number>;
  #entry: TextEntry | undefined;

  constructor(
    tree: Tree,
    private readonly model: SchoolsModel,
    size: Size,
  ) {
    super(tree, { gap: GAP });
    const listSize = { w: size.w - BUTTON_WIDTH - GAP, h: size.h };
    const list = new ListBox<number>(tree, { size: listSize, row: (save, row) => new SaveRow(row, model, save) });
    this.#list = list;
    list.items = [...model.saves.keys()];
    const button = (text: string, tooltip: string, action: (save: number) => void): Button => {
      const made = new Button(tree, text, { width: BUTTON_WIDTH });
      made.tooltip = tooltip;
      made.onPress(() => list.value !== undefined && action(list.value));
      return made;
    };
    const load = button("Load", "Fight with this school", (save) => model.load(save));
    const store = button("Save", "Keep the deck here, and fight with it", (save) => model.save(save));
    const rename = button("Rename", "The name is kept by the next save", (save) => this.#edit(save));
    this.with(list, new Column(tree, { gap: 2 }).with(load, store, rename));

    const enable = (): void => {
      store.enabled = list.value !== undefined;
      rename.enabled = store.enabled;
      load.enabled = model.saves[list.value ?? -1] !== undefined;
    };
    list.onChange(() => {
      this.#entry?.dispose();
      enable();
    });
    list.onActivate(({ item }) => {
      if (model.saves[item] === undefined) return;
      if (item === model.loaded) this.#edit(item);
      else model.load(item);
    });
    let followed: number | undefined;
    keepUpToDate(this, [model.onChange], () => {
      if (followed !== model.loaded) list.value = model.loaded in model.saves ? model.loaded : undefined;
      followed = model.loaded;
      list.invalidate();
      enable();
    });
  }

  /** Enter keeps the name, and Escape drops it. */
  #edit(save: number): void {
    const list = this.#list;
    this.#entry?.dispose();
    list.reveal(save);
    const row = list.rows.find(({ item }) => item === save);
    if (!row) return;
    const entry = new TextEntry(this.tree, { width: row.w - MARK_ROOM, text: this.model.saves[save] });
    this.#entry = row.add(entry, { x: MARK_ROOM - 4, y: 0 });
    entry.focus();
    entry.select();
    entry.onSubmit((name) => {
      if (name.trim() !== "") this.model.rename(save, name.trim().slice(0, MAX_NAME_LENGTH));
      entry.dispose();
    });
    entry.listen("key", (input) => {
      if (isPlainKey(input, "Escape")) entry.dispose();
      return entry.disposed;
    });
  }
}
