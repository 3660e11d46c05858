import { type Gesture, WHOLE_OBJECT } from "../../../game/models/map-view.ts";
import { either, handleOf, modifiers, optional } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { type Gob, gob } from "../world/gob.ts";
import { Position, position } from "../world/position.ts";
import { Item } from "./item.ts";

/** What the character holds on the cursor. */
export class Hand extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  /** Whether it still holds anything. */
  exists(): boolean {
    return this.item() !== undefined;
  }

  /** The item itself. */
  item(): Item | undefined {
    const model = this.#within.game?.screen?.hand;
    return model && Item.of(this.#within, model);
  }

  /** A plain table, with the item's own as `item`. */
  info() {
    return snapshot({ item: this.item()?.info() });
  }

  /** Uses the item on another, on the ground or on an object, as a right click does. The server need not answer. */
  use(target: Item | Position | Gob, mods = 0): this {
    const held = this.#within.require("Hand.use").game.screen?.hand;
    if (!held) throw new ApiError("Hand.use: nothing is in hand.");
    if (target instanceof Item) {
      const model = Item.modelOf(target, "Hand.use");
      if (model.context !== held.context) throw new ApiError("Hand.use: that item is another character's.");
      model.receiveUse(mods);
    } else this.#within.requireMapView("Hand.use").useItem(this.#gestureAt(target, mods));
    return this;
  }

  #gestureAt(target: Position | Gob, mods: number): Gesture {
    if (target instanceof Position) return { ground: Position.pointOf(target, this.#within), mods };
    const object = this.#within.game?.world.objects.get(target.id());
    if (!object) throw new ApiError(`Hand.use: object ${target.id()} is not in sight.`);
    return { ground: object.position, hit: { objectId: object.id, part: WHOLE_OBJECT }, mods };
  }
}

declareVerbs(Hand, "Hand", {
  use: {
    permission: "player.hand.use",
    args: [
      ["target", either(handleOf(Item, "an Item"), either(position, gob))],
      ["mods", optional(modifiers)],
    ],
  },
});
