import { type KeyInput, Mod, type TextTarget } from "../../ui/input/events.ts";
import { latinLetterOf } from "../../ui/input/key-match.ts";
import type { Screen } from "../../ui/screen/screen.ts";
import type { PageClipboard } from "./clipboard.ts";
import { modsOf } from "./modifiers.ts";

/** What `keyCode` is while an input method has the key. */
const IME_KEY_CODE = 229;

/**
 * Feeds the keyboard to a screen. While a text entry has the focus, an invisible field at its caret holds the
 * browser's, so that dead keys, input methods and pasting work as they do anywhere else.
 */
export class KeyConnection {
  readonly #field = document.createElement("input");
  readonly #isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  #target: TextTarget | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly screen: Screen,
    private readonly clipboard: PageClipboard,
    signal: AbortSignal,
  ) {
    const field = this.#field;
    field.style.cssText = "position:fixed;width:1px;height:1px;padding:0;border:0;opacity:0;pointer-events:none";
    field.autocomplete = "off";
    field.spellcheck = false;
    field.ariaLabel = "Text entry";
    canvas.tabIndex = 0;
    canvas.style.outline = "none";
    canvas.after(field);
    signal.addEventListener("abort", () => field.remove());

    const options = { signal };
    window.addEventListener("keydown", (event) => this.#keyDown(event), options);
    window.addEventListener("blur", () => screen.layer.toolkit.keys.releaseAll(), options);
    window.addEventListener("keyup", (event) => screen.keyUp(this.#inputOf(event)), options);
    window.addEventListener("paste", (event) => this.#paste(event), options);
    field.addEventListener("compositionupdate", (event) => this.#target?.compose(event.data), options);
    field.addEventListener("compositionend", (event) => this.#commit(event.data), options);
    field.addEventListener("input", (event) => void (event.isComposing || this.#commit(field.value)), options);
  }

  /** Moves the browser's focus to match the screen's. `force` takes it back from wherever it has gone. */
  follow(force = false): void {
    const field = this.#field;
    const target = this.screen.textTarget;
    if (target !== this.#target) {
      // Leaving the field ends any composition, which still belongs to the old target.
      field.blur();
      this.#target = target;
      field.value = "";
    }
    if (target) {
      const type = target.secret ? "password" : "text";
      if (field.type !== type) field.type = type;
      const box = this.canvas.getBoundingClientRect();
      const perDesignPixel = (box.width / this.canvas.width) * this.screen.scale;
      field.style.left = `${box.left + target.caretPosition.x * perDesignPixel}px`;
      field.style.top = `${box.top + target.caretPosition.y * perDesignPixel}px`;
    }
    const holder = target ? field : this.canvas;
    const { activeElement } = document;
    const isOurs = activeElement === document.body || activeElement === field || activeElement === this.canvas;
    if (activeElement !== holder && (force || isOurs)) holder.focus({ preventScroll: true });
  }

  #inputOf(event: KeyboardEvent): KeyInput {
    const input = { key: event.key, code: event.code, mods: modsOf(event) };
    if (!this.#isApple || !this.#target) return input;
    // In text on a Mac, Command does what Ctrl does elsewhere, and Option types characters.
    const shift = input.mods & Mod.shift;
    if (event.metaKey) return { ...input, mods: shift | Mod.ctrl };
    const types = event.altKey && !event.ctrlKey && event.key.length === 1;
    return types && this.screen.layer.toolkit.editMode === "pc" ? { ...input, mods: shift } : input;
  }

  #keyDown(event: KeyboardEvent): void {
    const input = this.#inputOf(event);
    if (event.isComposing || event.keyCode === IME_KEY_CODE || (this.#target && event.key === "Dead")) return;
    let taken = false;
    const press = (): void => {
      taken = this.screen.keyDown(input);
    };
    if ((input.mods & ~Mod.shift) === Mod.ctrl && latinLetterOf(input) === "V") {
      if (this.clipboard.duringPasteKey(press)) return;
    } else {
      press();
    }
    // A lone Alt would move the focus to the browser's menu, and Tab out of the page.
    if (taken || event.key === "Alt" || event.key === "Tab") event.preventDefault();
    this.follow();
  }

  #paste(event: ClipboardEvent): void {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!this.clipboard.pasted(text)) this.#target?.insertText(text);
  }

  #commit(text: string): void {
    this.#field.value = "";
    this.#target?.compose("");
    if (text !== "") this.#target?.insertText(text);
  }
}
