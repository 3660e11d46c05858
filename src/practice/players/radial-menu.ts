import { Coord } from "../../protocol/values/index.ts";
import type { RemoteWidget } from "./widget.ts";

export interface Choice {
  readonly label: string;
  choose(): void;
}

/** A client opens the menu at its last click. The `u` keeps the interface's scale off the mark. */
const AT_LAST_CLICK = [new Coord(-1, -1), "u"];

export function openRadialMenu(root: RemoteWidget, choices: readonly Choice[]): RemoteWidget {
  const menu = root.add("sm", AT_LAST_CLICK, ...choices.map(({ label }) => label));
  menu.on("cl", (args) => {
    const index = args.integer(0);
    const choice = choices[index];
    if (choice) menu.tell("act", index);
    else menu.tell("cancel");
    menu.dispose();
    choice?.choose();
  });
  return menu;
}
