import type { Event } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
import { ChannelModel, type ChatLine } from "../../game/models/chat.ts";
import { RadialMenuModel } from "../../game/models/radial-menu.ts";
import type { ServerModel } from "../../game/server/model.ts";
import type { ClientHost } from "../core/host.ts";
import { eachGame, onDemand } from "./feed.ts";

export interface ModelNews<Model> {
  readonly kind: "added" | "removed" | "line";
  readonly user: string;
  readonly model: Model;
  readonly line?: ChatLine;
}

/** The radial menus and chat channels of every session, as they come and go. */
export class WidgetFeed {
  readonly onMenu: Event<ModelNews<RadialMenuModel>>;
  readonly onChannel: Event<ModelNews<ChannelModel>>;

  constructor(client: ClientHost) {
    this.onMenu = follow(client, RadialMenuModel, (model, { end }) => (model.open ? model.onClose(end) : void end()));
    this.onChannel = follow(client, ChannelModel, (model, { say }) => model.onLine(say));
  }
}

interface Teller {
  /** Says that it has ended, ahead of its destruction. */
  end(): void;
  say(line: ChatLine): void;
}

/** Each model of a kind is `removed` exactly once, after it was `added` or found to be there. */
function follow<Model extends ServerModel>(
  client: ClientHost,
  kind: new (...args: never[]) => Model,
  listen: (model: Model, teller: Teller) => Cancel | undefined,
): Event<ModelNews<Model>> {
  return onDemand((emit) =>
    eachGame(client, ({ user, game: { models } }, owner) => {
      const followed = new Map<ServerModel, Cancel | undefined>();
      const end = (model: ServerModel): void => {
        followed.get(model)?.();
        if (followed.delete(model)) emit({ kind: "removed", user, model: model as Model });
      };
      const start = (model: Model): void => {
        followed.set(model, undefined);
        const cancel = listen(model, {
          end: () => end(model),
          say: (line) => emit({ kind: "line", user, model, line }),
        });
        if (cancel) followed.set(model, cancel);
      };
      for (const model of models.all(kind as never) as Model[]) if (model.parent) start(model);
      owner.own(() => [...followed.keys()].forEach(end));
      owner.own(models.onDestroy(end));
      owner.own(
        models.onAttach((model) => {
          if (!(model instanceof kind)) return;
          emit({ kind: "added", user, model });
          if (!owner.disposed) start(model);
        }),
      );
    }),
  );
}
