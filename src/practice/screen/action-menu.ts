import type { Args, Value } from "../../protocol/values/index.ts";
import {
  ACTIONS,
  type Action,
  BUFFS,
  BUILDINGS,
  CRAFTS,
  CURSORS,
  HELP,
  ITEMS,
  keyIn,
  listed,
  PERSON,
} from "../art/catalogue/index.ts";
import { Creature } from "../combat/creature.ts";
import { tip } from "../items/tooltip.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { pose } from "../work/activities.ts";
import { build, destroy } from "../work/building.ts";
import { openRecipe } from "../work/crafting.ts";
import { drink } from "../work/drinking.ts";
import { reap } from "../work/harvesting.ts";
import { inspect } from "../work/inspecting.ts";
import { chooseObject } from "./pointing.ts";

/** The bits of an entry of `fill`. */
const Entry = { present: 1, byId: 2, data: 4, fresh: 8, info: 16 } as const;
const EMOTE_SECONDS = { wave: 2, dance: 10 };

/** By a command's first word. `what` is its second. */
const COMMANDS: Readonly<Record<string, (player: Player, what: string) => void>> = {
  help: ({ screen, connection }) => screen.tell("showhelp", connection.bind(HELP.name)),
  drink: (player) => drink(player),
  destroy: (player) => chooseObject(player, CURSORS.destroy, (target) => destroy(player, target)),
  aggro: (player) =>
    chooseObject(player, CURSORS.attack, (target) =>
      target instanceof Creature ? player.combat.attack(target) : player.refuse("Only wild animals can be attacked."),
    ),
  inspect,
  reap,
  wave: (player) => pose(player, PERSON.poses.waving, EMOTE_SECONDS.wave),
  dance: (player) => pose(player, PERSON.poses.dancing, EMOTE_SECONDS.dance),
  craft: (player, what) => openRecipe(player, keyIn(CRAFTS, what)!),
  bp: (player, what) => build(player, keyIn(BUILDINGS, what)!),
};

/** A toggle's command is the name of its buff. */
const buffOf = ({ toggle, command }: Action) => (toggle ? keyIn(BUFFS, command?.[0] ?? "") : undefined);

export function perform(player: Player, action: Action | undefined): void {
  if (!action?.command || !player.needs(action.skill)) return;
  const { sheet } = player.character;
  const buff = buffOf(action);
  const [verb = "", what = ""] = action.command;
  if (!buff) {
    COMMANDS[verb]?.(player, what);
    return;
  }
  sheet.setBuff(buff, sheet.buffs.has(buff) ? 0 : Number.POSITIVE_INFINITY);
  player.notify(`${BUFFS[buff].title} is now turned ${sheet.buffs.has(buff) ? "on" : "off"}.`);
}

/** Sends the actions that the player knows, and performs those that come from the menu or the console. */
export function enableMenu(player: Player): RemoteWidget {
  const { sheet } = player.character;
  const { bind } = player.connection;
  const menu = player.screen.add("scm", ["menu"]);
  /** With whether each is on. */
  const told = new Map<Action, boolean>();

  function entryOf(action: Action, on: boolean, fresh: boolean): Value[] {
    const { name, id, toggle, inputs } = action;
    const needs = inputs?.flatMap(([count, kind]) => [0, bind(ITEMS[kind].name), count]);
    const bits =
      (id ? Entry.byId : 0) | (toggle ? Entry.data : 0) | (fresh ? Entry.fresh : 0) | (needs ? Entry.info : 0);
    return [
      ...[Entry.present | bits, ...(id ? [id] : []), bind(name)],
      ...(toggle ? [Uint8Array.of(Number(on))] : []),
      ...(inputs && needs ? [[tip(player.connection, "inputs", `Needs ${listed(inputs)}`, ...needs)]] : []),
    ];
  }

  function fill(): void {
    const isLogin = told.size === 0;
    const entries = ACTIONS.flatMap((action) => {
      const buff = buffOf(action);
      const on = buff !== undefined && sheet.buffs.has(buff);
      // A client finds the pages by itself, as the parents of what is on them.
      if (!action.command || (action.skill && !sheet.skills.has(action.skill)) || told.get(action) === on) return [];
      const entry = entryOf(action, on, !isLogin && !told.has(action));
      told.set(action, on);
      return entry;
    });
    if (entries.length > 0) menu.tell("fill", ...entries);
  }

  const act = ({ values }: Args): void =>
    perform(
      player,
      ACTIONS.find(({ command }) => command?.every((word, index) => word === values[index])),
    );

  fill();
  player.own(sheet.on(["skills", "buffs"], fill));
  menu.on("act", act);
  player.screen.on("act", act);
  menu.on("use", (args) =>
    perform(
      player,
      ACTIONS.find(({ id }) => id === args.integer(0)),
    ),
  );
  return menu;
}
