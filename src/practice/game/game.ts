import { type Clock, every } from "../../base/clock.ts";
import type { Report } from "../../base/errors.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import { Random } from "../../base/random.ts";
import type { Haunt, Placement } from "../land/land.ts";
import type { Peer, PeerListener } from "../net/peer.ts";
import { showCharacterList } from "../players/character-list.ts";
import { Connection } from "../players/connection.ts";
import { Player } from "../players/player.ts";
import { type Character, Roster } from "../players/roster.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { enableChat } from "./features/chat.ts";
import { GroundItems } from "./features/ground-items.ts";
import { openMine } from "./features/mine.ts";
import { Sky } from "./features/sky.ts";
import { placeThing } from "./features/things.ts";
import { enableWalking } from "./features/walking.ts";
import { populateHaunt } from "./features/wildlife.ts";
import { Grids } from "./ground/grids.ts";
import { Terrain } from "./ground/terrain.ts";
import type { Entity } from "./objects/entity.ts";
import { Realm, TICK_MILLISECONDS } from "./objects/realm.ts";
import type { Walker } from "./objects/walker.ts";
import { ResourceIds } from "./resource-ids.ts";
import { Timers } from "./timers.ts";

export interface GameOptions {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly accounts: number;
  readonly clock: Clock;
  readonly report: Report;
  versionOf(resource: string): number;
}

const WELCOME = "Welcome! Click to walk, and right-click a bush to pick it.";

/** The practice world and those who play in it. It runs only while somebody is connected. */
export class Game extends Owner {
  /** Tells one land from another, for the maps that clients keep. */
  readonly worldId: string;
  readonly report: Report;
  readonly clock: Timers;
  readonly random: Random;
  readonly roster: Roster;
  readonly realm: Realm;
  readonly terrain: Terrain;
  readonly grids: Grids;
  readonly sky: Sky;
  readonly groundItems: GroundItems;
  readonly #scenario: Scenario;
  readonly #players = new Set<Player>();
  #stopTicking: Cancel | undefined;

  constructor({ scenario, seed, accounts, clock, report, versionOf }: GameOptions) {
    super();
    const land = scenario.land(seed);
    const resources = new ResourceIds(versionOf);
    this.#scenario = scenario;
    this.worldId = `${scenario.name}-${seed}`;
    this.report = report;
    this.clock = this.own(new Timers(clock, report));
    this.random = new Random(seed);
    this.roster = new Roster(accounts);
    this.realm = new Realm(resources, this.clock, report);
    this.terrain = new Terrain(land);
    this.grids = new Grids(land, resources);
    this.sky = new Sky(this);
    this.groundItems = new GroundItems(this);
    try {
      for (const thing of land.things) this.place(thing);
      for (const haunt of land.haunts) this.populate(haunt);
      openMine(this);
      scenario.start?.(this);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Those in the world, in order of arrival. */
  get players(): Player[] {
    return [...this.#players];
  }

  /** Puts a tree, a bush, a building or the like in the world. */
  place(thing: Placement): Entity {
    return placeThing(this, thing);
  }

  /** Lets animals or villagers roam. */
  populate(haunt: Haunt): Walker[] {
    return populateHaunt(this, haunt);
  }

  welcome(peer: Peer): PeerListener {
    const connection = new Connection(this, peer);
    this.#stopTicking ??= every(this.clock, TICK_MILLISECONDS, () => this.#tick());
    this.sky.watch(connection);
    this.#offerCharacters(connection);
    return connection;
  }

  #tick(): void {
    this.realm.tick();
    if (this.realm.viewers.size > 0) return;
    this.#stopTicking?.();
    this.#stopTicking = undefined;
  }

  #offerCharacters(connection: Connection): void {
    showCharacterList(connection, this.roster.charactersOf(connection.peer.account), (character) =>
      this.#enter(connection, character),
    );
  }

  #enter(connection: Connection, character: Character): void {
    const player = new Player(this, connection, character);
    this.#players.add(player);
    player.own(() => this.#players.delete(player));

    enableWalking(this, player);
    this.sky.enable(player);
    enableChat(this, player);
    this.groundItems.enable(player);
    player.screen.on("act", (args) => {
      if (args.string(0, "") !== "lo") return;
      if (args.string(1, "") !== "cs") return connection.close();
      player.dispose();
      connection.send({ kind: "mapInvalidation", change: { action: "clear" } });
      this.#offerCharacters(connection);
    });
    player.notify(WELCOME);
    try {
      this.#scenario.arrive?.(player, this);
    } catch (error) {
      this.report(`practice scenario ${this.#scenario.name}`, error);
    }
  }
}
