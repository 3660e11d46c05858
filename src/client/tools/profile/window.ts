import { messageOf } from "../../../base/errors.ts";
import type { Size } from "../../../base/geometry.ts";
import type { Profiler } from "../../../base/profiler.ts";
import type { ProfileFrame } from "../../../base/profiler-frame.ts";
import { Button, Checkbox, Label, type Painter, Row, type RowContext, type Tree, Widget } from "../../../ui/index.ts";
import { cells } from "../common/cells.ts";
import { Outline, type OutlineModel, type OutlineRow } from "../common/outline.ts";
import { GAP, named, place, ToolWindow } from "../common/tool-window.ts";
import { FrameGraph, legendKeys } from "./graph.ts";
import { type PartNode, partsOf, summaryOf } from "./parts.ts";

const GRAPH_HEIGHT = 110;
/** With no frame chosen, the table shows the mean of this many of the latest. */
const FRAMES_IN_MEAN = 60;

class ShareBar extends Widget {
  constructor(
    { tree, size }: RowContext,
    private readonly node: PartNode,
    private readonly share: number,
  ) {
    super(tree, size);
  }

  override draw(painter: Painter): void {
    painter.fill(6, 5, Math.min(1, this.share) * (this.w - 12), this.h - 10, this.node.color);
  }
}

/** The latest frames as a graph, and under it the parts of the chosen frame or of their mean. */
export class ProfileWindow extends ToolWindow {
  readonly #record: Checkbox;
  readonly #pause: Checkbox;
  readonly #toolbar: Row;
  readonly #graph: FrameGraph;
  readonly #legend: Row;
  readonly #summary: Label;
  readonly #table: Outline<PartNode>;
  readonly #open = new Set(["draw"]);
  #parts: readonly PartNode[] = [];
  #busyMs = 0;

  /** `save` exports frames, and gives a sentence on where they went. */
  constructor(
    tree: Tree,
    private readonly profiler: Profiler,
    private readonly save: (frames: readonly ProfileFrame[]) => Promise<string>,
  ) {
    const sizes = { size: { w: 500, h: 452 }, minimumSize: { w: 460, h: 280 } };
    super(tree, { id: "profile", title: "Profile", ...sizes, place: { x: 1, y: 0.1 } });
    this.#record = named("profile/record", new Checkbox(tree, "Record"));
    this.#record.onChange((on) => {
      profiler.enabled = on;
    });
    this.#pause = named("profile/pause", new Checkbox(tree, "Pause"));
    this.#pause.onChange(() => {
      this.#graph.value = undefined;
      this.refresh();
      this.#showParts();
    });
    const worst = named("profile/worst", new Button(tree, "Worst frame"));
    worst.onPress(() => this.#graph.drive(this.#graph.frames.toSorted((a, b) => b.busyMs - a.busyMs)[0]));
    const exporter = named("profile/export", new Button(tree, "Export trace"));
    exporter.tooltip = "Saves these frames for Perfetto or DevTools";
    exporter.onPress(() => void this.#export());
    this.#toolbar = this.add(new Row(tree, { gap: 12, align: "center" })).with(
      this.#record,
      this.#pause,
      worst,
      exporter,
    );

    this.#graph = this.add(named("profile/graph", new FrameGraph(tree)));
    this.#graph.onChange(() => {
      this.#pause.value = true;
      this.#showParts();
    });
    this.#legend = this.add(new Row(tree, { gap: 10 })).with(...legendKeys(tree));
    this.#summary = this.add(named("profile/summary", new Label(tree, summaryOf([]), { font: { size: 12 } })));
    this.#table = this.add(named("profile/parts", this.#buildTable()));
  }

  override refresh(): void {
    const { enabled, history } = this.profiler;
    this.#record.value = enabled;
    if (this.#pause.value || history.at(-1) === this.#graph.frames.at(-1)) return;
    this.#graph.frames = [...history];
    this.#showParts();
  }

  protected override arrange({ w, h }: Size): void {
    place(this.#graph, 0, this.#toolbar.h + GAP, w, GRAPH_HEIGHT);
    this.#legend.move({ x: 2, y: this.#graph.y + GRAPH_HEIGHT + 4 });
    this.#summary.move({ x: 2, y: this.#legend.y + this.#legend.h + GAP });
    const top = this.#summary.y + this.#summary.h + 4;
    place(this.#table, 0, top, w, h - top);
  }

  #buildTable(): Outline<PartNode> {
    const model: OutlineModel<PartNode> = {
      roots: () => this.#parts,
      childrenOf: ({ children }) => children,
      keyOf: ({ path }) => path,
      textOf: ({ name }) => name,
      styleOf: ({ path, name, color }) => (path === name ? { color } : {}),
      isOpen: ({ path }) => this.#open.has(path),
      setOpen: ({ path }, open) => void (open ? this.#open.add(path) : this.#open.delete(path)),
    };
    const figure = (textOf: (node: PartNode) => string) =>
      cells<OutlineRow<PartNode>>(({ node }) => textOf(node), { mono: true, right: true });
    const bar = ({ node }: OutlineRow<PartNode>, context: RowContext) =>
      new ShareBar(context, node, node.path === "wait" ? 0 : node.ms / this.#busyMs || 0);
    return new Outline(this.tree, model, "Part", [
      { title: "Total ms", width: 66, cell: figure(({ ms }) => ms.toFixed(3)) },
      { title: "Self ms", width: 62, cell: figure(({ selfMs }) => selfMs.toFixed(3)) },
      { title: "Calls", width: 46, cell: figure(({ calls }) => `${Number(calls.toFixed(1))}`) },
      { title: "Share", width: 80, cell: bar },
    ]);
  }

  #showParts(): void {
    const { value, frames } = this.#graph;
    const shown = value ? [value] : frames.slice(-FRAMES_IN_MEAN);
    this.#parts = partsOf(shown);
    this.#busyMs = shown.reduce((sum, { busyMs }) => sum + busyMs, 0) / shown.length;
    this.#summary.text = summaryOf(shown);
    this.#table.update();
  }

  /** Pauses, so that the answer stays to be read. */
  async #export(): Promise<void> {
    this.#pause.value = true;
    const answer = await this.save(this.#graph.frames).catch(messageOf);
    if (this.disposed) return;
    this.#summary.text = answer;
  }
}
