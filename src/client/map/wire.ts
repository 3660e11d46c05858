import type { MapChanges, MapContents, StoredGround } from "../../game/explored/store.ts";
import { type Args, float64, type Value } from "../../protocol/values/index.ts";

// The arguments of the calls to a map's file.

function each<T>(args: Args, read: (item: Args) => T): T[] {
  return args.values.map((_, index) => read(args.list(index)));
}

export function writeContents({ places, markers }: MapContents): Value[] {
  return [places, markers];
}

export function readContents(args: Args): MapContents {
  return { places: args.bytes(0), markers: each(args.list(1), (marker) => [marker.integer(0), marker.bytes(1)]) };
}

export function writeGroundArgs({ seen, tiling, heights }: StoredGround): Value[] {
  return [float64(seen), tiling, heights];
}

export function readGroundArgs(args: Args): StoredGround {
  return { seen: args.real(0), tiling: args.bytes(1), heights: args.bytes(2) };
}

export function writeChanges(changes: MapChanges): Value[] {
  return [
    changes.removedGrids,
    changes.removedMarkers,
    changes.grounds.map(([id, ground]) => [id, ...writeGroundArgs(ground)]),
    changes.revisits.map(([id, seen]) => [id, float64(seen)]),
    Number(changes.adoptsStaged),
    ...writeContents(changes),
  ];
}

export function readChanges(args: Args): MapChanges {
  const idOf = (item: Args): bigint => item.values[0] as bigint;
  return {
    removedGrids: args.list(0).values as bigint[],
    removedMarkers: args.list(1).values as number[],
    grounds: each(args.list(2), (item) => [idOf(item), readGroundArgs(item.from(1))]),
    revisits: each(args.list(3), (item) => [idOf(item), item.real(1)]),
    adoptsStaged: args.flag(4),
    ...readContents(args.from(5)),
  };
}
