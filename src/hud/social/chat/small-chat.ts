import type { ChatChannel, ChatLine } from "../../../game/models/social/channel.ts";
import { Column, Label, Row, TextEntry } from "../../../ui/index.ts";
import type { GameScreen } from "../../screen/game-screen.ts";
import { Region } from "../../screen/region.ts";
import type { HudContext } from "../../server/view.ts";
import type { ChannelView } from "./channel-view.ts";
import { prefixOf } from "./line-layout.ts";

const SHOWN_MILLISECONDS = 8000;
const MAX_SHOWN = 5;
/** Of a line. The chat itself has the rest. */
const MAX_CHARACTERS = 200;
const ENTRY_WIDTH = 300;

/** What there is of the chat while it is hidden: its newest lines for a while, and a quick line to type in. */
export class SmallChat {
  readonly #column: Column;
  #quick: { readonly row: Row; readonly entry: TextEntry } | undefined;

  constructor(
    private readonly screen: GameScreen,
    private readonly context: HudContext,
  ) {
    const region = screen.add(new Region(context.tree, "hud.chat"));
    const column = region.add(new Column(context.tree, { gap: 2 }));
    this.#column = column;
    const stand = (): void => {
      const { x, y } = screen.messageLine;
      region.standAt({ x, y: y - column.h, w: column.w, h: column.h });
    };
    column.listen("change", (change) => change === "resized" && stand());
    region.own(screen.onArrange(stand));
  }

  /** Its entry, while the quick line is open. */
  get entry(): TextEntry | undefined {
    return this.#quick?.entry;
  }

  show({ kind, source }: ChatChannel, line: ChatLine): void {
    const { tree, game } = this.context;
    const text = `${kind === "chat.private" ? "" : `[${source.name}] `}${prefixOf(game.models, line)}${line.text}`;
    const color = line.color ?? this.#column.look(kind).color;
    const style = { site: "tooltip", width: this.screen.messageLine.w, color } as const;
    const label = this.#column.add(new Label(tree, text.slice(0, MAX_CHARACTERS), style));
    label.own(tree.toolkit.clock.after(SHOWN_MILLISECONDS, () => label.dispose()));
    if (this.#column.children.length > MAX_SHOWN) this.#column.children[0]!.dispose();
  }

  /** What was typed for another channel comes along. */
  openLine(view: ChannelView): TextEntry {
    const { tree } = this.context;
    const entry = new TextEntry(tree, { width: ENTRY_WIDTH, text: this.entry?.value });
    this.closeLine();
    const row = new Row(tree, { gap: 2, align: "center" }).with(
      new Label(tree, view.title, { site: "tooltip" }),
      entry,
    );
    // Under the lines that come while it is open.
    row.band = 1;
    this.#quick = { row: this.#column.add(row), entry };
    view.connect(entry, () => this.closeLine());
    row.own(view.listen("change", (change) => change === "disposing" && this.closeLine()));
    entry.focus();
    return entry;
  }

  closeLine(): void {
    const quick = this.#quick;
    this.#quick = undefined;
    if (quick?.entry.hasFocus) quick.row.focusOn(undefined);
    quick?.row.dispose();
  }
}
