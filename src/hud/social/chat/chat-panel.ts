import { clamp, type Size } from "../../../base/geometry.ts";
import { Chat, type ChatNews } from "../../../game/models/social/chat.ts";
import {
  type ButtonInput,
  type KeyInput,
  ListBox,
  Mod,
  MouseButton,
  type Painter,
  Palette,
  Panel,
  trackDrag,
} from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { ChannelTab } from "./channel-tab.ts";
import { ChannelView } from "./channel-view.ts";

/** The frame's top and right edges are dragged to resize it. */
const EDGE = 8;
const TABS_WIDTH = 104;
const TAB_HEIGHT = 22;
const GAP = 4;
const USUAL_SIZE: Size = { w: 440, h: 150 };
const LEAST_SIZE: Size = { w: 280, h: 96 };
/** It leaves this much of the screen free, for the panels beside and above it. */
const KEPT_FREE: Size = { w: 420, h: 160 };
const SIZE_KEY = "chat/size";

class ChannelList extends ListBox<ChannelView> {
  override readonly type = "Selector";
}

/** A list of the channels, beside the one that is selected. */
export class ChatPanel extends Panel {
  override readonly type = "ChatUI";
  override readonly role = "chat";
  readonly #chat: Chat;
  readonly #tabs: ChannelList;
  #wanted = USUAL_SIZE;

  constructor(context: HudContext) {
    const { tree, game } = context;
    super(tree, USUAL_SIZE, "chat.frame");
    this.#chat = game.models.shared(Chat);
    this.#tabs = new ChannelList(tree, {
      size: { w: TABS_WIDTH, h: 0 },
      rowHeight: TAB_HEIGHT,
      row: (view, { size }) => new ChannelTab(context, size, view),
    });
    this.#tabs.focusable = false;
    this.addPart(this.#tabs, { x: EDGE, y: EDGE });
    this.#tabs.onChange((view) => (view ? this.#chat.select(view.channel) : this.#showSelected()));
    this.#tabs.onRowPress(({ item, button }) => button === MouseButton.right && item.openMenu());
    this.own(this.#chat.onNews((news) => this.#hear(news)));
    this.listen("change", (change) => change === "visibility" && this.refresh());
    const [w, h] = tree.toolkit.preferences.get(SIZE_KEY)?.split(" ").map(Number) ?? [];
    if (w && h) this.#wanted = { w, h };
    this.resized();
  }

  /** In tab order. */
  get views(): ChannelView[] {
    return this.children.filter((child) => child instanceof ChannelView);
  }

  get selected(): ChannelView | undefined {
    return this.views.find(({ channel }) => channel === this.#chat.selected);
  }

  get typing(): boolean {
    return this.views.some(({ entry }) => entry?.hasFocus);
  }

  addChannel(view: ChannelView): void {
    view.visible = false;
    this.add(view);
    view.own(() => this.disposed || this.#list());
    this.#list();
  }

  /** The selected channel if one can speak there, else the next that can be spoken in, which it selects. */
  chooseSpoken(step: 1 | -1 | 0 = 0): ChannelView | undefined {
    const { views, selected } = this;
    const at = selected ? views.indexOf(selected) : 0;
    const onward = step < 0 ? views.slice(0, at).reverse() : views.slice(at + step);
    const view = onward.find(({ entry }) => entry) ?? (step === 0 ? views.find(({ entry }) => entry) : undefined);
    if (view) this.#chat.select(view.channel);
    return view;
  }

  /** Shows names afresh. */
  refresh(): void {
    this.selected?.log.refresh();
    this.#tabs.invalidate();
  }

  override added(): void {
    this.parentResized();
  }

  override parentResized(): void {
    const { w, h } = this.tree.root;
    this.resize({
      w: clamp(this.#wanted.w, LEAST_SIZE.w, Math.max(USUAL_SIZE.w, w - KEPT_FREE.w)),
      h: clamp(this.#wanted.h, LEAST_SIZE.h, h - KEPT_FREE.h),
    });
  }

  override resized(): void {
    this.#tabs.resize({ w: TABS_WIDTH, h: this.h - 2 * EDGE });
    this.#showSelected();
  }

  override pointerOver(at: { readonly x: number; readonly y: number }): void {
    const { up, right } = this.#edgesAt(at);
    this.cursor = up && right ? "nesw-resize" : up ? "ns-resize" : right ? "ew-resize" : undefined;
  }

  override pointerDown(press?: ButtonInput): boolean {
    if (press?.button !== MouseButton.left) return true;
    const { up, right } = this.#edgesAt(press);
    const { pointer, toolkit } = this.tree;
    // The panel moves as it grows, so the pointer is followed on the screen.
    const [{ x, y }, { w, h }] = [pointer.position, this];
    if (!up && !right) return true;
    trackDrag(this, press, {
      move: () => {
        this.#wanted = { w: right ? w + pointer.position.x - x : w, h: up ? h + y - pointer.position.y : h };
        this.parentResized();
      },
      release: () => toolkit.preferences.set(SIZE_KEY, `${this.w} ${this.h}`),
    });
    return true;
  }

  override drawOver(painter: Painter): void {
    for (const x of [-7, 0, 7]) painter.box((this.w >> 1) + x - 2, 2, 4, 4, { radius: 2, fill: Palette.bronze });
  }

  #edgesAt({ x, y }: { readonly x: number; readonly y: number }) {
    return { up: y < EDGE, right: x >= this.w - (y < EDGE ? 3 * EDGE : EDGE) };
  }

  #list(): void {
    this.#tabs.items = this.views;
    this.#showSelected();
  }

  #hear({ kind, channel }: ChatNews): void {
    if (kind === "selected") this.#showSelected();
    else if (kind === "line" && channel !== this.#chat.selected) this.#tabs.invalidate();
  }

  /** The keyboard follows, if it was here. */
  #showSelected(): void {
    const { selected, typing } = this;
    for (const view of this.views) view.visible = view === selected;
    this.#tabs.value = selected;
    this.#tabs.reveal();
    if (!selected) return;
    selected.move({ x: EDGE + TABS_WIDTH + GAP, y: EDGE });
    selected.resize({ w: this.w - EDGE - selected.x, h: this.h - 2 * EDGE });
    selected.log.refresh();
    if (typing) selected.entry?.focus();
  }
}

/** Alt with Up or Down goes to another channel. */
export function channelStep({ key, mods }: KeyInput): 1 | -1 | undefined {
  if (mods !== Mod.alt) return undefined;
  return key === "ArrowUp" ? -1 : key === "ArrowDown" ? 1 : undefined;
}
