import { type Clock, every } from "../../base/clock.ts";
import type { Report } from "../../base/errors.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import { Random } from "../../base/random.ts";
import { SERVED } from "../art/catalogue/index.ts";
import type { Haunt, Placement } from "../land/land.ts";
import type { Peer, PeerListener } from "../net/peer.ts";
import type { Character } from "../players/character.ts";
import { showCharacterList } from "../players/character-list.ts";
import { Connection } from "../players/connection.ts";
import { Player } from "../players/player.ts";
import { Roster } from "../players/roster.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { type Neighbour, presentNeighbour } from "../social/neighbour.ts";
import type { Village } from "../social/village.ts";
import { GroundItems } from "./features/ground-items.ts";
import { openMine } from "./features/mine.ts";
import { Sky } from "./features/sky.ts";
import { placeThing } from "./features/things.ts";
import { enableWalking } from "./features/walking.ts";
import { populateHaunt } from "./features/wildlife.ts";
import { Grids } from "./ground/grids.ts";
import { Terrain } from "./ground/terrain.ts";
import type { Entity } from "./objects/entity.ts";
import type { Fixture } from "./objects/fixture.ts";
import { Realm, TICK_MILLISECONDS } from "./objects/realm.ts";
import type { Walker } from "./objects/walker.ts";
import { Register } from "./register.ts";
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

const FADE_IN_SECONDS = 2;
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
  readonly register = new Register();
  /** What goes on a player's map, and under which name. */
  readonly landmarks = new Map<Entity, string>();
  /** Without one there are no quests, and nobody to add as kin but other players. */
  village: Village | undefined;
  readonly #scenario: Scenario;
  readonly #players = new Map<Character, Player>();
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
    this.roster = new Roster(accounts, scenario);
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
    return [...this.#players.values()];
  }

  /** Whole seconds by the game's clock. */
  get seconds(): number {
    return Math.floor(this.clock.now() / 1000);
  }

  playerOf(character: Character): Player | undefined {
    return this.#players.get(character);
  }

  neighbourOf(character: Character): Neighbour | undefined {
    return character === this.village?.guide.character ? this.village.guide : this.playerOf(character);
  }

  /** Puts a tree, a bush, a building or the like in the world. */
  place(thing: Placement): Fixture {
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
    showCharacterList(connection, this.roster, (character, isNew) => this.#enter(connection, character, isNew));
  }

  #enter(connection: Connection, character: Character, isNew: boolean): void {
    const player = new Player(this, connection, character);
    this.#players.set(character, player);
    player.kin.announce();
    player.own(() => {
      this.#players.delete(character);
      player.kin.announce();
    });

    this.sky.enable(player);
    enableWalking(player);
    presentNeighbour(player);
    this.village?.receive(player);
    if (isNew && !connection.plain) player.screen.add(connection.typeOf(SERVED.fadeIn), ["abt"], FADE_IN_SECONDS);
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
