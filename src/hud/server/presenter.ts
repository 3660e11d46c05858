import type { Pending } from "../../base/pending.ts";
import { type ServerModel, withoutVersion } from "../../game/server/model.ts";
import type { Presenter } from "../../game/server/presenter.ts";
import type { Args } from "../../protocol/values/index.ts";
import { placeChild } from "../../ui/index.ts";
import { COMMON_MESSAGES, tipResource } from "./common-messages.ts";
import { StandIn } from "./stand-in.ts";
import type { HudContext, ServerView, WidgetType } from "./view.ts";

/** Gives each of the server's widgets a view in a tree. One that cannot be made gets a stand-in. */
export class HudPresenter implements Presenter {
  readonly #views = new Map<ServerModel, ServerView>();

  constructor(
    private readonly context: HudContext,
    private readonly types: ReadonlyMap<string, WidgetType>,
  ) {}

  neededToCreate(type: string, args: Args): Pending<unknown> | undefined {
    return this.types.get(withoutVersion(type))?.needs?.(this.context, args);
  }

  neededToReceive(model: ServerModel, name: string, args: Args): Pending<unknown> | undefined {
    if (name === "tip") return tipResource(this.context, args);
    // `ch` changes a widget to what its creation arguments would have made it.
    return name === "ch" ? this.neededToCreate(model.type, args) : undefined;
  }

  created(model: ServerModel): void {
    const view = this.#make(model);
    view.widget.serverId = model.id;
    this.#views.set(model, view);
  }

  attached(model: ServerModel): void {
    const view = this.#views.get(model);
    const parent = model.parent && this.#views.get(model.parent);
    if (!view || !parent) return;
    if (view.placeSelf) view.placeSelf();
    else if (parent.place) parent.place(view.widget, model);
    else placeChild(parent.widget, view.widget, model.placement.values);
  }

  receive(model: ServerModel, name: string, args: Args): boolean {
    const view = this.#views.get(model);
    if (!view) return false;
    if (view.messages && Object.hasOwn(view.messages, name)) view.messages[name]!(args);
    // A stand-in was reported when it was made, so what it is then told is no news.
    else if (view.widget instanceof StandIn) return true;
    else if (Object.hasOwn(COMMON_MESSAGES, name)) COMMON_MESSAGES[name]!(view.widget, args, this.context);
    else return false;
    return true;
  }

  destroyed(model: ServerModel): void {
    const view = this.#views.get(model);
    this.#views.delete(model);
    view?.widget.dispose();
  }

  #make(model: ServerModel): ServerView {
    try {
      const type = this.types.get(withoutVersion(model.type));
      if (!type) throw new Error("this kind of widget is not shown yet");
      return type.create(this.context, model);
    } catch (error) {
      this.context.tree.report(model.type, error);
      const widget = new StandIn(this.context.tree);
      return { widget, place: (child) => widget.add(child) };
    }
  }
}
