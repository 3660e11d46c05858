import type { Square } from "./overview.ts";

// What the explored map needs of the host. Everything here is still in the bytes that it is stored in.

/** Which explored map: one for each server and world, and more for characters that were given their own. */
export interface MapName {
  readonly server: string;
  readonly world: string;
  /** Empty for the map that the world's characters share. */
  readonly own: string;
}

export interface StoredGround {
  /** Milliseconds since 1970. */
  readonly seen: number;
  /** For `decodeTiling`. */
  readonly tiling: Uint8Array;
  /** For `decodeHeights`. */
  readonly heights: Uint8Array;
}

/** A marker's number, and its record for `decodeMarker`. */
type StoredMarker = readonly [id: number, record: Uint8Array];

export interface MapContents {
  /** For `decodePlaces`. */
  readonly places: Uint8Array;
  readonly markers: readonly StoredMarker[];
}

/** It is saved whole or not at all. */
export interface MapChanges extends MapContents {
  readonly removedGrids: readonly bigint[];
  readonly removedMarkers: readonly number[];
  readonly grounds: readonly (readonly [id: bigint, ground: StoredGround])[];
  /** Grids that were seen again, unchanged. */
  readonly revisits: readonly (readonly [id: bigint, seen: number])[];
  /** The ground that `stage` has set aside goes to its grids, where it is newer than theirs. */
  readonly adoptsStaged: boolean;
}

/** A file that the player has picked or dropped. */
export interface PickedFile {
  readonly name: string;
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

export interface Watched {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** An `.hmap` file that has been read to its end. Its places are in the file's own segments, each in one run. */
export interface Staged extends MapContents {
  /** Markers in segments of which the file has no ground. */
  readonly strayMarkers: number;
}

export interface Exported {
  readonly path: string;
  readonly grids: number;
  readonly markers: number;
}

/** One map's file. Calls take effect in the order in which they are made. */
export interface MapStore {
  /** Another client is its writer. */
  readonly readOnly: boolean;
  write(changes: MapChanges): Promise<void>;
  ground(id: bigint): Promise<StoredGround | undefined>;
  /** For `decodeTiling`. A large one is drawn over several calls, which give `unfinished` until the last. */
  overview(square: Square): Promise<Uint8Array | "unexplored" | "unfinished">;
  /** Checks a file, or the one at a path, and sets its ground aside. The map itself does not change. */
  stage(file: PickedFile | string, watched: Watched): Promise<Staged>;
  /** Without a path, the file goes to the data folder. */
  export(path: string | undefined, watched: Watched): Promise<Exported>;
  close(): Promise<void>;
}

export type OpenMapStore = (name: MapName) => Promise<{ readonly store: MapStore; readonly contents: MapContents }>;

/** Ten times the map of a player of many years. */
export const MAX_MAP_GRIDS = 1_000_000;
/** Such a player has a few thousand. */
export const MAX_MARKERS = 100_000;
