import { mat4 } from "gl-matrix";
import { NO_DATA } from "../../../protocol/objects/index.ts";
import { HAS_DATA } from "../../../protocol/objects/layout.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import { Reader } from "../../../protocol/values/index.ts";
import type { Resource } from "../../../resources/resource.ts";
import type { Material } from "../../materials/read-material.ts";
import { Group, NOTHING, Placed } from "../compose.ts";
import type { SpriteLoader } from "../loader.ts";
import { loadModel } from "../model.ts";
import { spriteOfPieces } from "../parts.ts";
import type { Sprite } from "../sprite.ts";
import type { ServedSprite } from "./counterpart.ts";

/** The mesh that the icon is put on, the material beneath it, and the bone offset that a host may have for it. */
const Decal = { mesh: 0, material: 16, point: "decal" } as const;
const CUT_OUT: Material = { clips: true };

/** An item's icon on a parchment. The data is its offset in tiles, and the item's resource id. */
export const loadDecal: ServedSprite = async (loader, resource, data) => {
  const reader = new Reader(data);
  const [x, y] = reader.atEnd ? [0, 0] : [reader.float16() * TILE_SIZE, reader.float16() * TILE_SIZE];
  const offset = new Float32Array(mat4.fromTranslation(mat4.create(), [x, -y, 0]));
  const [makeBacking, icon] = await Promise.all([
    loadModel(loader, resource, NO_DATA),
    reader.atEnd ? NOTHING : loadIcon(loader, resource, reader.uint16() & ~HAS_DATA),
  ]);
  return (making) =>
    new Placed(new Group([makeBacking(making), icon]), () => making.site.points.matrixOf(Decal.point) ?? offset);
};

async function loadIcon(loader: SpriteLoader, decal: Resource, itemId: number): Promise<Sprite> {
  const { library } = loader;
  const image = (await loader.resource(itemId)).first("image");
  if (!image) return NOTHING;
  const materials = await Promise.all([
    library.material(decal, decal.require("mat2", Decal.material)),
    library.decoded.painted(image),
  ]);
  const look = library.look(...materials, CUT_OUT);
  return spriteOfPieces([library.decoded.meshes.get(decal, decal.require("mesh", Decal.mesh), look, { order: 1 })]);
}
