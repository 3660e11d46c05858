import type { Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { lastPassing } from "../../base/ways.ts";
import { tileOf } from "../../protocol/units.ts";
import { isWater, PERSON } from "../art/catalogue/index.ts";
import type { Fixture } from "../game/objects/fixture.ts";
import type { Item } from "../items/item.ts";
import type { Player } from "../players/player.ts";
import { approach, spotAt, walkUpTo, work } from "./activities.ts";

const SIP = { litres: 0.25, stamina: 0.15, seconds: 0.6 };
const WELL_SECONDS = 1.5;
/** With less stamina than this, one who is sipping drinks. */
const TIRED = 0.7;

function fullSkin({ inventory }: Player): Item | undefined {
  return inventory.all("waterskin").find(({ litres }) => litres > 0);
}

function sip(player: Player, skin: Item): void {
  skin.litres = Math.max(0, skin.litres - SIP.litres);
  skin.changed();
  player.sound("splash");
  player.character.sheet.stamina += SIP.stamina;
  player.did("drink");
}

/** Drinks until the stamina is back or the skin is empty. */
export function drink(player: Player, skin = fullSkin(player)): void {
  if (!skin) {
    player.refuse("You have nothing to drink. Fill a waterskin at a well.");
    return;
  }
  work(player, player.start("activity"), SIP.seconds, PERSON.poses.drinking, () => {
    if (skin.litres === 0 || !player.inventory.widgets.has(skin)) return;
    sip(player, skin);
    if (skin.litres > 0 && player.character.sheet.stamina < 1) drink(player, skin);
  });
}

export function sipWhenTired(player: Player): Cancel {
  return player.onSecond(() => {
    const skin = player.character.sheet.stamina < TIRED && fullSkin(player);
    if (skin) sip(player, skin);
  });
}

function fill(player: Player): void {
  const skins = player.inventory.all("waterskin");
  for (const skin of skins) {
    skin.litres = skin.type.litres ?? 0;
    skin.changed();
  }
  if (skins.length > 0) player.notify("Your waterskin is full.");
  else player.refuse("You have nothing to fill.");
}

export function fillAtShore(player: Player, water: Point): void {
  const { terrain } = player.game;
  const shore = lastPassing(player.body.position, water, (point) => terrain.isGround(point));
  const { x, y } = tileOf(water);
  if (isWater(terrain.land.tileAt(x, y))) walkUpTo(player, spotAt(shore), () => fill(player));
}

export function enableWell(well: Fixture): void {
  const fillHere = (player: Player): void => approach(player, well, () => fill(player));
  const drinkHere = (player: Player): void =>
    approach(player, well, (activity) =>
      work(player, activity, WELL_SECONDS, PERSON.poses.drinking, () => {
        player.character.sheet.stamina = 1;
        player.sound("splash");
        player.did("drink");
      }),
    );
  well.useItem = fillHere;
  well.use = (player) =>
    player.offer([
      { label: "Drink", choose: () => drinkHere(player) },
      { label: "Fill waterskin", choose: () => fillHere(player) },
    ]);
}
