import { packColor } from "../../base/color.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import type { Marker, MarkerLook } from "../../game/explored/markers.ts";
import { GROUP_COLORS } from "../../game/models/social/kin.ts";
import {
  Button,
  Checkbox,
  DropBox,
  ListBox,
  type Painter,
  type RowContext,
  TextEntry,
  TextRow,
  Widget,
} from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { GroupSelector } from "../social/controls.ts";
import { markerIcon } from "./pins.ts";
import { paintFlag, paintMapIcon } from "./symbols.ts";

export const PANEL_WIDTH = 190;
const GAP = 5;
const ROW_HEIGHT = 22;

const KINDS: Readonly<Record<string, (marker: Marker) => boolean>> = {
  "All markers": () => true,
  "Placed by me": ({ icon }) => !icon,
  Natural: ({ icon }) => icon !== undefined,
};

/** A row that leaves room for a symbol, which may come after it is built. */
export class SymbolRow extends Widget {
  constructor(
    { tree, size, index }: RowContext,
    text: string,
    private readonly paintSymbol: (painter: Painter) => void,
  ) {
    super(tree, size);
    this.addPart(new TextRow({ tree, index, size: { w: size.w - ROW_HEIGHT, h: size.h } }, text), {
      x: ROW_HEIGHT,
      y: 0,
    });
  }

  override draw(painter: Painter): void {
    this.paintSymbol(painter);
  }
}

/** The list of markers, with a search, and the fields of the chosen one. */
export class MarkerPanel extends Widget {
  readonly #search: TextEntry;
  readonly #kind: DropBox<string>;
  readonly #list: ListBox<Marker>;
  readonly #name: TextEntry;
  readonly #colors: GroupSelector;
  readonly #inWorld: Checkbox;
  readonly #remove: Button;
  readonly #files: readonly [Button, Button];
  #chosen: Marker | undefined;

  /** `chose` hears of each choice, and whether it was made in the list. */
  constructor(
    { tree, mapPictures, mapFiles }: HudContext,
    private readonly explorer: Explorer,
    private readonly chose: (marker: Marker | undefined, inList: boolean) => void,
  ) {
    super(tree, { w: PANEL_WIDTH, h: 0 });
    const width = PANEL_WIDTH;
    const row = (marker: Marker, context: RowContext): Widget =>
      new SymbolRow(context, marker.name, (painter) => {
        const icon = markerIcon(explorer, mapPictures, marker);
        if (icon) paintMapIcon(painter, { x: 12, y: ROW_HEIGHT / 2 }, icon);
        else if (marker.color) paintFlag(painter, { x: 7, y: ROW_HEIGHT - 2 }, marker.color);
      });
    this.#search = this.addPart(new TextEntry(tree, { width, placeholder: "Search the markers" }));
    this.#kind = this.addPart(new DropBox<string>(tree, { width }));
    this.#kind.items = Object.keys(KINDS);
    this.#kind.value = this.#kind.items.at(0);
    this.#list = this.addPart(new ListBox(tree, { size: { w: width, h: 0 }, rowHeight: ROW_HEIGHT, row }));
    this.#name = this.addPart(new TextEntry(tree, { width, placeholder: "Name" }));
    this.#colors = this.addPart(new GroupSelector(tree));
    this.#inWorld = this.addPart(new Checkbox(tree, "Show in the world"));
    this.#remove = this.addPart(new Button(tree, "Remove", { width }));
    const half = { width: (width - GAP) >> 1 };
    this.#files = [this.addPart(new Button(tree, "Import…", half)), this.addPart(new Button(tree, "Export…", half))];
    // Keys go to the game until a field is clicked.
    this.#search.autoFocus = false;
    this.#name.autoFocus = false;

    const edit = (changes: Partial<MarkerLook>): void =>
      this.#chosen && explorer.map.markers.edit(this.#chosen, changes);
    this.#search.onChange(() => this.refresh());
    this.#kind.onChange(() => this.refresh());
    this.#list.onChange((marker) => this.#choose(marker, true));
    this.#name.onChange((name) => edit({ name }));
    this.#name.onSubmit(() => this.focusOn(undefined));
    this.#colors.onChange((group = 0) => edit({ color: GROUP_COLORS[group] }));
    this.#inWorld.onChange((inWorld) => edit({ inWorld }));
    this.#remove.onPress(() => this.#chosen && explorer.map.markers.remove(this.#chosen));
    this.#files[0].onPress(() => mapFiles.offerImport());
    this.#files[1].onPress(() => mapFiles.offerExport());
    this.refresh();
  }

  /** With `naming`, the player's next keys replace its name. */
  choose(marker: Marker, naming = false): void {
    this.#choose(marker, false);
    this.refresh();
    this.#list.reveal();
    if (!naming) return;
    this.#name.focus();
    this.#name.select();
  }

  /** Takes up changes to the map's markers. */
  refresh(): void {
    const { markers } = this.explorer.map;
    const wanted = this.#search.value.toLowerCase();
    const passes = KINDS[this.#kind.value ?? ""];
    this.#list.items = [...markers]
      .filter((marker) => passes?.(marker))
      .map((marker) => ({ marker, key: marker.name.toLowerCase() }))
      .filter(({ key }) => key.includes(wanted))
      .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
      .map(({ marker }) => marker);
    this.#list.rebuild();
    if (this.#chosen && !markers.has(this.#chosen)) this.#choose(undefined, false);
    this.#showChosen();
  }

  override resized(): void {
    const place = (part: Widget, y: number, x = 0): number => {
      part.move({ x, y });
      return part.h + GAP;
    };
    let top = place(this.#search, 0);
    top += place(this.#kind, top);
    let bottom = this.h - this.#files[0].h;
    place(this.#files[0], bottom);
    place(this.#files[1], bottom, this.w - this.#files[1].w);
    for (const part of [this.#remove, this.#inWorld, this.#colors, this.#name]) {
      if (!part.visible) continue;
      bottom -= part.h + GAP;
      place(part, bottom);
    }
    place(this.#list, top);
    this.#list.resize({ w: this.w, h: bottom - GAP - top });
  }

  #choose(marker: Marker | undefined, inList: boolean): void {
    this.#chosen = marker;
    this.#showChosen();
    this.chose(marker, inList);
  }

  #showChosen(): void {
    const marker = this.#chosen;
    this.#list.value = marker;
    if (marker && this.#name.value !== marker.name) this.#name.value = marker.name;
    this.#colors.value = GROUP_COLORS.findIndex(
      (color) => marker?.color && packColor(color) === packColor(marker.color),
    );
    this.#inWorld.value = marker?.inWorld ?? false;
    for (const part of [this.#name, this.#remove]) part.visible = marker !== undefined;
    for (const part of [this.#colors, this.#inWorld]) part.visible = marker?.color !== undefined;
    this.resized();
  }
}
