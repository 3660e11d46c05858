import type { Fault, FaultLog } from "../../../base/faults.ts";
import type { Size } from "../../../base/geometry.ts";
import { Button, Label, Palette, Table, TextLog, type Tree } from "../../../ui/index.ts";
import { cells, ROW_HEIGHT, sameItems } from "../common/cells.ts";
import { GAP, named, place, ToolWindow } from "../common/tool-window.ts";
import { withoutSecretShapes } from "./redact.ts";
import { NO_PROBLEMS } from "./report.ts";

const DETAILS_HEIGHT = 104;

/** Each source of trouble once, with a live count, and the message and stack of the chosen one. */
export class ProblemsWindow extends ToolWindow {
  readonly #table: Table<Fault>;
  readonly #details: TextLog;
  readonly #copy: Button;
  readonly #note: Label;
  #counts: readonly number[] = [];

  constructor(
    tree: Tree,
    private readonly faults: FaultLog,
    private readonly writeReport: () => string,
  ) {
    const sizes = { size: { w: 600, h: 320 }, minimumSize: { w: 460, h: 220 } };
    super(tree, { id: "problems", title: "Problems", ...sizes, place: { x: 0.5, y: 0.4 } });
    this.#table = this.add(named("problems/list", new Table<Fault>(tree, { size: sizes.size, rowHeight: ROW_HEIGHT })));
    this.#table.columns = [
      { title: "Count", width: 54, cell: cells(({ count }) => `${count}`, { mono: true, right: true }) },
      { title: "Source", stretch: 1, cell: cells(({ where }) => where, { color: Palette.gold }) },
      { title: "What happened", stretch: 2, cell: cells(({ message }) => message) },
    ];
    this.#table.onChange((fault) => this.#showDetails(fault));
    this.#details = this.add(named("problems/details", new TextLog(tree, sizes.size)));
    this.#details.append(NO_PROBLEMS, { color: Palette.moss });
    this.#copy = this.add(named("problems/copy", new Button(tree, "Copy bug report")));
    this.#copy.onPress(() => this.#copyReport());
    const note = "The report leaves out names, chat, passwords and tokens.";
    this.#note = this.add(named("problems/note", new Label(tree, note, { color: Palette.oldParchment })));
  }

  override refresh(): void {
    const faults = this.faults.list();
    const counts = faults.map(({ count }) => count);
    if (sameItems(counts, this.#counts)) return;
    const isFirst = this.#counts.length === 0;
    this.#counts = counts;
    this.#table.items = faults;
    this.#table.rebuild();
    if (isFirst) this.#table.drive(faults[0]);
  }

  protected override arrange({ w, h }: Size): void {
    const foot = h - this.#copy.h;
    place(this.#table, 0, 0, w, foot - DETAILS_HEIGHT - 2 * GAP);
    place(this.#details, 0, this.#table.h + GAP, w, DETAILS_HEIGHT);
    this.#copy.move({ x: 0, y: foot });
    this.#note.move({ x: this.#copy.w + 10, y: foot + 5 });
  }

  #showDetails(fault: Fault | undefined): void {
    this.#details.clear();
    if (!fault) return;
    this.#details.append(`${fault.where}: ${fault.message}`);
    for (const line of fault.stack) this.#details.append(`    ${withoutSecretShapes(line)}`, { color: Palette.faded });
    this.#details.bar.value = 0;
  }

  #copyReport(): void {
    this.tree.toolkit.clipboard.write(this.writeReport());
    this.#note.text = "Copied. Read it over before you post it.";
  }
}
