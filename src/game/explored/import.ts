import { subtract } from "../../base/geometry.ts";
import { decodeMarker, type MarkerRecord } from "../../protocol/hmap/index.ts";
import type { ExploredMap } from "./explored-map.ts";
import { MAX_LEVEL, type Square, squareKey, squareOver } from "./overview.ts";
import { decodePlaces, type Place } from "./places.ts";
import { inSlices } from "./slices.ts";
import { MAX_MARKERS, type MapStore, type PickedFile, type Watched } from "./store.ts";

interface Imported {
  readonly grids: number;
  readonly newGrids: number;
  readonly newMarkers: number;
  /** Those for which the file has no ground, or the map no room. */
  readonly markersLeftOut: number;
}

/** The overviews of a segment with fewer grids are drawn in a moment. */
const LARGE_SEGMENT = 500;

/** So that the first look at the whole of a large map does not have to wait for them. */
async function drawOverviews(store: MapStore, squares: Iterable<Square>): Promise<void> {
  for (const square of squares) while ((await store.overview(square)) === "unfinished");
}

/**
 * Adds an `.hmap` file to a map. The map changes only once the whole file has been read and found sound, and from then
 * on the import cannot be cancelled. Of two versions of a grid, the one that was seen last stays.
 */
export async function importMap(map: ExploredMap, file: PickedFile | string, watched: Watched): Promise<Imported> {
  const store = map.requireStore("write");
  // An earlier import that could not be saved yet still needs the ground that it staged.
  await map.journal.flush();
  const staged = await store.stage(file, watched);
  watched.onProgress(1);
  const { places, markers, context } = map;
  const before = { grids: places.size, markers: markers.size };
  let grids = 0;
  let markersLeftOut = staged.strayMarkers;

  const widest = new Map<string, Square>();
  /** A grid of the run so far, by which the next slice finds its segment again. */
  let link: Place | undefined;
  const joinRun = (run: Place[]): void => {
    const sightings = link && link.segment === run[0]?.segment ? [link, ...run] : run;
    const frame = places.join(sightings, false)!;
    for (const sighting of places.sizeOf(frame.segment) < LARGE_SEGMENT ? [] : run) {
      const square = squareOver(places.of(sighting.id)!, MAX_LEVEL);
      widest.set(squareKey(square), square);
    }
    link = sightings.find((sighting) => {
      const place = places.of(sighting.id)!;
      const { x, y } = subtract(place, frame.offset);
      return place.segment === frame.segment && x === sighting.x && y === sighting.y;
    });
  };

  const keyOf = (marker: MarkerRecord): string =>
    JSON.stringify([markers.locate(marker), marker.name, marker.icon?.resource.name]);

  await map.journal.withStaged(async () => {
    await inSlices(context.clock, decodePlaces(staged.places), (slice) => {
      grids += slice.length;
      for (let start = 0, end = 1; start < slice.length; end++) {
        if (slice[end]?.segment === slice[start]!.segment) continue;
        joinRun(slice.slice(start, end));
        start = end;
      }
    });
    const known = new Set<string>();
    await inSlices(context.clock, markers, (slice) => {
      for (const marker of slice) known.add(keyOf(marker));
    });
    await inSlices(context.clock, staged.markers, (slice) => {
      for (const marker of slice.map(([, record]) => decodeMarker(record))) {
        if (known.has(keyOf(marker))) continue;
        if (markers.size >= MAX_MARKERS) markersLeftOut++;
        else known.add(keyOf(markers.add(marker)));
      }
    });
  });
  map.grounds.forgetSaved();
  // It ends when the map is closed, and whatever else stops it is reported when that overview is looked at.
  drawOverviews(store, widest.values()).catch(() => {});
  return { grids, newGrids: places.size - before.grids, newMarkers: markers.size - before.markers, markersLeftOut };
}
