import type { Cancel } from "../../../base/owner.ts";
import type { SheetPart } from "../../../game/models/character/sheet-part.ts";
import { ActionRowModel } from "../../../game/models/combat/action-row.ts";
import { type MadeMove, OpponentsModel } from "../../../game/models/combat/opponents.ts";
import type { Sources } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";
import type { Session } from "../../session.ts";
import { type Lookout, type News, newsOf } from "../character/news.ts";
import type { SessionScope } from "../session-scope.ts";
import { type CombatAction, CombatActions } from "./actions.ts";
import { fightOf, Opening, type Opponent, Opponents } from "./opponents.ts";

export interface FightEvents {
  /** The character has begun to fight a creature. */
  OpponentAdded(opponent: Opponent, session: Session): void;
  /** The fight with a creature is over. */
  OpponentRemoved(opponent: Opponent, session: Session): void;
  /** The initiative or an offer of peace has changed. */
  OpponentChanged(opponent: Opponent, session: Session): void;
  /** It has become the target. */
  OpponentSelected(opponent: Opponent, session: Session): void;
  /** A fight shows an opening on that opponent or, with `nil`, on the character. */
  OpeningAdded(opening: Opening, opponent: Opponent | undefined, session: Session): void;
  /** It is no longer shown. The opponent is named even when the fight with it is over. */
  OpeningRemoved(opening: Opening, opponent: Opponent | undefined, session: Session): void;
  /** Its name or its meters have changed. */
  OpeningChanged(opening: Opening, opponent: Opponent | undefined, session: Session): void;
  /** Fires for each move, with its resource, and the opponent who made it or `nil` for the character. */
  ManeuverUsed(resource: string, opponent: Opponent | undefined, session: Session): void;
  /** A place of the combat row was filled or emptied, or its name has arrived. A cooldown fires nothing. */
  CombatActionChanged(action: CombatAction, session: Session): void;
}

/** Moves wait for their resource to be named. Of more than this, the oldest go untold. */
const MAX_WAITING_MOVES = 1000;

/** The members of a set that come and go, each with its values as JSON. */
class Roll<Member> {
  #values = new Map<Member, string>();

  call(present: readonly Member[], valuesOf: (member: Member) => unknown) {
    const before = this.#values;
    const now = new Map(present.map((member) => [member, JSON.stringify(valuesOf(member))]));
    this.#values = now;
    return {
      added: present.filter((member) => !before.has(member)),
      changed: present.filter((member) => before.has(member) && before.get(member) !== now.get(member)),
      removed: [...before.keys()].filter((member) => !now.has(member)),
    };
  }
}

class FightLookout implements Lookout<FightEvents> {
  readonly #opponents = new Roll<Opponent>();
  readonly #openings = new Roll<Opening>();
  readonly #actions = new Roll<CombatAction>();
  readonly #holders = new WeakMap<Opening, Opponent | undefined>();
  #moves: MadeMove[] = [];
  #target: Opponent | undefined;

  constructor(private readonly within: SessionScope) {}

  meet(model: SheetPart): Cancel | undefined {
    if (!(model instanceof OpponentsModel)) return undefined;
    return model.onMove((made) => {
      if (this.#moves.push(made) > MAX_WAITING_MOVES) this.#moves.shift();
    });
  }

  *look(): Iterable<News<FightEvents>> {
    const { within } = this;
    const all = within.single(Opponents);
    const opponents = this.#opponents.call(all.list().reverse(), (opponent) => [opponent.ip(), opponent.give()]);
    const shown = (fightOf(within)?.buffs("buff") ?? []).map((buff) => Opening.of(within, buff));
    const openings = this.#openings.call(shown, (opening) => opening.info());
    const actions = this.#actions.call(within.single(CombatActions).list(), (action) => [
      action.empty(),
      action.res(),
      action.name(),
    ]);
    const [lastTarget, target] = [this.#target, all.current()];
    this.#target = target;
    for (const opening of openings.added) this.#holders.set(opening, opening.opponent());

    for (const opponent of opponents.added) yield ["OpponentAdded", opponent];
    yield* this.#namedMoves();
    for (const opening of openings.removed) yield ["OpeningRemoved", opening, this.#holders.get(opening)];
    for (const opening of openings.added) yield ["OpeningAdded", opening, this.#holders.get(opening)];
    for (const opening of openings.changed) yield ["OpeningChanged", opening, this.#holders.get(opening)];
    for (const opponent of opponents.removed) yield ["OpponentRemoved", opponent];
    for (const opponent of opponents.changed) yield ["OpponentChanged", opponent];
    if (target && target !== lastTarget) yield ["OpponentSelected", target];
    for (const action of actions.changed) yield ["CombatActionChanged", action];
  }

  *#namedMoves(): Iterable<News<FightEvents>> {
    for (const made of this.#moves.splice(0)) {
      const { move, objectId } = made;
      const name = move.thing.resourceName;
      if (name === undefined) this.#moves.push(made);
      else yield ["ManeuverUsed", name, objectId === undefined ? undefined : Opponents.memberOf(this.within, objectId)];
    }
  }
}

export function fightSources(scope: Scope): Sources<FightEvents> {
  const source = newsOf<FightEvents>(scope, [OpponentsModel, ActionRowModel], (within) => new FightLookout(within));
  return {
    OpponentAdded: source("OpponentAdded"),
    OpponentRemoved: source("OpponentRemoved"),
    OpponentChanged: source("OpponentChanged"),
    OpponentSelected: source("OpponentSelected"),
    OpeningAdded: source("OpeningAdded"),
    OpeningRemoved: source("OpeningRemoved"),
    OpeningChanged: source("OpeningChanged"),
    ManeuverUsed: source("ManeuverUsed"),
    CombatActionChanged: source("CombatActionChanged"),
  };
}
