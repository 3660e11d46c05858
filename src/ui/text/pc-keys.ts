import { type KeyInput, Mod } from "../input/events.ts";
import { nextGrapheme, previousGrapheme, wordEnd, wordStart } from "./boundaries.ts";
import { chordOf, type EditHost, type KeyMode } from "./key-mode.ts";
import { firstLineOf, type LineBuffer, type LineState, pushBounded } from "./line-buffer.ts";

type Motion = (text: string, caret: number) => number;

export const MOTIONS = new Map<string, Motion>([
  ["ArrowLeft", previousGrapheme],
  ["ArrowRight", nextGrapheme],
  ["Ctrl+ArrowLeft", wordStart],
  ["Ctrl+ArrowRight", wordEnd],
  ["Home", () => 0],
  ["End", (text) => text.length],
]);

const ERASURES = new Map<string, Motion>([
  ["Backspace", previousGrapheme],
  ["Delete", nextGrapheme],
  ["Ctrl+Backspace", wordStart],
  ["Ctrl+Delete", wordEnd],
]);

export class PcKeys implements KeyMode {
  readonly name = "pc";
  readonly #undo: LineState[] = [];
  #redo: LineState[] = [];
  /** Where the last typing or erasing left the caret. More of the same from there undoes in the same step. */
  #streak: { readonly kind: string; readonly caret: number } | undefined;

  constructor(
    private readonly line: LineBuffer,
    private readonly host: EditHost,
  ) {}

  type(text: string): void {
    this.#edit(text.length === 1 && text !== " " ? "type" : undefined, () => this.line.insert(text));
  }

  rewrite(text: string): void {
    this.#edit(undefined, () => this.line.restore({ text, caret: this.line.caret }));
    this.line.selecting = false;
  }

  press(input: KeyInput): boolean {
    const { line, host } = this;
    const chord = chordOf(input);
    const shift = (input.mods & Mod.shift) !== 0;
    const motion = MOTIONS.get(chord);
    const erasure = ERASURES.get(chord);
    if (motion) {
      line.moveTo(motion(line.text, line.caret), shift);
    } else if (erasure) {
      this.#edit("erase", () => {
        if (!line.selecting) line.select(erasure(line.text, line.caret), line.caret);
        line.insert("");
      });
    } else if (chord === "Ctrl+A") {
      line.select(0, line.text.length);
    } else if ((chord === "Ctrl+C" || chord === "Ctrl+X") && line.selecting) {
      host.copy(line.selectedText);
      if (chord === "Ctrl+X") this.#edit(undefined, () => line.insert(""));
    } else if (chord === "Ctrl+V") {
      host.paste((text) => this.#edit(undefined, () => text !== undefined && line.insert(firstLineOf(text))));
    } else if (chord === "Ctrl+Z" || chord === "Ctrl+Y") {
      if (chord === "Ctrl+Y" || shift) this.#travel(this.#redo, this.#undo);
      else this.#travel(this.#undo, this.#redo);
    } else {
      return false;
    }
    return true;
  }

  #edit(kind: string | undefined, change: () => void): void {
    const { text, caret, selecting } = this.line;
    change();
    if (this.line.text === text) return;
    const continues = !selecting && this.#streak?.kind === kind && this.#streak?.caret === caret;
    if (!continues) pushBounded(this.#undo, { text, caret });
    this.#redo = [];
    this.#streak = kind === undefined ? undefined : { kind, caret: this.line.caret };
  }

  #travel(from: LineState[], to: LineState[]): void {
    const state = from.pop();
    if (!state) return;
    to.push({ text: this.line.text, caret: this.line.caret });
    this.line.restore(state);
    this.line.selecting = false;
    this.#streak = undefined;
  }
}
