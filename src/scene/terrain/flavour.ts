import { mat4 } from "gl-matrix";
import { FULL_TURN, lerp } from "../../base/geometry.ts";
import { Priority } from "../../base/pending.ts";
import { Random } from "../../base/random.ts";
import { NO_DATA } from "../../protocol/objects/index.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { asReal } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import { Baker } from "../drawing/baker.ts";
import type { Piece } from "../drawing/piece.ts";
import type { Library } from "../library.ts";
import { loadModel } from "../sprites/model.ts";
import type { Sprite } from "../sprites/sprite.ts";
import { CUT_TILES, PATCH_SIDE, type Patch, patchIndex } from "./patch.ts";

/** Grass, flowers, pebbles: something that a tileset scatters over itself. */
export interface Flavour {
  readonly sprite: Sprite;
  /** For each tile. */
  readonly chance: number;
}

/** Real tilesets have a dozen at most. */
const MAX_FLAVOURS = 64;

/** Those that cannot be had are reported and left out, as are those that served code would place. */
export async function loadFlavours(library: Library, tileset: Resource): Promise<Flavour[]> {
  const listed = [
    ...(tileset.first("tileset2")?.scatter ?? []),
    ...tileset.all("flavobj").map(({ resource, args }) => ({ resource, chance: asReal(args[0]) ?? 0 })),
  ];
  const loads = listed.slice(0, MAX_FLAVOURS).map(async ({ resource: ref, chance }) => {
    try {
      const resource = await library.load(ref, Priority.background);
      if (resource.first("codeentry")?.entries.has("flavor")) return [];
      return { sprite: (await loadModel(library, resource, NO_DATA, true))(), chance };
    } catch (error) {
      return library.report(ref.name, error) ?? [];
    }
  });
  return (await Promise.all(loads)).flat();
}

/** All the flavour objects of a cut, as one piece for each look. They stand still, and cannot be clicked. */
export function scatterFlavours(
  patch: Patch,
  bed: Float32Array,
  density: number,
  flavoursOf: (tile: number) => readonly Flavour[],
): Piece[] {
  const random = new Random(~patch.seed);
  const baker = new Baker();
  const matrix = new Float32Array(16);
  for (let y = 0; y < CUT_TILES; y++) {
    for (let x = 0; x < CUT_TILES; x++) {
      const at = patchIndex(x, y);
      for (const { sprite, chance } of flavoursOf(patch.tiles[at]!)) {
        if (random.next() >= chance * density) continue;
        const [across, down] = [random.between(0.15, 0.85), random.between(0.15, 0.85)];
        const edge = (first: number): number => lerp(bed[first]!, bed[first + 1]!, across);
        const size = random.between(0.8, 1.2);
        mat4.fromTranslation(matrix, [
          (x + across) * TILE_SIZE,
          -(y + down) * TILE_SIZE,
          lerp(edge(at), edge(at + PATCH_SIDE), down),
        ]);
        mat4.scale(matrix, mat4.rotateZ(matrix, matrix, random.next() * FULL_TURN), [size, size, size]);
        sprite.emit(baker, matrix);
      }
    }
  }
  return baker.finish();
}
