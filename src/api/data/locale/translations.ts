import { LRUCache } from "lru-cache";
import type { RE2JS } from "re2js";
import type { Site } from "../../../ui/style/style.ts";
import type { Widget } from "../../../ui/tree/widget.ts";
import type { ClientHost } from "../../core/host.ts";
import { type Catalogue, SURFACES, type Surface } from "./catalogue.ts";

/** One caller's catalogue, while it is installed. */
export interface Installed {
  readonly catalogue: Catalogue;
  onMiss(surface: Surface, text: string): void;
}

/** Some strings are drawn on every frame, and patterns are slow. This is several screens full of text. */
const MAX_REMEMBERED_LENGTH = 1024 * 1024;

/** Sites that are not the surface of their name. Which labels have a face of their own differs between clients. */
const RENAMED: Partial<Record<Site, Surface>> = { label: "default", "list.menu": "menu" };

/** The client's installed catalogues. The last one installed is asked first. */
export class Translations {
  #stack: Installed[] = [];
  #expressions: typeof RE2JS | undefined;
  readonly #remembered = new LRUCache<string, string>({
    maxSize: MAX_REMEMBERED_LENGTH,
    sizeCalculation: (translation, key) => translation.length + key.length,
  });

  constructor(private readonly client: ClientHost) {}

  /** Loads what patterns need. */
  async prepare(): Promise<void> {
    this.#expressions = (await import("re2js")).RE2JS;
  }

  readonly compile = (match: string): RE2JS => {
    if (!this.#expressions) throw new Error("a script has to await locale():ready() before it loads patterns");
    return this.#expressions.compile(match);
  };

  /** Puts it on top, or with `false` takes it out. Everything on screen is laid out again. */
  place(installed: Installed, present: boolean): void {
    this.#stack = [...(present ? [installed] : []), ...this.#stack.filter((other) => other !== installed)];
    this.refresh();
  }

  /** For when a catalogue has changed. */
  refresh(): void {
    const { styles } = this.client.screen.layer.toolkit;
    this.#remembered.clear();
    styles.wordingOf = this.#stack.length > 0 ? (widget, site) => this.#wordingOf(widget, site) : undefined;
    styles.recompile();
  }

  #wordingOf(widget: Widget, site: Site | undefined): ((text: string) => string) | undefined {
    if (site === "textentry") return undefined;
    const surface = (site && RENAMED[site]) ?? SURFACES.find((key) => key === site) ?? "default";
    const recorded = !isAddons(widget);
    return (text) => {
      const key = `${surface} ${recorded} ${text}`;
      let translation = this.#remembered.get(key);
      if (translation === undefined) {
        translation = this.#translate(surface, text, recorded);
        this.#remembered.set(key, translation);
      }
      return translation;
    };
  }

  #translate(surface: Surface, text: string, recorded: boolean): string {
    if (text === "") return text;
    for (const { catalogue, onMiss } of this.#stack) {
      const translation = catalogue.translate(surface, text);
      if (translation !== undefined) return translation;
      if (recorded) onMiss(surface, text);
    }
    return text;
  }
}

function isAddons(widget: Widget | undefined): boolean {
  return widget !== undefined && (widget.addon !== undefined || isAddons(widget.parent));
}
