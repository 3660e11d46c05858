import type { Report } from "../base/errors.ts";
import { Label, Panel, type Screen, TextEntry, Tree, WidgetTexture, Window } from "../ui/index.ts";
import { USUAL_SIZE } from "./social/chat/chat-panel.ts";

/** Paints the chat and a window where nobody sees them, so that the first frame in the world finds their art and type ready. */
export function warmHud({ layer, scale }: Screen, report: Report): void {
  const tree = new Tree({ report, toolkit: layer.toolkit });
  try {
    const chat = tree.root.add(new Panel(tree, USUAL_SIZE, "chat.frame"));
    chat.add(new Label(tree, "Area Chat", { site: "chat.log" }));
    chat.add(new TextEntry(tree, { width: USUAL_SIZE.w, placeholder: "Speak" }));
    tree.root.add(new Window(tree, { title: "Inventory", size: { w: 133, h: 133 } }));
    for (const widget of tree.root.children) widget.own(new WidgetTexture(widget)).update(scale);
  } catch (error) {
    report("warming", error);
  } finally {
    tree.dispose();
  }
}
