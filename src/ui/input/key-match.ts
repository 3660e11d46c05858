import { type KeyInput, Mod } from "./events.ts";

const MOD_NAMES = [
  ["Ctrl", Mod.ctrl],
  ["Alt", Mod.alt],
  ["Shift", Mod.shift],
  ["Super", Mod.super],
] as const;

const COMPARED_MODS = Mod.shift | Mod.ctrl | Mod.alt;

/** Keys that are known by where they lie, since what they type varies from layout to layout. */
const POSITIONS = new Map([
  ["Backquote", "`"],
  ["Minus", "-"],
  ["Equal", "="],
  ...Array.from("0123456789", (digit) => [`Digit${digit}`, digit] as const),
]);
const POSITIONAL_NAMES = new Set(POSITIONS.values());

const SERVER_KEYS = new Map<number, string>([
  [8, "Backspace"],
  [9, "Tab"],
  [13, "Enter"],
  [27, "Escape"],
  ...["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Insert", "Home", "PageUp", "Delete", "End", "PageDown"].map(
    (name, index) => [128 + index, name] as const,
  ),
]);

/**
 * The Latin letter that a key stands for, in upper case. A layout that has Latin letters decides where they lie (French
 * A is left of Z). Under any other (Russian), a key stands for the letter that a US keyboard has there.
 */
export function latinLetterOf({ key, code }: KeyInput): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const isForeign = key === "Dead" || key.charCodeAt(0) > 127;
  return isForeign && code?.startsWith("Key") ? code.slice(3) : undefined;
}

/** The name under which a key is bound. */
function nameOf(input: KeyInput): string {
  return latinLetterOf(input) ?? POSITIONS.get(input.code ?? "") ?? spelled(input.key);
}

function spelled(key: string): string {
  if (key === " ") return "Space";
  return key.length === 1 && key !== "ß" ? key.toUpperCase() : key;
}

/** A key and the modifiers that go with it. */
export class KeyMatch {
  /** Matches nothing. */
  static readonly none = new KeyMatch("");

  readonly key: string;

  /** `key` is a letter, a digit, a symbol, `"Space"` or a DOM key name. Modifiers in `ignoredMods` may be up or down. */
  constructor(
    key: string,
    readonly mods = 0,
    readonly ignoredMods = 0,
  ) {
    this.key = spelled(key);
  }

  /** Reads what `toString` writes, such as `"Ctrl+Shift+R"`. The empty string is no key. */
  static parse(text: string, ignoredMods = 0): KeyMatch {
    const match = KeyMatch.read(text);
    if (!match) throw new Error(`"${text}" does not name a key.`);
    return new KeyMatch(match.key, match.mods, ignoredMods);
  }

  /** As `parse`, but gives `undefined` for text that names no key. */
  static read(text: string): KeyMatch | undefined {
    let rest = text;
    let mods = 0;
    for (let found = modPrefixOf(rest); found; found = modPrefixOf(rest)) {
      mods |= found[1];
      rest = rest.slice(found[0].length + 1);
    }
    return text === "" || /^(.|[A-Z][A-Za-z0-9]+)$/u.test(rest) ? new KeyMatch(rest, mods) : undefined;
  }

  /** The key that was just pressed, for rebinding. A modifier on its own gives `undefined`. */
  static of(input: KeyInput): KeyMatch | undefined {
    const name = nameOf(input);
    const isModifier = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Unidentified|Process)$/.test(name);
    return isModifier ? undefined : new KeyMatch(name, input.mods & COMPARED_MODS);
  }

  /** From the number in the server's `gk` message. */
  static fromServer(code: number): KeyMatch {
    if (code === 0) return KeyMatch.none;
    const named = SERVER_KEYS.get(code & 0xff);
    if (!named && code < 32) return new KeyMatch(String.fromCharCode(64 + code), Mod.ctrl);
    const compared = (code >> 12) & 15 || COMPARED_MODS;
    return new KeyMatch(named ?? String.fromCharCode(code & 0xff), (code >> 8) & 15, COMPARED_MODS & ~compared);
  }

  matches(input: KeyInput): boolean {
    const differing = (input.mods ^ this.mods) & COMPARED_MODS & ~this.ignoredMods;
    if (differing !== 0 && !(differing === Mod.shift && this.#isShiftedSymbol())) return false;
    // A symbol is found wherever the layout has it, even on a digit's key.
    return this.key === nameOf(input) || (!POSITIONAL_NAMES.has(this.key) && this.key === spelled(input.key));
  }

  /** Whether Shift may be what it takes to type this key, and so says nothing. */
  #isShiftedSymbol(): boolean {
    return !(this.mods & Mod.shift) && /^[^\p{L}]$/u.test(this.key) && !POSITIONAL_NAMES.has(this.key);
  }

  toString(): string {
    return [...MOD_NAMES.filter(([, bit]) => this.mods & bit).map(([name]) => name), this.key].join("+");
  }
}

function modPrefixOf(text: string): (typeof MOD_NAMES)[number] | undefined {
  return MOD_NAMES.find(([name]) => text.startsWith(`${name}+`));
}
