import { createHash } from "node:crypto";
import { ResourceRef } from "../../protocol/values/index.ts";
import { MAX_VERSION, writeContainer } from "../../resources/write/index.ts";
import { CARD_ENTRIES } from "./recipes/cards.ts";
import { FIGURE_ENTRIES } from "./recipes/figures.ts";
import { GROUND_ENTRIES } from "./recipes/ground.ts";
import { ITEM_ENTRIES } from "./recipes/items.ts";
import { LAND_ENTRIES } from "./recipes/land.ts";
import { PALETTE_ENTRY } from "./recipes/model.ts";
import type { Layers } from "./recipes/recipe.ts";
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
      const sketches = layers.map((layer) => ("sketch" in layer ? layer.sketch : layer));
      const digest = createHash("sha256")
        .update(writeContainer({ version: 0, layers: sketches }))
        .digest();
      files.set(name, fileOf(1 + (digest.readUInt32LE() % MAX_VERSION), layers));
    }
    return files.get(name);
  }

  return { names: [...recipes.keys()], get };
}

/** Its pictures are painted when its bytes are first asked for. */
function fileOf(version: number, layers: Layers): ArtFile {
  const write = (parts: Layers): Uint8Array =>
    writeContainer({ version, layers: parts.map((layer) => ("sketch" in layer ? layer.paint() : layer)) });
  let content: Layers | Uint8Array = layers;
  return {
    version,
    get bytes() {
      if (Array.isArray(content)) content = write(content);
      return content;
    },
  };
}
