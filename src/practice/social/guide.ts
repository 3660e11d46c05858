import type { Point } from "../../base/geometry.ts";
import { GUIDE_NAME, MAP_SIGNS, PERSON, STORY } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import { Walker } from "../game/objects/walker.ts";
import { Item } from "../items/item.ts";
import { Character } from "../players/character.ts";
import type { Player } from "../players/player.ts";
import { LOOKS_OF } from "../players/roster.ts";
import { approach } from "../work/activities.ts";
import { voiceOf } from "./chat.ts";
import { type Neighbour, presentNeighbour } from "./neighbour.ts";
import type { Village } from "./village.ts";

const SECRET = "embers";
const THINKING_MILLISECONDS = 700;
const WAVING_MILLISECONDS = 1500;

/** The first whose pattern fits a line is her reply. */
const REPLIES: readonly (readonly [RegExp, string])[] = [
  [/\b(hello|hi|hail|hey|morning|evening)\b/i, "Well met, kinsfolk."],
  [/\b(boar|fight|hunt)/i, "Open its guard before you swing, and close your own before it charges twice."],
  [/\b(food|eat|hungry)/i, "Blueberries for wits, meat for arms. Vary your fare, or you will tire of it."],
  [/\b(secret|kin)\b/i, `My hearth secret is "${SECRET}". Choose your own in the kin window.`],
  [/\bthank/i, "It is nothing. Bring wood when you come by."],
];

/** The villager who gives advice, and says yes to everything, so that one player alone has somebody to ask. */
export class Guide implements Neighbour {
  readonly character: Character;
  readonly body: Walker;
  readonly #say: (line: string) => void;

  constructor(
    private readonly game: Game,
    village: Village,
    position: Point,
  ) {
    this.character = new Character(game.roster.newId(), GUIDE_NAME, LOOKS_OF.female.at(-1)!);
    this.character.secret = SECRET;
    for (const kind of ["cloak", "wreath"] as const) this.character.worn.add(new Item(kind));
    this.body = new Walker(game.realm, this.character.figure, position, Math.PI / 3);
    this.body.showIcon(MAP_SIGNS.villager.name);
    this.#say = voiceOf(game, this);
    game.register.add("guide", this.body);
    presentNeighbour(this, (player) => [
      { label: "Talk", choose: () => approach(player, this.body, () => this.#talk(player)) },
      ...(village.has(player.character) ? [] : [{ label: "Join the village", choose: () => village.admit(player) }]),
    ]);
  }

  ask(_question: string, agreed: () => void): void {
    agreed();
  }

  /** Replies to a private line. */
  answer(player: Player, line: string): void {
    this.ponder(player, line, (reply) => player.kin.whispers.hear(this.character, reply));
  }

  ponder(player: Player, line: string, reply: (text: string) => void): void {
    this.game.clock.after(THINKING_MILLISECONDS, () => {
      if (!player.disposed) reply(REPLIES.find(([pattern]) => pattern.test(line))?.[1] ?? adviceFor(player.character));
    });
  }

  #talk(player: Player): void {
    const { character } = player;
    const greeting = character.timesDone("talk") === 0 ? `Welcome, ${character.shownName}! ` : "";
    this.body.face(player.body.position);
    this.game.clock.after(WAVING_MILLISECONDS, this.body.hold(PERSON.poses.waving));
    player.did("talk");
    this.#say(greeting + adviceFor(character));
  }
}

function adviceFor(character: Character): string {
  const { text, steps = [] } = STORY[character.questsEnded.length] ?? {};
  const step = steps.find(({ deed }) => character.timesDone(deed) === 0);
  if (!step) return "You know all that I know. The island is yours.";
  return (step === steps[0] ? text : step.hint) ?? `${step.text}, and then we shall see.`;
}
