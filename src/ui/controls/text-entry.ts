import type { Listener } from "../../base/emitter.ts";
import { add, clamp, type Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { trackDrag } from "../input/drag.ts";
import {
  type ButtonInput,
  isPlainKey,
  type KeyInput,
  Mod,
  MouseButton,
  type TextTarget,
  typedText,
} from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import type { Look } from "../style/style.ts";
import { graphemeAt, wordEnd, wordStart } from "../text/boundaries.ts";
import { EmacsKeys } from "../text/emacs-keys.ts";
import { lineHeightOf } from "../text/font.ts";
import type { EditHost, KeyMode } from "../text/key-mode.ts";
import { firstLineOf, LineBuffer } from "../text/line-buffer.ts";
import { PcKeys } from "../text/pc-keys.ts";
import type { TextBlock } from "../text/text-block.ts";
import type { Tree } from "../tree/tree.ts";
import { shownCaption } from "./caption.ts";
import { CaretBlink } from "./caret-blink.ts";
import { Action, Control, stateOf } from "./control.ts";

export interface TextEntryOptions {
  readonly width: number;
  readonly text?: string;
  readonly password?: boolean;
  /** Shown while the entry is empty. */
  readonly placeholder?: string;
}

const LEAST_HEIGHT = 20;

/** One line of editable text. */
export class TextEntry extends Control<string> implements TextTarget {
  override readonly type: string = "TextEntry";
  override readonly role = "textentry";
  override readonly site = "textentry";
  override readonly textTarget: TextTarget = this;
  override cursor = "text";
  /** Enter and the hotkey both end here. */
  readonly submitted = new Action<string>(this, "submit");

  readonly #placeholder: string;
  #line: LineBuffer;
  #keys: KeyMode | undefined;
  #password: boolean;
  #composing = "";
  /** A paste that answers at once lands inside the edit of its own key. */
  #editing = false;
  /** How far the text is scrolled to the left. */
  #shift = 0;
  #block: TextBlock | undefined;
  #blink: CaretBlink | undefined;

  constructor(tree: Tree, { width, text = "", password = false, placeholder = "" }: TextEntryOptions) {
    super(tree);
    this.#line = new LineBuffer(text);
    this.#password = password;
    this.#placeholder = placeholder;
    this.setSize({ w: width, h: heightFor(this.look()) });
    this.focusable = true;
  }

  get value(): string {
    return this.#line.text;
  }

  /** Puts the caret at the end, and forgets what could be undone. */
  set value(text: string) {
    this.#line = new LineBuffer(text);
    this.#keys = undefined;
    this.#textChanged();
  }

  /** Introspection cannot read a password. */
  override get text(): string | undefined {
    return this.#password ? undefined : this.#line.text;
  }

  /** A password shows as dots and cannot be copied. */
  get secret(): boolean {
    return this.#password;
  }

  set secret(secret: boolean) {
    this.#password = secret;
    this.#textChanged();
  }

  get caret(): number {
    return this.#line.caret;
  }

  /** The end of the selection that the caret is not at. */
  get mark(): number | undefined {
    return this.#line.selecting ? Math.min(this.#line.mark, this.value.length) : undefined;
  }

  /** With no arguments, selects everything. */
  select(mark = 0, caret = this.value.length): void {
    this.#line.select(mark, caret);
    this.#caretMoved();
  }

  onSubmit(listener: Listener<string>): Cancel {
    return this.submitted.on(listener);
  }

  get caretPosition(): Point {
    return add(this.rootBox, { x: this.#xOf(this.#shownCaret), y: this.h });
  }

  compose(text: string): void {
    if (text === this.#composing) return;
    this.#composing = text;
    this.#block = undefined;
    this.#caretMoved();
  }

  insertText(text: string): void {
    this.#edit(() => this.#keyMode.type(firstLineOf(text)));
  }

  protected override write(text: string): void {
    this.#keyMode.rewrite(text);
    this.#textChanged();
  }

  override keyDown(input: KeyInput): boolean {
    if (isPlainKey(input, "Enter")) {
      this.hotkeyPressed();
      return true;
    }
    const typed = typedText(input);
    if (typed === undefined) return this.#edit(() => this.#keyMode.press(input));
    this.insertText(typed);
    return true;
  }

  override hotkeyPressed(): void {
    // An interceptor is an addon, so it is not told of a password.
    if (this.#password || this.submitted.allows(this.value)) this.submitted.notify(this.value);
  }

  override pointerDown(press: ButtonInput): boolean {
    this.focus();
    if (press.button !== MouseButton.left) return true;
    const { text } = this.#line;
    const index = this.#indexAt(press.x);
    const moveTo = (caret: number, extend: boolean): void => {
      this.#line.moveTo(caret, extend);
      this.#line.selecting &&= this.#line.mark !== caret;
      this.#caretMoved();
    };
    if ((press.clicks ?? 1) < 2) {
      moveTo(index, (press.mods & Mod.shift) !== 0);
      trackDrag(this, press, { move: ({ x }) => moveTo(this.#indexAt(x), true) });
    } else if (press.clicks === 2 && !this.#password) {
      const start = wordStart(text, graphemeAt(text, index).end);
      this.select(start, wordEnd(text, start));
    } else {
      this.select();
    }
    return true;
  }

  override focusChanged(focused: boolean): void {
    if (!focused) {
      this.#blink?.dispose();
      this.compose("");
    }
    this.#caretMoved();
  }

  override resized(): void {
    this.#caretMoved();
  }

  override restyled(): void {
    this.#block = undefined;
    this.resize({ w: this.w, h: heightFor(this.look()) });
  }

  override draw(painter: Painter): void {
    const look = this.look();
    const line = this.#line;
    const { left, right } = look.padding;
    const shown = this.#shownText;
    const height = lineHeightOf(look.font);
    const top = (this.h - height) >> 1;
    const span = (from: number, to: number): [x: number, w: number] => [
      this.#xOf(from) - left,
      this.#xOf(to) - this.#xOf(from),
    ];
    this.#block ??= painter.typesetter.line(
      shown || this.#placeholder,
      shown ? look : { ...look, color: this.look("placeholder").color },
    );
    const block = shownCaption(this, this.#block);

    painter.surface(look, 0, 0, this.w, this.h, stateOf(this));
    painter.within(left, 0, this.w - left - right, this.h, () => {
      if (this.#composing) {
        const [x, w] = span(line.caret, this.#shownCaret);
        painter.fill(x, top + height - 1, w, 1, look.color);
      } else if (line.selecting && this.hasFocus) {
        const [x, w] = span(...line.region);
        painter.surface(this.look("selection"), x, top, w, height);
      }
      painter.block(block, -this.#shift, top);
    });
    if (this.hasFocus && this.#blink?.lit !== false)
      painter.fill(this.#xOf(this.#shownCaret), top, 1, height, this.look("caret").color);
  }

  get #keyMode(): KeyMode {
    const { editMode, clipboard } = this.tree.toolkit;
    if (this.#keys?.name === editMode) return this.#keys;
    const host: EditHost = {
      get clipboardText() {
        return clipboard.lastSeen ?? "";
      },
      copy: (text) => void (this.#password || clipboard.write(text)),
      paste: (edit) => {
        const keys = this.#keys;
        const read = clipboard.read();
        read.whenSettled(() => {
          if (read.state === "failed") this.tree.report("clipboard.read", read.error);
          if (!this.disposed && this.#keys === keys) this.#edit(() => edit(read.value ?? clipboard.lastSeen));
        });
      },
    };
    this.#keys = new (editMode === "emacs" ? EmacsKeys : PcKeys)(this.#line, host);
    return this.#keys;
  }

  /** Runs an edit of the user's, and tells of it once if the text changed. */
  #edit<R>(change: () => R): R {
    if (this.#editing) return change();
    const line = this.#line;
    const { text, caret } = line;
    this.#editing = true;
    let result: R;
    try {
      result = change();
    } finally {
      this.#editing = false;
    }
    const changed = line.text !== text;
    const allowed = !changed || this.#password || this.changed.allows(line.text);
    if (!allowed) line.restore({ text, caret });
    if (changed) this.#textChanged();
    else this.#caretMoved();
    if (changed && allowed) this.changed.notify(this.value);
    return result;
  }

  get #shownText(): string {
    const { text, caret } = this.#line;
    const whole = this.#composing ? text.slice(0, caret) + this.#composing + text.slice(caret) : text;
    return this.#password ? "•".repeat(whole.length) : whole;
  }

  get #shownCaret(): number {
    return this.#line.caret + this.#composing.length;
  }

  #widthUpTo(index: number): number {
    return Math.round(this.tree.toolkit.text.width(this.#shownText.slice(0, index), this.look().font));
  }

  #xOf(index: number): number {
    return this.look().padding.left + this.#widthUpTo(index) - this.#shift;
  }

  /** The gap between graphemes that is nearest to `x`. */
  #indexAt(x: number): number {
    const { text } = this.#line;
    let low = 0;
    for (let high = text.length; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.#xOf(middle) <= x) low = middle;
      else high = middle - 1;
    }
    const { start, end } = graphemeAt(text, low);
    return x - this.#xOf(start) <= this.#xOf(end) - x ? start : end;
  }

  #textChanged(): void {
    this.#block = undefined;
    this.#caretMoved();
    this.identityChanged();
  }

  #caretMoved(): void {
    const { left, right } = this.look().padding;
    const room = this.w - left - right - 1;
    const caretX = this.#widthUpTo(this.#shownCaret);
    const overflow = Math.max(0, this.#widthUpTo(Number.POSITIVE_INFINITY) - room);
    this.#shift = clamp(clamp(this.#shift, caretX - room, caretX), 0, overflow);
    const { clock, rasters } = this.tree.toolkit;
    if (this.hasFocus && rasters) {
      this.#blink ??= this.own(new CaretBlink(clock, () => this.invalidate()));
      this.#blink.restart();
    }
    this.invalidate();
  }
}

function heightFor({ font, padding }: Look): number {
  return Math.max(LEAST_HEIGHT, padding.top + lineHeightOf(font) + padding.bottom);
}
