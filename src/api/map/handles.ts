import type { Marker as Stored } from "../../game/explored/markers.ts";
import type { Scope } from "../core/scope.ts";
import { WeakValues } from "../core/singles.ts";
import { Grid } from "./grid.ts";
import { Marker, Markers } from "./markers.ts";
import { Segment, Segments } from "./segments.ts";

/** One caller's handles to the map, which lead to one another. Each thing has one, however it is reached. */
export class MapHandles {
  readonly segments: Segments;
  readonly markers: Markers;
  readonly #grids = new WeakValues((id: bigint) => new Grid(this, id));
  readonly #segments = new WeakValues((id: number) => new Segment(this, id));

  constructor(readonly scope: Scope) {
    this.segments = new Segments(this);
    this.markers = new Markers(this);
  }

  grid(id: bigint): Grid {
    return this.#grids.get(BigInt.asIntN(64, id));
  }

  segment(id: number): Segment {
    return this.#segments.get(id);
  }

  marker(stored: Stored): Marker {
    return this.scope.intern(Marker, stored, () => new Marker(this, stored));
  }
}
