import { type Served, ServedRegistry } from "../../../resources/served.ts";
import type { ServerModel } from "../../server/model.ts";
import { WINDOW_BUTTONS } from "../served/button-windows.ts";

/** Stands in for a resource's `pagina` entry. A button with any other code is a plain one. */
export interface PaginaCode {
  /** Makes the button a switch. */
  isOn?(state: Uint8Array): boolean;
  /** Runs when the button is used. If it answers `true`, the server is told nothing. */
  use?(menu: ServerModel, mods: number): boolean;
}

/** The state is one byte. Without it, the switch is on. */
const TOGGLE: Served<PaginaCode> = {
  names: ["ui/pag/toggle"],
  classes: ["haven.res.ui.pag.toggle.Fac"],
  native: { isOn: ([state = 1]) => state !== 0 },
};

export const PAGINAE = new ServedRegistry<PaginaCode>("pagina", [TOGGLE, ...WINDOW_BUTTONS]);
