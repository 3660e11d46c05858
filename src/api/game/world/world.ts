import { modifiers, number, optional, whole } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { type Gob, Gobs, gob } from "./gob.ts";
import { Position, position } from "./position.ts";

/** The mesh id that stands for an object as a whole. */
const WHOLE_OBJECT = -1;

/** The ground and the objects that one session can see. */
export class World extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  /** The objects in sight. */
  gob(): Gobs {
    return this.#within.single(Gobs);
  }

  /** A place by its coordinates in this session. */
  position(x: number, y: number): Position {
    return new Position(this.#within, { x, y });
  }

  /** The height of the ground, or `undefined` where it has not been sent. */
  height(at: Position): number | undefined {
    return this.#within.game?.world.map.heightAt(Position.pointOf(at, this.#within));
  }

  /** Clicks an object: button 1 is left, and 3 is right. The server need not answer, so there is nothing to await. */
  click(target: Gob, button = 1, mods = 0): this {
    const view = this.#within.requireMapView("World.click");
    const object = this.#within.game?.world.objects.get(target.id());
    if (!object) throw new ApiError(`World.click: object ${target.id()} is not in sight.`);
    view.click({ ground: object.position, hit: { objectId: object.id, part: WHOLE_OBJECT }, mods }, button);
    return this;
  }
}

declareVerbs(World, "World", {
  position: {
    args: [
      ["x", number],
      ["y", number],
    ],
  },
  height: { args: [["at", position]] },
  click: {
    permission: "gob.click",
    args: [
      ["target", gob],
      ["button", optional(whole(1, 3))],
      ["mods", optional(modifiers)],
    ],
  },
});
