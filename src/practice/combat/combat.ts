import { every } from "../../base/clock.ts";
import type { Owner } from "../../base/owner.ts";
import type { Args } from "../../protocol/values/index.ts";
import { MOVES, type Move, PERSON, STRIKING_SECONDS } from "../art/catalogue/index.ts";
import type { Item } from "../items/item.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { pose } from "../work/activities.ts";
import type { Creature } from "./creature.ts";
import { Duel, STRIKING_REACH, TICK_MILLISECONDS } from "./duel.ts";
import { Guard } from "./guard.ts";
import { ACTION_SLOTS, type Maneuver } from "./schools.ts";

/** How often fighters look round and act. */
const ROUND_MILLISECONDS = 3 * TICK_MILLISECONDS;
/** Of the meter, for each move. */
const STAMINA_COST = 0.015;
const KNOCKOUT = { seconds: 4, concussion: 10, health: 20 };
const NO_SLOT = -1;

/** What lasts from the first foe until the last is gone. */
interface Fight {
  /** The `fsess` widget, which owns the rest. */
  readonly keys: RemoteWidget;
  readonly guard: Guard;
  readonly slots: readonly (Maneuver | undefined)[];
}

/** A player's side of any fights. A chosen move waits for its cooldown, and for the player to catch up with the foe. */
export class Combat {
  readonly #view: RemoteWidget;
  /** The one that is aimed at comes first. */
  #duels: Duel[] = [];
  #fight: Fight | undefined;
  /** The chase, and the move to make at its end. A held key repeats it. */
  #intent: { readonly activity: Owner; readonly slot: number; held: boolean; used: boolean } | undefined;
  #readyAt = 0;

