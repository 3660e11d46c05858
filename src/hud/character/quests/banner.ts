import { type QuestEntry, titleOf } from "../../../game/models/character/quests.ts";
import { Column, Label, type Painter, Palette } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { ThingIcon } from "../../tooltips/index.ts";
import { Tone } from "../parts/page.ts";

const SHOWN_MILLISECONDS = 5000;
const WIDTH = 360;

/** Says for a while that a quest has ended. */
export class QuestBanner extends Column {
  override readonly type = "QuestBanner";
  override passThrough = true;

  constructor(context: HudContext, quest: QuestEntry) {
    const { tree } = context;
    super(tree, { gap: 4, align: "center", padding: { left: 28, right: 28, top: 14, bottom: 14 } });
    const isDone = quest.status === "done";
    const lettering = { site: "heading", width: WIDTH, centred: true } as const;
    const title = new Label(tree, titleOf(quest), { ...lettering, font: { size: 24 } });
    const color = isDone ? Palette.parchment : Tone.worse;
    const outcome = new Label(tree, isDone ? "Quest completed" : "Quest failed", { ...lettering, color });
    this.with(new ThingIcon(context, { w: 64, h: 64 }, quest.thing), title, outcome);
    this.own(
      quest.thing.icon.whenSettled(() => {
        title.text = titleOf(quest);
      }),
    );
    this.own(tree.toolkit.clock.after(SHOWN_MILLISECONDS, () => this.dispose()));
  }

  override draw(painter: Painter): void {
    painter.surface(this.look("tooltip"), 0, 0, this.w, this.h);
  }
}
