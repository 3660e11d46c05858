import { every } from "../../base/clock.ts";
import { Emitter } from "../../base/emitter.ts";
import { Owner } from "../../base/owner.ts";
import { TILE_SIZE, toWirePosition } from "../../protocol/units.ts";
import { Coord } from "../../protocol/values/index.ts";
import { SKILLS, type SkillKind } from "../art/catalogue/index.ts";
import { Combat } from "../combat/combat.ts";
import type { Game } from "../game/game.ts";
import type { Entity } from "../game/objects/entity.ts";
import { Walker } from "../game/objects/walker.ts";
import { Inventory } from "../items/inventory.ts";
import { enableActionBar } from "../screen/action-bar.ts";
import { enableMenu } from "../screen/action-menu.ts";
import { enableBuffs } from "../screen/buffs.ts";
import { enableMap } from "../screen/map.ts";
import { enableMeters } from "../screen/meters.ts";
import { openWindow } from "../screen/windows.ts";
import { openSheet } from "../sheet/tabs.ts";
import { type Channel, openAreaChat } from "../social/chat.ts";
import { Kin } from "../social/kin.ts";
import type { Neighbour } from "../social/neighbour.ts";
import { PartyMember } from "../social/party.ts";
import type { Character } from "./character.ts";
import type { Connection } from "./connection.ts";
import { type Choice, openRadialMenu } from "./radial-menu.ts";
import type { RemoteWidget } from "./widget.ts";

/** Clients resize the map view at once. */
const VIEW_SIZE = new Coord(800, 600);
/** The first in the world stands on the spawn. Later newcomers stand within this of it. */
const SPAWN_RADIUS = 2 * TILE_SIZE;
/** Towards the default camera. */
const SPAWN_ANGLE = Math.PI / 4;

/** What a player has only one of at a time: something being done, a use of the pointer, and some windows. */
type Sole = "activity" | "pointer" | "menu" | "craft" | "container" | "question";

/** A character in the world, with its game screen. Disposing it takes both away. */
export class Player extends Owner implements Neighbour {
  readonly body: Walker;
  /** The `gameui` widget. */
  readonly screen: RemoteWidget;
  readonly mapView: RemoteWidget;
  readonly inventory = new Inventory(this);
  readonly combat: Combat;
  readonly kin: Kin;
  readonly chat: Channel;
  readonly party: PartyMember;
  /** While it is set, it gets the next click in the world. */
  aim: ((target: Entity | undefined) => void) | undefined;
  readonly #second = this.own(new Emitter());
  /** Once a second, for all that changes slowly. */
  readonly onSecond = this.#second.event;
  readonly #deed = this.own(new Emitter<string>());
  readonly onDeed = this.#deed.event;
  readonly #sole = new Map<Sole, Owner>();

  /** Sends the widgets in the order in which the real server does. */
  constructor(
    readonly game: Game,
    readonly connection: Connection,
    readonly character: Character,
  ) {
    super();
    const { spawn } = game.terrain.land;
    const { position, angle } = character.left ?? {
      position: game.players.length === 0 ? spawn : game.terrain.freeSpot(spawn, SPAWN_RADIUS, game.random),
      angle: SPAWN_ANGLE,
    };
    const body = this.own(new Walker(game.realm, character.figure, position, angle));
    this.body = body;
    connection.viewer.eye = body;
    this.own(character.worn.onChange(() => body.dress(character.figure)));

    const { root } = connection;
    const screen = this.own(root.add("gameui", [new Coord(0, 0)], character.name, body.id, game.worldId));
    this.screen = screen;
    this.mapView = screen.add("mapview", ["mapview"], VIEW_SIZE, toWirePosition(position), body.id);
    root.tellAfter(screen, "focus", screen.id);
    this.inventory.open();
    openSheet(this);
    this.combat = new Combat(this);
    this.kin = new Kin(this);
    this.chat = openAreaChat(this);
    enableMeters(this);
    enableBuffs(this);
    this.party = new PartyMember(this);
    enableActionBar(this, enableMenu(this));
    enableMap(this);

    this.own(every(game.clock, 1000, () => this.#second.emit()));
    screen.own(this);
    this.own(() => {
      character.left = { position: body.position, angle: body.angle, time: game.seconds };
      for (const owner of this.#sole.values()) owner.dispose();
    });
  }

  notify(text: string): void {
    this.screen.tell("msg", text);
  }

  refuse(reason: string): void {
    this.screen.tell("err", reason);
  }

  /** For all who are near. */
  sound(name: "chop" | "pick" | "splash" | "eat" | "craft" | "hit"): void {
    this.body.flash(`sfx/practice/${name}`);
  }

  /** Whether the skill is known. If not, the player is told. */
  needs(skill: SkillKind | undefined): boolean {
    if (!skill || this.character.sheet.skills.has(skill)) return true;
    this.refuse(`That takes ${SKILLS[skill].title}. Buy it on your character sheet.`);
    return false;
  }

  /** Counts a deed, for quests and experiences: once as `verb`, and once as `verb:object` for each object. */
  did(verb: string, ...objects: string[]): void {
    for (const deed of [verb, ...objects.map((object) => `${verb}:${object}`)]) {
      this.character.deeds.set(deed, this.character.timesDone(deed) + 1);
      this.#deed.emit(deed);
    }
  }

  /** Ends the last one of that sort. The result is disposed when this one, in turn, is given up. */
  start(sort: Sole): Owner {
    this.#sole.get(sort)?.dispose();
    const owner = new Owner();
    this.#sole.set(sort, owner);
    return owner;
  }

  /** Opens a radial menu in place of any that is open. */
  offer(choices: readonly Choice[]): void {
    this.start("menu").own(openRadialMenu(this.connection.root, choices));
  }

  /** Opens a window with the question, in place of any earlier one. */
  ask(question: string, agreed: () => void): void {
    const window = this.start("question").own(openWindow(this, "Invitation"));
    window.add("lbl", [new Coord(0, 0)], question, 230);
    window.add("btn", [new Coord(120, 45)], 110, "Decline").on("activate", () => window.dispose());
    window.add("btn", [new Coord(0, 45)], 110, "Accept").on("activate", () => {
      window.dispose();
      agreed();
    });
    window.tell("pack");
  }
}
