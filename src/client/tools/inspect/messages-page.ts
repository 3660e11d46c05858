import { counted } from "../../../base/format.ts";
import { Button, Checkbox, Label, Palette, Row, Table, TextEntry, type Tree, Widget } from "../../../ui/index.ts";
import { cells, ROW_HEIGHT } from "../common/cells.ts";
import { GAP, named, place } from "../common/tool-window.ts";
import { describeMessage, type LoggedMessage, type MessageLog, messageFilter } from "./message-log.ts";

const DIRECTION_COLORS = { in: Palette.moss, out: Palette.frost };

/** The log of widget messages. It follows the newest unless it has been scrolled back. */
export class MessagesPage extends Widget {
  readonly #filter: TextEntry;
  readonly #buttons: Row;
  readonly #table: Table<LoggedMessage>;
  readonly #count: Label;
  #shown: readonly LoggedMessage[] = [];
  #stale = true;

  constructor(
    tree: Tree,
    private readonly log: MessageLog,
  ) {
    super(tree);
    const placeholder = "Filter: words, -word, in, out, #id";
    this.#filter = this.add(named("inspector/filter", new TextEntry(tree, { width: 100, placeholder })));
    this.#filter.autoFocus = false;
    this.#filter.onChange(() => this.#show());
    const pause = named("inspector/pause", new Checkbox(tree, "Pause"));
    pause.onChange((paused) => {
      log.paused = paused;
    });
    const clear = named("inspector/clear", new Button(tree, "Clear"));
    clear.onPress(() => {
      log.clear();
      this.#show();
    });
    const copy = named("inspector/copy-messages", new Button(tree, "Copy"));
    copy.tooltip = "Copies the lines that pass the filter";
    copy.onPress(() => tree.toolkit.clipboard.write(this.#shown.map(describeMessage).join("\n")));
    this.#buttons = this.add(new Row(tree, { gap: 8, align: "center" })).with(pause, clear, copy);

    this.#table = this.add(
      named("inspector/messages", new Table<LoggedMessage>(tree, { size: this, rowHeight: ROW_HEIGHT })),
    );
    const byDirection = ({ direction }: LoggedMessage) => ({ color: DIRECTION_COLORS[direction] });
    const quiet = { color: Palette.faded };
    this.#table.columns = [
      {
        title: "Time",
        width: 58,
        cell: cells(({ seconds }) => seconds.toFixed(2), { ...quiet, mono: true, right: true }),
      },
      { title: "Session", width: 64, cell: cells(({ user }) => user, quiet) },
      { title: "Way", width: 38, cell: cells(({ direction }) => direction, byDirection) },
      { title: "Widget", width: 100, cell: cells(({ widget }) => widget) },
      { title: "Message", width: 76, cell: cells(({ name }) => name, byDirection) },
      { title: "Arguments", stretch: 1, cell: cells(({ args }) => args, { mono: true }) },
    ];
    this.#count = this.add(named("inspector/count", new Label(tree, "", { color: Palette.oldParchment })));
    this.own(
      log.onChange(() => {
        this.#stale = true;
      }),
    );
  }

  refresh(): void {
    if (this.#stale && this.visible) this.#show();
  }

  override resized(): void {
    const { w, h } = this;
    const top = this.#buttons.h + GAP;
    place(this.#filter, 0, (this.#buttons.h - this.#filter.h) >> 1, w - this.#buttons.w - 12, this.#filter.h);
    this.#buttons.move({ x: w - this.#buttons.w, y: 0 });
    place(this.#table, 0, top, w, h - top - 18);
    this.#count.move({ x: 2, y: h - 14 });
  }

  #show(): void {
    const table = this.#table;
    const follows = table.bar.value >= table.bar.max;
    const { messages } = this.log;
    this.#stale = false;
    this.#shown = messages.filter(messageFilter(this.#filter.value));
    table.items = this.#shown;
    if (follows) table.bar.value = table.bar.max;
    // A line that is in view may have been hidden since its row was built.
    table.rebuild();
    const total = counted(messages.length, "message");
    this.#count.text = this.#shown.length === messages.length ? total : `${this.#shown.length} of ${total}`;
  }
}
