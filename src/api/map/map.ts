import { Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";
import { decimalId, mapOf } from "./atlas.ts";
import { OverlayToggles } from "./display.ts";
import type { Grid } from "./grid.ts";
import { MapHandles } from "./handles.ts";
import { IconCategories } from "./icons.ts";
import type { Markers } from "./markers.ts";
import type { Segments } from "./segments.ts";

/** Every grid that has been explored. There are too many to list: ask for one by its id, or a segment for an area. */
export class RecordedGrids extends Handle {
  /** By the server's id. */
  get(id: string): Grid | undefined {
    const place = mapOf(this.scope)?.places.of(BigInt.asIntN(64, BigInt(id)));
    return place && this.scope.single(MapHandles).grid(place.id);
  }
}

declareVerbs(RecordedGrids, "RecordedGrids", { get: { args: [["id", decimalId]] } });

/** The explored map of the character on screen, which all characters of its world share. It is empty until it has been opened. */
export class ExploredMap extends Handle {
  /** Its connected stretches of ground. */
  segment(): Segments {
    return this.scope.single(MapHandles).segments;
  }

  /** Its grids. */
  grid(): RecordedGrids {
    return this.scope.single(RecordedGrids);
  }

  /** Its markers. */
  marker(): Markers {
    return this.scope.single(MapHandles).markers;
  }

  /** The kinds of icon that the maps can draw. */
  icon(): IconCategories {
    return this.scope.single(IconCategories);
  }

  /** The switches for claims and provinces. */
  display(): OverlayToggles {
    return this.scope.single(OverlayToggles);
  }
}

declareVerbs(ExploredMap, "ExploredMap", {});
