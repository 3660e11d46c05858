import { distance } from "../../../base/geometry.ts";
import type { GameObject } from "../../../game/world/game-object.ts";
import { number, whole } from "../../core/checks.ts";
import { Collection, type Filter, filterParameter } from "../../core/collection.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { Gob } from "./gob.ts";

/** The objects that a session can see. A string filter matches a part of the resource name. */
export class Gobs extends Collection<Gob> {
  readonly #within: SessionScope;
  readonly #byId = new WeakValues((id: number) => new Gob(this.#within, id));
  /** Keeps the handles of the objects in sight, and finds them faster. */
  readonly #byObject = new WeakMap<GameObject, Gob>();

  constructor(within: SessionScope) {
    super(within.scope, () => []);
    this.#within = within;
  }

  /** Always the same Gob for an id, whether or not it is in sight. */
  get(id: number): Gob {
    return this.#byId.get(id);
  }

  /** The objects that pass the filter, oldest first. */
  override list(filter?: Filter<Gob>): Gob[] {
    return this.#objects.filter(this.#testOf(filter)).map((object) => this.#gobOf(object));
  }

  /** How many objects pass the filter. */
  override count(filter?: Filter<Gob>): number {
    return this.#objects.filter(this.#testOf(filter)).length;
  }

  /** The oldest object that passes the filter. */
  override find(filter?: Filter<Gob>): Gob | undefined {
    const found = this.#objects.find(this.#testOf(filter));
    return found && this.#gobOf(found);
  }

  /** The closest to the player, other than the player. */
  nearest(filter?: Filter<Gob>): Gob | undefined {
    const passes = this.#testOf(filter);
    let best: { readonly object: GameObject; readonly gap: number } | undefined;
    for (const near of this.#around(Number.POSITIVE_INFINITY)) {
      if (near.gap < (best?.gap ?? Number.POSITIVE_INFINITY) && passes(near.object)) best = near;
    }
    return best && this.#gobOf(best.object);
  }

  /** Those within `radius` units of the player, closest first, without the player. */
  within(radius: number, filter?: Filter<Gob>): Gob[] {
    const passes = this.#testOf(filter);
    const found = this.#around(radius).filter(({ object }) => passes(object));
    return found.sort((a, b) => a.gap - b.gap).map(({ object }) => this.#gobOf(object));
  }

  get #objects(): GameObject[] {
    return [...(this.#within.game?.world.objects ?? [])];
  }

  #around(radius: number): { readonly object: GameObject; readonly gap: number }[] {
    const player = this.#within.game?.screen?.mapView?.player;
    if (!player) return [];
    const { position } = player;
    const all = this.#objects.map((object) => ({ object, gap: distance(object.position, position) }));
    return all.filter(({ object, gap }) => gap <= radius && object !== player);
  }

  #testOf(filter: Filter<Gob> | undefined): (object: GameObject) => unknown {
    const world = this.#within.game?.world;
    if (typeof filter === "string") return (object) => world?.nameOf(object)?.includes(filter);
    return filter ? (object) => this.scope.language.isTrue(filter(this.#gobOf(object))) : () => true;
  }

  #gobOf(object: GameObject): Gob {
    let gob = this.#byObject.get(object);
    if (!gob) {
      gob = this.get(object.id);
      this.#byObject.set(object, gob);
    }
    return gob;
  }
}

const filtered = { args: [filterParameter<Gob>()] } as const;

declareVerbs(Gobs, "Gobs", {
  get: { args: [["id", whole(0, 0xffffffff)]] },
  list: filtered,
  count: filtered,
  find: filtered,
  nearest: filtered,
  within: { args: [["radius", number], filterParameter()] },
});
