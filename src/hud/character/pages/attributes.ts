import { formatPercent } from "../../../base/format.ts";
import { clampShare, type Size } from "../../../base/geometry.ts";
import { ATTRIBUTES } from "../../../game/models/character/character.ts";
import { eventOf, type FoodModel, type Satiation } from "../../../game/models/character/food.ts";
import { captionOf } from "../../../game/models/character/sheet-part.ts";
import { Info, type Thing } from "../../../game/tooltips/index.ts";
import { faint, ListBox, mix, Palette, type PointerInput } from "../../../ui/index.ts";
import { Depiction } from "../../items/depiction.ts";
import type { HudContext } from "../../server/view.ts";
import { InfoIcon } from "../../tooltips/index.ts";
import { keepUpToDate } from "../../updates.ts";
import { AttributeRow } from "../parts/attribute-row.ts";
import { COLUMN, HEADING, LazyPane, PAGE, RIGHT, Tone, Well } from "../parts/page.ts";
import { sheetOf } from "../parts/sheet-of.ts";
import { ThingRow } from "../parts/thing-row.ts";
import { FoodMeter, HungerMeter } from "./food-meters.ts";

const ROW = 25;
const LIST: Size = { w: COLUMN, h: ATTRIBUTES.length * ROW + 4 };
const METERS_TOP = PAGE.h - 27;

/** `battr`: the attributes, and the eating that raises them. */
export class AttributesPage extends LazyPane {
  override readonly type = "BAttrWnd";
  /** The numbers of the satiations that the food under the pointer counts as. */
  #pointedKinds: readonly number[] | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly model: FoodModel,
  ) {
    super(context.tree);
    this.own(model.onTrigger((thing) => thing.icon.whenSettled(() => this.#announce(thing))));
  }

  protected fill(): void {
    const { context, tree, model } = this;
    this.addHeading("Base Attributes", { x: 0, y: 0 }, "They rise as you eat.");
    const well = this.add(new Well(tree, LIST), { x: 0, y: HEADING });
    for (const [index, name] of ATTRIBUTES.entries()) {
      const row = new AttributeRow(context, sheetOf(model), { name, height: ROW, striped: index % 2 === 1 });
      well.add(row, { x: 2, y: 2 + index * ROW });
      row.own(model.onRaise((risen) => risen === name && row.flash.start()));
    }
    const metersHeading = METERS_TOP - HEADING;
    const filling = "Food fills this bar. When it is full, one of its events is drawn and raises an attribute.";
    this.addHeading("Food Event Points", { x: 0, y: metersHeading }, filling);
    this.add(new FoodMeter(tree, model), { x: 0, y: METERS_TOP });
    this.addHeading("Hunger Level", { x: RIGHT, y: metersHeading }, "The hungrier you are, the more food gives.");
    this.add(new HungerMeter(tree, model), { x: RIGHT, y: METERS_TOP });
    this.addHeading("Food Satiations", { x: RIGHT, y: 0 }, "A kind of food that you eat often gives less.");
    this.#addSatiations();
  }

  #announce(thing: Thing): void {
    if (this.disposed) return;
    this.context.notices.post({ text: `You gained ${eventOf(thing)?.name ?? captionOf(thing)}`, isError: false });
  }

  #addSatiations(): void {
    const { tree, model } = this;
    const list = new ListBox<Satiation>(tree, {
      size: LIST,
      rowHeight: ROW,
      row: (each, { size }) => this.#row(each, size),
    });
    this.add(list, { x: RIGHT, y: HEADING });
    list.changed.intercept((choice) => choice.preventDefault());
    keepUpToDate(list, [model.onChange], () => {
      list.items = model.satiations.toSorted((a, b) => a.factor - b.factor);
      list.rebuild();
    });
    this.listen("move", (input) => {
      const kinds = this.#foodKindsAt(input);
      if (kinds !== this.#pointedKinds) list.invalidate();
      this.#pointedKinds = kinds;
    });
  }

  #foodKindsAt({ x, y }: PointerInput): readonly number[] | undefined {
    const corner = this.rootBox;
    const pointed = this.tree.pointer.widgetAt({ x: corner.x + x, y: corner.y + y });
    return pointed?.closest(InfoIcon)?.info.facts.food?.types;
  }

  #row(satiation: Satiation, size: Size): ThingRow {
    const { context } = this;
    const { thing, factor } = satiation;
    const info = new Info(this.model.context, thing);
    const row = new ThingRow(context.tree, size, {
      icon: (iconSize) => new Depiction(context, info, iconSize),
      text: captionOf(thing),
      value: factor > 1 ? `+${formatPercent(factor - 1)}` : formatPercent(Math.max(0.01, 1 - factor)),
      valueColor: factor > 1 ? Tone.better : mix(Tone.worse, Palette.paleGold, clampShare(factor)),
    });
    row.own(info);
    row.listen("underlay", (painter) => {
      const isPointed = this.#pointedKinds?.includes(this.model.satiations.indexOf(satiation));
      if (isPointed) painter.fill(0, 0, row.w, row.h, faint(Palette.gold, 0.25));
    });
    return row;
  }
}
