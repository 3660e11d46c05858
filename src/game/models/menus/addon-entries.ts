import { Emitter } from "../../../base/emitter.ts";
import { type Cancel, Owner } from "../../../base/owner.ts";
import type { LocalAction } from "./actions.ts";

/** An addon that lists every recipe again has about two thousand. */
const MAX_ENTRIES = 20_000;

/**
 * What addons have added to a session's action menu. They are kept apart from the server's menu, since a character can
 * be in the world before that has come.
 */
export class AddonEntries extends Owner {
  readonly #changed = this.own(new Emitter());
  /** An entry has come, gone or changed. */
  readonly onChange = this.#changed.event;
  readonly #byName = new Map<string, { readonly action: LocalAction; readonly end: Cancel }>();

  get all(): LocalAction[] {
    return [...this.#byName.values()].map(({ action }) => action);
  }

  get(resourceName: string): LocalAction | undefined {
    return this.#byName.get(resourceName)?.action;
  }

  /** The entry lasts as long as `owner`, which `clear` disposes. */
  add(action: LocalAction, owner: Owner): void {
    if (this.#byName.size >= MAX_ENTRIES) throw new Error(`A menu takes at most ${MAX_ENTRIES} entries of addons.`);
    this.#byName.set(action.resourceName, { action, end: () => owner.dispose() });
    owner.own(action.changed.event(() => this.#changed.emit()));
    owner.own(() => {
      this.#byName.delete(action.resourceName);
      this.#changed.emit();
    });
    this.#changed.emit();
  }

  clear(): void {
    for (const { end } of this.#byName.values()) end();
  }
}
