import type { Size } from "../../../base/geometry.ts";
import { captionOf } from "../../../game/models/character/sheet-part.ts";
import type { KnownManeuver, SchoolsModel } from "../../../game/models/combat/schools.ts";
import { Label, ListBox, Mod, MouseButton, Palette } from "../../../ui/index.ts";
import { Details } from "../../character/parts/details.ts";
import { COLUMN, HEADING, LazyPane, PAGE, RIGHT, ROW_HEIGHT, Tone, Well } from "../../character/parts/page.ts";
import { addStepper, STEPPER_ROOM } from "../../character/parts/stepper.ts";
import { ThingRow } from "../../character/parts/thing-row.ts";
import type { HudContext } from "../../server/view.ts";
import { InfoTable, ThingIcon } from "../../tooltips/index.ts";
import { keepUpToDate } from "../../updates.ts";
import { placeOfSlot, SLOT_SIDE } from "../move-slot.ts";
import { DeckSlot, dragManeuver } from "./deck.ts";
import { SaveList } from "./saves.ts";

const LIST: Size = { w: COLUMN, h: 7 * ROW_HEIGHT };
const DECK_TOP = HEADING + LIST.h + 6;
const SAVES_HEIGHT = 76;

/** `fmg`: the maneuvers that the character knows, the deck that is made of them, and the saved decks. */
export class SchoolsPage extends LazyPane {
  override readonly type = "FightWnd";
  readonly #chose = this.emitter("choice");
  #chosen: number | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly model: SchoolsModel,
  ) {
    super(context.tree);
  }

  protected fill(): void {
    const { context, tree, model } = this;
    const explanation = "Deal maneuvers to the keys below, and save the deck to fight with it.";
    this.addHeading("Martial Arts & Combat Schools", { x: 0, y: 0 }, explanation);
    const details = new Details(context, LIST, "Choose a maneuver to read about it. Drag it to a key to deal it.");
    this.add(new Well(tree, LIST), { x: 0, y: HEADING }).add(details);
    const list = new ListBox<KnownManeuver>(tree, {
      size: LIST,
      rowHeight: ROW_HEIGHT,
      row: (maneuver, { size }) => this.#row(maneuver, size),
    });
    this.add(list, { x: RIGHT, y: HEADING }).onChange((maneuver) => this.#choose(maneuver?.id));
    list.onActivate(({ item }) => model.setPoints(item.id, model.pointsIn(item.id) > 0 ? 0 : item.most));
    const slots = this.#addDeck((id) => {
      this.#choose(id);
      list.value = model.maneuver(id);
      list.reveal();
    });
    const spent = this.add(new Label(tree, "", { font: { bold: true, size: 12 } }));
    const savesTop = (slots.at(-1)?.y ?? DECK_TOP) + SLOT_SIDE + 6;
    this.add(new SaveList(tree, model, { w: PAGE.w, h: SAVES_HEIGHT }), { x: 0, y: savesTop });
    this.resize({ w: PAGE.w, h: savesTop + SAVES_HEIGHT });

    keepUpToDate(this, [model.onChange], () => {
      list.items = model.maneuvers;
      list.rebuild();
      spent.text = `Used: ${model.spent}/${model.budget}`;
      spent.color = model.spent > model.budget ? Tone.worse : undefined;
      spent.move({ x: PAGE.w - spent.w, y: DECK_TOP + ((SLOT_SIDE - spent.h) >> 1) });
    });
    keepUpToDate(this, [model.onChange, this.#chose.event], () => {
      list.value = this.#chosen === undefined ? undefined : model.maneuver(this.#chosen);
      for (const slot of slots) slot.refresh(this.#chosen);
      if (list.value) this.#describe(details, list.value);
      else details.showNothing();
    });
  }

  #choose(id: number | undefined): void {
    this.#chosen = id;
    this.#chose.emit();
  }

  #addDeck(choose: (id: number) => void): DeckSlot[] {
    return this.model.deck.map((_, slot) => {
      const { x, y } = placeOfSlot(slot);
      return this.add(new DeckSlot(this.context, this.model, slot, choose), { x, y: DECK_TOP + y });
    });
  }

  #describe(details: Details, maneuver: KnownManeuver): void {
    const { thing } = maneuver;
    const info = this.model.infoOf(maneuver);
    const facts = info ? [new InfoTable(this.context, info, { width: details.room, title: "", described: false })] : [];
    details.show(thing, captionOf(thing, info?.name), [...facts, ...details.description(thing)]);
  }

  #row(maneuver: KnownManeuver, size: Size): ThingRow {
    const { context, model } = this;
    const { id, thing, most } = maneuver;
    const points = model.pointsIn(id);
    const step = (direction: number): void => model.setPoints(id, model.pointsIn(id) + direction);
    const row = new ThingRow(context.tree, size, {
      icon: (iconSize) => new ThingIcon(context, iconSize, thing),
      text: captionOf(thing),
      value: `${points}/${most}`,
      valueColor: points > 0 ? Palette.paleGold : Palette.faded,
      roomAtRight: STEPPER_ROOM,
      receiveUse: (mods) => model.receiveUse(id, mods),
    });
    addStepper(row, step);
    row.listen("down", (press) => {
      if (press.button === MouseButton.left && press.x < row.w - STEPPER_ROOM)
        dragManeuver(context, row, press, maneuver);
    });
    row.listen("wheel", ({ mods, notches }) => {
      if (mods & Mod.shift) step(-Math.sign(notches));
      return (mods & Mod.shift) !== 0;
    });
    return row;
  }
}
