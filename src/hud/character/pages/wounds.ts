import type { Size } from "../../../base/geometry.ts";
import { captionOf } from "../../../game/models/character/sheet-part.ts";
import { type OpenWoundModel, severityOf, WoundsModel } from "../../../game/models/character/wounds.ts";
import { Label, ListBox, MouseButton, Widget } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { InfoTable, ThingIcon } from "../../tooltips/index.ts";
import { keepUpToDate } from "../../updates.ts";
import { Details } from "../parts/details.ts";
import { FULL_COLUMN, HEADING, LazyPane, RIGHT, ROW_HEIGHT, Tone } from "../parts/page.ts";
import { ReadingPage } from "../parts/reading-page.ts";
import { ThingRow } from "../parts/thing-row.ts";

const INDENT = 14;
/** Deeper complications stand no further in, so that they keep room for their names. */
const DEEPEST = 6;

/** `wounds`. */
export class WoundsPage extends ReadingPage {
  override readonly type = "WoundWnd";

  constructor(
    private readonly context: HudContext,
    private readonly model: WoundsModel,
  ) {
    super(context.tree);
  }

  protected fill(): void {
    const { tree, model } = this;
    this.addHeading("Health & Wounds", { x: 0, y: 0 }, "Right-click a wound with a remedy in hand to treat it.");
    const list = new ListBox<number>(tree, {
      size: FULL_COLUMN,
      rowHeight: ROW_HEIGHT,
      row: (id, { size }) => this.#row(id, size),
    });
    this.add(list, { x: RIGHT, y: HEADING }).onChange((id) => model.select(id));
    keepUpToDate(list, [model.onChange], () => {
      list.items = [...model.rows.keys()];
      list.rebuild();
      list.value = model.selectedId;
      this.showHint(model.rows.size > 0 ? "Choose a wound to read about it." : "You are unhurt.");
    });
  }

  #row(id: number, size: Size): Widget {
    const { context, model } = this;
    const listed = model.rows.get(id);
    if (!listed) return new Widget(context.tree, size);
    const { wound, depth } = listed;
    const row = new ThingRow(context.tree, size, {
      icon: (iconSize) => new ThingIcon(context, iconSize, wound.thing),
      text: captionOf(wound.thing, wound.info.name),
      value: severityOf(wound),
      valueColor: Tone.worse,
      indent: Math.min(depth, DEEPEST) * INDENT,
      receiveUse: (mods) => model.treat(id, mods),
    });
    row.listen("down", ({ button, mods }) => void (button === MouseButton.right && model.click(id, button, mods)));
    return row;
  }
}

/** `wound`: the description of the wound that is open. */
export class WoundPane extends LazyPane {
  override readonly type = "WoundBox";

  constructor(
    private readonly context: HudContext,
    private readonly model: OpenWoundModel,
  ) {
    super(context.tree, FULL_COLUMN);
  }

  protected fill(): void {
    const { context, model } = this;
    const list = model.parent;
    if (!(list instanceof WoundsModel)) throw new Error("it does not lie in a list of wounds");
    const details = this.add(new Details(context, this, "This wound has healed."));
    keepUpToDate(this, [list.onChange], () => {
      const wound = list.rows.get(model.woundId)?.wound;
      if (!wound) return details.showNothing();
      const { thing, info } = wound;
      const severity = severityOf(wound);
      details.show(thing, captionOf(thing, info.name), [
        ...(severity === undefined ? [] : [new Label(context.tree, `Severity: ${severity}`, { color: Tone.worse })]),
        new InfoTable(context, info, { width: details.room, title: "", described: false }),
        ...details.description(thing),
      ]);
    });
  }
}
