import type { Point } from "../../base/geometry.ts";
import type { Pending } from "../../base/pending.ts";
import type { ResourceTable } from "../resource-table.ts";
import { bodyOf, type Footprint, loadFootprint, placeRings } from "./footprint.ts";
import type { Appearance, GameObject } from "./game-object.ts";

/** The footprints of one session's objects. Each is loaded when it is first asked for, and kept until the object's look changes. */
export class Footprints {
  readonly #loads = new WeakMap<Appearance, Pending<Footprint>>();

  constructor(private readonly resources: ResourceTable) {}

  of({ appearance }: GameObject): Pending<Footprint> | undefined {
    if (appearance && !this.#loads.has(appearance)) {
      this.#loads.set(appearance, loadFootprint(this.resources, bodyOf(appearance)));
    }
    return appearance && this.#loads.get(appearance);
  }

  /** Where the object stands now. There are none until the footprint has loaded. */
  ringsOf(object: GameObject): Point[][] {
    return placeRings(this.of(object)?.value?.rings ?? [], object.position, object.facing);
  }
}
