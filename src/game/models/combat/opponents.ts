import { requireRoom } from "../../../base/collections.ts";
import { type Args, asInteger } from "../../../protocol/values/index.ts";
import type { ServerModel } from "../../server/model.ts";
import type { Thing } from "../../tooltips/index.ts";
import { SheetPart } from "../character/sheet-part.ts";
import { BuffModel } from "../menus/buff.ts";
import { Cooldown } from "./cooldown.ts";

/** The largest battles have a hundred or two to a side. */
const MAX_OPPONENTS = 2000;

/** Which sides have offered peace. */
export interface Peace {
  readonly mine: boolean;
  readonly theirs: boolean;
}

function peaceOf(bits: number): Peace {
  return { mine: (bits & 1) !== 0, theirs: (bits & 2) !== 0 };
}

/** One use of a move. Each use is a new one of these. */
export interface Move {
  readonly thing: Thing;
  /** By the clock, in milliseconds. */
  readonly at: number;
}

export interface MadeMove {
  readonly move: Move;
  /** Of the opponent who made it. With none, it was the character. */
  readonly objectId: number | undefined;
}

/** The slot of openings, and that of what binds the character and one opponent. */
type BuffSlot = "buff" | "relbuff";

/** The fight with one creature. It is the same object for as long as that lasts. */
export interface Relation {
  readonly objectId: number;
  readonly peace: Peace;
  readonly initiative: { readonly mine: number; readonly theirs: number };
  readonly lastMove: Move | undefined;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** `frv`: whom the character is fighting. It stays between fights. */
export class OpponentsModel extends SheetPart {
  readonly #used = this.emitter<MadeMove>();
  readonly onMove = this.#used.event;
  readonly #byId = new Map<number, Writable<Relation>>();
  #order: readonly Relation[] = [];
  #current: Relation | undefined;
  #lastMove: Move | undefined;
  #cooldown: Cooldown | undefined;
  #stance: { block?: Thing; attack?: Thing; nextAttack?: Thing } = {};
  /** A buff belongs to the fight in which it came, and not to a later one with the same creature. */
  readonly #holders = new WeakMap<BuffModel, Relation>();

  /** A new opponent joins at the front, and so does a new target. */
  get relations(): readonly Relation[] {
    return this.#order;
  }

  /** The target. */
  get current(): Relation | undefined {
    return this.#current;
  }

  get lastMove(): Move | undefined {
    return this.#lastMove;
  }

  /** Until the character can make any move. */
  get cooldown(): Cooldown | undefined {
    return this.#cooldown;
  }

