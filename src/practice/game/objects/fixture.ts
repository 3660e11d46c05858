import { looksOf, mapIconOf, THINGS } from "../../art/catalogue/index.ts";
import type { Store } from "../../items/store.ts";
import type { Placement } from "../../land/land.ts";
import type { Game } from "../game.ts";
import { Entity } from "./entity.ts";

/** A thing that stands in the world, and in the way unless it is passable. */
export class Fixture extends Entity {
  /** What is kept in it. */
  stores: readonly Store[] = [];
  /** Whether there is something to pick. */
  ripe = true;
  /** How much has been taken from it. */
  taken = 0;
  /** From 0 for a seedling to 1. */
  grown = 1;

  /** `sort` is what the register lists it as. */
  constructor(
    game: Game,
    readonly thing: Placement,
    sort: string = thing.kind,
  ) {
    super(game.realm, thing.position, thing.angle);
    this.own(game.terrain.obstruct(thing));
    game.register.add(sort, this);
    if (THINGS[thing.kind].mapped) this.showIcon(mapIconOf(THINGS[thing.kind]));
  }

  /** That of what it gives: between 10 and 20, and the same for the same spot. */
  get quality(): number {
    return 10 + (Math.round(Math.abs(71 * this.position.x + 37 * this.position.y)) % 100) / 10;
  }

  show(shape = this.thing.shape): void {
    const { kind } = this.thing;
    this.showSprite(THINGS[kind].name, looksOf(kind, shape, this.ripe ? "ripe" : "bare", this.grown));
  }
}
