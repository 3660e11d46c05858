import type { Point } from "../../base/geometry.ts";
import { allOf, chain, mapPending, type Pending } from "../../base/pending.ts";
import type { World } from "../../game/world/world.ts";
import { NO_DATA } from "../../protocol/objects/index.ts";
import { TILE_SIZE, tileOf } from "../../protocol/units.ts";
import type { ResourceKey } from "../../protocol/values/index.ts";
import { idOrName } from "../../protocol/values/index.ts";
import { flavoursOf } from "../../resources/flavours.ts";
import type { Resource } from "../../resources/resource.ts";
import { orSilence, type SpriteSetting, soundsOf } from "./sprite-sounds.ts";

/** The ground is heard this many tiles away, which is as far as it is drawn. */
const REACH_TILES = 60;
/** One tile in each square of this side stands for the rest. */
const STRIDE_TILES = 5;

interface GroundSound {
  readonly resource: Resource;
  /** That a tile has a source of it. */
  readonly chance: number;
}

/** The ambient sounds that tilesets scatter over themselves. They count by how many there would be, not one by one. */
export class GroundSounds {
  readonly #byTileset = new Map<number | string, Pending<GroundSound[]>>();

  constructor(
    private readonly world: World,
    private readonly load: SpriteSetting["load"],
  ) {}

  /** `hear` gets each sound near a place, with how many sources it has at some distance. */
  survey(centre: Point, hear: (resource: Resource, sources: number, distance: number) => void): void {
    const { map } = this.world;
    const middle = tileOf(centre);
    const first = (along: number): number => Math.ceil((along - REACH_TILES) / STRIDE_TILES) * STRIDE_TILES;
    for (let y = first(middle.y); y <= middle.y + REACH_TILES; y += STRIDE_TILES) {
      for (let x = first(middle.x); x <= middle.x + REACH_TILES; x += STRIDE_TILES) {
        const tileset = map.tileset(map.tile({ x, y }) ?? -1);
        for (const { resource, chance } of (tileset !== undefined && this.#soundsOf(tileset).value) || []) {
          hear(resource, chance * STRIDE_TILES ** 2, Math.hypot(x - middle.x, y - middle.y) * TILE_SIZE);
        }
      }
    }
  }

  #soundsOf(key: ResourceKey): Pending<GroundSound[]> {
    const name = idOrName(key);
    let sounds = this.#byTileset.get(name);
    if (!sounds) {
      sounds = chain(this.world.resources.load(key), (tileset) => {
        const setting = { load: this.load, groundTags: () => tileset.first("tileset2")?.tags ?? [] };
        const each = flavoursOf(tileset).map(({ resource: ref, chance }) =>
          mapPending(orSilence(chain(this.load(ref), (flavour) => soundsOf(flavour, NO_DATA, setting))), (found) =>
            found.flatMap(({ kind, resource }) => (kind === "ambient" ? { resource, chance } : [])),
          ),
        );
        return mapPending(allOf(each), (found) => found.flat());
      });
      this.#byTileset.set(name, sounds);
    }
    return sounds;
  }
}
