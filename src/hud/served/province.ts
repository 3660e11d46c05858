import { Column, Label } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";
import { keepAt } from "./frames.ts";

const SHOWN_MILLISECONDS = 6000;
const WIDTH = 800;

class Banner extends Column {
  override readonly type = "Province";

  override added(): void {
    for (const other of this.parent?.children ?? [])
      if (other instanceof Banner && other !== this) other.visible = false;
  }
}

/** `ui/province`: says for a while which province the character has entered, if it is not the one that it was in. */
export const PROVINCE: WidgetType = {
  create({ tree }, { args }) {
    const widget = new Banner(tree, { align: "center" });
    const line = (text: string, size: number): Label =>
      widget.add(new Label(tree, text, { site: "heading", font: { size }, width: WIDTH, centred: true }));
    keepAt(widget, { x: 0.5, y: 0.2 });
    line(`Entering ${args.string(0)}`, 40);
    if (args.has(3)) line(`in ${args.string(3)}`, 22);
    widget.visible = args.flag(1, true);
    const hide = (): void => {
      widget.visible = false;
    };
    widget.own(tree.toolkit.clock.after(SHOWN_MILLISECONDS, hide));
    return { widget };
  },
};
