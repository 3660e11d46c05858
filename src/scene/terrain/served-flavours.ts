import { FULL_TURN } from "../../base/geometry.ts";
import type { Value } from "../../protocol/values/index.ts";
import { NamedArguments } from "../../resources/layers/named-arguments.ts";
import type { Resource } from "../../resources/resource.ts";
import { ServedRegistry } from "../../resources/served.ts";
import type { Piece } from "../drawing/piece.ts";
import type { Library } from "../library.ts";
import type { BuiltCut } from "./cut.ts";
import { CUT_TILES, PATCH_SIDE, patchIndex } from "./patch.ts";
import { type Rib, Strips } from "./strips.ts";
import { type Place, placeOf } from "./surface.ts";

/** What a flavour adds to one cut, in the cut's own space. */
export interface Decoration {
  readonly pieces?: readonly Piece[];
  /** Where mist rises. */
  readonly sprays?: readonly Place[];
}

/** Decorates the squares of one type of tile. */
export type Decorator = (cut: BuiltCut, tile: number) => Decoration;

/** `lists` are the arguments of the code's entry, and then those of the tileset, which win. */
type DecoratorLoader = (
  library: Library,
  resource: Resource,
  lists: readonly (readonly Value[])[],
) => Promise<Decorator>;

const ROLL_SIDES = 6;
/** Water sprays where its fall slackens by this many world units from one tile to the next. */
const SPRAY_BEND = 10;

/** A roll of turf or snow along the brinks of cliffs. */
const ridgeEdge: DecoratorLoader = async (library, resource, lists) => {
  const settings = lists.map((list) => NamedArguments.parse(list, "res"));
  const number = (name: string, fallback: number): number =>
    settings.reduce((value, named) => named.real(name, value), fallback);
  const [radius, outward, upward] = [number("r", 1.25), number("x", -0.12), number("z", -0.12)];
  const ref = settings.findLast((named) => named.resource("res"))?.resource("res");
  const source = ref ? await library.load(ref) : resource;
  const look = library.look(await library.material(source, source.require("mat2")));

  return ({ faces }, tile) => {
    const brinks = faces.find((face) => face.tile === tile)?.brinks ?? [];
    const strips = new Strips();
    for (let at = 0; at < brinks.length; at += 6) {
      const [east, north] = [brinks[at + 3]! - brinks[at]!, brinks[at + 4]! - brinks[at + 1]!];
      const length = Math.hypot(east, north) || 1;
      // Each stretch runs on a little, which closes the bends.
      const ring = (end: 0 | 1): Rib => {
        const [x, y, z] = brinks.slice(at + 3 * end, at + 3 * end + 3);
        const along = ((end - 0.5) * radius) / length;
        const places = Array.from({ length: ROLL_SIDES + 1 }, (_, side): Place => {
          const angle = (FULL_TURN * side) / ROLL_SIDES;
          const out = (radius * Math.cos(angle) + outward) / length;
          return [
            x! + north * out + east * along,
            y! - east * out + north * along,
            z! + radius * Math.sin(angle) + upward,
          ];
        });
        return { places, u: end, v: 1 };
      };
      strips.add(ring(0), ring(1));
    }
    return brinks.length > 0 ? { pieces: [{ look, order: 0, shape: strips.finish() }] } : {};
  };
};

/** Mist at the foot of rapids and falls. */
const waterSpray: Decorator = ({ patch: { tiles }, surface: { heights } }, tile) => {
  const sprays: Place[] = [];
  for (let y = 0; y < CUT_TILES; y++) {
    for (let at = patchIndex(0, y); at < patchIndex(CUT_TILES, y); at++) {
      const bends = (step: number): boolean =>
        tiles[at - step] === tile && heights[at - step]! + heights[at + step]! - 2 * heights[at]! > SPRAY_BEND;
      if (tiles[at] === tile && (bends(1) || bends(PATCH_SIDE))) sprays.push(placeOf(at, heights[at]!));
    }
  }
  return { sprays };
};

export const SERVED_FLAVOURS = new ServedRegistry<DecoratorLoader>("flavor", [
  {
    names: ["gfx/tiles/flavor/ridge-edge"],
    classes: ["haven.res.gfx.tiles.flavor.ridge_edge.RidgeEdge$Fac"],
    native: ridgeEdge,
  },
  {
    names: ["gfx/tiles/flavor/wspray"],
    classes: ["haven.res.gfx.tiles.flavor.wspray.WaterSpray"],
    native: async () => waterSpray,
  },
]);
