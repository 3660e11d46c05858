import {
  CREDO_COST,
  CREDOS,
  type CredoKind,
  EXPERIENCES,
  keyIn,
  rowsOf,
  SERVED,
  SKILLS,
} from "../art/catalogue/index.ts";
import { floatNumber } from "../game/features/numbers.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { BESIDE_PLAYER } from "../screen/windows.ts";

/** The id of the quest that a pursued credo sets. */
export const CREDO_QUEST = 100;
/** Learning points for first picking or making each kind of item. */
const DISCOVERY = { deeds: /^(pick|gather|craft|split):(?!berries)/, points: 20 };
/** Lets the tree fall before a window covers it. */
const EXPERIENCE_DELAY_MILLISECONDS = 2500;

export function award(player: Player, points: number): void {
  player.character.sheet.learning += points;
  floatNumber(player.body, points, "learning");
}

/** Takes the learning points, or tells the player that there are too few. */
export function afford(player: Player, cost: number): boolean {
  const { sheet } = player.character;
  if (cost > sheet.learning) {
    player.refuse(`That costs ${cost} learning points, and you have ${sheet.learning}. Study curiosities for more.`);
    return false;
  }
  sheet.learning -= cost;
  return true;
}

export function openSkills(player: Player, tabs: Record<"skills" | "credos" | "experiences", RemoteWidget>): void {
  const { sheet } = player.character;
  const tab = tabs.skills;

  function tell(): void {
    const list = (known: boolean) =>
      rowsOf(SKILLS).flatMap(([kind, { name, cost }]) =>
        sheet.skills.has(kind) === known ? [kind, player.connection.bind(name), cost] : [],
      );
    tab.tell("csk", ...list(true));
    tab.tell("nsk", ...list(false));
  }

  tell();
  player.own(sheet.on(["skills"], tell));
  tab.on("buy", (args) => {
    const kind = keyIn(SKILLS, args.string(0));
    if (!kind || sheet.skills.has(kind) || !afford(player, SKILLS[kind].cost)) return;
    sheet.skills.add(kind);
    sheet.changed("skills");
    player.notify(`You have learned ${SKILLS[kind].title}.`);
    player.did("learn", kind);
  });
  openCredos(player, tabs.credos);
  openExperiences(player, tabs.experiences);
}

function openCredos(player: Player, tab: RemoteWidget): void {
  const { character } = player;
  const { sheet } = character;
  const { bind } = player.connection;
  const levelOf = (kind: CredoKind): number => sheet.credos.get(kind) ?? 0;
  const isDone = (kind: CredoKind): boolean => levelOf(kind) === CREDOS[kind].levels.length;

  function tell(): void {
    const pursued = sheet.pursuit?.credo;
    const list = (done: boolean) =>
      rowsOf(CREDOS).flatMap(([kind, { name }]) =>
        kind !== pursued && isDone(kind) === done ? [kind, bind(name)] : [],
      );
    tab.tell("ccr", ...list(true));
    tab.tell("ncr", ...list(false));
    tab.tell("crcost", CREDO_COST);
    if (!pursued) {
      tab.tell("pcr");
      return;
    }
    const { name, levels } = CREDOS[pursued];
    tab.tell("pcr", pursued, bind(name), levelOf(pursued), levels.length, 0, 1, CREDO_QUEST);
  }

  tell();
  player.own(sheet.on(["credos"], tell));
  tab.on("crpursue", (args) => {
    const credo = keyIn(CREDOS, args.string(0));
    if (!credo || isDone(credo)) return;
    if (sheet.pursuit) return player.refuse("You can pursue only one credo at a time.");
    if (!afford(player, CREDO_COST)) return;
    pursue(player, credo);
    player.did("credo");
  });
}

/** Sets the quest for a credo's next level. With no credo, or none left of it, nothing is pursued. */
export function pursue({ character }: Player, credo: CredoKind | undefined): void {
  const { sheet } = character;
  const task = credo && CREDOS[credo].levels[sheet.credos.get(credo) ?? 0];
  sheet.pursuit = task && { credo, since: character.timesDone(task.deed) };
  sheet.changed("credos", "attributes");
}

function openExperiences(player: Player, tab: RemoteWidget): void {
  const { character, connection } = player;
  const { sheet } = character;

  function tell(): void {
    const gained = EXPERIENCES.filter(({ deed }) => sheet.experiences.has(deed));
    tab.tell(
      "exps",
      ...gained.flatMap(({ name, deed, points }) => [connection.bind(name), sheet.experiences.get(deed)!, points]),
    );
  }

  tell();
  player.onDeed((deed) => {
    if (character.timesDone(deed) > 1) return;
    if (DISCOVERY.deeds.test(deed)) award(player, DISCOVERY.points);
    const experience = EXPERIENCES.find((each) => each.deed === deed);
    if (!experience) return;
    const { name, points } = experience;
    sheet.experiences.set(deed, player.game.seconds);
    sheet.experience += points;
    tell();
    player.game.clock.after(EXPERIENCE_DELAY_MILLISECONDS, () => showExperience(player, name, points));
  });
}

function showExperience({ screen, connection }: Player, name: string, points: number): void {
  const id = connection.bind(name);
  if (connection.plain) screen.tell("showhelp", id);
  else {
    const window = screen.add(connection.typeOf(SERVED.experience), ["misc", BESIDE_PLAYER], id, points);
    window.on("close", () => window.dispose());
  }
}
