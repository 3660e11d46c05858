import { distance, type Point } from "../../base/geometry.ts";
import type { Entity } from "./objects/entity.ts";

/** Finds entities by their sort: a kind of thing, a kind of animal, or `guide`. */
export class Register {
  readonly #sorts = new Map<string, Set<Entity>>();

  /** It is listed until it is disposed. */
  add(sort: string, entity: Entity): void {
    const entities = this.#sorts.get(sort) ?? new Set();
    this.#sorts.set(sort, entities.add(entity));
    entity.own(() => entities.delete(entity));
  }

  all(sort: string): Iterable<Entity> {
    return this.#sorts.get(sort) ?? [];
  }

  nearest(sorts: readonly string[], to: Point, within = Number.POSITIVE_INFINITY): Entity | undefined {
    let nearest: Entity | undefined;
    let least = within;
    for (const sort of sorts) {
      for (const entity of this.all(sort)) {
        const away = distance(entity.position, to);
        if (away < least) [nearest, least] = [entity, away];
      }
    }
    return nearest;
  }
}
