import { Mod } from "../../ui/input/events.ts";

/** The server counts Meta as Alt. AltGr types characters, although Windows reports it as Ctrl and Alt. */
export function modsOf(event: KeyboardEvent | MouseEvent): number {
  const shift = event.shiftKey ? Mod.shift : 0;
  if (event.getModifierState("AltGraph")) return shift;
  return shift | (event.ctrlKey ? Mod.ctrl : 0) | (event.altKey || event.metaKey ? Mod.alt : 0);
}
