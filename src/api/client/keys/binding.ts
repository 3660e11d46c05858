import { clientKey, KEYS, type KeyId } from "../../../hud/options/keys.ts";
import type { KeyBinding, KeyBindings } from "../../../ui/index.ts";
import { check, nilable, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { parseKey, spellKey } from "./key-strings.ts";

export function keysOf({ client }: Scope): KeyBindings {
  return client.screen.layer.toolkit.keys;
}

export function hotkeyId({ caller }: Scope, name: string): string {
  return `addon/${caller.name}/${name}`;
}

export interface BindingInfo {
  readonly id: string;
  readonly key?: string;
  readonly default?: string;
  readonly assigned: boolean;
  readonly down: boolean;
}

/** The key of one action: the client's, or an addon's hotkey. */
export class Binding extends Handle {
  readonly #id: string;

  constructor(scope: Scope, id: string) {
    super(scope);
    this.#id = id;
  }

  /** `undefined` while nothing declares it. */
  static keyBindingOf(binding: Binding): KeyBinding | undefined {
    return binding.#binding;
  }

  /** Whether it is a live hotkey of the caller that holds it. */
  static isOwn(binding: Binding): boolean {
    return binding.#id.startsWith(hotkeyId(binding.scope, "")) && binding.exists();
  }

  protected override get identity(): string {
    return this.#id;
  }

  get #binding(): KeyBinding | undefined {
    return keysOf(this.scope).get(this.#id);
  }

  /** Such as `inv`, or `addon/ID/name` for a hotkey. */
  id(): string {
    return this.#id;
  }

  /** Whether anything declares it now. */
  exists(): boolean {
    return this.#binding !== undefined;
  }

  /**
   * Its key, such as `Shift+Ctrl+F5`, or nil while it has none. Writing takes the key from whichever action had it;
   * `None` unbinds, and nil goes back to the default.
   */
  get key() {
    const binding = this.#binding;
    return this.property(
      () => binding && spellKey(binding.key),
      (key: string | null) => {
        if (!binding) throw new ApiError(`Binding.key: nothing has declared "${this.#id}".`);
        binding.rebind(key === null ? undefined : parseKey(key));
      },
    );
  }

  /** The key that the client gives it. A hotkey has none. */
  default(): string | undefined {
    const binding = this.#binding;
    return binding && spellKey(binding.defaultKey);
  }

  /** Whether its key, or the lack of one, was chosen and is not the default. */
  assigned(): boolean {
    return this.#binding?.assigned ?? false;
  }

  /** Whether its key is held now, even in a text field. */
  down(): boolean {
    const binding = this.#binding;
    return binding !== undefined && keysOf(this.scope).isDown(binding);
  }

  /** A snapshot. */
  info(): BindingInfo | undefined {
    if (!this.exists()) return undefined;
    return snapshot({
      id: this.#id,
      key: this.key(),
      default: this.default(),
      assigned: this.assigned(),
      down: this.down(),
    });
  }
}

const keyString = check<string>(
  'a key such as "F5", "Ctrl+M" or "None"',
  (value) => typeof value === "string" && parseKey(value) !== undefined,
);

declareVerbs(Binding, "Binding", { key: { permission: "client.settings", args: [["key", nilable(keyString)]] } });

/** Every key binding, by id. A string filter matches a part of the id. */
export class Bindings extends Collection<Binding> {
  readonly #handles = new WeakValues((id: string) => new Binding(this.scope, id));

  constructor(scope: Scope) {
    const ids = (): string[] => keysOf(scope).all.map(({ id }) => id);
    super(
      scope,
      () => Array.from(ids().sort(), (id) => this.#handles.get(id)),
      (binding) => binding.id(),
    );
    for (const id of Object.keys(KEYS)) clientKey(scope.client.screen.layer.toolkit, id as KeyId);
  }

  /** Always a Binding: the caller's own hotkey of that name if it has one, and otherwise the one with that id. */
  get(name: string): Binding {
    const own = hotkeyId(this.scope, name);
    return this.#handles.get(keysOf(this.scope).get(own) ? own : name);
  }
}

declareVerbs(Bindings, "Bindings", { get: { args: [["name", text]] } });
