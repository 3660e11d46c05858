import type { Point } from "../../base/geometry.ts";

/** Modifier bits, as the server counts them. */
export const Mod = { shift: 1, ctrl: 2, alt: 4, super: 8 } as const;

export const MouseButton = { left: 1, middle: 2, right: 3 } as const;

/** A widget gets the position in its own coordinates; a tree or a screen takes it in root coordinates. */
export interface PointerInput extends Point {
  readonly mods: number;
}

export interface ButtonInput extends PointerInput {
  readonly button: number;
  /** 2 for the second press of a double click. Absent means 1. */
  readonly clicks?: number;
}

export interface WheelInput extends PointerInput {
  /** Possibly fractional. Positive scrolls down. */
  readonly notches: number;
}

export interface KeyInput {
  /** What the key means under the user's layout, as the DOM names it: `"a"`, `"ф"`, `"Enter"`. */
  readonly key: string;
  /** Where the key lies, as the DOM names it: `"KeyA"`, `"Digit1"`. */
  readonly code?: string;
  readonly mods: number;
}

/** The character that a key types, whatever the modifiers, or `undefined` for a named key. */
export function characterOf({ key }: KeyInput): string | undefined {
  return /^[A-Z][A-Za-z0-9]+$/.test(key) || key === "" ? undefined : key;
}

/** The character that a key puts into text: none while Ctrl, Alt or Super is held. */
export function typedText(input: KeyInput): string | undefined {
  return input.mods & ~Mod.shift ? undefined : characterOf(input);
}

export function isPlainKey(input: KeyInput, key: string): boolean {
  return input.key === key && input.mods === 0;
}

/** A widget that takes text from an input method or a paste. */
export interface TextTarget {
  /** Input methods are kept away from a secret. */
  readonly secret: boolean;
  /** The foot of the caret in root coordinates, where an input method shows its candidates. */
  readonly caretPosition: Point;
  /** Shows text that is still being composed. The empty string withdraws it. */
  compose(text: string): void;
  insertText(text: string): void;
}
