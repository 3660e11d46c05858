import { distance } from "../../base/geometry.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { Uid } from "../../protocol/values/index.ts";
import { ANIMALS, MAP_SIGNS, mapIconOf, QUARRIES, rowsOf, THINGS } from "../art/catalogue/index.ts";
import type { Player } from "../players/player.ts";

/** The icons that objects can have on the map. A client draws only those that it has been told of. */
const ICONS = [
  MAP_SIGNS.villager.name,
  ...Object.values(THINGS)
    .filter(({ mapped }) => mapped)
    .map(mapIconOf),
  ...Object.values(ANIMALS).map(({ base }) => mapIconOf({ name: base })),
];
/** The rest would crowd the map, so the player has to turn them on. */
const SHOWN = [MAP_SIGNS.villager.name, ...rowsOf(QUARRIES).map(([kind]) => mapIconOf({ name: ANIMALS[kind].base }))];
/** A landmark goes on the map from this near, which is well within sight. */
const MARKING_DISTANCE = 20 * TILE_SIZE;

/** Lists the map's icons for a client whose list is another, and marks the landmarks that the player comes by. */
export function enableMap(player: Player): void {
  const { screen, connection, game, body } = player;
  const icons = ICONS.map((name) => game.realm.resources.ref(name));
  const tag = icons.reduce((hash, { version }) => (31 * hash + version) & 0xffffff, 0);
  screen.tell("map-icons", tag);
  screen.on("map-icons", () =>
    screen.tell(
      "map-icons",
      tag,
      icons.flatMap(({ name, version }) => [name, version, Number(SHOWN.includes(name))]),
    ),
  );

  const marked = new Set<number>();
  player.onSecond(() => {
    for (const [entity, title] of game.landmarks) {
      if (marked.has(entity.id) || distance(entity.position, body.position) > MARKING_DISTANCE) continue;
      marked.add(entity.id);
      screen.tell("map-mark", entity.id, new Uid(BigInt(entity.id)), connection.bind(MAP_SIGNS.landmark.name), title);
    }
  });
}
