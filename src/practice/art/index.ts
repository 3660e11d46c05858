import { createHash } from "node:crypto";
import { ResourceRef } from "../../protocol/values/index.ts";
import { MAX_VERSION, writeContainer } from "../../resources/write/index.ts";
import { CARD_ENTRIES } from "./recipes/cards.ts";
import { FIGURE_ENTRIES } from "./recipes/figures.ts";
import { GROUND_ENTRIES } from "./recipes/ground.ts";
import { ITEM_ENTRIES } from "./recipes/items.ts";
import { LAND_ENTRIES } from "./recipes/land.ts";
import { PALETTE_ENTRY } from "./recipes/model.ts";
import { SERVED_ENTRIES } from "./recipes/served.ts";
import { THING_ENTRIES } from "./recipes/things.ts";
import { SOUND_ENTRIES } from "./sounds/index.ts";

export interface ArtFile {
  /** Follows from the content, so that a client's cache never holds an older picture under the same version. */
  readonly version: number;
  readonly bytes: Uint8Array;
}

/** The practice world's `.res` files. */
export interface Art {
  readonly names: readonly string[];
  /** Makes the file on first use, and keeps it. */
  get(name: string): ArtFile | undefined;
}

export function createArt(): Art {
  const recipes = new Map([
    PALETTE_ENTRY,
    ...GROUND_ENTRIES,
    ...LAND_ENTRIES,
    ...THING_ENTRIES,
    ...FIGURE_ENTRIES,
    ...ITEM_ENTRIES,
    ...CARD_ENTRIES,
    ...SERVED_ENTRIES,
    ...SOUND_ENTRIES,
  ]);
  const files = new Map<string, ArtFile>();

  function get(name: string): ArtFile | undefined {
    const recipe = recipes.get(name);
    if (recipe && !files.has(name)) {
      const layers = recipe((other) => new ResourceRef(other, get(other)!.version), name);
      const digest = createHash("sha256")
        .update(writeContainer({ version: 0, layers }))
        .digest();
      const version = 1 + (digest.readUInt32LE() % MAX_VERSION);
      files.set(name, { version, bytes: writeContainer({ version, layers }) });
    }
    return files.get(name);
  }

  return { names: [...recipes.keys()], get };
}
