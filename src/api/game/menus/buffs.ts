import { BuffModel } from "../../../game/models/menus/buff.ts";
import { Collection } from "../../core/collection.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { bothNames } from "../both-names.ts";
import type { SessionScope } from "../session-scope.ts";
import { Shown } from "./shown.ts";

/** An effect on a character. Once it is gone, it still reads as it last did. */
export class Buff extends Shown<BuffModel> {
  static of(within: SessionScope, model: BuffModel): Buff {
    return within.scope.intern(Buff, model, () => new Buff(within, model));
  }

  /** What a player calls it. `nil` until its resource has loaded. */
  name(): string | undefined {
    return this.model.name;
  }

  /** The bar under its icon, from 0 to 1, if it has one. */
  amount(): number | undefined {
    return this.model.amount;
  }

  /** The wedge over its icon, from 0 to 1, if it has one. */
  remaining(): number | undefined {
    return this.model.remaining;
  }

  /** The number on its icon, if it has one. */
  number(): number | undefined {
    return this.model.number;
  }

  /** A snapshot. */
  info(): { res?: string; name?: string; amount?: number; remaining?: number; number?: number } {
    const { resourceName: res, name, amount, remaining, number } = this.model;
    return snapshot({ res, name, amount, remaining, number });
  }
}

declareVerbs(Buff, "Buff", {});

/** A character's buffs, in the order they came. A string filter matches a part of the resource or of the name. */
export class Buffs extends Collection<Buff> {
  constructor(within: SessionScope) {
    super(
      within.scope,
      () => within.game?.screen?.inSlot("buff", BuffModel).map((model) => Buff.of(within, model)) ?? [],
      bothNames,
    );
  }
}

declareVerbs(Buffs, "Buffs", {});
