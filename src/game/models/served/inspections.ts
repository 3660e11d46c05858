import type { ModelContext } from "../../server/model.ts";
import type { GameObject } from "../../world/game-object.ts";

/** An inspection tells a handful of things. Past this many lines, the oldest go. */
const MAX_LINES = 32;

/** What the server has told of inspected objects. It is forgotten with the object. */
export class Inspections {
  readonly #lines = new WeakMap<GameObject, readonly string[]>();

  constructor(private readonly context: ModelContext) {}

  of(object: GameObject): readonly string[] {
    return this.#lines.get(object) ?? [];
  }

  /** `restart` begins a new inspection. */
  add(objectId: number, line: string, restart: boolean): void {
    const object = this.context.world.objects.get(objectId);
    if (object) this.#lines.set(object, [...(restart ? [] : this.of(object)), line].slice(-MAX_LINES));
  }
}
