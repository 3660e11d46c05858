import { type KeyInput, Mod } from "../input/events.ts";
import { latinLetterOf } from "../input/key-match.ts";

export type EditMode = "pc" | "emacs";

/** What a key mode needs from its entry. */
export interface EditHost {
  /** What the clipboard held when last seen. */
  readonly clipboardText: string;
  copy(text: string): void;
  /** Reads the clipboard, perhaps later, and runs `edit` as an edit of the user's. */
  paste(edit: (text: string | undefined) => void): void;
}

/** One set of editing keys over a line buffer. */
export interface KeyMode {
  readonly name: EditMode;
  /** Answers whether the key is one of this mode's. */
  press(input: KeyInput): boolean;
  /** Text that was typed, composed or pasted. */
  type(text: string): void;
  /** Replaces the whole line and keeps the caret. */
  rewrite(text: string): void;
}

/** Such as `Ctrl+V` under any layout. Shift is left out: it only says whether a movement selects. */
export function chordOf(input: KeyInput): string {
  const held = `${input.mods & Mod.ctrl ? "Ctrl+" : ""}${input.mods & Mod.alt ? "Alt+" : ""}`;
  return held + (latinLetterOf(input) ?? input.key);
}
