import { CharacterModel } from "../../../game/models/character/character.ts";
import { FoodModel } from "../../../game/models/character/food.ts";
import { Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { Attrs } from "./attributes.ts";
import { Food } from "./food.ts";
import { Lore } from "./lore.ts";
import { partOf } from "./reach.ts";
import { Credos, Skills } from "./skills.ts";

/** A character's sheet. It arrives a moment after the character enters the world, and until then is `nil` and empty. */
export class CharacterSheet extends Handle {
  readonly #within: SessionScope;
  readonly #attributes: Attrs;
  readonly #abilities: Attrs;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
    this.#attributes = new Attrs(within, "attributes");
    this.#abilities = new Attrs(within, "abilities");
  }

  /** `str`, `agi`, `int`, `con`, `prc`, `csm`, `dex`, `wil` and `psy`. */
  attr(): Attrs {
    return this.#attributes;
  }

  /**
   * `unarmed`, `melee`, `ranged`, `explore`, `stealth`, `sewing`, `smithing`, `masonry`, `carpentry`, `cooking`,
   * `farming`, `survive` and `lore`.
   */
  ability(): Attrs {
    return this.#abilities;
  }

  /** The skills that it knows. */
  skill(): Skills {
    return this.#within.single(Skills);
  }

  /** Its credos. */
  credo(): Credos {
    return this.#within.single(Credos);
  }

  /** The lore that it has met. */
  experience(): Lore {
    return this.#within.single(Lore);
  }

  /** Its food event bar, its hunger and its satiations. */
  food(): Food | undefined {
    const model = partOf(this.#within, FoodModel);
    return model && Food.of(this.scope, model);
  }

  /** Its learning points. */
  lp(): number | undefined {
    return partOf(this.#within, CharacterModel)?.learningPoints;
  }

  /** Its experience points, which the addon contract has under this name. The server sends no carried weight. */
  weight(): number | undefined {
    return partOf(this.#within, CharacterModel)?.experiencePoints;
  }
}

declareVerbs(CharacterSheet, "CharacterSheet", {});
