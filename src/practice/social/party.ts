import { distance, type Point } from "../../base/geometry.ts";
import { TILE_SIZE, toWirePosition } from "../../protocol/units.ts";
import { Color } from "../../protocol/values/index.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { Channel } from "./chat.ts";
import type { Neighbour } from "./neighbour.ts";

/** One for each member, so this is also the largest party. */
const COLORS = [
  [255, 255, 255],
  [96, 200, 96],
  [96, 150, 255],
  [250, 210, 70],
  [240, 100, 90],
  [200, 130, 240],
  [90, 220, 220],
  [250, 160, 70],
].map(([r, g, b]) => new Color(r!, g!, b!, 255));
/** A member's position is sent again once it is off by this much. */
const SLACK = TILE_SIZE;

/** A player's place in a party. Everybody is in one, if only alone. The guide joins any number of them. */
export class PartyMember {
  /** The leader comes first. All members who are players hold the same list. */
  #members: readonly Neighbour[];
  readonly #view: RemoteWidget;
  readonly #told = new Map<Neighbour, Point>();
  #channel: Channel | undefined;

  constructor(private readonly player: Player) {
    this.#members = [player];
    this.#view = player.screen.add("pv", ["party"], player.body.id);
    this.#show();
    this.#view.on("leave", () => this.#leave());
    this.#view.on("click", (args) => {
      const member = this.#members.find(({ body }) => body.id === args.objectId(0));
      if (!member || member === player || this.#members[0] !== player) return;
      player.offer([{ label: "Send away", choose: () => this.has(member) && this.#part(member) }]);
    });
    player.onSecond(() => this.#members.length > 1 && this.#tellPositions());
    player.own(() => this.#leave());
  }

  has(neighbour: Neighbour): boolean {
    return this.#members.includes(neighbour);
  }

  invite(guest: Neighbour): void {
    const { player } = this;
    guest.ask(`${player.character.shownName} invites you to a party.`, () => {
      if (player.disposed || this.has(guest)) return;
      if (this.#members.length === COLORS.length)
        return player.refuse(`A party can have at most ${COLORS.length} members.`);
      for (const party of this.#partiesOf([guest])) party.#leave();
      this.#regroup([...this.#members, guest]);
      for (const party of this.#partiesOf([player, guest])) party.player.did("party");
    });
  }

  /** Of those who are players. */
  #partiesOf(members: readonly Neighbour[]): PartyMember[] {
    return members.flatMap((member) =>
      member === this.player ? this : (this.player.game.playerOf(member.character)?.party ?? []),
    );
  }

  #leave(): void {
    if (this.#members.length > 1) this.#part(this.player);
  }

  #part(member: Neighbour): void {
    this.#regroup(this.#members.filter((other) => other !== member));
    this.#regroup([member]);
  }

  #regroup(members: readonly Neighbour[]): void {
    for (const party of this.#partiesOf(members)) {
      party.#members = members;
      party.#show();
    }
  }

  #show(): void {
    const { player } = this;
    const members = this.#members;
    const leader = members[0]!.body.id;
    this.#view.tell("list", ...members.map(({ body }) => body.id));
    this.#view.tell("ldr", leader);
    this.#view.tell("pid", leader);
    this.#told.clear();
    this.#tellPositions();
    if (members.length > 1) this.#channel ??= new Channel(player, "pchat", [], (line) => this.#say(line));
    else {
      this.#channel?.widget.dispose();
      this.#channel = undefined;
    }
  }

  #tellPositions(): void {
    for (const [index, member] of this.#members.entries()) {
      const { id, position } = member.body;
      const told = this.#told.get(member);
      if (told && distance(told, position) < SLACK) continue;
      this.#told.set(member, position);
      this.#view.tell("m", id, toWirePosition(position), COLORS[index]!);
    }
  }

  #say(line: string): void {
    const guide = this.player.game.village?.guide;
    const tellAll = (speaker: Neighbour, text: string): void => {
      for (const party of this.#partiesOf(this.#members)) party.#channel?.hear(speaker, text);
    };
    tellAll(this.player, line);
    if (guide && this.has(guide)) guide.ponder(this.player, line, (reply) => tellAll(guide, reply));
  }
}
