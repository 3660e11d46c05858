import { formatNumber } from "../../../base/format.ts";
import { ABILITIES, type CharacterModel } from "../../../game/models/character/character.ts";
import { costOfRaising, type StudyModel } from "../../../game/models/character/study.ts";
import { Button, type ChildChange, Column, Mod, Row, type Tree, type Widget } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { keepUpToDate } from "../../updates.ts";
import { AttributeRow } from "../parts/attribute-row.ts";
import { Figure } from "../parts/figure.ts";
import { COLUMN, FULL_COLUMN, HEADING, LazyPane, PAGE, RIGHT, Tone, Well } from "../parts/page.ts";
import { sheetOf } from "../parts/sheet-of.ts";
import { addStepper, STEPPER_ROOM } from "../parts/stepper.ts";

const ROW = 22;
const GAP = 6;
const PURSE = { w: COLUMN, h: 100 };
const LEAST_REPORT = { w: 104, h: 132 };

class AbilityRow extends AttributeRow {
  override readonly type = "SAttr";
  /** The base that the planned levels are counted from. */
  base = 0;
}

/** The sums over the curiosities, beside their inventory. Addons write in the gap between its figures. */
class StudyReport extends LazyPane {
  override readonly type = "StudyInfo";

  constructor(
    tree: Tree,
    private readonly model: StudyModel,
  ) {
    super(tree, LEAST_REPORT);
  }

  protected fill(): void {
    const { model } = this;
    const sheet = sheetOf(model);
    const figure = (caption: string): Figure => new Figure(this.tree, caption, LEAST_REPORT.w, "under");
    const attention = this.add(figure("Attention:"));
    const cost = this.add(figure("Experience cost:"), { x: 0, y: attention.h + 2 });
    const learning = this.add(figure("Learning points:"), { x: 0, y: LEAST_REPORT.h - attention.h });
    keepUpToDate(this, [model.onChange, sheet.onChange], () => {
      const { totals } = model;
      const most = sheet.attribute("int")?.effective ?? 0;
      const isOver = totals.attention > most;
      attention.show(`${formatNumber(totals.attention)}/${formatNumber(most)}`, isOver ? Tone.worse : undefined);
      cost.show(formatNumber(totals.cost), totals.cost > sheet.experiencePoints ? Tone.worse : Tone.experience);
      learning.show(formatNumber(totals.lp), Tone.learning);
    });
  }
}

/** `sattr`: the abilities with their prices, and the study that pays for them. */
export class AbilitiesPage extends LazyPane {
  override readonly type = "SAttrWnd";
  readonly #planChanged = this.emitter("plan");
  #study: { readonly inventory: Widget; readonly report: StudyReport } | undefined;
  #purse: Well | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly model: StudyModel,
  ) {
    super(context.tree);
  }

  placeStudy(inventory: Widget): void {
    if (this.#study) this.#study.inventory.visible = false;
    this.#study?.report.dispose();
    const report = new StudyReport(this.tree, this.model);
    this.#study = { inventory, report };
    this.add(inventory, { x: RIGHT, y: HEADING }).own(report);
    this.add(report);
  }

  override childChanged(child: Widget, change: ChildChange): void {
    const study = this.#study;
    if (!study || (child !== study.inventory && child !== this.#purse) || change === "moved") return;
    const { inventory, report } = study;
    report.move({ x: Math.max(RIGHT + inventory.w + GAP, PAGE.w - report.w), y: HEADING });
    const h = Math.max(PAGE.h, HEADING + inventory.h + GAP + PURSE.h);
    this.#purse?.move({ x: RIGHT, y: h - PURSE.h });
    this.resize({ w: report.x + report.w, h });
  }

  protected fill(): void {
    const { context, tree } = this;
    const sheet = sheetOf(this.model);
    this.addHeading(
      "Abilities",
      { x: 0, y: 0 },
      "Raise them with learning points. Shift raises by ten, Ctrl by a hundred.",
    );
    this.addHeading("Study Report", { x: RIGHT, y: 0 }, "Curiosities that you put here give learning points in time.");
    const well = this.add(new Well(tree, FULL_COLUMN), { x: 0, y: HEADING });
    const rows = ABILITIES.map((name, index) => {
      const options = { name, height: ROW, striped: index % 2 === 1, roomAtRight: STEPPER_ROOM };
      return well.add(this.#adjustable(new AbilityRow(context, sheet, options)), { x: 2, y: 5 + index * ROW });
    });
    this.#purse = this.#makePurse(sheet, rows);
    this.add(this.#purse, { x: RIGHT, y: PAGE.h - PURSE.h });
  }

  #adjustable(row: AbilityRow): AbilityRow {
    let stride = 1;
    const step = (direction: number): void => this.#plan(row, row.planned + direction * stride);
    const noteStride = ({ mods }: { readonly mods: number }): void => {
      stride = mods & Mod.ctrl ? 100 : mods & Mod.shift ? 10 : 1;
    };
    row.listen("down", noteStride);
    row.listen("wheel", (input) => {
      noteStride(input);
      step(-Math.sign(input.notches));
      return true;
    });
    addStepper(row, step);
    return row;
  }

  #plan(row: AbilityRow, levels: number): void {
    row.planned = Math.max(0, levels);
    row.invalidate();
    this.#planChanged.emit();
  }

  #makePurse(sheet: CharacterModel, rows: readonly AbilityRow[]): Well {
    const { tree } = this;
    const figure = (caption: string): Figure => new Figure(tree, caption, COLUMN - 20);
    const [experience, learning, cost] = [
      figure("Experience points:"),
      figure("Learning points:"),
      figure("Learning cost:"),
    ];
    const [reset, buy] = [new Button(tree, "Reset", { width: 75 }), new Button(tree, "Buy", { width: 75 })];
    const buttons = new Row(tree, { gap: 5 }).with(reset, buy);
    const purse = new Well(tree, PURSE);
    purse.add(new Column(tree, { gap: 5, align: "end" }).with(experience, learning, cost, buttons), { x: 10, y: 8 });

    const planned = (): AbilityRow[] => rows.filter((row) => row.planned > 0);
    reset.onPress(() => planned().forEach((row) => void this.#plan(row, 0)));
    buy.onPress(() => this.model.buy(new Map(planned().map((row) => [row.options.name, row.base + row.planned]))));
    const update = (): void => {
      const price = planned().reduce((sum, row) => sum + costOfRaising(row.base, row.planned), 0);
      experience.show(formatNumber(sheet.experiencePoints), Tone.experience);
      learning.show(formatNumber(sheet.learningPoints), Tone.learning);
      cost.show(formatNumber(price), price > sheet.learningPoints ? Tone.worse : undefined);
      reset.enabled = planned().length > 0;
      buy.enabled = reset.enabled;
    };
    this.#planChanged.event(update);
    keepUpToDate(this, [sheet.onChange], () => {
      for (const row of rows) {
        const base = sheet.attribute(row.options.name)?.base ?? 0;
        if (base !== row.base) this.#plan(Object.assign(row, { base }), 0);
      }
      update();
    });
    return purse;
  }
}
