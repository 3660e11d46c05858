import { distance } from "../../../base/geometry.ts";
import type { GameObject } from "../../../game/world/game-object.ts";
import { handleOf, number, optional, whole } from "../../core/checks.ts";
import { Collection, type Filter, filterParameter } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { Position } from "./position.ts";

/** An object in the world: a tree, a house, an animal, a character. Once it is out of sight, reads give `undefined`. */
export class Gob extends Handle {
  readonly #within: SessionScope;
  readonly #id: number;

  constructor(within: SessionScope, id: number) {
    super(within.scope);
    this.#within = within;
    this.#id = id;
  }

  get #object(): GameObject | undefined {
    return this.#within.game?.world.objects.get(this.#id);
  }

  protected override get identity(): number {
    return this.#id;
  }

  /** The server's number for it. */
  id(): number {
    return this.#id;
  }

  /** Whether it is in sight. */
  exists(): boolean {
    return this.#object !== undefined;
  }

  /** The name of its resource, such as `gfx/terobjs/trees/oak`. */
  name(): string | undefined {
    const object = this.#object;
    return object && this.#within.game?.world.nameOf(object);
  }

  /** Where it is now, with its motion counted. */
  position(): Position | undefined {
    const object = this.#object;
    return object && new Position(this.#within, object.position);
  }

  /** Radians: 0 is east, growing toward south. */
  facing(): number | undefined {
    return this.#object?.facing;
  }

  /** Whether it is under way. */
  moving(): boolean | undefined {
    const object = this.#object;
    return object && object.speed > 0;
  }

  /** What its speech bubble says. */
  speech(): string | undefined {
    return this.#object?.speech?.text;
  }

  /** To another gob, or to the player. */
  distance(other?: Gob): number | undefined {
    const from = this.#object;
    const to = other ? this.#within.game?.world.objects.get(other.#id) : this.#within.game?.screen?.mapView?.player;
    return from && to && distance(from.position, to.position);
  }
}

export const gob = handleOf(Gob, "a Gob");

declareVerbs(Gob, "Gob", { distance: { args: [["other", optional(gob)]] } });

/** The objects that a session can see. A string filter matches a part of the resource name. */
export class Gobs extends Collection<Gob> {
  readonly #within: SessionScope;
  readonly #handles = new WeakValues((id: number) => new Gob(this.#within, id));

  constructor(within: SessionScope) {
    super(
      within.scope,
      () => Array.from(within.game?.world.objects ?? [], ({ id }) => this.#handles.get(id)),
      (member) => member.name(),
    );
    this.#within = within;
  }

  /** Always the same Gob for an id, whether or not it is in sight. */
  get(id: number): Gob {
    return this.#handles.get(id);
  }

  /** The closest to the player, other than the player. */
  nearest(filter?: Filter<Gob>): Gob | undefined {
    return this.within(Number.MAX_VALUE, filter)[0];
  }

  /** Those within `radius` units of the player, closest first, without the player. */
  within(radius: number, filter?: Filter<Gob>): Gob[] {
    const player = this.#within.game?.screen?.mapView?.player;
    return this.list(filter)
      .map((member) => ({ member, gap: member.distance() }))
      .filter(({ member, gap }) => gap !== undefined && gap <= radius && member.id() !== player?.id)
      .sort((a, b) => a.gap! - b.gap!)
      .map(({ member }) => member);
  }
}

declareVerbs(Gobs, "Gobs", {
  get: { args: [["id", whole(0, 0xffffffff)]] },
  nearest: { args: [filterParameter()] },
  within: { args: [["radius", number], filterParameter()] },
});
