import { every } from "../../base/clock.ts";
import { FALLING_SECONDS, fallingOf, PERSON, stateOf, THINGS } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import { Entity } from "../game/objects/entity.ts";
import type { Fixture } from "../game/objects/fixture.ts";
import { NO_ROOM } from "../items/inventory.ts";
import { Item } from "../items/item.ts";
import type { Player } from "../players/player.ts";
import type { Choice } from "../players/radial-menu.ts";
import { approach, work } from "./activities.ts";
import { sprout } from "./harvesting.ts";

/** Stamina is a share of the meter. */
const FELLING = { seconds: 4, stamina: 0.25 };
const SPLITTING = { seconds: 1, stamina: 0.05 };
const STROKE_MILLISECONDS = 950;
const PIECES_IN_A_LOG = 3;
/** From the stump to the middle of the first log, and on to each next one. */
const FIRST_LOG = 18;
const LOG_SPACING = 24;
const STUMP_MILLISECONDS = 60_000;
/** Trees grow back for ever, so their logs must not last for ever. */
const ROT_MILLISECONDS = 10 * 60_000;
const SAPLING_STEPS = 10;

/** Works at a thing with the wielded axe, if the player has the skill and the strength. */
function hew(player: Player, fixture: Fixture, { seconds, stamina }: typeof FELLING, done: () => void): void {
  const { sheet, worn } = player.character;
  const ready = (): Item | undefined => {
    const axe = worn.items.find(({ kind }) => kind === "axe");
    if (!axe) player.refuse("You need an axe in your hand. Right-click one and choose Wield.");
    else if (sheet.stamina < stamina) player.refuse("You are too tired. Drink some water.");
    else return axe;
    return undefined;
  };
  if (!player.needs("lumberjacking") || !ready()) return;
  approach(player, fixture, (activity) => {
    activity.own(every(player.game.clock, STROKE_MILLISECONDS, () => player.sound("chop")));
    work(player, activity, seconds, PERSON.poses.chopping, () => {
      const axe = ready();
      if (!axe) return;
      sheet.stamina -= stamina;
      player.inventory.wearDown(axe);
      done();
    });
  });
}

export function fellingChoice(player: Player, tree: Fixture, logs: number): Choice {
  const chop = (): void =>
    hew(player, tree, FELLING, () => {
      fell(player.game, tree, player.body.angle, logs);
      player.did("fell");
    });
  return { label: "Chop", choose: () => (tree.grown < 1 ? player.refuse("It is only a sapling.") : chop()) };
}

/** The tree falls towards `angle` and becomes logs. Its stump grows into a tree again. */
function fell(game: Game, tree: Fixture, angle: number, logs: number): void {
  const { thing } = tree;
  const { position } = thing;
  tree.dispose();
  const stump = game.place({ kind: "stump", position, angle, shape: 0 });
  const falling = new Entity(game.realm, position, angle);
  falling.showSprite(fallingOf(thing.kind), stateOf(thing.shape));

  game.clock.after(1000 * FALLING_SECONDS, () => {
    falling.dispose();
    for (let index = 0; index < logs; index++) {
      const away = FIRST_LOG + LOG_SPACING * index;
      const lying = { x: position.x + away * Math.cos(angle), y: position.y + away * Math.sin(angle) };
      const spot = game.terrain.isFree(lying) ? lying : game.terrain.freeSpot(position, away, game.random);
      const log = game.place({ kind: "log", position: spot, angle, shape: 0 });
      log.own(game.clock.after(ROT_MILLISECONDS, () => log.dispose()));
    }
  });
  game.clock.after(STUMP_MILLISECONDS, () => {
    stump.dispose();
    const young = game.place(thing);
    if (THINGS[thing.kind].library === "tree") sprout(game, young, SAPLING_STEPS);
  });
}

/** Either choice goes on until the log is used up. */
export function splittingChoices(player: Player, log: Fixture): Choice[] {
  function split(kind: "board" | "block"): void {
    if (!player.inventory.hasRoom(kind)) {
      player.refuse(NO_ROOM);
      return;
    }
    hew(player, log, SPLITTING, () => {
      player.inventory.give(new Item(kind, log.quality));
      player.did("split", kind);
      if (++log.taken < PIECES_IN_A_LOG) split(kind);
      else log.dispose();
    });
  }
  return [
    { label: "Make boards", choose: () => split("board") },
    { label: "Chop into blocks", choose: () => split("block") },
  ];
}
