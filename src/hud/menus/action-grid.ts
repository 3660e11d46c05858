import nextButton from "@iconify-icons/game-icons/next-button.js";
import previousButton from "@iconify-icons/game-icons/previous-button.js";
import type { Point, Rect } from "../../base/geometry.ts";
import { ActionMenuModel } from "../../game/models/menus/action-menu.ts";
import { type MenuAction, ServerAction } from "../../game/models/menus/actions.ts";
import {
  type ButtonInput,
  faint,
  type KeyBinding,
  type KeyInput,
  KeyMatch,
  Mod,
  MouseButton,
  type Painter,
  Palette,
  type Tip,
  type WheelInput,
} from "../../ui/index.ts";
import { bindClientKey, clientKey } from "../options/keys.ts";
import { paintIcon } from "../screen/icons.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { SQUARE } from "./action-faces.ts";
import { Squares } from "./squares.ts";

const SIDE = 4;
const PADDING = 6;
const LENGTH = SIDE * SQUARE + 2 * PADDING;
const CORNERS = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  x: PADDING + (at % SIDE) * SQUARE,
  y: PADDING + Math.floor(at / SIDE) * SQUARE,
}));

// The last two squares, where there is a way back and where there are more pages.
const BACK = CORNERS.length - 1;
const MORE = CORNERS.length - 2;

/** One category of the action menu, a page at a time. */
class ActionGrid extends Squares {
  override readonly type = "MenuGrid";
  override readonly role = "menu";
  #page = 0;
  /** While the player works the menu by its letters. */
  #showsKeys = false;

  constructor(
    context: HudContext,
    private readonly model: ActionMenuModel,
  ) {
    super(context, { w: LENGTH, h: LENGTH }, "menu.frame", CORNERS);
    this.own(model.onChange(() => this.invalidate()));
    this.own(
      model.onOpen(() => {
        this.#page = 0;
        this.#showsKeys &&= model.category !== undefined;
        this.invalidate();
      }),
    );
    this.own(model.onDiscovery(({ name }) => context.notices.post({ text: `New discovery: ${name}`, isError: false })));
    bindClientKey(this, "scm-root", () => model.category !== undefined && model.open(undefined));
    bindClientKey(this, "scm-back", () => model.category !== undefined && this.#goBack());
    bindClientKey(this, "scm-next", () => this.#pages > 1 && this.#turn(1));
    this.listen("hotkey", (input) => this.#takeLetter(input));
  }

  /** The names of the actions that show, on one line. */
  override get text(): string {
    return CORNERS.flatMap((_, square) => this.actionAt(square)?.name ?? []).join(", ");
  }

  override tooltipAt(at: Point): Tip | undefined {
    const square = this.squareAt(at);
    const action = square === undefined ? undefined : this.actionAt(square);
    if (action) return this.faces.tipOf(action, this.#keyOf(action)?.toString());
    const { toolkit } = this.tree;
    if (square === BACK && this.model.category) return `Back (${clientKey(toolkit, "scm-back")})`;
    if (square !== MORE || this.#pages === 1) return undefined;
    return `Page ${(this.#page % this.#pages) + 1} of ${this.#pages} (${clientKey(toolkit, "scm-next")})`;
  }

  override pointerDown(press: ButtonInput): boolean {
    const square = this.squareAt(press);
    const action = square === undefined ? undefined : this.actionAt(square);
    if (press.button === MouseButton.right) this.#goBack();
    else if (press.button !== MouseButton.left) return true;
    else if (action) this.faces.press(action, press, { clicked: ({ mods }) => this.model.use(action, { mods }) });
    else if (square === BACK) this.#goBack();
    else if (square === MORE) this.#turn(1);
    return true;
  }

  override wheel({ notches }: WheelInput): boolean {
    this.#turn(Math.sign(Math.round(notches)));
    return true;
  }

  protected actionAt(square: number): MenuAction | undefined {
    const pages = this.#pages;
    if (pages === 1) return this.#actions[square];
    return square < MORE ? this.#actions[(this.#page % pages) * MORE + square] : undefined;
  }

  protected decorate(painter: Painter, square: number, icon: Rect): void {
    const { x, y, w, h } = icon;
    const action = this.actionAt(square);
    const inner = { x: x + 6, y: y + 6, w: w - 12, h: h - 12 };
    if (square === BACK && this.model.category) paintIcon(painter, previousButton, inner);
    if (square === MORE && this.#pages > 1) paintIcon(painter, nextButton, inner);
    if (!action) return;
    const { tree } = this.model;
    if (tree.hasNews(action))
      painter.box(x, y, w, h, { fill: faint(Palette.moss, 0.25), stroke: Palette.moss, width: 2 });
    if (tree.isCategory(action)) {
      painter.path(
        "M7.5 .5V7.5H.5Z",
        { x: x + w - 8, y: y + h - 8, w: 8, h: 8 },
        { fill: Palette.gold, stroke: Palette.pitch },
      );
    }
    if (this.#showsKeys || this.hovered) this.paintKey(painter, this.#keyOf(action)?.toString() ?? "", icon);
  }

  get #actions(): readonly MenuAction[] {
    return this.model.tree.childrenOf(this.model.category);
  }

  get #pages(): number {
    const { length } = this.#actions;
    return length <= BACK ? 1 : Math.ceil(length / MORE);
  }

  #turn(pages: number): void {
    this.#page = (this.#page + this.#pages + pages) % this.#pages;
    this.invalidate();
  }

  #goBack(): void {
    const { category, tree } = this.model;
    if (category) this.model.open(tree.parentOf(category));
  }

  /** Its letter, which the player can change once the action has been seen. */
  #keyOf(action: MenuAction): KeyBinding | undefined {
    if (!(action instanceof ServerAction) || action.resourceName === undefined) return undefined;
    return this.tree.toolkit.keys.define(`scm/${action.resourceName}`, new KeyMatch(action.hotkey ?? ""), Mod.shift);
  }

  /** The menu goes back to its top after an action, unless Shift is held. */
  #takeLetter(input: KeyInput): boolean {
    const { model } = this;
    const matching = this.#actions.filter((action) => this.#keyOf(action)?.matches(input));
    const action = matching.find((other) => this.#keyOf(other)?.assigned) ?? matching[0];
    if (!action) return false;
    this.#showsKeys = true;
    model.use(action, { mods: input.mods });
    if (!model.tree.isCategory(action) && !(input.mods & Mod.shift)) model.open(undefined);
    return true;
  }
}

export const ACTION_GRID = viewOf(ActionMenuModel, (context, model) => ({ widget: new ActionGrid(context, model) }));
