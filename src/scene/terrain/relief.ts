import { Emitter } from "../../base/emitter.ts";
import type { Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import type { WorldMap } from "../../game/world/map.ts";

/** The heights at which the ground is drawn. Whatever stands on it, points at it or looks at it asks here. */
export class Relief extends Owner {
  readonly #changed = this.own(new Emitter());
  readonly onChange = this.#changed.event;
  #flat = false;

  constructor(
    private readonly map: WorldMap,
    private readonly depthAt: (position: Point) => number,
  ) {
    super();
    for (const event of [map.onGrid, map.onDrop]) this.own(event(() => this.#changed.emit()));
  }

  set flat(flat: boolean) {
    if (flat === this.#flat) return;
    this.#flat = flat;
    this.#changed.emit();
  }

  /** Of the ground, or of the water on it. `undefined` where the map has not come. */
  heightAt(position: Point): number | undefined {
    const height = this.map.heightAt(position);
    return this.#flat && height !== undefined ? 0 : height;
  }

  /** Of the solid ground, also under water. */
  bedAt(position: Point): number | undefined {
    const height = this.heightAt(position);
    return height === undefined ? undefined : height - this.depthAt(position);
  }

  /** Water has been built, so that beds lie deeper than was known. */
  deepened(): void {
    this.#changed.emit();
  }
}
