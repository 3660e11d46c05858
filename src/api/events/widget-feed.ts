import type { Event } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
import type { ServerModel } from "../../game/server/model.ts";
import type { ClientHost } from "../core/host.ts";
import { eachGame, onDemand } from "./feed.ts";

export interface ModelNews<Model, Detail = void> {
  readonly kind: "added" | "removed" | "changed";
  readonly user: string;
  readonly model: Model;
  readonly detail?: Detail;
}

interface Teller<Detail> {
  /** Says that it has ended, ahead of its destruction. */
  end(): void;
  change(detail: Detail): void;
}

/** Each model of a kind is `removed` exactly once, after it was `added` or found to be there. */
export function followModels<Model extends ServerModel, Detail = void>(
  client: ClientHost,
  kind: new (...args: never[]) => Model,
  listen: (model: Model, teller: Teller<Detail>) => Cancel | undefined,
): Event<ModelNews<Model, Detail>> {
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
          change: (detail) => emit({ kind: "changed", user, model, detail }),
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
