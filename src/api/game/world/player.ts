import { distance } from "../../../base/geometry.ts";
import { ARRIVED, REST_SECONDS } from "../../../game/walking/walk.ts";
import { MouseButton } from "../../../ui/index.ts";
import { callback, either, optional } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { Hand } from "../items/hand.ts";
import type { SessionScope } from "../session-scope.ts";
import { Gob, gob } from "./gob.ts";
import { Gobs } from "./gobs.ts";
import { Position, position } from "./position.ts";
import { Walking } from "./walking.ts";

const WALK_TIMEOUT_SECONDS = 300;

/** The character that a session plays. */
export class Player extends Handle {
  readonly #within: SessionScope;
  #walking: Walking | undefined;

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
      return arrived() || clock.now() - lastMoved >= REST_SECONDS * 1000;
    };
    const click = (): void => view.click({ ground: goal, mods: 0 }, MouseButton.left);
    return this.#within
      .act("the walk to end", click, atRest, { timeout: WALK_TIMEOUT_SECONDS, ...options })
      .then(arrived);
  }

  /**
   * Walks to a place, or up to an object, round hitboxes, cliffs and deep water. `done` is called with whether it got
   * there, which is also what TypeScript awaits. Any other click in the world ends the walk, and so does Escape.
   */
  walkTo(to: Position | Gob, done?: ((arrived: boolean) => void) | WaitOptions): Promise<boolean> {
    const view = this.#within.requireMapView("Player.walkTo");
    const target = to instanceof Gob ? view.context.world.objects.get(to.id()) : Position.pointOf(to, this.#within);
    if (!target) throw new ApiError(`Player.walkTo: ${to} is not in sight.`);
    const { scope } = this;
    this.#walking?.dispose();
    const walking = new Walking(scope, view, target, (arrived) => {
      if (typeof done === "function") scope.onNextStep(() => scope.run("events", done, arrived));
    });
    this.#walking = walking;
    if (!scope.language.awaits) return Promise.resolve(false);
    const options = { timeout: WALK_TIMEOUT_SECONDS, ...(typeof done === "object" && done) };
    return this.#within
      .waitUntil("the walk to end", () => walking.disposed, options)
      .then(() => walking.arrived === true)
      .finally(() => walking.dispose());
  }

  /** Whether your `walkTo` is still under way. */
  walking(): boolean {
    return this.#walking?.disposed === false;
  }
}

declareVerbs(Player, "Player", {
  move: { permission: "player.move", args: [["to", position], WAIT_OPTIONS] },
  walkTo: {
    permission: "player.move",
    args: [
      ["to", either(position, gob)],
      ["done", optional(either(callback<never>(), { ...WAIT_OPTIONS[1], form: undefined }))],
    ],
  },
});
