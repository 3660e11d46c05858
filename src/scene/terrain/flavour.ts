import { mat4 } from "gl-matrix";
import { FULL_TURN } from "../../base/geometry.ts";
import { Priority } from "../../base/pending.ts";
import { Random } from "../../base/random.ts";
import { NO_DATA } from "../../protocol/objects/index.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { flavoursOf } from "../../resources/flavours.ts";
import { Baker } from "../drawing/baker.ts";
import type { Piece } from "../drawing/piece.ts";
import type { Library } from "../library.ts";
import { loadSprite } from "../sprites/loader.ts";
import { ALONE, type Sprite } from "../sprites/sprite.ts";
import type { BuiltCut } from "./cut.ts";
import { CUT_TILES, patchIndex, sample } from "./patch.ts";
import { type Decoration, type Decorator, SERVED_FLAVOURS } from "./served-flavours.ts";
import type { Tiling } from "./tilers.ts";

/** What a tileset adds to its ground. */
export interface Flavours {
  /** Grass, flowers, pebbles and the like, each with its chance for a tile. */
  readonly scattered: readonly { readonly sprite: Sprite; readonly chance: number }[];
  readonly decorators: readonly Decorator[];
}

/** Those that cannot be had are reported and left out, as are those that unknown code would place. */
export async function loadFlavours(library: Library, { resource: tileset, common }: Tiling): Promise<Flavours> {
  const loads = (tileset ? flavoursOf(tileset) : []).map(async ({ resource: ref, chance, args }) => {
    try {
      const resource = await library.load(ref, Priority.background);
      const entry = resource.first("codeentry")?.entries.get("flavor");
      const served = SERVED_FLAVOURS.find(resource);
      if (served) return { decorator: await served(library, resource, [entry?.args ?? [], args]) };
      if (entry) throw new Error("its code for decorating the ground is not known");
      return {
        scattered: { sprite: (await loadSprite(library, resource, NO_DATA, { under: common }))(ALONE), chance },
      };
    } catch (error) {
      return library.report(ref.name, error);
    }
  });
  const loaded = await Promise.all(loads);
  return {
    scattered: loaded.flatMap((flavour) => flavour?.scattered ?? []),
    decorators: loaded.flatMap((flavour) => flavour?.decorator ?? []),
  };
}

/** All the flavour objects of a cut whose flavours have loaded. They stand still, and cannot be clicked. */
export function decorate(cut: BuiltCut, density: number): Required<Decoration> {
  const decorations = [...cut.types].flatMap(([tile, { flavours }]) =>
    density > 0 ? flavours.value!.decorators.map((decorator) => decorator(cut, tile)) : [],
  );
  return {
    pieces: [...scatter(cut, density), ...decorations.flatMap(({ pieces = [] }) => pieces)],
    sprays: decorations.flatMap(({ sprays = [] }) => sprays),
  };
}

/** One piece for each look. Nothing grows on a square that a cliff runs through. */
function scatter({ patch, bed, surface, types }: BuiltCut, density: number): Piece[] {
  const random = new Random(~patch.seed);
  const baker = new Baker();
  const matrix = new Float32Array(16);
  for (let row = 0; row < CUT_TILES; row++) {
    for (let column = 0; column < CUT_TILES; column++) {
      const at = patchIndex(column, row);
      for (const { sprite, chance } of types.get(patch.tiles[at]!)!.flavours.value!.scattered) {
        if (random.next() >= chance * density || surface.broken.has(at)) continue;
        const [x, y] = [column + random.between(0.15, 0.85), row + random.between(0.15, 0.85)];
        const size = random.between(0.8, 1.2);
        mat4.fromTranslation(matrix, [x * TILE_SIZE, -y * TILE_SIZE, sample(bed, x, y)]);
        mat4.scale(matrix, mat4.rotateZ(matrix, matrix, random.next() * FULL_TURN), [size, size, size]);
        sprite.emit(baker, matrix);
      }
    }
  }
  return baker.finish();
}
