import young from "@iconify-icons/game-icons/baby-face.js";
import dead from "@iconify-icons/game-icons/death-skull.js";
import pregnant from "@iconify-icons/game-icons/embryo.js";
import owned from "@iconify-icons/game-icons/key.js";
import male from "@iconify-icons/game-icons/male.js";
import lactating from "@iconify-icons/game-icons/milk-carton.js";
import type { Point } from "../../base/geometry.ts";
import { type Animal, RosterModel, Trait } from "../../game/models/served/roster.ts";
import {
  Button,
  type ButtonInput,
  Checkbox,
  Column,
  type Painter,
  Palette,
  Row,
  type RowContext,
  Table,
  type TableColumn,
  Tabs,
  type Tree,
  textRows,
  Widget,
} from "../../ui/index.ts";
import { type Icon, paintIcon } from "../screen/icons.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { PersonRow } from "../social/kin/kin-list.ts";
import { oncePerFrame } from "../updates.ts";
import { ButtonWindow } from "./frames.ts";

const SIZE = { w: 900, h: 380 };
const NARROW = 22;
const ICON_SIDE = 16;

interface RosterColumn extends TableColumn<Animal> {
  readonly icon?: Icon;
  readonly tip?: string;
  /** Less is nearer the top. */
  compare(a: Animal, b: Animal): number;
}

const TRAITS = [
  ["Male", male, Trait.male],
  ["Young", young, Trait.young],
  ["Dead", dead, Trait.dead],
  ["Pregnant", pregnant, Trait.pregnant],
  ["Lactating", lactating, Trait.lactating],
  ["Owned (gold if yours)", owned, Trait.owned | Trait.mine],
] as const;

/** Lit if the animal has the trait. A click marks or unmarks all that are alike in it. */
class TraitCell extends Widget {
  constructor(
    { tree, size }: RowContext,
    private readonly model: RosterModel,
    private readonly animal: Animal,
    private readonly trait: (typeof TRAITS)[number],
  ) {
    super(tree, size);
  }

  override pointerDown(): boolean {
    const { model, animal } = this;
    const alike = model.animals.filter(({ traits }) => ((traits ^ animal.traits) & this.trait[2]) === 0);
    model.mark(alike, !model.isMarked(animal));
    return true;
  }

  override draw(painter: Painter): void {
    const [, icon, bits] = this.trait;
    const has = this.animal.traits & bits;
    const box = { x: (this.w - ICON_SIDE) >> 1, y: (this.h - ICON_SIDE) >> 1, w: ICON_SIDE, h: ICON_SIDE };
    if (has) paintIcon(painter, icon, box, has === bits ? undefined : Palette.steel);
  }
}

function columnsOf(model: RosterModel): RosterColumn[] {
  const mark = (animal: Animal, { tree, size }: RowContext): Widget => {
    const cell = new Widget(tree, size);
    const box = cell.add(new Checkbox(tree), { x: 5, y: 3 });
    box.value = model.isMarked(animal);
    box.onChange((marked) => model.mark([animal], marked));
    return cell;
  };
  return [
    { title: "", width: NARROW, cell: mark, compare: (a, b) => Number(model.isMarked(b)) - Number(model.isMarked(a)) },
    {
      title: "Name",
      stretch: 1,
      cell: ({ name, group }, context) => new PersonRow(context, name, group),
      compare: (a, b) => a.name.localeCompare(b.name),
    },
    ...TRAITS.map(
      (trait): RosterColumn => ({
        title: "",
        width: NARROW,
        tip: trait[0],
        icon: trait[1],
        cell: (animal, context) => new TraitCell(context, model, animal, trait),
        compare: (a, b) => (b.traits & trait[2]) - (a.traits & trait[2]),
      }),
    ),
    ...model.species.figures.map(
      (title, index): RosterColumn => ({
        title,
        width: 14 + 6 * title.length,
        cell: textRows(({ figures }) => `${Math.round(figures[index]!)}${title.endsWith("%") ? "%" : ""}`, "right"),
        compare: (a, b) => b.figures[index]! - a.figures[index]!,
      }),
    ),
  ];
}

/** A click on a column's title sorts by it, and another turns the order round. */
class AnimalTable extends Table<Animal> {
  readonly #columns: RosterColumn[];
  #order: { readonly column: RosterColumn; readonly sign: number };
  #mods = 0;

  constructor(
    tree: Tree,
    private readonly model: RosterModel,
  ) {
    super(tree, { size: SIZE });
    this.#columns = columnsOf(model);
    this.columns = this.#columns;
    this.#order = { column: this.#columns[1]!, sign: 1 };
    this.onRowPress(({ item, button }) => model.click(item, button, this.#mods, tree.pointer.position));
    this.own(model.onChange(oncePerFrame(this, () => this.#sort())));
  }

  override interceptPress(press: ButtonInput): boolean {
    const column = this.#titleAt(press);
    this.#mods = press.mods;
    if (!column) return super.interceptPress(press);
    this.#order = { column, sign: column === this.#order.column ? -this.#order.sign : 1 };
    this.#sort();
    return true;
  }

  override tooltipAt(at: Point): string | undefined {
    return this.#titleAt(at)?.tip;
  }

  override drawOver(painter: Painter): void {
    const edges = this.columnEdges;
    for (const [index, column] of this.#columns.entries()) {
      const [x, w] = [edges[index]!, edges[index + 1]! - edges[index]!];
      const box = { x, y: (this.headerHeight - ICON_SIDE) >> 1, w, h: ICON_SIDE };
      if (column.icon) paintIcon(painter, column.icon, box, Palette.ink);
      if (column === this.#order.column) painter.fill(x, this.headerHeight - 2, w, 2, Palette.blood);
    }
  }

  #titleAt({ x, y }: Point): RosterColumn | undefined {
    return y < this.headerHeight ? this.#columns[this.columnEdges.findLastIndex((edge) => edge <= x)] : undefined;
  }

  #sort(): void {
    const { column, sign } = this.#order;
    this.items = this.model.animals.sort((a, b) => sign * column.compare(a, b));
    this.rebuild();
  }
}

class RosterPage extends Column {
  override readonly type = "CattleRoster";

  constructor(tree: Tree, model: RosterModel) {
    super(tree, { gap: 6 });
    this.add(new AnimalTable(tree, model));
    const buttons = this.add(new Row(tree, { gap: 6 }));
    buttons.add(new Button(tree, "Select all")).onPress(() => model.mark(model.animals, true));
    buttons.add(new Button(tree, "Select none")).onPress(() => model.mark(model.animals, false));
    buttons.add(new Button(tree, "Remove selected")).onPress(() => model.removeMarked());
  }
}

class RosterTabs extends Tabs {}

/** All species share one window, which goes with the last of them. */
function addToWindow(context: HudContext, page: RosterPage, title: string): void {
  if (page.closest(RosterTabs)) return;
  const [known] = context.tree.root.descendants(RosterTabs);
  const tabs = known ?? new RosterTabs(context.tree);
  tabs.addPage(title, page).own(() => tabs.pages.length === 0 && tabs.dispose());
  if (!known) new ButtonWindow(context, "RosterWindow", { id: "croster", title: "Cattle Roster" }, tabs);
}

/** The livestock roster of one species. */
export const ROSTER = viewOf(RosterModel, (context, model) => {
  const widget = new RosterPage(context.tree, model);
  return { widget, messages: { addto: () => addToWindow(context, widget, model.species.title) } };
});