  constructor(private readonly player: Player) {
    const view = player.screen.add("frv", ["fight"]);
    this.#view = view;
    const withDuel = (action: (duel: Duel) => void) => (args: Args) => {
      const duel = this.#duels.find(({ foe }) => foe.id === args.objectId(0));
      if (duel) action(duel);
    };
    view.on(
      "give",
      withDuel((duel) => duel.togglePeace()),
    );
    for (const name of ["bump", "click"])
      view.on(
        name,
        withDuel((duel) => this.#aimAt(duel)),
      );
    view.on(
      "prs",
      withDuel((duel) => this.#pursue(duel)),
    );
    player.own(() => this.#endAll());
  }

  get fighting(): boolean {
    return this.#fight !== undefined;
  }

  attack(foe: Creature): void {
    const { player } = this;
    const known = this.#duels.find((duel) => duel.foe === foe);
    if (known) {
      this.#pursue(known);
      return;
    }
    if (!foe.quarry || foe.health <= 0) {
      player.refuse("Only wild animals can be attacked.");
      return;
    }
    if (foe.rival) {
      player.refuse("Somebody else is fighting it.");
      return;
    }
    if (!player.needs("hunting")) return;

    const duel = new Duel(player, this.#view, foe, foe.quarry);
    this.#fight ??= this.#begin();
    duel.own(() => {
      this.#duels = this.#duels.filter((other) => other !== duel);
      this.#intent?.activity.dispose();
      if (this.#duels[0]) return this.#aimAt(this.#duels[0]);
      this.#fight?.keys.dispose();
      this.#fight = undefined;
    });
    this.#pursue(duel);
  }

  #begin(): Fight {
    const { screen, connection, character, game } = this.player;
    const slots = character.schools.saved[character.schools.inUse]?.slots ?? [];
    const keys = screen.add("fsess", ["fsess"], ACTION_SLOTS);
    const fight = { keys, slots, guard: keys.own(new Guard(this.#view, connection, null)) };
    for (const [slot, maneuver] of slots.entries())
      if (maneuver) keys.tell("act", slot, connection.bind(MOVES[maneuver.kind].name));
    keys.on("use", (args) => slots[args.integer(0)] && this.#intend(args.integer(0)));
    keys.on("rel", (args) => {
      const intent = this.#intent;
      if (intent?.slot !== args.integer(0)) return;
      intent.held = false;
      if (intent.used) intent.activity.dispose();
    });
    keys.own(every(game.clock, ROUND_MILLISECONDS, () => this.#round(fight)));
    return fight;
  }

  #aimAt(duel: Duel): void {
    this.#duels = [duel, ...this.#duels.filter((other) => other !== duel)];
    this.#view.tell("cur", duel.foe.id);
  }

  #pursue(duel: Duel): void {
    this.#aimAt(duel);
    this.#intend(NO_SLOT);
  }

  #intend(slot: number): void {
    const activity = this.player.start("activity");
    this.#intent = { activity, slot, held: true, used: false };
    this.#fight?.keys.tell("use", slot);
    activity.own(() => {
      this.#intent = undefined;
      this.#fight?.keys.tell("use", NO_SLOT);
    });
  }

  #endAll(): void {
    for (const duel of this.#duels) duel.dispose();
  }

  #round(fight: Fight): void {
    this.#act(fight);
    for (const duel of this.#duels) duel.act(fight.guard);
    const { player } = this;
    const { sheet } = player.character;
    if (sheet.health > 0) return;
    this.#endAll();
    sheet.wound("concussion", KNOCKOUT.concussion);
    sheet.health = KNOCKOUT.health;
    pose(player, PERSON.poses.fallen, KNOCKOUT.seconds);
    player.notify("You are knocked out, and the beast loses interest. You have lost nothing.");
  }

  #act(fight: Fight): void {
    const [intent, [duel]] = [this.#intent, this.#duels];
    if (!intent || !duel) return;
    const { body, game } = this.player;
    const maneuver = fight.slots[intent.slot];
    const move = maneuver && MOVES[maneuver.kind];
    if (!move || move.damage) {
      if (duel.gap > STRIKING_REACH) {
        duel.closeIn(body, duel.foe);
        return;
      }
      body.stop();
    }
    if (!move || game.clock.now() < this.#readyAt) return;
    const refusal = this.#whyNot(duel, move);
    if (refusal) this.player.refuse(refusal);
    else this.#use(fight, duel, move, 1 + (maneuver.points - 1) / 10);
    intent.used = true;
    if (refusal || !intent.held) intent.activity.dispose();
  }

  get #weapon(): Item | undefined {
    return this.player.character.worn.items.find(({ type }) => type.gear?.damage);
  }

  #whyNot(duel: Duel, { title, initiative = 0, damage }: Move): string | undefined {
    if (damage === "weapon" && !this.#weapon) return `${title} needs a weapon in your hand.`;
    return duel.initiative.player + initiative < 0
      ? `${title} needs ${-initiative} initiative. Punch, or take aim.`
      : undefined;
  }

  #use({ keys, guard, slots }: Fight, duel: Duel, move: Move, strength: number): void {
    const { body, game, character, connection, inventory } = this.player;
    const { sheet } = character;
    this.#readyAt = game.clock.now() + move.cooldown * TICK_MILLISECONDS;
    this.#view.tell("used", connection.bind(move.name));
    this.#view.tell("atkc", move.cooldown);
    for (const [slot, maneuver] of slots.entries()) if (maneuver) keys.tell("acool", slot, move.cooldown);
    sheet.stamina -= STAMINA_COST;
    duel.initiative.player += move.initiative ?? 0;
    guard.recover(move, strength);
    if (move.damage) {
      const weapon = move.damage === "weapon" ? this.#weapon : undefined;
      const base = move.damage === "weapon" ? weapon!.type.gear!.damage! * weapon!.potency : move.damage;
      const might = Math.sqrt((sheet.effective("str") + sheet.effective(weapon ? "melee" : "unarmed") - 1) / 10);
      body.face(duel.foe.position);
      body.perform(PERSON.poses.striking, STRIKING_SECONDS);
      if (weapon) inventory.wearDown(weapon);
      duel.strike(move, base * might, strength);
    }
    duel.tell();
  }
}
