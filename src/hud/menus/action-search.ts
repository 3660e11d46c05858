import type { GameScreenModel } from "../../game/models/game-screen.ts";
import type { ActionMenuModel } from "../../game/models/menus/action-menu.ts";
import type { MenuAction } from "../../game/models/menus/actions.ts";
import {
  Button,
  type ButtonInput,
  type KeyInput,
  ListBox,
  Mod,
  MouseButton,
  type Painter,
  Palette,
  type RowContext,
  TextEntry,
  type Tip,
  Widget,
  Window,
} from "../../ui/index.ts";
import { clientKey } from "../options/keys.ts";
import type { HudContext } from "../server/view.ts";
import { oncePerFrame } from "../updates.ts";
import { ActionFaces } from "./action-faces.ts";

const WIDTH = 280;
const ROW_HEIGHT = 28;
const LIST_HEIGHT = 9 * ROW_HEIGHT;
const GAP = 6;
const ICON = { x: 3, y: 2, w: 24, h: 24 };

/** An action with its category. A click uses it, and it can be dragged to the bar. */
class Result extends Widget {
  override readonly type = "IconText";
  readonly #faces: ActionFaces;

  constructor(
    context: HudContext,
    { size }: RowContext,
    private readonly action: MenuAction,
    private readonly category: string | undefined,
    private readonly use: (mods: number) => void,
  ) {
    super(context.tree, size);
    this.#faces = new ActionFaces(this, context);
  }

  override get text(): string | undefined {
    return this.action.name;
  }

  override tooltipAt(): Tip | undefined {
    return this.#faces.tipOf(this.action);
  }

  override pointerDown(press: ButtonInput): boolean {
    if (press.button === MouseButton.left)
      this.#faces.press(this.action, press, { clicked: ({ mods }) => this.use(mods) });
    return true;
  }

  override draw(painter: Painter): void {
    const look = this.look("list.row");
    const left = ICON.x + ICON.w + GAP;
    const name = painter.typesetter.line(this.text ?? "", look);
    const category = painter.typesetter.line(this.category ?? "", { ...this.look("label"), color: Palette.faded });
    this.#faces.paint(painter, this.action, ICON);
    painter.block(name, left, (this.h - name.h) >> 1);
    painter.block(category, Math.max(left + name.w + GAP, this.w - GAP - category.w), (this.h - category.h) >> 1);
  }
}

/** Those whose name has every word, the ones that start with the first word ahead of the others. */
function search({ tree }: ActionMenuModel, typed: string): MenuAction[] {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const [leading, others]: [MenuAction[], MenuAction[]] = [[], []];
  for (const action of tree.all) {
    const name = action.name!.toLowerCase();
    if (tree.isCategory(action) || !words.every((word) => name.includes(word))) continue;
    (name.startsWith(words[0] ?? "") ? leading : others).push(action);
  }
  return leading.concat(others);
}

/** Finds any action of the menu by its name. Using one closes the window, unless Ctrl is held. */
export class ActionSearch extends Window {
  readonly #entry: TextEntry;
  readonly #list: ListBox<MenuAction>;
  #stopFollowing: (() => void) | undefined;

  constructor(
    context: HudContext,
    private readonly screen: GameScreenModel,
  ) {
    const { tree } = context;
    super(tree, { title: "Action search" });
    this.#entry = this.add(new TextEntry(tree, { width: WIDTH, placeholder: "Type a name" }));
    const row = (action: MenuAction, where: RowContext) =>
      new Result(context, where, action, screen.menu?.tree.parentOf(action)?.name, (mods) => this.#use(action, mods));
    this.#list = new ListBox(tree, { size: { w: WIDTH, h: LIST_HEIGHT }, rowHeight: ROW_HEIGHT, row });
    this.#list.focusable = false;
    this.add(this.#list, { x: 0, y: this.#entry.h + GAP });
    const byIngredient = new Button(tree, "Search by ingredient", { width: WIDTH });
    byIngredient.tooltip =
      `Then click an item to see what it can make. ${clientKey(tree.toolkit, "scm-itemcraft")}`.trim();
    byIngredient.onPress(() => screen.menu?.searchByIngredient());
    this.add(byIngredient, { x: 0, y: this.#list.y + LIST_HEIGHT + GAP });
    this.pack();

    this.#entry.onChange(() => this.#refresh(undefined));
    this.#entry.listen("key", (input) => this.#takeKey(input));
    this.listen("change", (change) => change === "visibility" && this.#visibilityChanged());
    this.own(() => this.#stopFollowing?.());
  }

  #visibilityChanged(): void {
    this.#stopFollowing?.();
    if (!this.visible) return;
    this.#stopFollowing = this.screen.menu?.onChange(oncePerFrame(this, () => this.#refresh(this.#list.value)));
    this.#entry.value = "";
    this.#refresh(undefined);
    this.#entry.focus();
  }

  #refresh(chosen: MenuAction | undefined): void {
    const { menu } = this.screen;
    const found = menu ? search(menu, this.#entry.value) : [];
    this.#list.items = found;
    this.#choose(Math.max(0, chosen ? found.indexOf(chosen) : 0));
  }

  #choose(index: number): void {
    const list = this.#list;
    if (index > 0 ? index >= list.items.length : index < 0) return;
    list.value = list.items.at(index);
    list.reveal();
  }

  #takeKey({ key, mods }: KeyInput): boolean {
    const { value, items } = this.#list;
    const index = value ? items.indexOf!(value) : 0;
    if (key === "ArrowDown" || key === "ArrowUp") this.#choose(index + (key === "ArrowDown" ? 1 : -1));
    else if (key !== "Enter") return false;
    else if (value) this.#use(value, mods);
    return true;
  }

  #use(action: MenuAction, mods: number): void {
    this.screen.menu?.use(action, { mods: mods & ~Mod.ctrl });
    if (!(mods & Mod.ctrl)) this.visible = false;
  }
}
