import { check, isRecord } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { refusing } from "../refusing.ts";
import { Catalogue, type LocaleDocument, type Surface } from "./catalogue.ts";
import { type Installed, Translations } from "./translations.ts";

/** Chat alone makes new strings without end. `install` starts afresh. */
const MAX_MISSES = 512;

/** A string that the client drew, and for which the catalogue had nothing. */
export class Miss extends Handle {
  readonly #surface: Surface;
  readonly #text: string;

  constructor(scope: Scope, surface: Surface, text: string) {
    super(scope);
    this.#surface = surface;
    this.#text = text;
  }

  protected override get identity(): string {
    return `${this.#surface}, ${this.#text}`;
  }

  /** The key that an entry for it goes under. */
  surface(): Surface {
    return this.#surface;
  }

  /** The client's English, with any markup. */
  text(): string {
    return this.#text;
  }

  /** Whether it is of the present round. */
  exists(): boolean {
    return this.scope.single(Locale).miss().list().includes(this);
  }

  /** Both, as a snapshot. */
  info(): { surface: Surface; text: string } {
    return { surface: this.#surface, text: this.#text };
  }
}

declareVerbs(Miss, "Miss", {});

export interface LocaleInfo {
  readonly installed: boolean;
  readonly entries: number;
  readonly patterns: number;
  readonly surfaces: readonly string[];
  readonly misses: number;
}

/** The addon's one catalogue of translations. It changes only what is drawn: reads and selectors still see English. */
export class Locale extends Handle {
  readonly #translations = this.scope.shared(Translations);
  readonly #misses = new Map<string, Miss>();
  readonly #missed = new Collection(
    this.scope,
    () => [...this.#misses.values()],
    (miss) => miss.text(),
  );
  #entry: { -readonly [Key in keyof Installed]: Installed[Key] } | undefined;
  #uninstall: (() => void) | undefined;

  /** Loads what patterns need, which a script has to wait for once. For an addon it is done before its files run. */
  async ready(): Promise<this> {
    await this.#translations.prepare();
    return this;
  }

  /**
   * Replaces the catalogue, at once if it is installed. `text` maps a surface or `*` to English strings and their
   * translations. `pattern` is a list of `surface`, `match` (a regular expression without look-around or
   * back-references) and `text`, in which `%1$s` is the first group. A bad document raises and changes nothing.
   */
  load(document: LocaleDocument): this {
    const catalogue = refusing("Locale.load", () => new Catalogue({ ...document }, this.#translations.compile));
    this.#entry ??= { catalogue, onMiss: (surface, text) => this.#record(surface, text) };
    this.#entry.catalogue = catalogue;
    if (this.#uninstall) this.#translations.refresh();
    return this;
  }

  /** Makes it what the client shows, over any other addon's, and starts a fresh round of misses. */
  install(): this {
    const entry = this.#entry;
    if (!entry) throw new ApiError("Locale.install: there is nothing to install. Call load(document) first.");
    this.#misses.clear();
    this.#translations.place(entry, true);
    this.#uninstall ??= this.scope.own(() => {
      this.#uninstall = undefined;
      this.#translations.place(entry, false);
    });
    return this;
  }

  /** Gives the client its own words back. */
  release(): this {
    this.#uninstall?.();
    return this;
  }

  /** What is loaded, and whether it is installed. */
  info(): LocaleInfo {
    const { entries = 0, patterns = [], surfaces = [] } = this.#entry?.catalogue ?? {};
    return {
      installed: this.#uninstall !== undefined,
      entries,
      patterns: patterns.length,
      surfaces,
      misses: this.#misses.size,
    };
  }

  /** The first 512 of the client's strings that had no entry since `install`. A string filter matches a part of the text. */
  miss(): Collection<Miss> {
    return this.#missed;
  }

  #record(surface: Surface, text: string): void {
    const key = `${surface} ${text}`;
    if (this.#misses.size < MAX_MISSES && !this.#misses.has(key))
      this.#misses.set(key, new Miss(this.scope, surface, text));
  }
}

declareVerbs(Locale, "Locale", {
  ready: { args: [], typescriptOnly: true },
  load: { args: [["document", check<LocaleDocument>("a table with text and pattern", isRecord)]] },
});
