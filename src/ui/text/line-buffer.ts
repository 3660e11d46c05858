import { clamp } from "../../base/geometry.ts";

/** Far above any chat line or note, and small enough to measure on every key. */
export const MAX_LINE_LENGTH = 16_384;

/** Undo steps and killed texts that an editor keeps. */
export const MAX_HISTORY = 500;

export interface LineState {
  readonly text: string;
  readonly caret: number;
}

/** One line with a caret and a mark, both in UTF-16 units. */
export class LineBuffer implements LineState {
  text: string;
  caret: number;
  /** The other end of the selection. Emacs keys use it while no selection shows, too. */
  mark = 0;
  selecting = false;

  constructor(text: string) {
    this.text = text;
    this.caret = text.length;
  }

  /** Between the caret and the mark. */
  get region(): readonly [from: number, to: number] {
    return [Math.min(this.caret, this.mark), Math.max(this.caret, this.mark)];
  }

  get selectedText(): string {
    return this.selecting ? this.text.slice(...this.region) : "";
  }

  select(mark: number, caret: number): void {
    this.mark = clamp(mark, 0, this.text.length);
    this.caret = clamp(caret, 0, this.text.length);
    this.selecting = true;
  }

  moveTo(caret: number, extend: boolean): void {
    if (extend && !this.selecting) this.mark = this.caret;
    this.selecting = extend;
    this.caret = caret;
  }

  /** Leaves the caret after what was put in. An edit that would grow the line past its limit is refused whole. */
  replace(from: number, to: number, text: string): boolean {
    const growth = text.length - (to - from);
    if (growth > 0 && this.text.length + growth > MAX_LINE_LENGTH) return false;
    this.restore({ text: this.text.slice(0, from) + text + this.text.slice(to), caret: from + text.length });
    return true;
  }

  /** Puts text at the caret, in place of any selection. */
  insert(text: string): void {
    if (!this.selecting) {
      this.replace(this.caret, this.caret, text);
      return;
    }
    const [from, to] = this.region;
    if (!this.replace(from, to, text)) return;
    this.mark = from;
    this.selecting = false;
  }

  restore({ text, caret }: LineState): void {
    this.text = text;
    this.caret = Math.min(caret, text.length);
    this.mark = Math.min(this.mark, text.length);
  }
}

/** Pasted text up to its first control character, such as the end of a line. */
export function firstLineOf(text: string): string {
  return /^\P{Cc}*/u.exec(text)![0];
}

export function pushBounded<T>(history: T[], entry: T): void {
  if (history.push(entry) > MAX_HISTORY) history.shift();
}
