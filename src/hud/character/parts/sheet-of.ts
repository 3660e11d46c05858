import { CharacterModel } from "../../../game/models/character/character.ts";
import type { ServerModel } from "../../../game/server/model.ts";

/** The sheet that a tab lies in. */
export function sheetOf({ parent }: ServerModel): CharacterModel {
  if (!(parent instanceof CharacterModel)) throw new Error("it does not lie in a character sheet");
  return parent;
}
