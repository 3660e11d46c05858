import type { Point } from "../../base/geometry.ts";
import type { GameObject } from "../../game/world/game-object.ts";
import { servedAttributesOf } from "../../game/world/served-attributes.ts";
import type { World } from "../../game/world/world.ts";
import type { ResourceData } from "../../protocol/objects/index.ts";
import { tileOf } from "../../protocol/units.ts";
import type { ResourceKey } from "../../protocol/values/index.ts";
import type { Library } from "../library.ts";
import type { Material } from "../materials/read-material.ts";
import { loadSprite } from "./loader.ts";
import type { SpriteMaker } from "./sprite.ts";

/** A sprite or an overlay as it looks on this object: in its variable materials, and as suits the ground under it. */
export async function loadDressed(
  library: Library,
  world: World,
  object: GameObject,
  { resource: key, data }: ResourceData<ResourceKey>,
): Promise<SpriteMaker> {
  const resource = await library.load(key);
  const varies = resource.all("mesh").some(({ properties }) => properties.has("vm")) || resource.first("rlink");
  const slots = varies ? await loadSlots(library, world, object) : [];
  const tags = resource.first("slink") ? await loadTags(library, world, object.position) : [];
  return loadSprite(library, resource, data, { slots, tags });
}

/** A material that cannot be had is reported, and leaves its meshes as they are. */
function loadSlots(library: Library, world: World, object: GameObject): Promise<(Material | undefined)[]> {
  const chosen = world.looks.of(object.id).materials;
  const loads = (servedAttributesOf(object, world.resources).materials ?? []).map(async (served, slot) => {
    const { resource: key, id = -1 } = chosen?.get(slot) ?? served;
    try {
      const resource = await library.load(key);
      return await library.material(resource, resource.require("mat2", id < 0 ? undefined : id));
    } catch (error) {
      return library.report(library.nameOf(key), error);
    }
  });
  return Promise.all(loads);
}

async function loadTags(library: Library, { map }: World, position: Point): Promise<readonly string[]> {
  const key = map.tileset(map.tile(tileOf(position)) ?? -1);
  const tileset = key === undefined ? undefined : await library.load(key).catch(() => undefined);
  return tileset?.first("tileset2")?.tags ?? [];
}
