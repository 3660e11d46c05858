import masks from "@iconify-icons/game-icons/drama-masks.js";
import exitDoor from "@iconify-icons/game-icons/exit-door.js";
import { ORIGIN, type Rect } from "../../base/geometry.ts";
import { GameScreenModel } from "../../game/models/game-screen.ts";
import type { ServerModel } from "../../game/server/model.ts";
import { type Args, FloatCoord } from "../../protocol/values/index.ts";
import { Band, type ChildChange, type Pressable, placeChild, type Widget, type Window } from "../../ui/index.ts";
import { bindClientKey } from "../options/keys.ts";
import { StandIn } from "../server/stand-in.ts";
import { type HudContext, viewOf, type WidgetType } from "../server/view.ts";
import { MapView } from "../world/map-view.ts";
import { announce } from "./announcements.ts";
import { reportAbsence } from "./away.ts";
import { type Arrangement, arrangeDocks, type Dock } from "./docks.ts";
import { FreeWindows } from "./free-windows.ts";
import { HelpWindow } from "./help-window.ts";
import { IconButton } from "./icon-button.ts";
import { FullScreen } from "./layout.ts";
import { compactButton, type MenuEntry } from "./menu-bar.ts";
import { Region } from "./region.ts";
import { ScreenWindow, type ScreenWindowOptions } from "./screen-window.ts";
import type { Slot, Subject } from "./subject.ts";

/** A busy screen has about forty, and each change lays all of them out. */
const MAX_PANELS = 256;

/** What stays when the player hides the interface. The chat has a key of its own. */
const UNFOLDING = new Set<Dock>(["chat", "notices", "banners", "progress"]);

/** `gameui`: what each subject of the HUD furnishes, laid out round the edges of the world. */
export class GameScreen extends FullScreen {
  override readonly type = "GameUI";
  readonly #arranged = this.emitter("arranged");
  /** The panels have been laid out afresh. */
  readonly onArrange = this.#arranged.event;
  /** For a subject that furnishes the screen before the action bar is made: they stand at its end. */
  readonly barButtons: Widget[] = [];
  readonly #docked = new Map<Widget, Dock>();
  readonly #slots: ReadonlyMap<unknown, Slot>;
  readonly #freeWindows: FreeWindows;
  #folded = false;
  #arrangement: Arrangement<Widget> = arrangeDocks(this, () => []);

  constructor(context: HudContext, model: GameScreenModel, subjects: readonly Subject[]) {
    const { tree, notices, menu } = context;
    super(tree);
    this.makeFocusGroup({ tab: false });
    this.#freeWindows = new FreeWindows(this, (objectId) => {
      const view = this.children.find((child) => child instanceof MapView);
      const object = context.game.world.objects.get(objectId);
      return object && view?.project(object.position);
    });
    this.#slots = new Map(subjects.flatMap((subject) => Object.entries(subject.furnish?.(this, context, model) ?? {})));
    this.own(model.onNotice((notice) => notices.post(notice)));
    for (const entry of menu) this.addButton(entry);
    this.addButton({
      text: "Characters",
      tooltip: "Go back to the list of characters",
      key: "logout-cs",
      icon: masks,
      action: () => model.switchCharacter(),
    });
    this.addButton({
      text: "Log out",
      tooltip: "Leave the world",
      key: "logout",
      icon: exitDoor,
      action: () => model.logOut(),
    });

    bindClientKey(this, "ui-toggle", () => {
      this.#folded = !this.#folded;
      this.#arrange();
    });
    this.#hostNotices(notices);
    const commandLine = this.add(new Region(tree, "hud.cmdline"));
    this.onArrange(() => commandLine.standAt(this.messageLine));
    announce(this, context, model);
    reportAbsence(this, model);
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
    if (this.#docked.size >= MAX_PANELS) throw new Error(`the screen has room for ${MAX_PANELS} panels`);
    const behind = this.children.findLastIndex((child) => this.#docked.has(child) && child.band === panel.band);
    this.#docked.set(panel, dock);
    panel.own(() => this.#docked.delete(panel));
    this.add(panel).restackAt(behind + 1);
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
    for (const [panel, place] of this.#arrangement.places) {
      // Out of sight, and not hidden: its owner and addons keep their say in that, and its keys go on working.
      panel.move(this.#folded && !UNFOLDING.has(this.#docked.get(panel)!) ? { x: place.x, y: -panel.h } : place);
      this.tree.toolkit.styles.rearrange(panel);
    }
    this.#arranged.emit();
  }

  /** The first placement argument names a slot. A child for an unknown one is shown in the middle. */
  place(child: Widget, model: ServerModel): void {
    const [name] = model.placement.values;
    const slot = this.#slots.get(name);
    if (child instanceof StandIn) this.add(child);
    else if (slot) slot(child, model);
    else if (name === "abt") this.add(child, ORIGIN);
    else if (name === "misc") this.#freeWindows.place(child, model);
    else {
      this.#freeWindows.moveClear(placeChild(this, child, [new FloatCoord(0.5, 0.5)]));
      throw new Error(`there is no slot ${JSON.stringify(String(name))}`);
    }
  }

  /** The notices move into their region, and go back to the root when the game screen ends. */
  #hostNotices(notices: Widget): void {
    const home = notices.closest(GameScreen) ? undefined : notices.parent;
    const region = new Region(this.tree, "hud.message");
    region.band = Band.popup;
    this.dock("notices", region);
    if (!home) return;
    region.add(notices, ORIGIN);
    region.resize(notices);
    region.own(notices.listen("change", (change) => change === "resized" && region.resize(notices)));
    this.listen("change", (change) => change === "disposing" && !home.disposed && home.add(notices));
  }
}

export function gameScreenType(subjects: readonly Subject[]): WidgetType {
  return viewOf(GameScreenModel, (context, model) => {
    const widget = new GameScreen(context, model, subjects);
    const help = widget.addWindow({ id: "help", at: { x: 0.5, y: 0.25 }, create: () => new HelpWindow(context.tree) });
    const showhelp = (args: Args): void => {
      help.window.show(context.game.resources.load(args.resource(0)));
      help.visible = true;
    };
    return { widget, messages: { showhelp }, place: (child, childModel) => widget.place(child, childModel) };
  });
}
