import switchCharacter from "@iconify-icons/game-icons/body-swapping.js";
import exitDoor from "@iconify-icons/game-icons/exit-door.js";
import type { Rect } from "../../base/geometry.ts";
import { GameScreenModel } from "../../game/models/game-screen.ts";
import type { ServerModel } from "../../game/server/model.ts";
import { type ChildChange, type Pressable, Progress, placeChild, type Widget, Window } from "../../ui/index.ts";
import { StandIn } from "../server/stand-in.ts";
import { type HudContext, viewOf, type WidgetType } from "../server/view.ts";
import { type Arrangement, arrangeDocks, type Dock } from "./docks.ts";
import { IconButton } from "./icon-button.ts";
import { FullScreen } from "./layout.ts";
import { compactButton, type MenuEntry } from "./menu-bar.ts";
import { ScreenWindow, type ScreenWindowOptions } from "./screen-window.ts";
import type { Slot, Subject } from "./subject.ts";

/** `gameui`: what each subject of the HUD furnishes, laid out round the edges of the world. */
export class GameScreen extends FullScreen {
  override readonly type = "GameUI";
  readonly #arranged = this.emitter("arranged");
  /** The panels have been laid out afresh. */
  readonly onArrange = this.#arranged.event;
  readonly #docked = new Map<Widget, Dock>();
  readonly #slots: ReadonlyMap<unknown, Slot>;
  #arrangement: Arrangement<Widget> = arrangeDocks(this, () => []);

  constructor(context: HudContext, model: GameScreenModel, subjects: readonly Subject[]) {
    const { tree, notices, menu } = context;
    super(tree);
    this.makeFocusGroup({ tab: false });
    this.#slots = new Map(subjects.flatMap((subject) => Object.entries(subject.furnish?.(this, context, model) ?? {})));
    this.own(model.onNotice((notice) => notices.post(notice)));
    for (const entry of menu) this.addButton(entry);
    this.addButton({
      text: "Characters",
      tooltip: "Go back to the list of characters",
      key: "logout-cs",
      icon: switchCharacter,
      action: () => model.switchCharacter(),
    });
    this.addButton({
      text: "Log out",
      tooltip: "Leave the world",
      key: "logout",
      icon: exitDoor,
      action: () => model.logOut(),
    });

    const progress = this.dock("progress", new Progress(tree, { width: 160 }));
    const showProgress = (): void => {
      progress.visible = model.progress !== undefined;
      progress.value = model.progress ?? 0;
    };
    progress.passThrough = true;
    showProgress();
    this.own(model.onProgress(showProgress));
  }

  /** The line just above the chat, where the newest lines go while the chat is hidden. */
  get messageLine(): Rect {
    return this.#arrangement.messageLine;
  }

  /** The top of the bars in the middle of the bottom edge. */
  get barsTop(): number {
    return this.#arrangement.barsTop;
  }

  /** Adds a panel behind the windows, and keeps it in its place as it and its neighbours change size or hide. */
  dock<T extends Widget>(dock: Dock, panel: T): T {
    this.#docked.set(panel, dock);
    panel.own(() => this.#docked.delete(panel));
    this.add(panel).lower();
    return panel;
  }

  /** A button above the action menu. */
  addButton(entry: MenuEntry): Pressable {
    return this.dock("buttons", compactButton(this.tree, entry));
  }

  /** A window that starts hidden. With `button`, it gets a button above the action menu, and that button's key. */
  addWindow<W extends Window>(
    options: ScreenWindowOptions<W> & { readonly button?: Omit<MenuEntry, "action"> },
  ): ScreenWindow<W> {
    const button = options.button && this.addButton({ ...options.button, action: () => window.toggle() });
    const window: ScreenWindow<W> = new ScreenWindow(this, options, (visible) => {
      if (button instanceof IconButton) button.lit = visible;
    });
    return window;
  }

  override resized(): void {
    super.resized();
    this.#arrange();
  }

  override childChanged(child: Widget, change: ChildChange): void {
    super.childChanged(child, change);
    if (this.#docked.has(child) && change !== "moved" && change !== "order") this.#arrange();
  }

  #arrange(): void {
    if (this.disposed) return;
    const panels = [...this.#docked].filter(([panel]) => panel.parent === this && panel.visible);
    this.#arrangement = arrangeDocks(this, (dock) => panels.filter(([, at]) => at === dock).map(([panel]) => panel));
    for (const [panel, place] of this.#arrangement.places) panel.move(place);
    this.#arranged.emit();
  }

  /** The first placement argument names a slot. */
  place(child: Widget, model: ServerModel): void {
    const [name, ...rest] = model.placement.values;
    const slot = this.#slots.get(name);
    if (child instanceof StandIn) this.add(child);
    else if (slot) slot(child, model);
    else if (name === "misc") this.#placeWindow(child, rest);
    else {
      this.add(child).visible = false;
      throw new Error(`the slot ${JSON.stringify(String(name))} is not shown yet`);
    }
  }

  /** `where` is a point, a share of the screen, or an expression with its arguments in a list. Options follow it. */
  #placeWindow(child: Widget, [where = null, ...rest]: ServerModel["placement"]["values"]): void {
    const lists = rest.filter(Array.isArray);
    const key = lists.find((option) => option[0] === "id")?.[1];
    placeChild(this, child, typeof where === "string" ? [where, ...(lists[0] ?? [])] : [where]);
    if (child instanceof Window && key !== undefined) child.remember(`misc/${String(key)}`);
  }
}

export function gameScreenType(subjects: readonly Subject[]): WidgetType {
  return viewOf(GameScreenModel, (context, model) => {
    const widget = new GameScreen(context, model, subjects);
    return { widget, place: (child, childModel) => widget.place(child, childModel) };
  });
}
