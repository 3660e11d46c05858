import type { KeyInput } from "../input/events.ts";
import { nextGrapheme, previousGrapheme, wordEnd, wordStart } from "./boundaries.ts";
import { chordOf, type EditHost, type KeyMode } from "./key-mode.ts";
import { firstLineOf, type LineBuffer, type LineState, pushBounded } from "./line-buffer.ts";
import { MOTIONS } from "./pc-keys.ts";

/** The PC key that each of these moves like. */
const LIKE = new Map([
  ["Ctrl+B", "ArrowLeft"],
  ["Ctrl+F", "ArrowRight"],
  ["Alt+B", "Ctrl+ArrowLeft"],
  ["Alt+F", "Ctrl+ArrowRight"],
  ["Ctrl+A", "Home"],
  ["Ctrl+E", "End"],
]);

/** Commands of one kind in a row undo together, and word kills in a row yank together. */
type Streak = "move" | "insert" | "erase" | "transpose" | "killBack" | "killForward" | "yank" | "undo";

export class EmacsKeys implements KeyMode {
  readonly name = "emacs";
  /** Every state that undo can return to. As in Emacs, undoing adds to it, so an undo can be undone. */
  readonly #history: LineState[] = [];
  #undoTrail: LineState[] = [];
  readonly #killed: string[] = [];
  #yanked = 0;
  #clipboardSeen = "";
  #streak: Streak | undefined;

  constructor(
    private readonly line: LineBuffer,
    private readonly host: EditHost,
  ) {
    this.#history.push({ text: line.text, caret: line.text.length });
  }

  type(text: string): void {
    this.#begin("insert");
    this.line.restore(this.line);
    this.line.insert(text);
  }

  /** The mark outlives a shorter line, until the next key. */
  rewrite(text: string): void {
    const { mark, caret } = this.line;
    this.line.restore({ text, caret });
    this.line.mark = mark;
  }

  press(input: KeyInput): boolean {
    const { line } = this;
    const { text, caret } = line;
    const chord = chordOf(input);
    line.restore(line);
    const motion = MOTIONS.get(LIKE.get(chord) ?? chord);
    if (motion) {
      this.#begin("move");
      line.caret = motion(text, caret);
      return true;
    }
    switch (chord) {
      case "Backspace":
        return this.#erase(previousGrapheme(text, caret), caret);
      case "Ctrl+D":
      case "Delete":
        return this.#erase(caret, nextGrapheme(text, caret));
      case "Ctrl+Backspace":
      case "Alt+Backspace":
        return this.#kill(wordStart(text, caret), caret, "killBack");
      case "Alt+D":
        return this.#kill(caret, wordEnd(text, caret), "killForward");
      case "Ctrl+K":
        return this.#kill(caret, text.length);
      case "Ctrl+W":
        return this.#kill(...line.region);
      case "Alt+W":
        this.#begin(undefined);
        this.#remember(text.slice(...line.region));
        return true;
      case "Ctrl+T":
        this.#transpose();
        return true;
      case "Ctrl+Y":
        this.host.paste((pasted) => this.#yank(pasted ?? ""));
        return true;
      case "Alt+Y":
        this.#yankOlder();
        return true;
      case "Ctrl+ ":
        this.#begin(undefined);
        line.mark = caret;
        return true;
      case "Ctrl+_":
      case "Ctrl+/":
        this.#undo();
        return true;
      case "Ctrl+G": {
        const { selecting } = line;
        line.selecting = false;
        return selecting;
      }
      default:
        return false;
    }
  }

  /** Answers whether the command continues a streak. Only typing, erasing and transposing then share an undo step. */
  #begin(streak: Streak | undefined): boolean {
    const continues = streak !== undefined && streak === this.#streak;
    if (!continues || !["move", "insert", "erase", "transpose"].includes(streak)) this.#checkpoint();
    this.#streak = streak;
    return continues;
  }

  #checkpoint(): void {
    const { text, caret } = this.line;
    if (this.#history.at(-1)?.text !== text) pushBounded(this.#history, { text, caret });
  }

  #undo(): void {
    if (!this.#begin("undo")) this.#undoTrail = this.#history.slice(0, -1);
    const state = this.#undoTrail.pop();
    if (state) this.line.restore(state);
  }

  #erase(from: number, to: number): true {
    this.#begin("erase");
    this.line.replace(from, to, "");
    return true;
  }

  #kill(from: number, to: number, streak?: Streak): true {
    const killed = this.line.text.slice(from, to);
    if (this.#begin(streak)) {
      const earlier = this.#killed.pop() ?? "";
      this.#killed.push(streak === "killBack" ? killed + earlier : earlier + killed);
    } else {
      this.#remember(killed);
    }
    this.line.replace(from, to, "");
    return true;
  }

  #remember(text: string): void {
    this.#noticeClipboard(this.host.clipboardText);
    pushBounded(this.#killed, text);
  }

  /** What another program has copied since the last look counts as the newest kill. */
  #noticeClipboard(text: string): void {
    if (text === this.#clipboardSeen) return;
    this.#clipboardSeen = text;
    pushBounded(this.#killed, firstLineOf(text));
  }

  #yank(clipboard: string): void {
    const { line } = this;
    this.#begin("yank");
    this.#noticeClipboard(clipboard);
    this.#yanked = this.#killed.length - 1;
    if (this.#yanked < 0) return;
    line.mark = line.caret;
    line.replace(line.caret, line.caret, this.#killed[this.#yanked]!);
  }

  #yankOlder(): void {
    if (this.#begin("yank") && this.#yanked > 0)
      this.line.replace(this.line.mark, this.line.caret, this.#killed[--this.#yanked]!);
  }

  /** Swaps the graphemes either side of the caret, or the last two when the caret is at the end. */
  #transpose(): void {
    const { text, caret } = this.line;
    this.#begin("transpose");
    const middle = caret < text.length ? caret : previousGrapheme(text, caret);
    if (middle === 0) return;
    const from = previousGrapheme(text, middle);
    const to = nextGrapheme(text, middle);
    this.line.replace(from, to, text.slice(middle, to) + text.slice(from, middle));
  }
}
