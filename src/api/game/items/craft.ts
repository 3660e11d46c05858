import { RecipeModel, type RecipeSlot } from "../../../game/models/items/recipe.ts";
import type { Thing } from "../../../game/tooltips/index.ts";
import { boolean, optional } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { bothNames } from "../both-names.ts";
import type { SessionScope } from "../session-scope.ts";

/** An input, a product, a quality input or a tool of a recipe, as it was when it was read. */
export class CraftSpec extends Handle {
  readonly #thing: Thing;
  readonly #slot: RecipeSlot | undefined;

  constructor(scope: Scope, part: RecipeSlot | Thing) {
    super(scope);
    this.#slot = "shown" in part ? part : undefined;
    this.#thing = "shown" in part ? part.shown : part;
  }

  protected override get identity(): string | undefined {
    return this.res();
  }

  /** The resource that is shown: where there is a choice, that of the kind that is accepted. */
  res(): string | undefined {
    return this.#thing.resourceName;
  }

  /** `nil` while it loads. */
  name(): string | undefined {
    return this.#thing.name;
  }

  /** How many are needed or made. `nil` for a quality input and a tool. */
  count(): number | undefined {
    return this.#slot && (this.#slot.count < 0 ? 1 : this.#slot.count);
  }

  /** Whether it may be left out, or comes only by chance. `nil` for a quality input and a tool. */
  optional(): boolean | undefined {
    return this.#slot && this.#slot.info.facts.optional === true;
  }

  /** As a plain table. Its `num` is the server's count, which is -1 where none is stated. */
  info() {
    return snapshot({ res: this.res(), name: this.name(), num: this.#slot?.count, opt: this.optional() });
  }
}

declareVerbs(CraftSpec, "CraftSpec", {});

/** The recipe that a character has open. With none open, its reads give `nil` or nothing. */
export class Craft extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  /** Whether a recipe is open. */
  exists(): boolean {
    return this.#model !== undefined;
  }

  /** Its name. */
  recipe(): string | undefined {
    return this.#model?.name || undefined;
  }

  /** What it takes. In these four, a string filter matches a part of the name or of the resource. */
  inputs(): Collection<CraftSpec> {
    return this.#specs("inputs");
  }

  /** What it makes. */
  outputs(): Collection<CraftSpec> {
    return this.#specs("outputs");
  }

  /** The attributes and abilities that cap the product's quality. */
  qualityInputs(): Collection<CraftSpec> {
    return this.#specs("qualityInputs");
  }

  /** What has to be at hand. */
  tools(): Collection<CraftSpec> {
    return this.#specs("tools");
  }

  /** As a plain table, with the quality inputs as `qmod`. */
  info() {
    const copies = (specs: Collection<CraftSpec>) => specs.list().map((spec) => spec.info());
    if (!this.exists()) return undefined;
    return snapshot({
      recipe: this.recipe(),
      inputs: copies(this.inputs()),
      outputs: copies(this.outputs()),
      qmod: copies(this.qualityInputs()),
      tools: copies(this.tools()),
    });
  }

  /** Presses Craft, or with `all` Craft All. The server need not answer, so there is nothing to await. */
  make(all = false): this {
    const model = this.#model;
    if (!model) throw new ApiError("Craft.make: no recipe is open.");
    model.make(all);
    return this;
  }

  get #model(): RecipeModel | undefined {
    return this.#within.game?.models.newest(RecipeModel);
  }

  #specs(list: "inputs" | "outputs" | "qualityInputs" | "tools"): Collection<CraftSpec> {
    const { scope } = this;
    return new Collection(
      scope,
      () => (this.#model?.[list] ?? []).map((part) => scope.intern(CraftSpec, part, () => new CraftSpec(scope, part))),
      bothNames,
    );
  }
}

declareVerbs(Craft, "Craft", { make: { permission: "craft.make", args: [["all", optional(boolean)]] } });
