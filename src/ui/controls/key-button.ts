import type { Cancel } from "../../base/owner.ts";
import type { KeyBinding } from "../input/bindings.ts";
import { isPlainKey, type KeyInput } from "../input/events.ts";
import { KeyMatch } from "../input/key-match.ts";
import type { Tree } from "../tree/tree.ts";
import { Button } from "./button.ts";

/** Shows a binding's key. Once pressed, it rebinds to the next key: Escape cancels, Backspace resets, Delete unbinds. */
export class KeyButton extends Button {
  override readonly type: string = "SetButton";
  #endCapture: Cancel | undefined;

  constructor(
    tree: Tree,
    readonly binding: KeyBinding,
    width = 175,
  ) {
    super(tree, captionOf(binding), { width });
    this.onPress(() => this.#capture());
  }

  override keyDown(input: KeyInput): boolean {
    if (!this.#endCapture) return super.keyDown(input);
    const key = KeyMatch.of(input);
    if (!key) return true;
    if (isPlainKey(input, "Backspace")) this.binding.rebind(undefined);
    else if (isPlainKey(input, "Delete")) this.binding.rebind(KeyMatch.none);
    else if (!isPlainKey(input, "Escape")) this.binding.rebind(key);
    this.#endCapture();
    return true;
  }

  #capture(): void {
    if (this.#endCapture) {
      this.#endCapture();
      return;
    }
    this.text = "Press a key…";
    this.#endCapture = this.tree.keyboard.grabs.start(this, () => {
      this.#endCapture = undefined;
      this.text = captionOf(this.binding);
    });
  }
}

function captionOf(binding: KeyBinding): string {
  return binding.toString() || "None";
}