  /** The block and the attacks that the server says are readied. */
  get stance(): Thing[] {
    return Object.values(this.#stance).filter((thing) => thing !== undefined);
  }

  get(objectId: number): Relation | undefined {
    return this.#byId.get(objectId);
  }

  /** Whether a buff lies in that slot, on the character or on an opponent that it still fights. */
  shows(buff: BuffModel, slot: BuffSlot): boolean {
    if (buff.disposed || buff.parent !== this || buff.placement.values[0] !== slot) return false;
    const holder = this.holderOf(buff);
    return holder ? this.get(holder.objectId) === holder : !buff.placement.has(1);
  }

  buffs(slot: BuffSlot): BuffModel[] {
    return this.children.filter((child): child is BuffModel => child instanceof BuffModel && this.shows(child, slot));
  }

  /** On an opponent or, with none, on the character. */
  buffsOn(relation: Relation | undefined, slot: BuffSlot = "buff"): BuffModel[] {
    return this.buffs(slot).filter((buff) => this.holderOf(buff) === relation);
  }

  /** The fight that a buff on an opponent belongs to, even once it has ended. */
  holderOf(buff: BuffModel): Relation | undefined {
    return this.#holders.get(buff);
  }

  /** As a click on its portrait. */
  click({ objectId }: Relation, button: number): void {
    this.send("click", objectId | 0, button);
  }

  /** Offers peace, or takes the offer back. */
  give({ objectId }: Relation, button: number): void {
    this.send("give", objectId | 0, button);
  }

  pursue({ objectId }: Relation): void {
    this.send("prs", objectId | 0);
  }

  /** Only asks: `current` changes when the server answers. */
  target({ objectId }: Relation): void {
    this.send("bump", objectId | 0);
  }

  /** Asks for the next target, or the one before. */
  cycle(backward: boolean): void {
    const others = this.#order.filter((relation) => relation !== this.#current);
    if (backward) this.#order = [...this.#order.slice(-1), ...this.#order.slice(0, -1)];
    else if (this.#current) this.#order = [...others, this.#current];
    if (this.#order[0]) this.target(this.#order[0]);
    this.changed();
  }

  protected take(name: string, args: Args): boolean {
    switch (name) {
      case "new":
        this.#begin(args);
        break;
      case "upd":
        Object.assign(this.#require(args), readStanding(args));
        break;
      case "del":
        this.#end(this.#require(args));
        break;
      case "cur":
        this.#current = args.has(0) ? this.get(args.objectId(0)) : undefined;
        if (this.#current) this.#toFront(this.#current);
        break;
      case "used":
        this.#lastMove = this.#use(this.optionalThing(args, 0), undefined);
        break;
      case "ruse":
        this.#require(args).lastMove = this.#use(this.optionalThing(args, 1), args.objectId(0));
        break;
      case "atkc":
        this.#cooldown = new Cooldown(this.context.clock, args.real(0));
        break;
      case "blk":
        this.#stance.block = this.optionalThing(args, 0);
        break;
      case "atk":
        this.#stance = {
          ...this.#stance,
          attack: this.optionalThing(args, 0),
          nextAttack: this.optionalThing(args, 1),
        };
        break;
      default:
        return false;
    }
    return true;
  }

  #begin(args: Args): void {
    const [objectId, standing] = [args.objectId(0), readStanding(args)];
    const known = this.#byId.get(objectId);
    if (!known) requireRoom(this.#byId.size, MAX_OPPONENTS, "opponents");
    const relation = Object.assign(known ?? { objectId, lastMove: undefined }, standing);
    this.#byId.set(objectId, relation);
    this.#toFront(relation);
  }

  #end(relation: Relation): void {
    this.#byId.delete(relation.objectId);
    this.#order = this.#order.filter((other) => other !== relation);
    if (this.#current === relation) this.#current = undefined;
    if (this.#order.length === 0) this.#lastMove = undefined;
  }

  #toFront(relation: Relation): void {
    this.#order = [relation, ...this.#order.filter((other) => other !== relation)];
  }

  #use(thing: Thing | undefined, objectId: number | undefined): Move | undefined {
    const move = thing && { thing, at: this.context.clock.now() };
    if (move) this.#used.emit({ move, objectId });
    return move;
  }

  #require(args: Args): Writable<Relation> {
    const relation = this.#byId.get(args.objectId(0));
    if (!relation) throw new Error(`there is no fight with object ${args.objectId(0)}`);
    return relation;
  }

  protected override placed(child: ServerModel): void {
    if (child.parent !== this || !(child instanceof BuffModel)) return;
    const whose = asInteger(child.placement.values[1]);
    const relation = whose === undefined ? undefined : this.get(whose >>> 0);
    if (relation) this.#holders.set(child, relation);
    this.include(child, child.onChange);
  }
}

function readStanding(args: Args): Pick<Relation, "peace" | "initiative"> {
  return { peace: peaceOf(args.integer(1)), initiative: { mine: args.integer(2), theirs: args.integer(3) } };
}

/** `give`: a peace button that stands on its own. */
export class PeaceModel extends SheetPart {
  #peace = peaceOf(this.args.integer(0));

  get peace(): Peace {
    return this.#peace;
  }

  click(button: number): void {
    this.send("click", button);
  }

  protected take(name: string, args: Args): boolean {
    if (name === "ch") this.#peace = peaceOf(args.integer(0));
    return name === "ch";
  }
}
