import { ActionRowModel } from "../../../game/models/combat/action-row.ts";
import { OpponentsModel, type Relation } from "../../../game/models/combat/opponents.ts";
import type { BuffModel } from "../../../game/models/menus/buff.ts";
import { either, handleOf, integer } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { bothNames } from "../both-names.ts";
import { partOf } from "../character/reach.ts";
import { Keyed } from "../keyed.ts";
import { Buff } from "../menus/buffs.ts";
import type { SessionScope } from "../session-scope.ts";
import type { Gob } from "../world/gob.ts";
import { World } from "../world/world.ts";

/** The fight that the character is in, if it is in one. */
export function fightOf(within: SessionScope): OpponentsModel | undefined {
  const model = partOf(within, OpponentsModel);
  return model?.relations.length || partOf(within, ActionRowModel) ? model : undefined;
}

/** A buff that a fight shows on the character or on an opponent. Once it is gone, it still reads as it last did. */
export class Opening extends Buff {
  static override of(within: SessionScope, model: BuffModel): Opening {
    return within.scope.intern(Opening, model, () => new Opening(within, model));
  }

  /** Whom it lies on. `nil` for the character's own, and once it is gone. */
  opponent(): Opponent | undefined {
    const holder = this.exists() ? fightOf(this.within)?.holderOf(this.model) : undefined;
    return holder && Opponents.memberOf(this.within, holder.objectId);
  }

  /** Whether a fight still shows it. */
  override exists(): boolean {
    return fightOf(this.within)?.shows(this.model, "buff") ?? false;
  }
}

declareVerbs(Opening, "Opening", {});

/** Those on an opponent or, with no id, on the character. */
export function openingsOn(within: SessionScope, objectId?: number): Collection<Opening> {
  const members = (): Opening[] => {
    const fight = fightOf(within);
    const relation = objectId === undefined ? undefined : fight?.get(objectId);
    const buffs = objectId === undefined || relation ? fight?.buffsOn(relation) : undefined;
    return buffs?.map((buff) => Opening.of(within, buff)) ?? [];
  };
  return new Collection(within.scope, members, bothNames);
}

/** A value for each side of a fight. */
export interface Sides<T> {
  readonly mine: T;
  readonly theirs: T;
}

export interface OpponentInfo {
  readonly id: number;
  readonly ip?: Sides<number>;
  readonly give?: Sides<boolean>;
  readonly last?: string;
}

/** A creature that the character fights. A later fight with it gives the same object. */
export class Opponent extends Keyed<number> {
  /** For a verb that acts on one, in the fight of `within`. */
  static require(within: SessionScope, verb: string, opponent: Opponent | number): [OpponentsModel, Relation] {
    if (typeof opponent !== "number" && opponent.within !== within) {
      throw new ApiError(`${verb}: that is another character's opponent.`);
    }
    const fight = fightOf(within);
    const relation = fight?.get(typeof opponent === "number" ? opponent : opponent.serverKey);
    if (!fight || !relation) throw new ApiError(`${verb}: there is no fight with it, as opponent:exists() tells.`);
    return [fight, relation];
  }

  get #relation(): Relation | undefined {
    return fightOf(this.within)?.get(this.serverKey);
  }

  /** The id of its object. */
  id(): number {
    return this.serverKey;
  }

  /** Its object, which may be out of sight. */
  gob(): Gob {
    return this.within.single(World).gob().get(this.serverKey);
  }

  /** Whether the character still fights it. */
  exists(): boolean {
    return this.#relation !== undefined;
  }

  /** The initiative that each has on the other. */
  ip(): Sides<number> | undefined {
    return this.#relation && { ...this.#relation.initiative };
  }

  /** Who has offered peace. */
  give(): Sides<boolean> | undefined {
    return this.#relation && { ...this.#relation.peace };
  }

  /** The resource of the move that it made last. */
  last(): string | undefined {
    return this.#relation?.lastMove?.thing.resourceName;
  }

  /** Its openings. A string filter matches the name or the resource. */
  opening(): Collection<Opening> {
    return openingsOn(this.within, this.serverKey);
  }

  /** A snapshot. Once the fight with it is over, it holds only the id. */
  info(): OpponentInfo {
    return snapshot({ id: this.serverKey, ip: this.ip(), give: this.give(), last: this.last() });
  }
}

declareVerbs(Opponent, "Opponent", {});

export const opponent = handleOf(Opponent, "an Opponent");

/** Whom the character fights. A new opponent joins at the front, and so does a new target. */
export class Opponents extends Collection<Opponent> {
  readonly #within: SessionScope;
  readonly #handles = new WeakValues((id: number) => new Opponent(this.#within, id));

  constructor(within: SessionScope) {
    super(within.scope, () => fightOf(within)?.relations.map(({ objectId }) => this.#handles.get(objectId)) ?? []);
    this.#within = within;
  }

  /** Whether or not the fight with it goes on. */
  static memberOf(within: SessionScope, id: number): Opponent {
    return within.single(Opponents).#handles.get(id);
  }

  /** The one whose object has that id. */
  get(id: number): Opponent | undefined {
    return fightOf(this.#within)?.get(id) && this.#handles.get(id);
  }

  /** The target. */
  current(): Opponent | undefined {
    const target = fightOf(this.#within)?.current;
    return target && this.#handles.get(target.objectId);
  }

  /** Makes one the target, given as itself or by its id. Finishes when it is, or the fight with it is over. */
  set(target: Opponent | number, options?: WaitOptions): Promise<void> {
    const [fight, relation] = Opponent.require(this.#within, "Opponents.set", target);
    const isDone = (): boolean => fight.current === relation || fight.get(relation.objectId) !== relation;
    return this.#within.act("the target to change", () => fight.target(relation), isDone, options);
  }
}

declareVerbs(Opponents, "Opponents", {
  get: { args: [["id", integer]] },
  set: { permission: "fight.set", args: [["target", either(opponent, integer)], WAIT_OPTIONS] },
});
