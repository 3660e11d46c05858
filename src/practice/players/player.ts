import { Owner } from "../../base/owner.ts";
import { TILE_SIZE, toWirePosition } from "../../protocol/units.ts";
import { Coord } from "../../protocol/values/index.ts";
import type { Game } from "../game/game.ts";
import { Walker } from "../game/objects/walker.ts";
import type { Connection } from "./connection.ts";
import { Inventory } from "./inventory.ts";
import { type Choice, openRadialMenu } from "./radial-menu.ts";
import type { Character } from "./roster.ts";
import type { RemoteWidget } from "./widget.ts";

/** Clients resize the map view at once. */
const VIEW_SIZE = new Coord(800, 600);
/** The first in the world stands on the spawn. Later newcomers stand within this of it. */
const SPAWN_RADIUS = 2 * TILE_SIZE;
/** Towards the default camera. */
const SPAWN_ANGLE = Math.PI / 4;
/** The kin status of somebody whose name is known, and nothing else. */
const REMEMBERED = -1;

/** A character in the world, with its game screen. Disposing it takes both away. */
export class Player extends Owner {
  readonly body: Walker;
  /** The `gameui` widget. */
  readonly screen: RemoteWidget;
  readonly mapView: RemoteWidget;
  readonly inventory: Inventory;
  readonly chat: RemoteWidget;
  readonly #kin: RemoteWidget;
  readonly #known = new Set<Character>();
  #activity: Owner | undefined;
  #menu: RemoteWidget | undefined;

  constructor(
    game: Game,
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

    const { root } = connection;
    const screen = this.own(root.add("gameui", [new Coord(0, 0)], character.name, body.id, game.worldId));
    this.screen = screen;
    this.mapView = screen.add("mapview", ["mapview"], VIEW_SIZE, toWirePosition(position), body.id);
    root.tellAfter(screen, "focus", screen.id);
    this.inventory = new Inventory(screen, character.items, connection.bind);
    this.#kin = screen.add("buddy", ["buddy"]);
    this.#kin.tell("pname", character.name);
    this.chat = screen.add("mchat", ["chat"], "Area Chat", 0);

    screen.own(this);
    this.own(() => {
      character.left = { position: body.position, angle: body.angle };
      this.#activity?.dispose();
      this.#menu?.dispose();
    });
  }

  notify(text: string): void {
    this.screen.tell("msg", text);
  }

  refuse(reason: string): void {
    this.screen.tell("err", reason);
  }

  /** Ends whatever the player was doing. The result is disposed when this, in turn, is given up. */
  startActivity(): Owner {
    this.#activity?.dispose();
    this.#activity = new Owner();
    return this.#activity;
  }

  /** Opens a radial menu in place of any that is open. */
  offer(choices: readonly Choice[]): void {
    this.#menu?.dispose();
    this.#menu = openRadialMenu(this.connection.root, choices);
  }

  /** A chat line names its speaker by kin id, so a stranger is first added to the kin list. */
  hear(speaker: Character, line: string): void {
    if (!this.#known.has(speaker)) this.#kin.tell("add", speaker.id, speaker.name, REMEMBERED, 0, 1);
    this.#known.add(speaker);
    this.chat.tellAfter(this.#kin, "msg", speaker.id, line);
  }
}
