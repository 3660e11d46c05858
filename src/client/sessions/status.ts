import { formatPercent } from "../../base/format.ts";
import { CharacterListModel } from "../../game/models/character-list.ts";
import { RadialMenuModel } from "../../game/models/menus/radial-menu.ts";
import type { Session } from "./session.ts";

/** What a session is doing, in a word or two. */
export function statusOf({ game }: Session): string {
  const { screen, models } = game;
  if (!screen) return models.newest(CharacterListModel) ? "Choosing a character" : "Connecting";
  if (!game.inWorld) return "Entering the world";
  if (screen.progress !== undefined) return `Working, ${formatPercent(screen.progress)}`;
  if (models.newest(RadialMenuModel)) return "At a menu";
  return screen.mapView?.player?.speed ? "Walking" : "Standing";
}

export function titleOf({ user, game }: Session): string {
  const character = game.screen?.character;
  return character && character !== user ? `${character} (${user})` : user;
}
