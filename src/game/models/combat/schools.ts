import { requireRoom } from "../../../base/collections.ts";
import { clamp } from "../../../base/geometry.ts";
import type { Args, Value } from "../../../protocol/values/index.ts";
import type { Creation } from "../../server/model.ts";
import { Info, type Thing } from "../../tooltips/index.ts";
import { byCaption, SheetPart } from "../character/sheet-part.ts";
import { MAX_SLOTS } from "./action-row.ts";

/** The server says which saves are in use with the bits of one integer. */
const MAX_SAVES = 32;
/** The game has under a hundred. */
const MAX_MANEUVERS = 2000;

export interface ManeuverEntry {
  /** The id of its resource, by which the server knows it. */
  readonly id: number;
  readonly thing: Thing;
}

export interface KnownManeuver extends ManeuverEntry {
  /** How many points may be put into it. */
  readonly most: number;
}

export interface Card extends ManeuverEntry {
  readonly points: number;
}

/** What the tab writes on the place of a card, for the places that have a key by default. */
export function keyLabelOf(slot: number): string | undefined {
  return slot < 5 ? `${slot + 1}` : slot < 10 ? `⇧${slot - 4}` : undefined;
}

/** `fmg`: the combat schools. The deck and the names are edited here, and reach the server only with a save. */
export class SchoolsModel extends SheetPart {
  readonly #saves = new Array<string | undefined>(clamp(this.args.integer(0), 0, MAX_SAVES)).fill(undefined);
  #deck = new Array<Card | undefined>(clamp(this.args.integer(1), 0, MAX_SLOTS)).fill(undefined);
  #budget = this.args.integer(2);
  #known: ReadonlyMap<number, KnownManeuver> = new Map();
  readonly #infos = new Map<Thing, Info>();
  #loaded = 0;

  constructor(creation: Creation) {
    super(creation);
    this.own(() => this.#infos.forEach((info) => void info.dispose()));
  }

  /** By name. */
  get maneuvers(): KnownManeuver[] {
    return [...this.#known.values()].sort(byCaption);
  }

  get deck(): readonly (Card | undefined)[] {
    return this.#deck;
  }

  /** The most points that a deck may hold. */
  get budget(): number {
    return this.#budget;
  }

  get spent(): number {
    return this.#deck.reduce((sum, card) => sum + (card?.points ?? 0), 0);
  }

  /** The name of each save, or `undefined` for one that is unused. */
  get saves(): readonly (string | undefined)[] {
    return this.#saves;
  }

  /** The save that the character fights with. */
  get loaded(): number {
    return this.#loaded;
  }

  maneuver(id: number): KnownManeuver | undefined {
    return this.#known.get(id);
  }

  infoOf({ thing }: ManeuverEntry): Info | undefined {
    return this.#infos.get(thing);
  }

  pointsIn(id: number): number {
    return this.#deck[this.#slotOf(id)]?.points ?? 0;
  }

  /** With its first point, a maneuver takes the first free place, if there is one. With none, it leaves the deck. */
  setPoints(id: number, wanted: number): void {
    const maneuver = this.maneuver(id);
    const slot = this.#slotOf(id) < 0 ? this.#deck.indexOf(undefined) : this.#slotOf(id);
    if (!maneuver || slot < 0) return;
    const points = clamp(wanted, 0, maneuver.most);
    this.#deck[slot] = points > 0 ? { id, thing: maneuver.thing, points } : undefined;
    this.changed();
  }

  /** What lay in that place goes to where this maneuver came from, or out of the deck. */
  deal({ id, thing }: ManeuverEntry, slot: number): void {
    const from = this.#slotOf(id);
    const card = this.#deck[from] ?? { id, thing, points: 1 };
    if (from >= 0) this.#deck[from] = this.#deck[slot];
    this.#deck[slot] = card;
    this.changed();
  }

  clear(slot: number): void {
    this.#deck[slot] = undefined;
    this.changed();
  }

  rename(save: number, name: string): void {
    this.#saves[save] = name;
    this.changed();
  }

  load(save: number): void {
    this.send("load", save);
    this.send("use", save);
  }

  save(save: number): void {
    const name = this.#saves[save];
    const cards = this.#deck.flatMap((card): Value[] => (card ? [card.id, card.points] : [null]));
    this.send("save", save, ...(name === undefined ? [] : [name]), ...cards);
    this.send("use", save);
  }

  /** Uses the item in hand on a maneuver. */
  receiveUse(id: number, mods: number): void {
    this.send("itemact", id, mods);
  }

  protected take(name: string, args: Args): boolean {
    if (name === "avail") this.#readKnown(args);
    else if (name === "used") this.#readDeck(args);
    else if (name === "saved") this.#readSaves(args);
    else if (name === "use") this.#loaded = args.integer(0);
    else if (name === "max") this.#budget = args.integer(0);
    else if (name === "tt") this.#describe(this.thing(args.resource(0)), args.list(1));
    else return false;
    return true;
  }

  #slotOf(id: number): number {
    return this.#deck.findIndex((card) => card?.id === id);
  }

  #readKnown(args: Args): void {
    const known = new Map<number, KnownManeuver>();
    for (let at = 0; args.integer(at, -1) >= 0; at += 2) {
      requireRoom(known.size, MAX_MANEUVERS, "maneuvers");
      const id = args.integer(at);
      known.set(id, { id, thing: this.thing(id), most: args.integer(at + 1) });
    }
    this.#known = known;
  }

  #readDeck(args: Args): void {
    let at = 0;
    this.#deck = this.#deck.map(() => {
      const id = args.integer(at++, -1);
      return id < 0 ? undefined : { id, thing: this.thing(id), points: args.integer(at++) };
    });
  }

  #readSaves(args: Args): void {
    const inUse = args.integer(0);
    for (const save of this.#saves.keys()) {
      const name = args.values[save + 1];
      if (!((inUse >> save) & 1)) this.#saves[save] = undefined;
      else this.#saves[save] = typeof name === "string" ? name : `Saved school ${save + 1}`;
    }
  }

  #describe(thing: Thing, entries: Args): void {
    if (!this.#infos.has(thing)) requireRoom(this.#infos.size, MAX_MANEUVERS, "tooltips of maneuvers");
    this.#infos.get(thing)?.dispose();
    const info = new Info(this.context, thing, entries.values);
    info.onChange(() => this.changed());
    this.#infos.set(thing, info);
  }
}
