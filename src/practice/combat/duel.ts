import { distance, lerp } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import { type Move, type Quarry, STRIKING_SECONDS } from "../art/catalogue/index.ts";
import { floatNumber } from "../game/features/numbers.ts";
import { routeTo } from "../game/ground/paths.ts";
import type { Walker } from "../game/objects/walker.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import type { Creature } from "./creature.ts";
import { Guard } from "./guard.ts";

/** The protocol's unit of cooldowns. */
export const TICK_MILLISECONDS = 60;
/** Between the middles of two fighters, in world units. */
export const STRIKING_REACH = 19;
const STANDING_GAP = 14;
/** An animal is slower than a running player, so one can always get away, and always catch up. */
const FOE_SPEED = 22;
/** Once the two have met, the fight ends when they are this far apart. */
const BREAKING_DISTANCE = 12 * TILE_SIZE;
/** An animal notices a hunter, and a frightened one runs from it, within this. */
const NOTICING_DISTANCE = 5 * TILE_SIZE;
const DASH = { length: 3 * TILE_SIZE, everyMilliseconds: 3500 };
/** The share of a blow that stays as a wound. */
const GRIEVOUS = 0.4;

const Peace = { player: 1, foe: 2 } as const;

/** A player's fight with one animal. Disposing it ends the fight. */
export class Duel extends Owner {
  readonly guard: Guard;
  readonly initiative = { player: 0, foe: 0 };
  #peace = 0;
  #met = false;
  #turns = 0;
  #readyAt = 0;

  constructor(
    private readonly player: Player,
    private readonly view: RemoteWidget,
    readonly foe: Creature,
    private readonly quarry: Quarry,
  ) {
    super();
    view.tell("new", foe.id, 0, 0, 0);
    this.own(() => view.tell("del", foe.id));
    this.guard = this.own(new Guard(view, player.connection, foe.id));
    this.own(foe.engage(player, FOE_SPEED));
  }

  get gap(): number {
    return distance(this.player.body.position, this.foe.position);
  }

  /** Sends one of the two towards the other, to a point well within reach and short of touching. */
  closeIn(chaser: Walker, { position }: Walker): void {
    const share = STANDING_GAP / this.gap;
    const goal = { x: lerp(position.x, chaser.position.x, share), y: lerp(position.y, chaser.position.y, share) };
    const { terrain } = this.player.game;
    chaser.walk(routeTo(terrain, chaser.position, terrain.isFree(goal) ? goal : position));
  }

  /** Offers peace, or takes the offer back. */
  togglePeace(): void {
    this.#peace ^= Peace.player;
    this.tell();
  }

  /** The player's blow, which also takes back any offer of peace. */
  strike(move: Move, damage: number, strength: number): void {
    const dealt = this.guard.suffer(move, damage, strength);
    this.#peace &= ~Peace.player;
    this.foe.health -= dealt;
    this.player.sound("hit");
    floatNumber(this.foe, dealt, "damage");
    if (this.foe.health > 0) return;
    this.dispose();
    this.player.notify("It falls. Right-click it to butcher it.");
    this.player.did("slay", this.foe.haunt.who);
  }

  tell(): void {
    if (!this.disposed) this.view.tell("upd", this.foe.id, this.#peace, this.initiative.player, this.initiative.foe);
  }

  /** The animal's turn. It agrees to peace while it is unhurt, and asks for it when it is afraid. */
  act(playersGuard: Guard): void {
    const { foe, quarry, gap } = this;
    const { body, game } = this.player;
    const afraid = foe.health < quarry.courage * quarry.health;
    this.#met ||= gap < NOTICING_DISTANCE;
    if (this.#peace & Peace.player && (afraid || foe.health === quarry.health)) {
      this.#end("You part in peace.");
      return;
    }
    if (this.#met && gap > BREAKING_DISTANCE) {
      this.#end("The fight is over.");
      return;
    }
    if (!this.#met) return;

    if (afraid) this.#flee();
    else if (gap > STRIKING_REACH) this.closeIn(foe, body);
    else {
      foe.stop();
      if (game.clock.now() >= this.#readyAt) this.#attack(playersGuard);
    }
  }

  #end(notice: string): void {
    this.dispose();
    this.player.notify(notice);
  }

  #flee(): void {
    const { foe, gap } = this;
    const { body, game } = this.player;
    if (!(this.#peace & Peace.foe)) {
      this.#peace |= Peace.foe;
      this.#readyAt = 0;
      this.tell();
    }
    if (gap > NOTICING_DISTANCE || game.clock.now() < this.#readyAt) return;
    this.#readyAt = game.clock.now() + DASH.everyMilliseconds;
    const { x, y } = foe.position;
    const away = Math.atan2(y - body.position.y, x - body.position.x) + game.random.between(-1, 1);
    foe.headFor({ x: x + DASH.length * Math.cos(away), y: y + DASH.length * Math.sin(away) });
  }

  #attack(playersGuard: Guard): void {
    const { player, foe, quarry } = this;
    const { sheet, worn } = player.character;
    const move = quarry.moves[this.#turns++ % quarry.moves.length]!;
    this.#readyAt = player.game.clock.now() + move.cooldown * TICK_MILLISECONDS;
    this.initiative.foe = Math.max(0, this.initiative.foe + (move.initiative ?? 0));
    this.guard.recover(move);
    this.view.tell("ruse", foe.id, player.connection.bind(move.name));
    this.tell();
    if (typeof move.damage !== "number") return;

    foe.face(player.body.position);
    foe.perform(foe.figure.poses.striking, STRIKING_SECONDS);
    const blow = playersGuard.suffer(move, move.damage);
    const armour = worn.items.find(({ type }) => type.gear?.armour);
    const stopped = Math.min(blow, armour?.type.gear?.armour ?? 0);
    const wound = Math.floor(GRIEVOUS * (blow - stopped));
    if (armour) player.inventory.wearDown(armour);
    sheet.health -= blow - stopped;
    if (wound > 0) sheet.wound("gash", wound);
    player.sound("hit");
    floatNumber(player.body, blow - stopped, "damage");
    floatNumber(player.body, wound, "wound");
    floatNumber(player.body, stopped, "armour");
  }
}
