import { Emitter } from "../base/emitter.ts";
import type { Preferences } from "../ui/preferences.ts";

interface PreferenceChange {
  readonly key: string;
  /** `undefined` deletes. */
  readonly value: string | undefined;
}

/** Reads answer at once. Whoever saves the preferences listens for changes. */
export class ObservedPreferences implements Preferences {
  readonly #values: Map<string, string>;
  readonly #changed = new Emitter<PreferenceChange>();
  readonly onChange = this.#changed.event;

  constructor(values: Iterable<readonly [string, string]> = []) {
    this.#values = new Map(values);
  }

  get(key: string): string | undefined {
    return this.#values.get(key);
  }

  set(key: string, value: string | undefined): void {
    if (this.#values.get(key) === value) return;
    if (value === undefined) this.#values.delete(key);
    else this.#values.set(key, value);
    this.#changed.emit({ key, value });
  }

  entries(): [string, string][] {
    return [...this.#values];
  }
}
