import { EquipmentModel } from "../../../game/models/items/equipment.ts";
import type { Sources } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";
import { eachGame } from "../../events/feed.ts";
import { onceAStep } from "../../events/on-the-step.ts";
import { Session } from "../../session.ts";
import { SessionScope } from "../session-scope.ts";
import { Item } from "./item.ts";

export interface ItemEvents {
  /** The character has put something on or taken it off, or a worn item has changed. It gets all that is worn. */
  EquipChanged(items: Item[], session: Session): void;
}

export function itemSources(scope: Scope): Sources<ItemEvents> {
  return {
    EquipChanged: (fire) =>
      eachGame(scope.client, ({ user, game: { models } }, owner) => {
        const follow = (model: unknown): void => {
          if (!(model instanceof EquipmentModel && model.isOwn)) return;
          const tell = (): void => {
            const within = SessionScope.of(scope, user);
            if (!model.disposed)
              fire(
                model.items.map((item) => Item.of(within, item)),
                Session.of(scope, user),
              );
          };
          owner.own(onceAStep(scope, model.onItems, tell));
        };
        models.all(EquipmentModel).forEach(follow);
        owner.own(models.onAttach(follow));
      }),
  };
}
