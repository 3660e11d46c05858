import type { Point, Rect } from "../../base/geometry.ts";
import type { GameScreenModel } from "../../game/models/game-screen.ts";
import { PAGES, SLOTS_IN_A_PAGE } from "../../game/models/menus/action-bar.ts";
import { LocalAction, type MenuAction } from "../../game/models/menus/actions.ts";
import {
  type ButtonInput,
  type KeyBinding,
  type KeyInput,
  KeyMatch,
  Mod,
  MouseButton,
  type Painter,
  Palette,
  type Tip,
  type WheelInput,
  type Widget,
} from "../../ui/index.ts";
import { HeldItemUse } from "../items/held-item-use.ts";
import { clientKey, type KeyId } from "../options/keys.ts";
import type { HudContext } from "../server/view.ts";
import { MapView } from "../world/map-view.ts";
import { draggedAction, SQUARE } from "./action-faces.ts";
import { Squares } from "./squares.ts";

const PADDING = 5;
/** The squares stand in groups of four, as the function keys do. */
const GROUP = 4;
const GROUP_GAP = 2;
const PAGER_WIDTH = 16;
const CORNERS = Array.from({ length: SLOTS_IN_A_PAGE }, (_, at) => ({
  x: PADDING + at * SQUARE + Math.floor(at / GROUP) * GROUP_GAP,
  y: PADDING,
}));
const PAGER_LEFT = CORNERS.at(-1)!.x + SQUARE;
const SIZE = { w: PAGER_LEFT + PAGER_WIDTH + PADDING, h: SQUARE + 2 * PADDING };

function isOnPager({ x }: Point): boolean {
  return x >= PAGER_LEFT && x < PAGER_LEFT + PAGER_WIDTH;
}

/** One page of the 144 slots, on the digits or on the function keys. */
export class ActionBar extends Squares {
  override readonly type: string;
  readonly #keys: readonly (KeyBinding | KeyMatch)[];
  /** The slot that is being dragged. */
  #dragged: number | undefined;

