import type { AddonSystem } from "../../addons/system.ts";
import { messageOf } from "../../base/errors.ts";
import type { Application } from "../application.ts";
import { MacrosPage } from "./macros-page.ts";

/** Runs the player's macros in the console's Lua, and gives the player the page for them. */
export function installMacros(application: Application, system: AddonSystem): void {
  const { macros } = application;
  macros.onRun((macro) => {
    const body = new TextEncoder().encode(macros.bodyOf(macro));
    application.log(`[console] macro ${macro.name}`);
    system.inConsole((lua) => lua.runFile(body, "macro")).catch((error) => application.notify(messageOf(error), true));
  });
  application.optionPages.add({ title: "Macros", build: (column) => void column.add(new MacrosPage(application)) });
}
