import { SchoolsModel } from "../../../game/models/combat/schools.ts";
import { optional, whole } from "../../core/checks.ts";
import type { Collection } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { partOf } from "../character/reach.ts";
import type { SessionScope } from "../session-scope.ts";
import { CombatActions } from "./actions.ts";
import { fightOf, type Opening, Opponent, Opponents, openingsOn, opponent } from "./opponents.ts";
import { Deck, FightSummary, Maneuvers, Schools } from "./schools.ts";

/** A character's combat schools, and the fight that it is in. */
export class Fight extends Handle {
  readonly #within: SessionScope;
  readonly #openings: Collection<Opening>;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
    this.#openings = openingsOn(within);
  }

  /** The moves and attacks that it knows. */
  maneuver(): Maneuvers {
    return this.#within.single(Maneuvers);
  }

  /** What is dealt to each key in the tab of combat schools. */
  deck(): Deck {
    return this.#within.single(Deck);
  }

  /** The points of that deck. `nil` until the sheet is up. */
  summary(): FightSummary | undefined {
    const model = partOf(this.#within, SchoolsModel);
    return model && this.scope.intern(FightSummary, model, () => new FightSummary(this.scope, model));
  }

  /** Its saved decks. */
  school(): Schools {
    return this.#within.single(Schools);
  }

  /** Whom it fights. */
  opponent(): Opponents {
    return this.#within.single(Opponents);
  }

  /** The moves at hand in the fight. */
  action(): CombatActions {
    return this.#within.single(CombatActions);
  }

  /** Its own openings. A string filter matches the name or the resource. */
  opening(): Collection<Opening> {
    return this.#openings;
  }

  /** The share of the wait for its next move that is left: 0 when it can act, and `nil` out of a fight. */
  cooldown(): number | undefined {
    const fight = fightOf(this.#within);
    return fight && (fight.cooldown?.shareLeft ?? 0);
  }

  /** That wait in seconds. */
  cooldownSeconds(): number | undefined {
    const fight = fightOf(this.#within);
    return fight && (fight.cooldown?.secondsLeft ?? 0);
  }

  /** The resource of the move that it made last in this fight. */
  last(): string | undefined {
    return fightOf(this.#within)?.lastMove?.thing.resourceName;
  }

  /** Runs after an opponent. */
  pursue(target: Opponent): this {
    const [fight, relation] = Opponent.require(this.#within, "Fight.pursue", target);
    fight.pursue(relation);
    return this;
  }

  /** Clicks an opponent's peace button, by default with button 1. Finishes when an offer changes or the fight ends. */
  give(target: Opponent, button = 1, options?: WaitOptions): Promise<void> {
    const [fight, relation] = Opponent.require(this.#within, "Fight.give", target);
    const { mine } = relation.peace;
    const isDone = (): boolean => relation.peace.mine !== mine || fight.get(relation.objectId) !== relation;
    return this.#within.act("the offer of peace to change", () => fight.give(relation, button), isDone, options);
  }
}

declareVerbs(Fight, "Fight", {
  pursue: { permission: "fight.pursue", args: [["opponent", opponent]] },
  give: {
    permission: "fight.give",
    args: [["opponent", opponent], ["button", optional(whole(1, 3))], WAIT_OPTIONS],
  },
});
