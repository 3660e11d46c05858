import { iconKindOf } from "../../game/explored/icons/kinds.ts";
import type { IconSettings } from "../../game/explored/icons/settings.ts";
import { boolean, text } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { ApiError, Handle, type Property } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { WeakValues } from "../core/singles.ts";
import { declareVerbs } from "../core/verbs.ts";
import { explorerOf } from "./atlas.ts";

export interface IconCategoryInfo {
  readonly name: string;
  readonly res: string;
  readonly show: boolean;
  readonly notify: boolean;
}

/** One kind of map icon that the character on screen has seen. A write reaches all its variants, and is saved. */
export class IconCategory extends Handle {
  readonly #name: string;

  constructor(scope: Scope, name: string) {
    super(scope);
    this.#name = name;
  }

  protected override get identity(): string {
    return this.#name;
  }

  /** The name of its resource. */
  res(): string {
    return this.#name;
  }

  /** Whether the character has seen it. */
  exists(): boolean {
    return this.#settings !== undefined;
  }

  /** What players call it. Until its resource has loaded, that resource's name. */
  name(): string | undefined {
    return this.#settings && (explorerOf(this.scope)?.map.resources.titleOf(this.#name) ?? this.#name);
  }

  /** Whether the maps draw it. */
  get show(): Property<this, boolean | undefined, [shown: boolean]> {
    return this.#flag("show");
  }

  /** Whether a sound and a line announce one that comes into sight. */
  get notify(): Property<this, boolean | undefined, [announced: boolean]> {
    return this.#flag("notify");
  }

  /** A snapshot. */
  info(): IconCategoryInfo | undefined {
    const name = this.name();
    return name === undefined ? undefined : { name, res: this.#name, show: this.show()!, notify: this.notify()! };
  }

  get #settings(): IconSettings | undefined {
    const settings = explorerOf(this.scope)?.iconSettings;
    return settings?.has(this.#name) ? settings : undefined;
  }

  #flag(flag: "show" | "notify"): Property<this, boolean | undefined, [boolean]> {
    const [name, settings] = [this.#name, this.#settings];
    const { variants } = iconKindOf(name, settings && explorerOf(this.scope)?.map.resources.load(name).value);
    return this.property(
      () => settings && variants.some(({ key }) => settings.choiceOf(name, key)[flag]),
      (value: boolean) => {
        if (!settings) throw new ApiError(`IconCategory.${flag}: the character has seen no icon ${name}.`);
        for (const { key } of variants) settings.choose(name, key, { [flag]: value });
      },
    );
  }
}

declareVerbs(IconCategory, "IconCategory", {
  show: { args: [["shown", boolean]] },
  notify: { args: [["announced", boolean]] },
});

/** The kinds of map icon that the character on screen has seen, in the order of their resources' names. */
export class IconCategories extends Collection<IconCategory> {
  readonly #byName: WeakValues<string, IconCategory>;

  constructor(scope: Scope) {
    const byName = new WeakValues((name: string) => new IconCategory(scope, name));
    const members = (): IconCategory[] => (explorerOf(scope)?.iconSettings.names ?? []).map((name) => byName.get(name));
    super(scope, members, (category) => category.name());
    this.#byName = byName;
  }

  /** By the name of its resource. */
  get(res: string): IconCategory | undefined {
    return explorerOf(this.scope)?.iconSettings.has(res) ? this.#byName.get(res) : undefined;
  }
}

declareVerbs(IconCategories, "IconCategories", { get: { args: [["res", text]] } });
