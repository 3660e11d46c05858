import type { LocalAction } from "../../game/models/menus/actions.ts";
import { ActionIcon, SQUARE } from "../../hud/menus/action-faces.ts";
import { MAX_MACROS } from "../../hud/menus/macros.ts";
import { PAGE_WIDTH } from "../../hud/options/pages.ts";
import { Button, CodeArea, Label, ListBox, Palette, Panel, Row, TextEntry, textRows, Widget } from "../../ui/index.ts";
import type { Application } from "../application.ts";

const HEIGHT = 304;
const LIST_WIDTH = 116;
const GAP = 6;
const LEFT = LIST_WIDTH + GAP;
const BUTTONS_TOP = HEIGHT - 24;
const STATUS_TOP = BUTTONS_TOP - 20;
const MAX_NAME_LENGTH = 100;
const HINT = "Lua, run as :lua does. Drag the icon to the action bar.";

/** Lists, edits and runs the player's macros. They run with every permission, so the page is sealed from addons. */
export class MacrosPage extends Widget {
  override readonly type = "MacroPanel";
  override sealed = true;
  readonly #list: ListBox<LocalAction>;
  readonly #editor: Widget;
  readonly #square: Panel;
  readonly #name: TextEntry;
  readonly #body: CodeArea;
  readonly #status: Label;
  readonly #delete: Button;
  #macro: LocalAction | undefined;

  constructor(private readonly application: Application) {
    const tree = application.screen.layer;
    super(tree, { w: PAGE_WIDTH, h: HEIGHT });
    const width = PAGE_WIDTH - LEFT;
    const button = (text: string, action: () => void, options = {}): Button => {
      const made = new Button(tree, text, options);
      made.onPress(action);
      return made;
    };
    const row = textRows<LocalAction>(({ name }) => name);
    this.#list = this.addPart(new ListBox(tree, { size: { w: LIST_WIDTH, h: BUTTONS_TOP - GAP }, row }));
    this.addPart(
      button("New", () => this.#create(), { width: LIST_WIDTH }),
      { x: 0, y: BUTTONS_TOP },
    );
    this.#status = this.addPart(new Label(tree, HINT, { color: Palette.oldParchment }), { x: LEFT, y: STATUS_TOP });

    const editor = this.addPart(new Widget(tree, { w: width, h: HEIGHT }), { x: LEFT, y: 0 });
    this.#editor = editor;
    this.#square = editor.add(new Panel(tree, { w: SQUARE, h: SQUARE }, "menu.slot"));
    this.#name = editor.add(new TextEntry(tree, { width: width - SQUARE - GAP }), { x: SQUARE + GAP, y: 7 });
    this.#body = editor.add(new CodeArea(tree, { w: width, h: STATUS_TOP - SQUARE - 2 * GAP }), {
      x: 0,
      y: SQUARE + GAP,
    });
    this.#delete = button("Delete", () => this.#askOrDelete());
    const save = button("Save", () => this.#saveNamed());
    const run = button("Run", () => this.#saveNamed() && this.#macro?.pressed.emit());
    editor.add(new Row(tree, { gap: GAP }).with(save, run, this.#delete), { x: 0, y: BUTTONS_TOP });

    this.#list.onChange((macro) => this.#show(macro ?? this.#macro));
    this.listen("change", (change) => change === "disposing" && this.#save());
    this.own(application.beforeQuit(() => this.#save()));
    this.#show(application.macros.all[0]);
  }

  #show(macro: LocalAction | undefined): void {
    const { macros, pictures, screen } = this.application;
    this.#save();
    this.#macro = macro;
    this.#list.items = macros.all;
    this.#list.value = macro;
    this.#list.reveal();
    this.#editor.enabled = macro !== undefined;
    this.#name.value = macro?.name ?? "";
    this.#body.value = macro ? macros.bodyOf(macro) : "";
    this.#status.text = HINT;
    this.#delete.text = "Delete";
    for (const icon of this.#square.children) icon.dispose();
    if (!macro) return;
    const icon = this.#square.add(new ActionIcon({ tree: this.tree, pictures }, macro), { x: 1, y: 1 });
    icon.pointerDown = (press) => {
      // The page is in the layer, and the bar in the character's tree under it.
      const isOverGame = (): boolean => !this.tree.pointer.offer(screen.pointer, ({ solid }) => solid === true);
      this.#save();
      icon.faces.press(macro, press, {
        dropped: (thing) => isOverGame() && screen.shown?.pointer.drop(thing, screen.pointer),
      });
      return true;
    };
  }

  #create(): void {
    const { macros } = this.application;
    if (macros.all.length >= MAX_MACROS) {
      this.#status.text = `There can be at most ${MAX_MACROS} macros.`;
      return;
    }
    this.#show(macros.create());
    this.#name.focus();
    this.#name.select();
  }

  /** An empty name leaves the one that it had. */
  #save(): void {
    const macro = this.#macro;
    if (!macro) return;
    this.application.macros.save(
      macro,
      this.#name.value.trim().slice(0, MAX_NAME_LENGTH) || macro.name,
      this.#body.value,
    );
    this.#list.rebuild();
  }

  #saveNamed(): boolean {
    const isNamed = this.#name.value.trim() !== "";
    if (isNamed) this.#save();
    this.#status.text = isNamed ? "Saved." : "The macro needs a name.";
    return isNamed;
  }

  #askOrDelete(): void {
    const { macros } = this.application;
    const macro = this.#macro!;
    if (this.#delete.text === "Delete") {
      this.#delete.text = "Delete for good?";
      return;
    }
    const index = macros.all.indexOf(macro);
    this.#macro = undefined;
    macros.delete(macro);
    this.#show(macros.all[index] ?? macros.all.at(-1));
  }
}
