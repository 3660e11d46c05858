import type { ConsoleAnswer } from "../../api/core/host.ts";
import type { Cancel } from "../../base/owner.ts";
import { ERROR_COLOR } from "../../hud/screen/notice-board.ts";
import { Band, isPlainKey, type KeyInput, Palette, Panel, TextEntry, TextLog, type Tree } from "../../ui/index.ts";
import { History } from "../../ui/text/history.ts";
import type { Console } from "./console.ts";

const WIDTH = 560;
const PADDING = 8;
const LOG_HEIGHT = { open: 250, closed: 96 };
/** With the line closed, the panel stays this long after the last thing said. */
const LINGER_MILLISECONDS = 6000;
/** A command or an addon can say any amount at once. */
const MAX_CHARACTERS = 20_000;

/** The console's line and what was answered. It lives in the layer, so it is the same over every tree. */
export class ConsolePanel extends Panel {
  readonly #log: TextLog;
  readonly #entry: TextEntry;
  readonly #history = new History();
  #stopLingering: Cancel = () => {};

  constructor(
    tree: Tree,
    private readonly console: Console,
  ) {
    super(tree, { w: WIDTH + 2 * PADDING, h: 0 });
    this.name = "console/panel";
    this.band = Band.popup;
    this.visible = false;
    this.#log = this.addPart(new TextLog(tree, { w: WIDTH, h: LOG_HEIGHT.open }), { x: PADDING, y: PADDING });
    const placeholder = "Tab completes, Up recalls, and help lists the commands";
    this.#entry = this.addPart(new TextEntry(tree, { width: WIDTH, placeholder }));
    this.#entry.name = "console/line";
    this.#entry.visible = false;
    this.#entry.listen("key", (input) => this.#takeKey(input));
    this.#entry.onSubmit((line) => void this.#submit(line));
    this.own(() => this.#stopLingering());
  }

  open(): void {
    this.#stopLingering();
    this.#entry.visible = true;
    this.#layOut(LOG_HEIGHT.open);
    this.#entry.focus();
  }

  print({ text, isError }: ConsoleAnswer): void {
    this.#log.append(text.slice(0, MAX_CHARACTERS), { color: isError ? ERROR_COLOR : undefined });
    if (this.#entry.visible) return;
    this.#layOut(text.split("\n", 6).length > 5 ? LOG_HEIGHT.open : LOG_HEIGHT.closed);
    this.#stopLingering();
    this.#stopLingering = this.tree.toolkit.clock.after(LINGER_MILLISECONDS, () => this.#close());
  }

  /** It takes the pointer only while it is open for typing. */
  #layOut(logHeight: number): void {
    const typing = this.#entry.visible;
    this.passThrough = !typing;
    this.#log.resize({ w: WIDTH, h: logHeight });
    this.#entry.move({ x: PADDING, y: PADDING + logHeight + 6 });
    this.resize({ w: this.w, h: 2 * PADDING + logHeight + (typing ? this.#entry.h + 6 : 0) });
    this.visible = true;
  }

  #close(): void {
    this.#history.rewind();
    this.#entry.value = "";
    this.#entry.visible = false;
    this.visible = false;
  }

  #takeKey(input: KeyInput): boolean {
    const entry = this.#entry;
    if (isPlainKey(input, "Escape")) this.#close();
    else if (isPlainKey(input, "ArrowUp")) entry.value = this.#history.step(1, entry.value);
    else if (isPlainKey(input, "ArrowDown")) entry.value = this.#history.step(-1, entry.value);
    else if (isPlainKey(input, "Tab")) {
      const { line, choices } = this.console.complete(entry.value);
      if (choices.length > 1) this.#log.append(choices.join("   "), { color: Palette.oldParchment });
      entry.value = line;
    } else return false;
    return true;
  }

  async #submit(line: string): Promise<void> {
    this.#history.remember(line);
    this.#close();
    if (line.trim() !== "") this.#log.append(`:${line}`, { color: Palette.gold });
    const answer = await this.console.run(line);
    if (answer && !this.disposed) this.print(answer);
  }
}
