import { clamp } from "../../base/geometry.ts";
import type { Args } from "../../protocol/values/index.ts";
import { CURSORS } from "../art/catalogue/index.ts";
import { avatarOf } from "../players/avatar.ts";
import type { Character } from "../players/character.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { chooseObject } from "../screen/pointing.ts";
import type { Neighbour } from "./neighbour.ts";
import { Whispers } from "./whispers.ts";

const Status = { remembered: -1, offline: 0, online: 1 } as const;
const GROUPS = 8;
/** For names and secrets. */
const MAX_TEXT_LENGTH = 40;
/** A client's notes on somebody are a few short values. */
const MAX_NOTES_BYTES = 4096;

/** What one character knows of another. */
export interface Acquaintance {
  readonly character: Character;
  name: string;
  group: number;
  kin: boolean;
  muted: boolean;
  notes?: Uint8Array;
}

function acquaint({ acquaintances }: Character, other: Character): Acquaintance {
  const known = acquaintances.get(other.id) ?? {
    character: other,
    name: other.shownName,
    group: 0,
    kin: false,
    muted: false,
  };
  acquaintances.set(other.id, known);
  return known;
}

const textIn = (args: Args, index: number): string => args.string(index).trim().slice(0, MAX_TEXT_LENGTH);

/** A player's kin window. */
export class Kin {
  readonly widget: RemoteWidget;
  readonly whispers: Whispers;
  readonly #listed = new Set<Acquaintance>();

  constructor(private readonly player: Player) {
    const { character, game } = player;
    const widget = player.screen.add("buddy", ["buddy"]);
    this.widget = widget;
    this.whispers = new Whispers(player);
    for (const known of character.acquaintances.values()) this.#tell(known);
    widget.tell("pname", character.shownName);
    widget.tell("pwd", character.secret);

    widget.on("pname", (args) => {
      character.shownName = textIn(args, 0) || character.name;
      widget.tell("pname", character.shownName);
    });
    widget.on("pwd", (args) => {
      character.secret = textIn(args, 0);
      widget.tell("pwd", character.secret);
    });
    widget.on("bypwd", (args) => {
      const secret = textIn(args, 0);
      const everybody = [...(game.village ? [game.village.guide.character] : []), ...game.roster.characters];
      const other = everybody.find((each) => secret !== "" && each !== character && each.secret === secret);
      if (other) this.#bond(other);
      else player.refuse("Nobody has that hearth secret.");
    });
    widget.on("ch", (args) => this.#inspect(character.acquaintances.get(args.integer(0, -1))));

    this.#on("chat", (known) => this.whispers.open(known.character));
    this.#on("rm", (known) => (known.kin ? this.#relate(known.character, false) : this.#forget(known)));
    this.#on("inv", ({ character: other, name }) => {
      const neighbour = game.neighbourOf(other);
      if (neighbour) player.party.invite(neighbour);
      else player.refuse(`${name} is not in the world.`);
    });
    this.#on("desc", (known) =>
      chooseObject(player, CURSORS.describe, (target) => {
        const listener = game.players.find(({ body }) => body === target);
        if (listener) listener.kin.#learn(known.character);
      }),
    );
    this.#on("nick", (known, args) => this.#tell(Object.assign(known, { name: textIn(args, 1) || known.name })));
    this.#on("grp", (known, args) =>
      this.#tell(Object.assign(known, { group: clamp(args.integer(1), 0, GROUPS - 1) })),
    );
    this.#on("notes", (known, args) => {
      if (args.bytes(1).length > MAX_NOTES_BYTES) return player.refuse("Those notes are too long.");
      this.#tell(Object.assign(known, { notes: args.bytes(1).slice() }));
    });
  }

  knows({ id }: Character): boolean {
    return this.player.character.acquaintances.has(id);
  }

  isKin({ id }: Character): boolean {
    return this.player.character.acquaintances.get(id)?.kin ?? false;
  }

  /** Puts somebody on the list, if they are not there yet. */
  meet(other: Character): Acquaintance {
    const known = acquaint(this.player.character, other);
    if (!this.#listed.has(known)) this.#tell(known);
    return known;
  }

  propose(other: Neighbour): void {
    const { player } = this;
    other.ask(
      `${player.character.shownName} wants to be your kin.`,
      () => player.disposed || this.#bond(other.character),
    );
  }

  /** Tells the player's kin that the player has come or gone. */
  announce(): void {
    const { character, game } = this.player;
    const status = game.playerOf(character) ? Status.online : Status.offline;
    for (const known of character.acquaintances.values()) {
      if (known.kin) game.playerOf(known.character)?.kin.widget.tell("chst", character.id, status);
    }
  }

  #on(message: string, listener: (known: Acquaintance, args: Args) => void): void {
    this.widget.on(message, (args) => {
      const known = this.player.character.acquaintances.get(args.integer(0));
      if (known) listener(known, args);
    });
  }

  #tell(known: Acquaintance): void {
    const { character, name, group, kin, notes } = known;
    const status = kin ? (this.player.game.neighbourOf(character) ? Status.online : Status.offline) : Status.remembered;
    this.widget.tell(
      this.#listed.has(known) ? "upd" : "add",
      character.id,
      name,
      status,
      group,
      1,
      ...(notes ? [notes] : []),
    );
    this.#listed.add(known);
  }

  #learn(other: Character): void {
    if (other !== this.player.character) this.player.notify(`${this.meet(other).name} has been described to you.`);
  }

  #bond(other: Character): void {
    this.#relate(other, true);
    for (const [one, two] of [
      [this.player.character, other],
      [other, this.player.character],
    ] as const) {
      const player = this.player.game.playerOf(one);
      player?.notify(`You are now kin with ${player.kin.meet(two).name}.`);
      player?.did("kin");
    }
  }

  /** Kinship is always mutual. */
  #relate(other: Character, kin: boolean): void {
    const { character, game } = this.player;
    this.#tell(Object.assign(acquaint(character, other), { kin }));
    const theirs = Object.assign(acquaint(other, character), { kin });
    const list = game.playerOf(other)?.kin;
    if (list) list.#tell(theirs);
  }

  #forget(known: Acquaintance): void {
    this.#inspect(undefined);
    this.whispers.close(known.character);
    this.player.character.acquaintances.delete(known.character.id);
    this.#listed.delete(known);
    this.widget.tell("rm", known.character.id);
  }

  #inspect(known: Acquaintance | undefined): void {
    const { connection, game } = this.player;
    this.widget.tell("i-set", known?.character.id ?? null);
    if (!known) return;
    const { figure, left } = known.character;
    this.widget.tell("i-ava", avatarOf(figure, connection.bind), []);
    this.widget.tell("i-atime", left && !game.neighbourOf(known.character) ? game.seconds - left.time : 0);
  }
}
