import type { Cancel } from "../../base/owner.ts";
import type { KeyBinding } from "../input/bindings.ts";
import { isPlainKey, type KeyInput } from "../input/events.ts";
import { KeyMatch } from "../input/key-match.ts";
import type { Tree } from "../tree/tree.ts";
import { Button } from "./button.ts";

/** Shows a binding's key. Once pressed, it rebinds to the next key: Escape cancels, Backspace resets, Delete unbinds. */
export class KeyButton extends Button {
  override readonly type: string = "SetButton";
  #binding: KeyBinding | undefined;
  #endCapture: Cancel | undefined;

  /** Without a binding, a press does nothing. */
  constructor(tree: Tree, binding: KeyBinding | undefined, width = 175) {
    super(tree, captionOf(binding), { width });
    this.#binding = binding;
    this.onPress(() => this.#capture());
    this.own(tree.toolkit.keys.changed.event(() => this.#show()));
  }

  get binding(): KeyBinding | undefined {
    return this.#binding;
  }

  set binding(binding: KeyBinding | undefined) {
    this.#binding = binding;
    this.#endCapture?.();
    this.#show();
  }

  override keyDown(input: KeyInput): boolean {
    if (!this.#endCapture) return super.keyDown(input);
    const key = KeyMatch.of(input);
    if (!key) return true;
    if (isPlainKey(input, "Backspace")) this.#binding?.rebind(undefined);
    else if (isPlainKey(input, "Delete")) this.#binding?.rebind(KeyMatch.none);
    else if (!isPlainKey(input, "Escape")) this.#binding?.rebind(key);
    this.#endCapture?.();
    return true;
  }

  #capture(): void {
    if (this.#endCapture || !this.#binding) {
      this.#endCapture?.();
      return;
    }
    this.text = "Press a key…";
    this.#endCapture = this.tree.keyboard.grabs.start(this, () => {
      this.#endCapture = undefined;
      this.#show();
    });
  }

  #show(): void {
    const caption = captionOf(this.#binding);
    if (!this.#endCapture && caption !== this.text) this.text = caption;
  }
}

function captionOf(binding: KeyBinding | undefined): string {
  return binding?.toString() || "None";
}
