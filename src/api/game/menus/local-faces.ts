import type { LocalAction } from "../../../game/models/menus/actions.ts";
import { MACRO_PREFIX } from "../../../hud/menus/macros.ts";
import type { ClientHost } from "../../core/host.ts";
import { ENTRY_PREFIX } from "./action-menu.ts";

/** Whether a name is that of a macro or of an addon's entry, which no server has a resource for. */
export function isLocalName(name: string): boolean {
  return name.startsWith(MACRO_PREFIX) || name.startsWith(ENTRY_PREFIX);
}

/** An entry is looked for in the menu of the character on screen. */
export function localActionNamed({ macros, current }: ClientHost, name: string): LocalAction | undefined {
  return macros.get(name) ?? current?.game.screen?.entries.get(name);
}
