import { asReal, type Value } from "../protocol/values/index.ts";
import type { Scatter } from "./layers/terrain.ts";
import type { Resource } from "./resource.ts";

/** Real tilesets have a dozen at most. */
const MAX_FLAVOURS = 64;

interface ListedFlavour extends Scatter {
  /** For the resource's served code, if it has any. */
  readonly args: readonly Value[];
}

/** What a tileset scatters over itself. */
export function flavoursOf(tileset: Resource): ListedFlavour[] {
  return [
    ...(tileset.first("tileset2")?.scatter ?? []).map((scatter) => ({ ...scatter, args: [] })),
    ...tileset.all("flavobj").map(({ resource, args }) => ({ resource, args, chance: asReal(args[0]) ?? 0 })),
  ].slice(0, MAX_FLAVOURS);
}
