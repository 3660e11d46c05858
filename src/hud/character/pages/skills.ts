import { formatNumber } from "../../../base/format.ts";
import type { Size } from "../../../base/geometry.ts";
import type { CharacterModel } from "../../../game/models/character/character.ts";
import { byCaption, captionOf } from "../../../game/models/character/sheet-part.ts";
import type { Learnable, Learning, LoreEntry, SkillEntry } from "../../../game/models/character/skills.ts";
import { Button, Column, Grid, type GridGroup, Label, Row, Tabs, type Widget } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { ThingPainter } from "../../tooltips/index.ts";
import { keepUpToDate } from "../../updates.ts";
import { Details } from "../parts/details.ts";
import { COLUMN, FULL_COLUMN, HEADING, LazyPane, PAGE, RIGHT, TAB_ROOM, Tone, Well } from "../parts/page.ts";

type Entry = Learnable | LoreEntry;

const SQUARE: Size = { w: 42, h: 42 };
const CARD: Size = { w: 72, h: 90 };
const FOOT = 30;

/** The skills, the credos and the lore, with the description of whichever is chosen. */
export class SkillsPage extends LazyPane {
  override readonly type = "SkillWnd";
  readonly #chose = this.emitter("choice");
  #chosen: Entry | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly sheet: CharacterModel,
    private readonly showQuest: (id: number) => void,
  ) {
    super(context.tree);
  }

  protected fill(): void {
    const { context, tree } = this;
    this.addHeading(
      "Lore & Skills",
      { x: 0, y: 0 },
      "Skills cost learning points, and open new things to do and make.",
    );
    const details = new Details(context, FULL_COLUMN, "Choose a skill, a credo or a piece of lore to read about it.");
    this.add(new Well(tree, FULL_COLUMN), { x: 0, y: HEADING }).add(details);
    const tabs = this.add(new Tabs(tree), { x: RIGHT, y: 0 });
    tabs.addPage("Skills", this.#skills());
    tabs.addPage("Credos", this.#credos());
    tabs.addPage(
      "Lore",
      this.#grid(SQUARE, 0, ({ lore }) => [["", lore]]),
    );
    this.#follow(() => {
      const chosen = this.#chosen;
      if (!chosen) return details.showNothing();
      const notes = notesOn(chosen).map((note) => new Label(tree, note, { color: Tone.learning }));
      details.show(chosen.thing, captionOf(chosen.thing), [...notes, ...details.description(chosen.thing)]);
    });
  }

  #follow(refresh: (learning: Learning) => void): void {
    keepUpToDate(this, [this.sheet.onChange, this.#chose.event], () => refresh(this.sheet.learning));
  }

  /** An entry stays chosen when the server lists it afresh, or in another group. */
  #grid(cellSize: Size, foot: number, groupsOf: (learning: Learning) => [string, Iterable<Entry>][]): Grid<Entry> {
    const grid: Grid<Entry> = new Grid(this.tree, {
      size: { w: COLUMN, h: PAGE.h - TAB_ROOM - foot },
      cellSize,
      gap: 4,
      drawCell: (painter, { thing }, { w, h }) =>
        things.paint(painter, thing, { x: 2, y: 2, w: w - 4, h: h - 4 }, { fit: true }),
      tooltipOf: ({ thing }) => captionOf(thing),
    });
    const things = new ThingPainter(grid, this.context.pictures);
    grid.onChange((entry) => {
      this.#chosen = entry;
      this.#chose.emit();
    });
    this.#follow((learning) => {
      const groups = groupsOf(learning).map(([title, entries]) => ({ title, entries: [...entries].sort(byCaption) }));
      const filled = groups.filter(({ entries }) => entries.length > 0);
      grid.groups = filled.map(
        ({ title, entries }): GridGroup<Entry> => ({ title: title || undefined, items: entries }),
      );
      const wasHere = grid.value !== undefined && grid.value === this.#chosen;
      grid.value = wasHere
        ? filled.flatMap(({ entries }) => entries).find((each) => isSame(each, grid.value!))
        : undefined;
      if (wasHere) this.#chosen = grid.value;
    });
    return grid;
  }

  #withFoot(grid: Widget, button: Button, note: Label): Widget {
    const { tree } = this;
    return new Column(tree, { gap: 6 }).with(grid, new Row(tree, { gap: 8, align: "center" }).with(button, note));
  }

  #skills(): Widget {
    const { tree, sheet } = this;
    const grid = this.#grid(SQUARE, FOOT, ({ offeredSkills, knownSkills }) => [
      ["Available Skills", offeredSkills.values()],
      ["Known Skills", knownSkills.values()],
    ]);
    const [buy, price] = [new Button(tree, "Buy", { width: 70 }), new Label(tree)];
    const offer = (): SkillEntry | undefined => offerIn(grid, sheet.learning.offeredSkills);
    buy.onPress(() => {
      const skill = offer();
      if (skill) sheet.buySkill(skill.name);
    });
    this.#follow(() => {
      buy.enabled = offer() !== undefined;
      this.#showPrice(price, offer()?.cost);
    });
    return this.#withFoot(grid, buy, price);
  }

  #credos(): Widget {
    const { tree, sheet } = this;
    const grid = this.#grid(CARD, FOOT, ({ pursuit, offeredCredos, acquiredCredos }) => [
      ["Pursuing", pursuit ? [pursuit] : []],
      ["Credos Available", offeredCredos.values()],
      ["Credos Acquired", acquiredCredos.values()],
    ]);
    const [button, note] = [new Button(tree, "Pursue", { width: 96 }), new Label(tree)];
    button.onPress(() => {
      const { pursuit, offeredCredos } = sheet.learning;
      const offer = offerIn(grid, offeredCredos);
      if (pursuit) this.showQuest(pursuit.questId);
      else if (offer) sheet.pursueCredo(offer.name);
    });
    this.#follow(({ pursuit, offeredCredos, credoCost }) => {
      button.text = pursuit ? "Show quest" : "Pursue";
      button.enabled = pursuit !== undefined || offerIn(grid, offeredCredos) !== undefined;
      this.#showPrice(note, !pursuit && credoCost > 0 ? credoCost : undefined);
      if (pursuit) note.text = `Level ${pursuit.level}/${pursuit.levels}, quest ${pursuit.quest}/${pursuit.quests}`;
    });
    return this.#withFoot(grid, button, note);
  }

  #showPrice(label: Label, cost: number | undefined): void {
    const { learningPoints } = this.sheet;
    label.text = `${cost === undefined ? "" : `Cost: ${formatNumber(cost)} / `}${formatNumber(learningPoints)} LP`;
    label.color = (cost ?? 0) > learningPoints ? Tone.worse : undefined;
  }
}

function offerIn<Offer>({ value }: Grid<Entry>, offers: ReadonlyMap<string, Offer>): Offer | undefined {
  return value && "name" in value ? offers.get(value.name) : undefined;
}

function isSame(a: Entry, b: Entry): boolean {
  return "name" in a && "name" in b ? a.name === b.name : a.thing === b.thing;
}

function notesOn(entry: Entry | SkillEntry): string[] {
  if ("cost" in entry && entry.cost > 0) return [`Cost: ${formatNumber(entry.cost)}`];
  return "score" in entry && entry.score > 0 ? [`Experience points: ${formatNumber(entry.score)}`] : [];
}
