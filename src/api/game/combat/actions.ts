import { ActionRowModel, KEYED_SLOTS, type RowAction } from "../../../game/models/combat/action-row.ts";
import { OpponentsModel } from "../../../game/models/combat/opponents.ts";
import { integer, optional, whole } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { bothNames } from "../both-names.ts";
import { partOf, required } from "../character/reach.ts";
import type { SessionScope } from "../session-scope.ts";
import { Position, position } from "../world/position.ts";
import { placesOf, RowPlace } from "./row-place.ts";
import { type Maneuver, Maneuvers } from "./schools.ts";

export interface CombatActionInfo {
  readonly res?: string;
  readonly name?: string;
  readonly cooldown: number;
}

/** The place that one combat key presses. It is empty out of a fight, and then reads `nil`. */
export class CombatAction extends RowPlace {
  get #action(): RowAction | undefined {
    return partOf(this.within, ActionRowModel)?.slots[this.wire()];
  }

  /** Whether it holds no move. */
  empty(): boolean {
    return this.#action === undefined;
  }

  /** The name of the move's resource. */
  res(): string | undefined {
    return this.#action?.thing.resourceName;
  }

  /** The move's name. */
  name(): string | undefined {
    return this.#action?.thing.name;
  }

  /** The same move among those that the character knows. */
  maneuver(): Maneuver | undefined {
    return Maneuvers.named(this.within, this.res());
  }

  /** The share of its own cooldown that is left: 0 when it is ready. */
  cooldown(): number | undefined {
    const action = this.#action;
    return action && (action.cooldown?.shareLeft ?? 0);
  }

  /** A snapshot. */
  info(): CombatActionInfo | undefined {
    const cooldown = this.cooldown();
    return cooldown === undefined ? undefined : snapshot({ res: this.res(), name: this.name(), cooldown });
  }

  /** Taps its key, with the pointer on `at`. Finishes when the character has made a move, or the fight is over. */
  use(mods = 0, at?: Position, options?: WaitOptions): Promise<void> {
    const { within } = this;
    const row = required(partOf(within, ActionRowModel), "CombatAction.use", "there is no fight");
    if (this.empty()) throw new ApiError("CombatAction.use: it holds no move, as action:empty() tells.");
    const ground = at && Position.pointOf(at, within);
    const lastMove = () => partOf(within, OpponentsModel)?.lastMove;
    const before = lastMove();
    const tap = (): void => {
      row.press(this.wire(), mods, ground);
      row.release(this.wire());
    };
    return within.act("the move to be made", tap, () => row.disposed || lastMove() !== before, options);
  }
}

declareVerbs(CombatAction, "CombatAction", {
  use: {
    permission: "fight.use",
    args: [["mods", optional(whole(0, 7))], ["at", optional(position)], WAIT_OPTIONS],
  },
});

/** The ten places of the combat row. A string filter matches the move's name or resource. */
export class CombatActions extends Collection<CombatAction> {
  constructor(within: SessionScope) {
    const places = placesOf(
      (slot) => new CombatAction(within, slot),
      () => KEYED_SLOTS,
    );
    super(within.scope, places, bothNames);
  }

  /** The place with that index. Any but 1 to 10 raises. */
  get(index: number): CombatAction {
    const lacking = `the index runs from 1 to ${KEYED_SLOTS}, and only action:wire() counts from 0`;
    return required(this.list()[index - 1], "CombatActions.get", lacking);
  }
}

declareVerbs(CombatActions, "CombatActions", { get: { args: [["index", integer]] } });
