import { RadialMenuModel } from "../../../game/models/menus/radial-menu.ts";
import type { Sources } from "../../core/events.ts";
import type { ClientHost } from "../../core/host.ts";
import type { Scope } from "../../core/scope.ts";
import { followModels } from "../../events/widget-feed.ts";
import { Session } from "../../session.ts";
import { SessionScope } from "../session-scope.ts";
import { FlowerMenu, type Petal } from "./flower-menu.ts";

export interface MenuEvents {
  /** A radial menu has opened, and has not been drawn yet. */
  FlowerMenuAdded(petals: Petal[], session: Session): void;
  /** A radial menu has closed, with the label that was picked, or nil. */
  FlowerMenuRemoved(label: string | undefined, session: Session): void;
}

class MenuFeed {
  readonly onMenu;

  constructor(client: ClientHost) {
    this.onMenu = followModels(client, RadialMenuModel, (model, { end }) =>
      model.open ? model.onClose(end) : void end(),
    );
  }
}

export function menuSources(scope: Scope): Sources<MenuEvents> {
  const sessionOf = (user: string) => Session.of(scope, user);
  return {
    FlowerMenuAdded: (fire) =>
      scope.shared(MenuFeed).onMenu(({ kind, user, model }) => {
        if (kind === "added") fire(FlowerMenu.petalsOf(SessionScope.of(scope, user), model), sessionOf(user));
      }),
    FlowerMenuRemoved: (fire) =>
      scope
        .shared(MenuFeed)
        .onMenu(({ kind, user, model }) => kind === "removed" && fire(model.chosen, sessionOf(user))),
  };
}
