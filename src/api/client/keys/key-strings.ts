import { KeyMatch, Mod } from "../../../ui/index.ts";

const MODIFIERS = [
  [Mod.shift, "Shift"],
  [Mod.ctrl, "Ctrl", "Control", "Ctl"],
  [Mod.alt, "Alt", "Meta"],
] as const;

/** The toolkit's name for a key, then the API's where that differs, then other spellings that are read. */
const NAMED_KEYS: readonly (readonly string[])[] = [
  ["Enter", "Enter", "Return"],
  ["Escape", "Esc"],
  ...["Up", "Down", "Left", "Right"].map((name) => [`Arrow${name}`, name]),
  ...["Space", "Tab", "Backspace", "Delete", "Insert", "Home", "End", "PageUp", "PageDown"].map((name) => [name]),
  ...Array.from({ length: 12 }, (_, index) => [`F${index + 1}`]),
];

function spells(names: readonly unknown[], word: string): boolean {
  return names.some((name) => typeof name === "string" && name.toLowerCase() === word.trim().toLowerCase());
}

/** Reads a string such as `Shift+Ctrl+F5`, or `None`. `undefined` if it names no key. */
export function parseKey(text: string): KeyMatch | undefined {
  if (spells(["None"], text)) return KeyMatch.none;
  const words = text.split(/\+(?!$)/);
  const last = words.pop()!;
  const key = [...last].length === 1 ? last : NAMED_KEYS.find((names) => spells(names, last))?.[0];
  const bits = words.map((word) => MODIFIERS.find((names) => spells(names, word))?.[0]);
  if (key === undefined || bits.includes(undefined)) return undefined;
  return new KeyMatch(
    key,
    bits.reduce<number>((mods, bit) => mods | bit!, 0),
  );
}

/** `undefined` for no key. */
export function spellKey({ key, mods }: KeyMatch): string | undefined {
  if (key === "") return undefined;
  const name = NAMED_KEYS.find(([own]) => own === key)?.[1] ?? key;
  return [...MODIFIERS.filter(([bit]) => mods & bit).map(([, modifier]) => modifier), name].join("+");
}
