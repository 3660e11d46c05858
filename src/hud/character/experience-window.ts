import { formatNumber } from "../../base/format.ts";
import { Thing } from "../../game/tooltips/index.ts";
import { Button, Column, Label, Row, Window } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";
import { ThingIcon } from "../tooltips/index.ts";
import { descriptionOf } from "./parts/details.ts";
import { Tone } from "./parts/page.ts";

const TEXT_WIDTH = 300;
const PICTURE = { w: 76, h: 76 };

class ExperienceWindow extends Window {
  override readonly type = "ExpWnd";

  /** The server puts it at the corner, and leaves it to the window to find the middle. */
  override added(): void {
    if (this.parent && this.x === 0 && this.y === 0) {
      this.moveWithinReach({ x: (this.parent.w - this.w) / 2, y: (this.parent.h - this.h) / 4 });
    }
    super.added();
  }
}

/** `ui/expwnd`: tells of a piece of lore that the character has just met. */
export const EXPERIENCE_WINDOW: WidgetType = {
  needs: ({ game }, args) => game.resources.load(args.resource(0)),
  create(context, model) {
    const { tree } = context;
    const thing = new Thing(model.context, model.args.resource(0));
    const points = model.args.integer(1, 0);
    const widget = new ExperienceWindow(tree, { title: thing.name ?? "An experience", large: true });
    const story = new Column(tree, { gap: 8, width: TEXT_WIDTH }).with(...descriptionOf(tree, thing, TEXT_WIDTH));
    if (points > 0)
      story.add(new Label(tree, `Experience points gained: ${formatNumber(points)}`, { color: Tone.experience }));
    const okay = new Button(tree, "Okay!", { width: 100 });
    const top = new Row(tree, { gap: 10 }).with(new ThingIcon(context, PICTURE, thing), story);
    widget.add(new Column(tree, { gap: 14, align: "center" }).with(top, okay));
    widget.pack();
    okay.onPress(() => model.send("close"));
    widget.onClose(() => model.send("close"));
    context.sounds.chime();
    return { widget };
  },
};
