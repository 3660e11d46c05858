import { requireRoom } from "../../base/collections.ts";
import { Label, SearchList } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";
import { ServedWindow } from "./frames.ts";

const SIZE = { w: 220, h: 200 };
/** Of one account, over all the years. */
const MAX_DEAD = 10_000;

/** `ui/hondead`: chooses one of the account's dead characters. */
export const HONOURED_DEAD: WidgetType = {
  create({ tree }) {
    const widget = new ServedWindow(tree, "DeadWnd", "Characters");
    const dead: { readonly name: string }[] = [];
    const list = new SearchList<(typeof dead)[number]>(tree, { size: SIZE, textOf: ({ name }) => name });
    const choose = (): void => list.value && widget.send("ch", list.value.name);
    widget.body.with(new Label(tree, "Choose a character"), list);
    widget.addButtons(SIZE.w, { "To Valhalla!": choose });
    return {
      widget,
      messages: {
        add(args) {
          requireRoom(dead.length, MAX_DEAD, "dead");
          dead.push({ name: args.string(0) });
          list.items = dead;
        },
      },
    };
  },
};
