import { distance } from "../../../base/geometry.ts";
import { MouseButton } from "../../../ui/index.ts";
import { Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { Item } from "../items/item.ts";
import type { SessionScope } from "../session-scope.ts";
import { type Gob, Gobs } from "./gob.ts";
import { Position, position } from "./position.ts";

/** World units from the goal that count as being there. */
const ARRIVED = 1;
/** The server never says "blocked": it only stops the character, or never starts it. This long at rest is the answer. */
const REST_MILLISECONDS = 1500;
const WALK_TIMEOUT_SECONDS = 300;

/** What the character holds on the cursor. */
export class Hand extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  /** The item itself. */
  item(): Item | undefined {
    const model = this.#within.game?.screen?.hand;
    return model && Item.of(this.#within, model);
  }
}

declareVerbs(Hand, "Hand", {});

/** The character that a session plays. */
export class Player extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  /** Its object in the world, once that has arrived. */
  gob(): Gob | undefined {
    const player = this.#within.game?.screen?.mapView?.player;
    return player && this.#within.single(Gobs).get(player.id);
  }

  /** `undefined` while it holds nothing. */
  hand(): Hand | undefined {
    return this.#within.game?.screen?.hand && this.#within.single(Hand);
  }

  /** Walks as a click on the ground would. Gives true on arrival, and false if the character came to rest elsewhere. */
  move(to: Position, options?: WaitOptions): Promise<boolean> {
    const view = this.#within.requireMapView("Player.move");
    const goal = Position.pointOf(to, this.#within);
    const { clock } = this.scope.client;
    const arrived = (): boolean => view.player?.speed === 0 && distance(view.centre, goal) <= ARRIVED;
    let lastMoved = clock.now();
    const atRest = (): boolean => {
      if (view.player?.speed) lastMoved = clock.now();
      return arrived() || clock.now() - lastMoved >= REST_MILLISECONDS;
    };
    const click = (): void => view.click({ ground: goal, mods: 0 }, MouseButton.left);
    return this.#within
      .act("the walk to end", click, atRest, { timeout: WALK_TIMEOUT_SECONDS, ...options })
      .then(arrived);
  }
}

declareVerbs(Player, "Player", { move: { permission: "player.move", args: [["to", position], WAIT_OPTIONS] } });
