import { type Served, ServedRegistry } from "../../../resources/served.ts";
import type { ModelContext } from "../../server/model.ts";
import type { Thing } from "../../tooltips/index.ts";

/** Stands in for a resource's `pagina` entry. A button with any other code is a plain one. */
export interface PaginaCode {
  /** Makes the button a switch. */
  isOn?(state: Uint8Array): boolean;
  /** Runs when the button is used. If it answers `true`, the server is told nothing. */
  use?(context: ModelContext, thing: Thing): boolean;
}

/** The state is one byte. Without it, the switch is on. */
const TOGGLE: Served<PaginaCode> = {
  names: ["ui/pag/toggle"],
  classes: ["haven.res.ui.pag.toggle.Fac"],
  native: { isOn: ([state = 1]) => state !== 0 },
};

export const PAGINAE = new ServedRegistry<PaginaCode>("pagina", [TOGGLE]);
