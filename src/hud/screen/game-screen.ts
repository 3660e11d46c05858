import { GameScreenModel } from "../../game/models/game-screen.ts";
import type { ServerModel } from "../../game/server/model.ts";
import { Label, Progress, placeChild, type Widget, Window } from "../../ui/index.ts";
import { StandIn } from "../server/stand-in.ts";
import { type HudContext, viewOf, type WidgetType } from "../server/view.ts";
import { FullScreen } from "./layout.ts";
import { type MenuEntry, menuBar } from "./menu-bar.ts";
import type { Slot, Subject } from "./subject.ts";

/** `gameui`: what each subject of the HUD furnishes, and a row of buttons. */
export class GameScreen extends FullScreen {
  override readonly type = "GameUI";
  readonly #buttons: MenuEntry[] = [];
  readonly #slots: ReadonlyMap<unknown, Slot>;

  constructor(context: HudContext, model: GameScreenModel, subjects: readonly Subject[]) {
    const { tree, notices, menu } = context;
    super(tree);
    this.makeFocusGroup({ tab: false });
    this.#slots = new Map(subjects.flatMap((subject) => Object.entries(subject.furnish?.(this, context, model) ?? {})));
    this.own(model.onNotice((notice) => notices.post(notice)));
    this.pin(new Label(tree, model.character, { site: "heading", font: { size: 22 } }), { x: 0.004, y: 0 });
    const buttons = menuBar(tree, [
      ...this.#buttons,
      ...menu,
      { text: "Characters", tooltip: "Go back to the list of characters", action: () => model.switchCharacter() },
      { text: "Log out", tooltip: "Leave the world", action: () => model.logOut() },
    ]);
    this.pin(buttons, { x: 1, y: 1 });

    const progress = this.pin(new Progress(tree, { width: 160 }), { x: 0.5, y: 0.33 });
    const showProgress = (): void => {
      progress.visible = model.progress !== undefined;
      progress.value = model.progress ?? 0;
    };
    progress.passThrough = true;
    showProgress();
    this.own(model.onProgress(showProgress));
  }

  /** For a subject, while it furnishes the screen. */
  addButton(entry: MenuEntry): void {
    this.#buttons.push(entry);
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
