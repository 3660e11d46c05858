import { mat4 } from "gl-matrix";
import { FULL_TURN } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import { USUAL_SWAY } from "../../../game/world/served-attributes.ts";
import type { MeshLayer } from "../../../resources/layers/mesh.ts";
import { readSettings, resourceAt } from "../../../resources/layers/named-arguments.ts";
import type { Resource } from "../../../resources/resource.ts";
import { Group, pointsOf } from "../compose.ts";
import type { SpriteLoader } from "../loader.ts";
import { gaussian, swarmSprite } from "../particles.ts";
import { loadLink, loadPiece, spriteOfPieces } from "../parts.ts";
import { NO_POINTS, type Sprite } from "../sprite.ts";
import { type ServedSprite, spriteEntryOf } from "./counterpart.ts";

/** Radians: the deviation of a trunk from upright. */
const TILT = Math.PI / 64;
const AUTUMN = 2;
/** Smaller trees keep their leaves. */
const LEAST_SHEDDING_SIZE = 0.75;
const Leaf = { kinds: 3, ofEachKind: 2, speed: 7, size: 1 } as const;

/**
 * `lib/tree`. The data is a byte with the season plus one above a mask of hidden parts, and then a size in percent. An
 * id has four nibbles, lowest first: the part's number, its group of seasonal materials, a mask of its seasons, and a
 * mask of its levels of detail.
 */
export const loadTree: ServedSprite = async (loader, resource, [state = 0, percent = 100]) => {
  const season = (state >> 4) - 1;
  const size = percent / 100;
  const nibble = (id: number, place: number): number => (Math.max(0, id) >> (4 * place)) & 15;
  const allows = (mask: number, bit: number): boolean => mask === 0 || bit < 0 || (mask & (1 << bit)) !== 0;
  const shows = ({ id }: { id: number }): boolean =>
    (((state & 15) << 1) & (1 << nibble(id, 0))) === 0 && allows(nibble(id, 2), season) && allows(nibble(id, 3), 0);
  const materialOf = ({ id, materialId }: MeshLayer): number =>
    season < 0 || nibble(id, 1) === 0 ? materialId : (resource.find("mat2", 4 * nibble(id, 1) + season)?.id ?? -1);
  const meshes = resource.all("mesh").filter((mesh) => shows(mesh) && materialOf(mesh) >= 0);
  const sheds = season === AUTUMN && size >= LEAST_SHEDDING_SIZE;
  const [pieces, links, leaves] = await Promise.all([
    Promise.all(meshes.map((mesh) => loadPiece(loader, resource, mesh, { materialId: materialOf(mesh) }))),
    Promise.all(resource.all("rlink").flatMap((layer) => (shows(layer) ? loadLink(loader, resource, layer.link) : []))),
    sheds ? loadLeaves(loader, resource).catch((error) => loader.library.report(resource.name, error) ?? []) : [],
  ]);
  const points = pointsOf(resource, NO_POINTS);
  const wood = { ...spriteOfPieces(pieces), points };
  return ({ site, aged }) => {
    const random = new Random(site.seed);
    const towards = random.next() * FULL_TURN;
    const posture = new Float32Array(16);
    mat4.fromRotation(posture, gaussian(random) * TILT, [Math.sin(towards), Math.cos(towards), 0]);
    mat4.scale(posture, posture, [size, size, size]);
    const falling = site.detail.treeEffects && random.next() < 0.5 ? leaves : [];
    const linked = links.map((make) => make({ site, aged, host: points }));
    return new Group([wood, ...linked, ...falling], { posture, sway: USUAL_SWAY });
  };
};

/** The entry's `leaves` names the material of the mesh that they fall from, and a resource with materials for them. */
function loadLeaves(loader: SpriteLoader, tree: Resource): Promise<Sprite[]> {
  const { library } = loader;
  return library.leaves.get([tree], async () => {
    const [, args] = readSettings(spriteEntryOf(tree)?.args.values ?? []).find(([name]) => name === "leaves") ?? [];
    const crown = args && tree.all("mesh").findLast(({ materialId }) => materialId === args.integer(0));
    const ref = args && resourceAt(args.values, 1)?.[0];
    if (!crown || !ref) return [];
    const [source, { shape, bounds }] = await Promise.all([loader.resource(ref), loadPiece(loader, tree, crown)]);
    const { position } = shape.attributes;
    const layers = source.all("mat2").slice(0, Leaf.kinds);
    const materials = await Promise.all(layers.map((layer) => library.material(source, layer)));
    return materials.map((material, kind) =>
      swarmSprite({
        ...{ count: Leaf.ofEachKind, size: Leaf.size, fading: 16, wind: 1 },
        life: bounds.max.z / Leaf.speed + kind,
        look: library.look(material),
        launch(random) {
          const at = 3 * ((random.below(position.length) + 17 * kind) % (position.length / 3));
          return [
            [position[at]!, position[at + 1]!, position[at + 2]!],
            [0, 0, -Leaf.speed],
          ];
        },
      }),
    );
  });
}
