import { requireRoom } from "../../base/collections.ts";
import type { Pending } from "../../base/pending.ts";
import type { ServerModel } from "../../game/server/model.ts";
import { ROOT_TYPE } from "../../game/server/model-table.ts";
import type { Presenter } from "../../game/server/presenter.ts";
import type { Args } from "../../protocol/values/index.ts";
import { placeChild } from "../../ui/index.ts";
import { COMMON_MESSAGES, DEAF_KINDS, neededFor } from "./common-messages.ts";
import { postServedNotice } from "./served-messages.ts";
import { deservesWindow, StandIn, StandInBox, StandInWindow, standInBox, standInWindow } from "./stand-in.ts";
import type { HudContext, ServerView, WidgetType } from "./view.ts";

/** Real rows and boxes hold a few dozen widgets, and the work of filling one grows with the square of that. */
const MAX_ARRANGED = 500;

/** Gives each of the server's widgets a view in a tree. One that cannot be made gets a stand-in. */
export class HudPresenter implements Presenter {
  readonly #views = new Map<ServerModel, ServerView>();

  constructor(
    private readonly context: HudContext,
    private readonly types: ReadonlyMap<string, WidgetType>,
  ) {}

  knows(kind: string): boolean {
    return this.types.has(kind);
  }

  neededToCreate(kind: string, args: Args): Pending<unknown> | undefined {
    return this.types.get(kind)?.needs?.(this.context, args);
  }

  neededToReceive(model: ServerModel, name: string, args: Args): Pending<unknown> | undefined {
    // `ch` changes a widget to what its creation arguments would have made it.
    return name === "ch" ? this.neededToCreate(model.kind, args) : neededFor(name, args, this.context);
  }

  created(model: ServerModel): void {
    this.#adopt(model, this.#make(model));
  }

  attached(model: ServerModel): void {
    if (this.#reveal(model) || (model.parent && this.#reveal(model.parent))) return;
    this.#place(model);
  }

  receive(model: ServerModel, name: string, args: Args): boolean {
    const view = this.#views.get(model);
    if (!view) return false;
    if (view.messages && Object.hasOwn(view.messages, name)) view.messages[name]!(args);
    // A stand-in was reported when it was made, so what it is then told is no news.
    else if (view.widget instanceof StandIn || view.widget instanceof StandInWindow) return true;
    else if (name === "msg2" && model.kind === ROOT_TYPE) postServedNotice(args, this.context);
    else if (!Object.hasOwn(COMMON_MESSAGES, name)) return false;
    else if (!DEAF_KINDS.has(model.kind)) COMMON_MESSAGES[name]!(view.widget, args, this.context);
    return true;
  }

  destroyed(model: ServerModel): void {
    const view = this.#views.get(model);
    this.#views.delete(model);
    view?.widget.dispose();
  }

  #make(model: ServerModel): ServerView {
    try {
      const type = this.types.get(model.kind);
      if (!type) throw new Error("this client does not know this kind of widget, and has put a stand-in in its place");
      return type.create(this.context, model);
    } catch (error) {
      this.context.tree.report(model.type, error);
      return standInBox(this.context.tree, model);
    }
  }

  #adopt(model: ServerModel, view: ServerView): void {
    view.widget.serverId = model.id;
    this.#views.set(model, view);
  }

  #place(model: ServerModel): void {
    const view = this.#views.get(model);
    const parent = model.parent && this.#views.get(model.parent);
    if (!view || !parent) return;
    if (parent.arranges) requireRoom(parent.widget.children.length, MAX_ARRANGED, `widgets in a ${model.parent!.type}`);
    if (view.placeSelf) view.placeSelf();
    else if (parent.place) parent.place(view.widget, model);
    else placeChild(parent.widget, view.widget, model.placement.values);
  }

  /** Trades a bare stand-in for a window, once it turns out to be one. */
  #reveal(model: ServerModel): boolean {
    const box = this.#views.get(model)?.widget;
    if (!(box instanceof StandInBox && deservesWindow(model))) return false;
    const view = standInWindow(this.context.tree, model);
    view.widget.visible = box.visible;
    this.#adopt(model, view);
    for (const child of model.children) this.#place(child);
    box.dispose();
    this.#place(model);
    return true;
  }
}
