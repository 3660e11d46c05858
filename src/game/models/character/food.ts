import { requireRoom } from "../../../base/collections.ts";
import type { Rgba } from "../../../base/color.ts";
import type { Args } from "../../../protocol/values/index.ts";
import type { FoodEventLayer } from "../../../resources/layers/text.ts";
import { Thing } from "../../tooltips/index.ts";
import { groupsOf, SheetPart } from "./sheet-part.ts";

/** The game has a few dozen kinds of food. */
const MAX_SATIATIONS = 1000;

/** The points that eating has gathered toward one attribute. */
export interface FoodEvent {
  readonly thing: Thing;
  readonly amount: number;
}

interface Hunger {
  /** Its fractional part fills the meter. */
  readonly level: number;
  /** Multiplies the points of what is eaten next. */
  readonly efficacy: number;
  readonly label: string;
  readonly back: Rgba;
  readonly front: Rgba;
}

export interface Satiation {
  /** The item that stands for this kind of food. */
  readonly thing: Thing;
  /** Multiplies the points of that kind of food. */
  readonly factor: number;
}

export function eventOf({ resource }: Thing): FoodEventLayer | undefined {
  return resource.value?.first("foodev");
}

/** `battr`: the food event bar, hunger and satiations. The attributes that its tab shows are the sheet's. */
export class FoodModel extends SheetPart {
  readonly #triggered = this.emitter<Thing>();
  readonly #raised = this.emitter<string>();
  /** The bar was full, and this event was drawn from it. */
  readonly onTrigger = this.#triggered.event;
  /** With the name of an attribute that has risen. */
  readonly onRaise = this.#raised.event;
  #capacity = 0;
  #events: readonly FoodEvent[] = [];
  #hunger: Hunger | undefined;
  readonly #satiations: Satiation[] = [];

  get capacity(): number {
    return this.#capacity;
  }

  /** In the bar's order. */
  get events(): FoodEvent[] {
    return this.#events.toSorted((first, second) => {
      const [a, b] = [eventOf(first.thing), eventOf(second.thing)];
      return a && b ? a.sortKey - b.sortKey || a.name.localeCompare(b.name) : Number(!a) - Number(!b);
    });
  }

  get total(): number {
    return this.#events.reduce((sum, { amount }) => sum + amount, 0);
  }

  get hunger(): Hunger | undefined {
    return this.#hunger;
  }

  /** In the order they came, which is what a food's tooltip counts its kinds by. */
  get satiations(): readonly Satiation[] {
    return this.#satiations;
  }

  protected take(name: string, args: Args): boolean {
    if (name === "food") {
      const rest = args.from(1);
      const capacity = args.real(0);
      this.#events = groupsOf(rest, 2, (at) => ({ thing: this.thing(rest.resource(at)), amount: rest.real(at + 1) }));
      this.#capacity = capacity;
    } else if (name === "glut") {
      const [level, efficacy, label] = [args.real(0), args.real(2), args.string(3)];
      this.#hunger = { level, efficacy, label, back: args.color(4), front: args.color(5) };
    } else if (name === "ftrig") this.#triggered.emit(this.thing(args.resource(0)));
    else if (name === "lvl") this.#raised.emit(args.string(0));
    else if (name === "const") this.#satiate(args);
    else return false;
    return true;
  }

  /** A factor of 1 ends a satiation that is listed. A new one is listed all the same, since it takes up a number. */
  #satiate(args: Args): void {
    const list = this.#satiations;
    for (let at = 0; at < args.length; ) {
      const [thing, next] = Thing.read(this.context, args, at);
      const index = list.findIndex((other) => isSame(other.thing, thing));
      const satiation = { thing: list[index]?.thing ?? this.awaited(thing), factor: args.real(next) };
      at = next + 1;
      if (index < 0) {
        requireRoom(list.length, MAX_SATIATIONS, "satiations");
        list.push(satiation);
      } else if (satiation.factor === 1) list.splice(index, 1);
      else list[index] = satiation;
    }
  }
}

function isSame(a: Thing, b: Thing): boolean {
  const sameResource = a.key === b.key || (a.resourceName !== undefined && a.resourceName === b.resourceName);
  return sameResource && a.state.join() === b.state.join();
}