  constructor(
    context: HudContext,
    private readonly screen: GameScreenModel,
    keys: "digits" | "function",
    buttons: readonly Widget[],
  ) {
    super(context, SIZE, "hud.belt", CORNERS);
    for (const button of buttons) {
      this.addPart(button, { x: this.w - PADDING + 1, y: (this.h - button.h) >> 1 });
      this.setSize({ w: button.x + button.w + PADDING, h: this.h });
    }
    const { toolkit } = context.tree;
    const keyOf = (id: string, square: number, mods: number, ignored: number) =>
      keys === "digits"
        ? clientKey(toolkit, `${id}/${square}` as KeyId)
        : new KeyMatch(`F${square + 1}`, mods, ignored);
    this.type = keys === "digits" ? "NKeyBelt" : "FKeyBelt";
    this.#keys = CORNERS.map((_, square) => keyOf("belt", square, 0, Mod.shift | Mod.ctrl));
    const pageKeys = CORNERS.map((_, page) => keyOf("belt-page", page, Mod.alt, 0));
    this.listen("hotkey", (input) => this.#takeKey(input, pageKeys));
    this.own(screen.bar.onChange(() => this.invalidate()));
    this.own(toolkit.keys.changed.event(() => this.invalidate()));
  }

  /** The names of the page's actions, slot by slot. On one line, since inspectors list it as a caption. */
  override get text(): string {
    return CORNERS.map((_, square) => this.actionAt(square)?.name ?? "").join(", ");
  }

  override tooltipAt(at: Point): Tip | undefined {
    const square = this.squareAt(at);
    if (square === undefined)
      return isOnPager(at) ? "The bar's page. Click, roll the wheel, or press Alt and a key." : undefined;
    const action = this.actionAt(square);
    return action
      ? this.faces.tipOf(action, this.#keys[square]!.toString())
      : "Drag an action here, or click with an item in hand.";
  }

  override pointerDown(press: ButtonInput): boolean {
    const square = this.squareAt(press);
    if (square === undefined) {
      if (isOnPager(press)) this.#turn(press.y < this.h / 2 ? 1 : -1);
    } else if (press.button === MouseButton.right) this.screen.bar.takeOff(this.#slotOf(square));
    else if (press.button === MouseButton.left) this.#press(this.#slotOf(square), press);
    return true;
  }

  override wheel({ notches }: WheelInput): boolean {
    this.#turn(-Math.sign(Math.round(notches)));
    return true;
  }

  override drop(thing: unknown, at: Point): boolean {
    const square = this.squareAt(at);
    if (square === undefined) return false;
    const action = draggedAction(thing);
    if (action) this.#put(this.#slotOf(square), action);
    else if (thing instanceof HeldItemUse && thing.kind === "drop")
      this.screen.bar.assignHeldItem(this.#slotOf(square));
    else return false;
    return true;
  }

  override draw(painter: Painter): void {
    super.draw(painter);
    const middle = PAGER_LEFT + PAGER_WIDTH / 2 + 1;
    const arrow = (path: string, y: number) =>
      painter.path(path, { x: middle - 5, y, w: 10, h: 6 }, { fill: Palette.gold });
    arrow("M0 6L5 0L10 6Z", PADDING + 2);
    arrow("M0 0L5 6L10 0Z", this.h - PADDING - 8);
    painter.text(String(this.screen.bar.page + 1), middle, this.h / 2, this.look("button"), { x: 0.5, y: 0.5 });
  }

  protected actionAt(square: number): MenuAction | undefined {
    return this.screen.bar.at(this.#slotOf(square));
  }

  protected decorate(painter: Painter, square: number, icon: Rect): void {
    this.paintKey(
      painter,
      this.#keys[square]!.toString().replace(/(Ctrl|Alt|Shift)\+/g, (name) => name[0]!.toLowerCase()),
      icon,
    );
  }

  #slotOf(square: number): number {
    return this.screen.bar.page * SLOTS_IN_A_PAGE + square;
  }

  #turn(pages: number): void {
    const { bar } = this.screen;
    bar.page = (bar.page + PAGES + pages) % PAGES;
  }

  /** An item cannot be dragged, since only the hand can put one in a slot. */
  #press(slot: number, press: ButtonInput): void {
    const { bar } = this.screen;
    const action = bar.at(slot);
    const use = ({ mods }: ButtonInput): void => bar.use(slot, { mods });
    this.#dragged = slot;
    if (bar.holdsItem(slot)) use(press);
    else if (action) this.faces.press(action, press, { clicked: use });
  }

  /** An action from another slot trades places with what is here. */
  #put(slot: number, action: MenuAction): void {
    const { bar } = this.screen;
    const isOwnDrag = this.tree.pointer.grabs.all.some(({ owner }) => owner === this);
    const from = isOwnDrag ? this.#dragged : undefined;
    if (from === slot) return;
    const displaced = bar.holdsItem(slot) ? undefined : bar.at(slot);
    bar.assign(slot, action);
    if (from === undefined) return;
    if (!displaced || (displaced instanceof LocalAction && !(action instanceof LocalAction))) bar.takeOff(from);
    if (displaced) bar.assign(from, displaced);
  }

  /** A key aims its action at what the pointer is over. */
  #takeKey(input: KeyInput, pageKeys: readonly (KeyBinding | KeyMatch)[]): boolean {
    const { bar, mapView } = this.screen;
    const page = pageKeys.findIndex((key) => key.matches(input));
    const square = this.#keys.findIndex((key) => key.matches(input));
    if (page >= 0) bar.page = page;
    else if (square >= 0) {
      const view = mapView && this.tree.byServerId(mapView.id);
      const target = view instanceof MapView ? view.pick(view.fromRoot(this.tree.pointer.position)) : undefined;
      bar.use(this.#slotOf(square), { mods: input.mods, target });
    }
    return page >= 0 || square >= 0;
  }
}
