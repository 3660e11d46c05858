import { Column, ListBox, ScrollPort, type Tree, textRows, Window } from "../../ui/index.ts";
import { type OptionPages, type OptionsPage, PAGE_WIDTH } from "./pages.ts";

const LIST_WIDTH = 140;
const GAP = 14;
const SCROLLBAR_ROOM = 16;
const HEIGHT = 320;

export class OptionsWindow extends Window {
  readonly #list: ListBox<OptionsPage>;
  readonly #port: ScrollPort;
  #shown: { readonly page: OptionsPage; readonly column: Column } | undefined;

  constructor(
    tree: Tree,
    private readonly pages: OptionPages,
  ) {
    super(tree, { title: "Options", size: { w: LIST_WIDTH + GAP + PAGE_WIDTH + SCROLLBAR_ROOM, h: HEIGHT } });
    const row = textRows<OptionsPage>(({ title }) => title);
    this.#list = this.addPart(new ListBox(tree, { size: { w: LIST_WIDTH, h: HEIGHT }, rowHeight: 26, row }));
    this.#port = this.addPart(new ScrollPort(tree, { w: PAGE_WIDTH + SCROLLBAR_ROOM, h: HEIGHT }), {
      x: LIST_WIDTH + GAP,
      y: 0,
    });
    this.#list.onChange((page) => this.#show(page ?? this.#shown?.page));
    this.own(pages.onChange(() => this.#refresh()));
  }

  override added(): void {
    super.added();
    this.#refresh();
  }

  #refresh(): void {
    const { all } = this.pages;
    this.#list.items = all;
    if (!this.#shown || !all.includes(this.#shown.page)) this.#show(all[0]);
  }

  #show(page: OptionsPage | undefined): void {
    this.#list.value = page;
    if (!page || page === this.#shown?.page) return;
    this.#shown?.column.dispose();
    const column = this.#port.add(new Column(this.tree, { gap: 9, width: PAGE_WIDTH }));
    this.#shown = { page, column };
    this.tree.contain(column, "page", () => page.build(column));
  }
}
