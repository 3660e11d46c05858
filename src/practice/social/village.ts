import { Emitter } from "../../base/emitter.ts";
import { distance, type Point } from "../../base/geometry.ts";
import { Coord } from "../../protocol/values/index.ts";
import { SERVED } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import type { Character } from "../players/character.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { Channel } from "./chat.ts";
import { Guide } from "./guide.ts";

export interface VillagePlan {
  readonly name: string;
  /** Its land. */
  readonly centre: Point;
  readonly radius: number;
  readonly guideAt: Point;
  /** The middle of a ring of standing stones, if there is one. */
  readonly stones?: Point;
}

/** The kind of owner that `polowner` names. */
const VILLAGE_LAND = 1;
const AUTHORITY = { each: 5000, most: 100_000, drain: 250 };
/** How near its middle one is among the stones. */
const RING_REACH = 30;
const URGENCY = 1;

/** A village with its land, its members and their chat. Its guide tells the story. */
export class Village {
  readonly guide: Guide;
  readonly #members = new Set<Character>();
  /** Somebody has joined or left. */
  readonly #changed = new Emitter<Character>();
  readonly #channels = new Set<Channel>();

  constructor(
    game: Game,
    private readonly plan: VillagePlan,
  ) {
    this.guide = new Guide(game, this, plan.guideAt);
    this.#members.add(this.guide.character);
  }

  has(character: Character): boolean {
    return this.#members.has(character);
  }

  admit(player: Player): void {
    if (this.has(player.character)) return;
    this.#members.add(player.character);
    this.#changed.emit(player.character);
    this.#open(player);
    player.notify(`You now belong to ${this.plan.name}, and hear its chat.`);
    player.did("village");
  }

  /** For each player who enters the world. */
  receive(player: Player): void {
    const { name, centre, radius, stones } = this.plan;
    const { body, screen, character } = player;
    const isInside = (): boolean => distance(body.position, centre) < radius;
    const tell = (announce: boolean): void =>
      screen.tell("polowner", VILLAGE_LAND, inside ? name : null, Number(announce));
    let inside = isInside();
    tell(false);
    player.kin.meet(this.guide.character);
    if (this.has(character)) this.#open(player);
    player.onSecond(() => {
      if (stones && character.timesDone("stones") === 0 && distance(body.position, stones) < RING_REACH)
        player.did("stones");
      if (inside === isInside()) return;
      inside = !inside;
      tell(true);
    });
  }

  /** The chat, and for a client that has one, the panel. */
  #open(player: Player): void {
    const { name } = this.plan;
    const { screen, connection } = player;
    const channel = new Channel(player, "mchat", [name, URGENCY], (line) => {
      for (const each of this.#channels) each.hear(player, line);
    });
    this.#channels.add(channel);
    channel.widget.own(() => this.#channels.delete(channel));
    if (connection.plain) return;
    const panel = screen.add(connection.typeOf(SERVED.village), ["pol"], name);
    panel.own(channel.widget);
    this.#fill(panel, player);
  }

  #fill(panel: RemoteWidget, { kin, character }: Player): void {
    let details: RemoteWidget | undefined;

    const tellMember = (member: Character): void => {
      // A client knows a member by kin id, and itself as nil.
      const id = member === character ? null : kin.meet(member).character.id;
      panel.tellAfter(kin.widget, this.has(member) ? "add" : "rm", id);
      panel.tell(
        "auth",
        Math.min(AUTHORITY.most, AUTHORITY.each * this.#members.size),
        AUTHORITY.most,
        AUTHORITY.drain,
        0,
      );
    };
    const showDetails = (text: string): RemoteWidget => {
      details?.dispose();
      details = panel.add("cnt", ["m"], new Coord(200, 55));
      details.add("lbl", [new Coord(0, 0)], text);
      return details;
    };

    for (const member of this.#members) tellMember(member);
    panel.own(this.#changed.event(tellMember));
    panel.on("gsel", () => showDetails("Every group has the same rights here."));
    panel.on("sel", (args) => {
      if (args.has(0)) showDetails(args.integer(0) === this.guide.character.id ? "Keeper of the fire" : "Villager");
      else {
        showDetails("That is you.")
          .add("btn", [new Coord(0, 22)], 150, "Leave the village")
          .on("activate", () => {
            panel.dispose();
            this.#members.delete(character);
            this.#changed.emit(character);
          });
      }
    });
  }
}
