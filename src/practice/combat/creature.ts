import { FULL_TURN, type Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { lastPassing } from "../../base/ways.ts";
import { type Figure, PERSON, type Quarry } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import { Walker } from "../game/objects/walker.ts";
import { Item } from "../items/item.ts";
import type { Haunt } from "../land/land.ts";
import type { Player } from "../players/player.ts";
import { approach, work } from "../work/activities.ts";

const SHORTEST_REST_MILLISECONDS = 1000;
const LONGEST_REST_MILLISECONDS = 7000;
const CARCASS_MILLISECONDS = 120_000;
const BUTCHERING_SECONDS = 2;
const LOOT_QUALITY = { least: 12, most: 30 };

/** An animal or a villager that roams a haunt. One with a `quarry` can be hunted. */
export class Creature extends Walker {
  health: number;
  /** It fights one player at a time. */
  rival: Player | undefined;
  #resting: Cancel | undefined;

  constructor(
    private readonly game: Game,
    readonly haunt: Haunt,
    figure: Figure,
    readonly quarry?: Quarry,
  ) {
    const { terrain, random } = game;
    super(game.realm, figure, terrain.freeSpot(haunt.center, haunt.radius, random), random.between(0, FULL_TURN));
    this.health = quarry?.health ?? 1;
    if (quarry) this.use = (player) => player.offer([{ label: "Attack", choose: () => player.combat.attack(this) }]);
    this.#roam(0);
  }

  /** Walks straight towards a point, for as far as the way is free. */
  headFor(goal: Point, arrived?: () => void): void {
    const isFree = (point: Point): boolean => this.game.terrain.isFree(point, this.position);
    this.walk([lastPassing(this.position, goal, isFree)], arrived);
  }

  /** It stops roaming until the result is called. If it is alive then, it is whole again. */
  engage(rival: Player, speed: number): Cancel {
    this.rival = rival;
    this.#resting?.();
    this.stop();
    this.speed = speed;
    return () => {
      this.rival = undefined;
      if (this.health <= 0) return this.#die();
      this.health = this.quarry?.health ?? 1;
      this.stop();
      this.speed = this.figure.speed;
      this.#roam(0);
    };
  }

  /** Walks end only in a tick, so with nobody connected every creature soon has no timer left. */
  #roam(shortestRest: number): void {
    const { terrain, random, clock } = this.game;
    const { center, radius } = this.haunt;
    this.#resting = clock.after(random.between(shortestRest, LONGEST_REST_MILLISECONDS), () =>
      this.headFor(terrain.freeSpot(center, radius, random), () => this.#roam(SHORTEST_REST_MILLISECONDS)),
    );
  }

  #die(): void {
    this.hold(this.figure.poses.fallen);
    this.own(this.game.clock.after(CARCASS_MILLISECONDS, () => this.dispose()));
    this.use = (player) => player.offer([{ label: "Butcher", choose: () => this.#butcher(player) }]);
  }

  #butcher(player: Player): void {
    approach(player, this, (activity) =>
      work(player, activity, BUTCHERING_SECONDS, PERSON.poses.working, () => {
        const quality = Math.round(this.game.random.between(LOOT_QUALITY.least, LOOT_QUALITY.most));
        this.dispose();
        for (const kind of this.quarry?.loot ?? []) player.inventory.give(new Item(kind, quality));
        player.did("butcher");
      }),
    );
  }
}
