import { mat4 } from "gl-matrix";
import type { Ring } from "../../../game/world/footprint.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import { Reader } from "../../../protocol/values/index.ts";
import { boxRing, readSentFootprint } from "../../../resources/sent-footprint.ts";
import { NO_MESH, type Piece } from "../../drawing/piece.ts";
import type { Material } from "../../materials/read-material.ts";
import { Memo } from "../../memo.ts";
import { Group, stillSprite } from "../compose.ts";
import type { SpriteLoader } from "../loader.ts";
import type { SpriteMaker } from "../sprite.ts";
import { alongEdges } from "../stance.ts";
import { groundUnder, PANEL, wallSprite } from "../walls.ts";
import { anyVersionOf, type ServedSprite } from "./counterpart.ts";

const RIBBON_HEIGHT = 3;
/** A building site no larger than this has only its sign. */
const LARGEST_UNFENCED = 2 * TILE_SIZE;
const COLOUR_BITS = 3;
const BOTH_SIDES: Material = { twoSided: true };

const ribbons = new Memo<Piece>();

/** A ribbon along the rings, and a pole at each corner. */
function enclosure(
  { library }: SpriteLoader,
  rings: readonly Ring[],
  pole: SpriteMaker,
  ...materials: Material[]
): SpriteMaker {
  const look = library.look(...materials, BOTH_SIDES);
  const piece = ribbons.get([look], () => ({ shape: PANEL, look, order: 0 }));
  const wall = { piece, part: NO_MESH, rings: rings.map(alongEdges), height: RIBBON_HEIGHT };
  return (making) => {
    const post = pole({ ...making, previous: undefined });
    const placement = new Float32Array(16);
    const posts = stillSprite(post.bounds, (sink, matrix) => {
      for (const corner of rings.flat()) {
        post.emit(sink, mat4.fromTranslation(placement, groundUnder(making.site, matrix, corner)) as Float32Array);
      }
    });
    return new Group([wallSprite(wall, making.site), posts]);
  };
}

/** `gfx/terobjs/consobj`. Its data begins with the footprint of what is being built. */
export const loadBuildingSite: ServedSprite = async (loader, resource, data) => {
  const rings = data.length === 0 ? [] : readSentFootprint(new Reader(data));
  const extent = (axis: "x" | "y"): number => {
    const along = rings.flat().map((corner) => corner[axis]);
    return along.reduce((a, b) => Math.max(a, b), 0) - along.reduce((a, b) => Math.min(a, b), 0);
  };
  const makeSign = await loader.loadLinked(anyVersionOf("gfx/terobjs/sign"));
  if (Math.max(extent("x"), extent("y")) <= LARGEST_UNFENCED) return makeSign;
  const [pole, ribbon] = await Promise.all([
    loader.repeated(rings.flat().length).loadLinked(anyVersionOf("gfx/terobjs/arch/conspole")),
    loader.library.material(resource, resource.require("mat2")),
  ]);
  const makeFence = enclosure(loader, rings, pole, ribbon);
  return (making) => new Group([makeSign(making), makeFence(making)]);
};

/** Flags that choose its colour, an extent in tiles, and its left, top, right and bottom as shares of that. */
export const loadBarterArea: ServedSprite = async (loader, resource, data) => {
  const { library } = loader;
  const reader = new Reader(data.length > 0 ? data : Uint8Array.of(0, 1, -127, -127, 127, 127));
  const [flags, extent] = [reader.uint8(), reader.uint8() * TILE_SIZE];
  const corner = () => ({ x: reader.snorm(8) * extent, y: reader.snorm(8) * extent });
  const ring = boxRing(corner(), corner());
  const [under, string, pole] = await Promise.all([
    library.material(resource, resource.require("mat2", flags & COLOUR_BITS)),
    loader.resource(anyVersionOf("gfx/terobjs/barterarea-string")),
    loader.resource(anyVersionOf("gfx/terobjs/arch/marketpole")),
  ]);
  const [ribbon, makePole] = await Promise.all([
    library.material(string, string.require("mat2")),
    loader.dressed({ under }).repeated(ring.length).load(pole),
  ]);
  return enclosure(loader, [ring], makePole, under, ribbon);
};
