import { Emitter } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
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
    private readonly others: KeyBindings,
  ) {
    const stored = preferences.get(this.#storageKey);
    this.#chosen = stored === undefined ? undefined : KeyMatch.read(stored);
  }

  /** Whether the player chose its key, or that it has none. */
  get assigned(): boolean {
    return this.#chosen !== undefined;
  }

  /** A default gives way for as long as its key is assigned to another action. */
  get key(): KeyMatch {
    if (!this.#chosen && this.rivalFor(this.defaultKey)) return KeyMatch.none;
    const { key, mods, ignoredMods } = this.#chosen ?? this.defaultKey;
    return new KeyMatch(key, mods, ignoredMods | this.ignoredMods);
  }

  /** The other action to which this key is assigned. */
  rivalFor({ key, mods }: KeyMatch): KeyBinding | undefined {
    const holds = (other: KeyBinding): boolean => other.#chosen?.key === key && other.#chosen.mods === mods;
    return key === "" ? undefined : this.others.all.find((other) => other !== this && holds(other));
  }

  /** `KeyMatch.none` unbinds, and `undefined` goes back to the default. An action that was assigned the key loses it. */
  rebind(key: KeyMatch | undefined): void {
    if (key) this.rivalFor(key)?.rebind(KeyMatch.none);
    this.#chosen = key;
    this.preferences.set(this.#storageKey, key?.toString());
    this.others.changed.emit();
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
  /** Any binding has been given another key, which may have cost another binding its own. */
  readonly changed = new Emitter();
  readonly #bindings = new Map<string, KeyBinding>();
  readonly #claims = new Map<KeyBinding, () => void>();
  /** As they were pressed, by their place on the keyboard. */
  readonly #held = new Map<string, KeyInput>();

  constructor(private readonly preferences: Preferences) {}

  get all(): KeyBinding[] {
    return [...this.#bindings.values()];
  }

  /** The binding of that id, made on first use. `defaultKey` may be spelled out, as in `"Ctrl+E"`. */
  define(id: string, defaultKey: KeyMatch | string = KeyMatch.none, ignoredMods = 0): KeyBinding {
    let binding = this.#bindings.get(id);
    if (!binding) {
      const key = typeof defaultKey === "string" ? KeyMatch.parse(defaultKey) : defaultKey;
      binding = new KeyBinding(id, key, ignoredMods, this.preferences, this);
      this.#bindings.set(id, binding);
    }
    return binding;
  }

  get(id: string): KeyBinding | undefined {
    return this.#bindings.get(id);
  }

  /** Declares an action that belongs to no widget, and that comes before the hotkeys of any tree. */
  claim(id: string, action: () => void): Cancel {
    const binding = this.define(id);
    if (binding.rivalFor(binding.key)) binding.rebind(KeyMatch.none);
    this.#claims.set(binding, action);
    return () => {
      if (this.#claims.get(binding) !== action) return;
      this.#claims.delete(binding);
      this.#bindings.delete(id);
    };
  }

  /** Runs the claimed action that has this key, and answers whether there was one. */
  fire(input: KeyInput): boolean {
    const [, action] = [...this.#claims].find(([binding]) => binding.matches(input)) ?? [];
    action?.();
    return action !== undefined;
  }

  /** Keeps track for `isDown`. */
  note(input: KeyInput, down: boolean): void {
    const place = input.code || input.key.toUpperCase();
    if (!down) this.#held.delete(place);
    else if (!this.#held.has(place)) this.#held.set(place, input);
  }

  /** For when the window loses the keyboard, and will not hear of releases. */
  releaseAll(): void {
    this.#held.clear();
  }

  isDown(binding: KeyBinding): boolean {
    return [...this.#held.values()].some((input) => binding.matches(input));
  }
}
