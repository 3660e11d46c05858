import { clamp, FULL_TURN } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import { Args } from "../../../protocol/values/index.ts";
import type { MeshLayer } from "../../../resources/layers/mesh.ts";
import { resourceAt } from "../../../resources/layers/named-arguments.ts";
import type { Resource } from "../../../resources/resource.ts";
import { lineageOf } from "../../../resources/served.ts";
import { Group, Placed } from "../compose.ts";
import type { SpriteLoader } from "../loader.ts";
import { gaussian } from "../particles.ts";
import { loadLink, loadPiece, spriteOfPieces } from "../parts.ts";
import { ALONE, type Site, type Sprite, type SpriteMaker } from "../sprite.ts";
import { LEANING } from "../stance.ts";
import { type ServedLink, type ServedSprite, spriteEntryOf } from "./counterpart.ts";

/** Arrangements of one kind of plant. A field shares them, and this many hide that it does. */
const LAYOUTS = 23;
/** The densest real crop has 16 sprouts to a tile. */
const MAX_COPIES = 64;
/** For older crops, whose count is in their Java. */
const USUAL_COUNT = { field: 5, trellis: 2 } as const;
const MESH_IDS_TO_A_STAGE = 10;
/** World units from the middle within which a lone sprout stands. */
const LONE_REACH = 2.2;

interface Planting {
  readonly variants: readonly SpriteMaker[];
  count(random: Random): number;
  /** Where a copy stands, in its object's space. */
  spot(random: Random, index: number, count: number): readonly [x: number, y: number];
  /** The percentage of the copies that the player wants drawn. */
  share(site: Site): number;
}

function scatter({ variants, count, spot, share }: Planting): SpriteMaker {
  if (variants.length === 0) throw new Error("it has nothing to show at this stage");
  const layouts = new Map<string, Sprite>();
  return ({ site }) => {
    const layout = (site.seed >>> 0) % LAYOUTS;
    const key = `${layout} ${share(site)}`;
    const known = layouts.get(key);
    if (known) return known;
    const random = new Random(layout);
    const copies = clamp(Math.ceil((count(random) * share(site)) / 100) || 1, 1, MAX_COPIES);
    const parts = Array.from({ length: copies }, (_, index) =>
      Placed.at(random.pick(variants)(ALONE), ...spot(random, index, copies), 0, random.next() * FULL_TURN),
    );
    const made = new Group(parts, { stance: LEANING });
    if (!made.animated) layouts.set(key, made);
    return made;
  };
}

/** `least` to `most` copies, normally distributed round the origin. */
function clump(variants: readonly SpriteMaker[], least: number, most: number, deviation: number): SpriteMaker {
  return scatter({
    variants,
    count: (random) => least + random.below(most - least + 1),
    spot: (random) => [gaussian(random) * deviation, gaussian(random) * deviation],
    share: ({ detail }) => detail.forage,
  });
}

async function loadMesh(loader: SpriteLoader, resource: Resource, mesh: MeshLayer): Promise<SpriteMaker> {
  const sprite = spriteOfPieces([await loadPiece(loader, resource, mesh)]);
  return () => sprite;
}

function meshesOf(resource: Resource): MeshLayer[] {
  return resource.all("mesh").filter(({ materialId }) => materialId >= 0);
}

/** `lib/plants`. The data is the stage, and the entry's argument the number of sprouts. */
export const loadCrop: ServedSprite = async (loader, resource, [stage = 0]) => {
  const { className = "", args = new Args([]) } = spriteEntryOf(resource) ?? {};
  const inRow = lineageOf(resource, className).some((name) => name.endsWith("TrellisPlant"));
  const meshes = meshesOf(resource).filter(({ id }) => Math.trunc(id / MESH_IDS_TO_A_STAGE) === stage);
  const sprouts = args.integer(0, inRow ? USUAL_COUNT.trellis : USUAL_COUNT.field);
  return scatter({
    variants: await Promise.all(meshes.map((mesh) => loadMesh(loader, resource, mesh))),
    count: () => sprouts,
    spot(random, index, count) {
      if (inRow) return [0, ((index + 0.5) / count - 0.5) * TILE_SIZE];
      const reach = count > 1 ? TILE_SIZE / 2 : LONE_REACH;
      return [random.between(-reach, reach), random.between(-reach, reach)];
    },
    share: ({ detail }) => detail.crops,
  });
};

/** `lib/gplant`. The meshes and links that share an id are one variant. */
export const loadHerb: ServedSprite = async (loader, resource) => {
  const args = spriteEntryOf(resource)?.args ?? new Args([]);
  const parts = await Promise.all([
    ...meshesOf(resource).map(async (mesh) => ({ id: mesh.id, make: await loadMesh(loader, resource, mesh) })),
    ...resource
      .all("rlink")
      .map(async ({ id, link }) => ({ id, make: await loadLink(loader.repeated(MAX_COPIES), resource, link) })),
  ]);
  const variants = [...new Set(parts.map(({ id }) => id))].map(
    (variant): SpriteMaker =>
      (making) =>
        new Group(parts.flatMap(({ id, make }) => (id === variant ? make(making) : []))),
  );
  return clump(variants, args.integer(0, 1), args.integer(1, 3), args.real(2, 2));
};

/** The data is its stage, from 0 to 2. Each has twice the vines of the last. */
export const loadVine: ServedSprite = async (loader, resource, [stage = 2]) => {
  const least = 3 * 2 ** Math.min(stage, 2);
  const variants = await Promise.all(meshesOf(resource).map((mesh) => loadMesh(loader, resource, mesh)));
  return clump(variants, least, 2 * least - 1, 3);
};

/** After the fruit's resource come the least and the most that lie there, and how far they spread. */
export const linkFallenFruit: ServedLink = async (loader, { args }) => {
  const [fruit, next] = resourceAt(args.values, 0) ?? [];
  if (!fruit) throw new Error("its fallen fruit has no resource");
  const numbers = args.from(next ?? 0);
  return clump(
    [await loader.repeated(MAX_COPIES).loadLinked(fruit)],
    numbers.integer(0),
    numbers.integer(1),
    numbers.real(2),
  );
};
