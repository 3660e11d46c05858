import type { Preferences } from "../preferences.ts";
import type { KeyInput } from "./events.ts";
import { KeyMatch } from "./key-match.ts";

/** An action's key, which the player can change. */
export class KeyBinding {
  #chosen: KeyMatch | undefined;

  constructor(
    readonly id: string,
    readonly defaultKey: KeyMatch,
    private readonly ignoredMods: number,
    private readonly preferences: Preferences,
  ) {
    const stored = preferences.get(this.#storageKey);
    this.#chosen = stored === undefined ? undefined : KeyMatch.read(stored);
  }

  get key(): KeyMatch {
    const { key, mods, ignoredMods } = this.#chosen ?? this.defaultKey;
    return new KeyMatch(key, mods, ignoredMods | this.ignoredMods);
  }

  /** `KeyMatch.none` unbinds, and `undefined` goes back to the default. */
  rebind(key: KeyMatch | undefined): void {
    this.#chosen = key;
    this.preferences.set(this.#storageKey, key?.toString());
  }

  matches(input: KeyInput): boolean {
    return this.key.matches(input);
  }

  toString(): string {
    return this.key.toString();
  }

  get #storageKey(): string {
    return `key/${this.id}`;
  }
}

export class KeyBindings {
  readonly #bindings = new Map<string, KeyBinding>();

  constructor(private readonly preferences: Preferences) {}

  get all(): KeyBinding[] {
    return [...this.#bindings.values()];
  }

  /** The binding of that id, made on first use. `defaultKey` may be spelled out, as in `"Ctrl+E"`. */
  define(id: string, defaultKey: KeyMatch | string = KeyMatch.none, ignoredMods = 0): KeyBinding {
    let binding = this.#bindings.get(id);
    if (!binding) {
      const key = typeof defaultKey === "string" ? KeyMatch.parse(defaultKey) : defaultKey;
      binding = new KeyBinding(id, key, ignoredMods, this.preferences);
      this.#bindings.set(id, binding);
    }
    return binding;
  }
}
