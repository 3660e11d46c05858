import { requireRoom } from "../../base/collections.ts";
import { counted, formatPercent } from "../../base/format.ts";
import type { Args } from "../../protocol/values/index.ts";
import { Checkbox, Column, Label, Separator, TextEntry } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";
import { ServedWindow } from "./frames.ts";

const WIDTH = 240;
/** The game has a handful of continents and servers. More would push the window off the screen. */
const MAX_CHOICES = 24;

/** Gives a function that adds a choice. The first brings the heading, and picking one sends its id in `message`. */
function choices(window: ServedWindow, heading: string, message: string): (label: string, args: Args) => void {
  const { tree } = window;
  const boxes: Checkbox[] = [];
  let column: Column | undefined;
  return (label, args) => {
    requireRoom(boxes.length, MAX_CHOICES, "choices");
    column ??= window.body.add(new Column(tree, { gap: 4 })).with(new Separator(tree, WIDTH), new Label(tree, heading));
    const box = column.add(new Checkbox(tree, label, "radio"));
    const choose = (): void => {
      for (const other of boxes) other.value = other === box;
    };
    boxes.push(box);
    if (args.flag(2, false)) choose();
    box.onChange(() => {
      choose();
      window.send(message, args.values[1] ?? null);
    });
  };
}

/** `ui/chnm`: a new character's name, and where it starts. */
export const NAME_CHANGE: WidgetType = {
  create({ tree }, { args }) {
    const widget = new ServedWindow(tree, "Namechange", "Change Name");
    const name = new TextEntry(tree, { width: WIDTH, text: args.string(0, "") });
    widget.body.with(new Label(tree, "What shall you be called?"), name);
    widget.addButtons(WIDTH, { "Take this name": () => widget.send("nm", name.value) });
    name.onSubmit((text) => widget.send("nm", text));
    const continent = choices(widget, "Start on the continent of", "cnt");
    const server = choices(widget, "Play on the server", "srv");
    return {
      widget,
      messages: {
        cnt: (choice) => continent(choice.string(0), choice),
        srv(choice) {
          const [players, load] = [choice.integer(3, 0), formatPercent(choice.real(4, 0))];
          server(`${choice.string(0)} (${counted(players, "player")}, ${load} load)`, choice);
        },
      },
    };
  },
};
