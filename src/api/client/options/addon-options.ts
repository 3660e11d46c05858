import type { Cancel } from "../../../base/owner.ts";
import { PAGE_WIDTH } from "../../../hud/options/pages.ts";
import type { Column } from "../../../ui/index.ts";
import { callback, name, nilable, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { openPanel, type Widget } from "../../ui/index.ts";
import { Roster } from "../roster.ts";
import type { Option } from "./option.ts";
import { OptionBuilder } from "./option-builder.ts";

type PageBuilder = (root: Widget) => void;

/** The caller's options, in the order they were declared. A string filter matches a part of the name. */
export class OptionList extends Collection<Option> {
  readonly #declared: ReadonlyMap<string, Option>;

  constructor(scope: Scope, declared: ReadonlyMap<string, Option>) {
    super(
      scope,
      () => [...declared.values()],
      (option) => option.name(),
    );
    this.#declared = declared;
  }

  /** The option of that name. */
  get(name: string): Option | undefined {
    return this.#declared.get(name);
  }
}

declareVerbs(OptionList, "OptionList", { get: { args: [["name", text]] } });

/** The caller's own options, and its page in the options window. None of it needs a permission. */
export class AddonOptions extends Handle {
  readonly #declared = new Map<string, Option>();
  readonly #list = new OptionList(this.scope, this.#declared);
  #page: { readonly build: PageBuilder; readonly remove: Cancel } | undefined;

  /** Starts an option that is true or false. */
  boolean(name: string): OptionBuilder {
    return new OptionBuilder(this.scope, this.#declared, name, "boolean");
  }

  /** Starts an option that is a whole number within a range. */
  number(name: string): OptionBuilder {
    return new OptionBuilder(this.scope, this.#declared, name, "number");
  }

  /** Starts an option that is one of some strings. */
  choice(name: string): OptionBuilder {
    return new OptionBuilder(this.scope, this.#declared, name, "choice");
  }

  /** Starts an option that is any string. */
  text(name: string): OptionBuilder {
    return new OptionBuilder(this.scope, this.#declared, name, "text");
  }

  /** The options declared so far. */
  option(): OptionList {
    return this.#list;
  }

  /**
   * The function that fills the caller's page. On each visit it runs on the step with a fresh column, which is
   * destroyed when the player leaves. Nil takes the page away.
   */
  get panel() {
    return this.property(
      () => this.#page?.build,
      (build: PageBuilder | null) => {
        this.#page?.remove();
        this.#page = build ? { build, remove: this.#addPage(build) } : undefined;
      },
    );
  }

  #addPage(build: PageBuilder): Cancel {
    const { scope } = this;
    const title = scope.shared(Roster).entries.get(scope.caller.name)?.info.name ?? scope.caller.name;
    const visit = (column: Column): void => {
      column.own(scope.onNextStep(() => scope.run("widgets", build, openPanel(scope, column, PAGE_WIDTH))));
    };
    return scope.own(scope.client.optionPages.add({ title, build: visit }));
  }
}

const NAMED = { args: [["name", name]] } as const;

declareVerbs(AddonOptions, "AddonOptions", {
  boolean: NAMED,
  number: NAMED,
  choice: NAMED,
  text: NAMED,
  panel: { args: [["build", nilable(callback<PageBuilder>())]] },
});
