import { add, clamp, type Point, type Size } from "../../base/geometry.ts";
import { trackDrag } from "../input/drag.ts";
import { type ButtonInput, type KeyInput, Mod, type TextTarget, typedText, type WheelInput } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import { graphemeAt } from "../text/boundaries.ts";
import { type Font, lineHeightOf } from "../text/font.ts";
import { chordOf } from "../text/key-mode.ts";
import { LineBuffer } from "../text/line-buffer.ts";
import { PcKeys } from "../text/pc-keys.ts";
import type { Tree } from "../tree/tree.ts";
import { Control, stateOf } from "./control.ts";
import { Scrollbar } from "./range.ts";

const FONT: Font = { family: "mono", size: 12 };
const LINE_HEIGHT = lineHeightOf(FONT);
const PADDING = 5;
const INDENT = "  ";
const WHEEL_LINES = 3;

/** Lines of editable text in a fixed-width font, with the PC keys. Lines are not wrapped. */
export class CodeArea extends Control<string> implements TextTarget {
  override readonly type = "CodeArea";
  override readonly site = "textentry";
  override readonly textTarget: TextTarget = this;
  override cursor = "text";
  readonly secret = false;
  readonly #bar: Scrollbar;
  #buffer = new LineBuffer("");
  #keys = this.#freshKeys();
  /** How far the text is scrolled to the left. */
  #shift = 0;

  constructor(tree: Tree, size: Size) {
    super(tree, size);
    this.#bar = this.addPart(new Scrollbar(tree, { length: size.h }, () => this.invalidate()));
    this.focusable = true;
    this.#follow();
  }

  get value(): string {
    return this.#buffer.text;
  }

  /** Puts the caret at the start, and forgets what could be undone. */
  set value(text: string) {
    this.#buffer = new LineBuffer(text);
    this.#buffer.caret = 0;
    this.#keys = this.#freshKeys();
    this.#follow();
  }

  override get text(): string {
    return this.value;
  }

  get caretPosition(): Point {
    const { x, y } = this.#pixelOf(this.#buffer.caret);
    return add(this.rootBox, { x, y: y + LINE_HEIGHT });
  }

  /** Text shows once the input method has finished with it. */
  compose(): void {}

  insertText(text: string): void {
    this.#edit(() =>
      this.#keys.type(
        text
          .replaceAll("\t", INDENT)
          .replace(/\r\n?/g, "\n")
          .replace(/[^\n\P{Cc}]/gu, ""),
      ),
    );
  }

  override keyDown(input: KeyInput): boolean {
    const chord = chordOf(input);
    const typed = chord === "Enter" ? "\n" : chord === "Tab" ? INDENT : typedText(input);
    const caret = this.#caretAfter(chord);
    if (typed !== undefined) this.insertText(typed);
    else if (caret !== undefined) this.#moveTo(caret, (input.mods & Mod.shift) !== 0);
    else if (chord === "Ctrl+V") this.#paste();
    else return this.#edit(() => this.#keys.press(input));
    return true;
  }

  override pointerDown(press: ButtonInput): boolean {
    this.focus();
    this.#moveTo(this.#indexAt(press), (press.mods & Mod.shift) !== 0);
    trackDrag(this, press, { move: (at) => this.#moveTo(this.#indexAt(at), true) });
    return true;
  }

  override wheel({ notches }: WheelInput): boolean {
    this.#bar.step(notches * WHEEL_LINES * LINE_HEIGHT);
    return true;
  }

  override draw(painter: Painter): void {
    const look = { ...this.look(), font: FONT };
    const [from, to] = this.#buffer.selecting && this.hasFocus ? this.#buffer.region : [0, 0];
    painter.surface(look, 0, 0, this.w, this.h, stateOf(this));
    painter.within(0, 0, this.w - this.#bar.room - 2, this.h - 2, () => {
      let start = 0;
      for (const [row, line] of this.value.split("\n").entries()) {
        const y = PADDING + row * LINE_HEIGHT - this.#bar.value;
        const xOf = (index: number): number =>
          PADDING - this.#shift + this.#widthOf(line.slice(0, Math.max(0, index - start)));
        if (y > -LINE_HEIGHT && y < this.h) {
          if (from < to) painter.surface(this.look("selection"), xOf(from), y, xOf(to) - xOf(from), LINE_HEIGHT);
          painter.text(line, xOf(start), y, look);
        }
        start += line.length + 1;
      }
      const caret = this.#pixelOf(this.#buffer.caret);
      if (this.hasFocus) painter.fill(caret.x, caret.y, 1, LINE_HEIGHT, this.look("caret").color);
    });
  }

  #freshKeys(): PcKeys {
    const copy = (text: string): void => void this.tree.toolkit.clipboard.write(text);
    return new PcKeys(this.#buffer, { clipboardText: "", copy, paste: () => this.#paste() });
  }

  #paste(): void {
    const { clipboard } = this.tree.toolkit;
    const [read, buffer] = [clipboard.read(), this.#buffer];
    read.whenSettled(
      () => !this.disposed && buffer === this.#buffer && this.insertText(read.value ?? clipboard.lastSeen ?? ""),
    );
  }

  /** For the keys that move by lines. */
  #caretAfter(chord: string): number | undefined {
    const { x, y } = this.#pixelOf(this.#buffer.caret);
    const down = { ArrowUp: -LINE_HEIGHT, ArrowDown: LINE_HEIGHT, PageUp: -this.h, PageDown: this.h }[chord];
    if (down) return this.#indexAt({ x, y: y + down });
    if (chord === "Home" || chord === "End") return this.#indexAt({ x: chord === "Home" ? -Infinity : Infinity, y });
    return { "Ctrl+Home": 0, "Ctrl+End": this.value.length }[chord];
  }

  #moveTo(caret: number, extend: boolean): void {
    this.#buffer.moveTo(caret, extend);
    this.#follow();
  }

  #edit<R>(change: () => R): R {
    const earlier = this.value;
    const result = change();
    this.#follow();
    if (this.value !== earlier) this.changed.notify(this.value);
    return result;
  }

  #widthOf(text: string): number {
    return Math.round(this.tree.toolkit.text.width(text, FONT));
  }

  /** The top of the gap before a character. */
  #pixelOf(index: number): Point {
    const lines = this.value.slice(0, index).split("\n");
    return {
      x: PADDING - this.#shift + this.#widthOf(lines.at(-1)!),
      y: PADDING + (lines.length - 1) * LINE_HEIGHT - this.#bar.value,
    };
  }

  #indexAt({ x, y }: Point): number {
    const lines = this.value.split("\n");
    const row = clamp(Math.floor((y - PADDING + this.#bar.value) / LINE_HEIGHT), 0, lines.length - 1);
    const line = lines[row]!;
    const column = Math.max(0, Math.round((x - PADDING + this.#shift) / this.tree.toolkit.text.width("m", FONT)));
    const start = lines.slice(0, row).reduce((sum, { length }) => sum + length + 1, 0);
    return start + (column >= line.length ? line.length : graphemeAt(line, column).start);
  }

  /** Brings the caret into view. */
  #follow(): void {
    const bar = this.#bar;
    bar.dock(this, this.value.split("\n").length * LINE_HEIGHT + 2 * PADDING);
    const { x, y } = this.#pixelOf(this.#buffer.caret);
    bar.reveal(y + bar.value - PADDING, y + bar.value + LINE_HEIGHT + PADDING);
    this.#shift += x - clamp(x, PADDING, this.w - bar.room - PADDING);
    this.invalidate();
  }
}
