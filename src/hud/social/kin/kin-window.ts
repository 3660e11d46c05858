import { requireRoom } from "../../../base/collections.ts";
import type { PolityModel } from "../../../game/models/social/polity.ts";
import { Button, DropBox, Label, type SurfaceState, type Tree, textRows, Widget, Window } from "../../../ui/index.ts";
import { PANEL_WIDTH } from "../controls.ts";

const TABS_TOP = 32;
const CATEGORY_HEAD = 28;
/** Of tabs, and of polities in one. A character has a handful, and each change arranges them all. */
const MAX_PANELS = 64;

/** Keeps to the size of its visible children. */
export class Snug extends Widget {
  override childChanged(): void {
    this.pack();
  }
}

class Tab extends Snug {
  override readonly type = "PTab";
}

class TabButton extends Button {
  override readonly type = "TButton";

  constructor(
    title: string,
    readonly tab: Tab,
  ) {
    super(tab.tree, title, { site: "tab" });
    this.own(tab.listen("change", (change) => change === "visibility" && this.invalidate()));
  }

  protected override get state(): SurfaceState | undefined {
    return this.tab.visible ? "checked" : super.state;
  }
}

/** The polities of one kind, of which one shows: under its name or, with several, under a box to choose from. */
class Category extends Snug {
  override readonly type = "Category";
  readonly #names = new Map<Widget, string>();
  #head: Widget | undefined;

  addPolity(panel: Widget, name: string): void {
    requireRoom(this.#names.size, MAX_PANELS, "polities of one kind");
    this.#names.set(panel, name);
    this.add(panel, { x: 0, y: CATEGORY_HEAD });
    panel.own(() => {
      this.#names.delete(panel);
      const panels = [...this.#names.keys()];
      const next = panels.find(({ visible }) => visible) ?? panels[0];
      if (!next) this.dispose();
      else if (this.parent) this.#show(next);
    });
    this.#show(panel);
  }

  #show(shown: Widget): void {
    const choose = (chosen: Widget | undefined): void => {
      for (const panel of this.#names.keys()) panel.visible = panel === chosen;
    };
    choose(shown);
    this.#head?.dispose();
    if (this.#names.size === 1) {
      this.#head = this.add(new Label(this.tree, this.#names.get(shown), { site: "heading" }));
      return;
    }
    const box = new DropBox<Widget>(this.tree, { width: PANEL_WIDTH, row: textRows((one) => this.#names.get(one)!) });
    box.items = [...this.#names.keys()];
    box.value = shown;
    box.onChange(choose);
    this.#head = this.add(box);
  }
}

/** A tab for the kin, and one for each kind of polity. Addons rearrange it, so it only ever packs round what shows. */
export class KinWindow extends Window {
  override readonly type = "Zergwnd";
  readonly #categories = new Map<string, Category>();
  readonly #buttons: TabButton[] = [];

  constructor(tree: Tree) {
    super(tree, { title: "Kith & Kin", size: { w: PANEL_WIDTH, h: TABS_TOP } });
  }

  /** The tab goes when its content does. */
  addTab(title: string, content: Widget, { first = false } = {}): void {
    requireRoom(this.#buttons.length, MAX_PANELS, "tabs of kin");
    const tab = new Tab(this.tree);
    const button = new TabButton(title, tab);
    tab.visible = false;
    tab.add(content);
    this.#buttons.splice(first ? 0 : this.#buttons.length, 0, button);
    this.add(tab, { x: 0, y: TABS_TOP });
    this.add(button).onPress(() => this.showTab(tab));
    content.own(() => {
      this.#buttons.splice(this.#buttons.indexOf(button), 1);
      button.dispose();
      tab.dispose();
      this.#arrange();
    });
    if (first) this.showTab(tab);
    this.#arrange();
  }

  addPolity(title: string, panel: Widget, { name }: Pick<PolityModel, "name">): void {
    let category = this.#categories.get(title);
    if (!category || category.disposed) {
      category = new Category(this.tree);
      this.addTab(title, category);
      this.#categories.set(title, category);
    }
    category.addPolity(panel, name);
  }

  /** Shows the tab that holds a widget. */
  showTab(widget: Widget): void {
    for (const { tab } of this.#buttons) tab.visible = widget.isWithin(tab);
  }

  override childChanged(child: Widget): void {
    if (child instanceof Tab) this.pack();
  }

  #arrange(): void {
    let x = 0;
    for (const button of this.#buttons) {
      button.move({ x, y: 0 });
      x += button.w + 1;
    }
    const [first] = this.#buttons;
    if (first && !this.#buttons.some(({ tab }) => tab.visible)) this.showTab(first.tab);
    this.pack();
  }
}
