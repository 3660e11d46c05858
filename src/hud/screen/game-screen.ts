import { GameScreenModel } from "../../game/models/game-screen.ts";
import type { ServerModel } from "../../game/server/model.ts";
import { FloatCoord } from "../../protocol/values/index.ts";
import { Label, Progress, placeChild, type Widget, Window } from "../../ui/index.ts";
import { ChannelView } from "../chat/channel-view.ts";
import { ChatPanel } from "../chat/chat-panel.ts";
import { ItemIcon } from "../items/item-icon.ts";
import { StandIn } from "../server/stand-in.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { FullScreen } from "./layout.ts";
import { type MenuEntry, menuBar } from "./menu-bar.ts";

/** The map lies under every other part of the game screen. */
const MAP_BAND = -50;
const WINDOW_PLACE = [new FloatCoord(0.985, 0.86)];

/** `gameui`: the map, with the chat, the inventory's window and the buttons over it. */
export class GameScreen extends FullScreen {
  override readonly type = "GameUI";
  readonly #chat: ChatPanel;
  #inventoryWindow: Window | undefined;

  constructor({ tree, notices, menu }: HudContext, model: GameScreenModel) {
    super(tree);
    this.makeFocusGroup({ tab: false });
    this.#chat = this.pin(new ChatPanel(tree), { x: 0, y: 1 });
    this.own(notices.onPost((notice) => this.#chat.system.note(notice)));
    this.own(model.onNotice((notice) => notices.post(notice)));
    this.pin(new Label(tree, model.character, { site: "heading", font: { size: 22 } }), { x: 0.004, y: 0 });
    this.pin(this.#buttons(model, menu), { x: 1, y: 1 });

    const progress = this.pin(new Progress(tree, { width: 160 }), { x: 0.5, y: 0.33 });
    const showProgress = (): void => {
      progress.visible = model.progress !== undefined;
      progress.value = model.progress ?? 0;
    };
    progress.passThrough = true;
    showProgress();
    this.own(model.onProgress(showProgress));
  }

  /** The first placement argument names a slot. */
  place(child: Widget, { placement }: ServerModel): void {
    const slot = placement.values[0];
    if (child instanceof StandIn) this.add(child);
    else if (slot === "mapview") {
      child.band = MAP_BAND;
      this.add(child);
    } else if (slot === "inv") this.#showInventory(child);
    else if (slot === "hand" && child instanceof ItemIcon) child.holdAt(placement.coord(1));
    else if (slot === "chat" && child instanceof ChannelView) this.#chat.addChannel(child);
    else if (slot === "misc") this.#placeWindow(child, placement.values.slice(1));
    else {
      this.add(child).visible = false;
      throw new Error(`the slot ${JSON.stringify(String(slot))} is not shown yet`);
    }
  }

  #buttons(model: GameScreenModel, menu: readonly MenuEntry[]): Widget {
    const toggleInventory = (): void => {
      if (this.#inventoryWindow) this.#inventoryWindow.visible = !this.#inventoryWindow.visible;
    };
    return menuBar(this.tree, [
      { text: "Inventory", tooltip: "Show or hide what you carry", key: "inv", action: toggleInventory },
      ...menu,
      { text: "Characters", tooltip: "Go back to the list of characters", action: () => model.switchCharacter() },
      { text: "Log out", tooltip: "Leave the world", action: () => model.logOut() },
    ]);
  }

  #showInventory(inventory: Widget): void {
    const window = new (class extends Window {
      override childChanged(child: Widget): void {
        if (child === inventory && !this.disposed) this.resizeContent(inventory);
      }
    })(this.tree, { title: "Inventory" });
    window.add(inventory);
    window.onClose(() => {
      window.visible = false;
    });
    inventory.own(window);
    this.#inventoryWindow = placeChild(this, window, WINDOW_PLACE);
    window.remember("inv");
  }

  /** `where` is a point, a share of the screen, or an expression with its arguments in a list. Options follow it. */
  #placeWindow(child: Widget, [where = null, ...rest]: ServerModel["placement"]["values"]): void {
    const lists = rest.filter(Array.isArray);
    const key = lists.find((option) => option[0] === "id")?.[1];
    placeChild(this, child, typeof where === "string" ? [where, ...(lists[0] ?? [])] : [where]);
    if (child instanceof Window && key !== undefined) child.remember(`misc/${String(key)}`);
  }
}

export const GAME_SCREEN = viewOf(GameScreenModel, (context, model) => {
  const widget = new GameScreen(context, model);
  return { widget, place: (child, childModel) => widget.place(child, childModel) };
});
