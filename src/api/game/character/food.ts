import { eventOf, type FoodModel } from "../../../game/models/character/food.ts";
import { Collection } from "../../core/collection.ts";
import { Handle, LiveHandle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { bothNames } from "../both-names.ts";

export interface FoodEntryInfo {
  readonly res?: string;
  readonly name?: string;
  readonly amount: number;
}

export interface FepInfo {
  readonly cap: number;
  readonly total: number;
  readonly entries: FoodEntryInfo[];
}

export interface HungerInfo {
  readonly level: number;
  readonly label: string;
  readonly efficacy: number;
}

export interface FoodInfo {
  readonly fep?: FepInfo;
  readonly hunger?: HungerInfo;
}

function fepInfoOf({ capacity, total, events }: FoodModel): FepInfo {
  const entries = events.map(({ thing, amount }) =>
    snapshot({ res: thing.resourceName, name: eventOf(thing)?.name, amount }),
  );
  return { cap: capacity, total, entries };
}

/** A food event on the bar, or a satiation, as it was when it was read. */
export class FoodEntry extends Handle {
  readonly #values: FoodEntryInfo;

  constructor(scope: Scope, values: FoodEntryInfo) {
    super(scope);
    this.#values = values;
  }

  /** The name of its resource. */
  res(): string | undefined {
    return this.#values.res;
  }

  /** The name that is shown. */
  name(): string | undefined {
    return this.#values.name;
  }

  /** The points of a food event, or the share of its points that a satiated kind of food still gives. */
  amount(): number {
    return this.#values.amount;
  }

  /** A snapshot. */
  info(): FoodEntryInfo {
    return { ...this.#values };
  }
}

declareVerbs(FoodEntry, "FoodEntry", {});

function entriesOf(scope: Scope, read: () => readonly FoodEntryInfo[] | undefined): Collection<FoodEntry> {
  return new Collection(scope, () => (read() ?? []).map((values) => new FoodEntry(scope, values)), bothNames);
}

/** The food event bar. When it is full, one of its events raises an attribute. */
export class Fep extends LiveHandle<FoodModel> {
  /** The points that fill it. */
  cap(): number | undefined {
    return this.subject?.capacity;
  }

  /** The points on it. */
  total(): number | undefined {
    return this.subject?.total;
  }

  /** Its events, from left to right. */
  entry(): Collection<FoodEntry> {
    return entriesOf(this.scope, () => this.info()?.entries);
  }

  /** Whether its sheet is still up. */
  exists(): boolean {
    return this.subject !== undefined;
  }

  /** A snapshot. */
  info(): FepInfo | undefined {
    return this.subject && fepInfoOf(this.subject);
  }
}

declareVerbs(Fep, "Fep", {});

/** The hunger meter. */
export class Hunger extends LiveHandle<FoodModel> {
  /** How full the character is. It may be above 1. */
  level(): number | undefined {
    return this.subject?.hunger?.level;
  }

  /** The game's word for that. */
  label(): string | undefined {
    return this.subject?.hunger?.label;
  }

  /** Multiplies the points of what is eaten next. */
  efficacy(): number | undefined {
    return this.subject?.hunger?.efficacy;
  }

  /** Whether its sheet is still up. */
  exists(): boolean {
    return this.subject !== undefined;
  }

  /** A snapshot. */
  info(): HungerInfo | undefined {
    const hunger = this.subject?.hunger;
    return hunger && { level: hunger.level, label: hunger.label, efficacy: hunger.efficacy };
  }
}

declareVerbs(Hunger, "Hunger", {});

/** What the character has eaten. */
export class Food extends LiveHandle<FoodModel> {
  static of(scope: Scope, model: FoodModel): Food {
    return scope.intern(Food, model, () => new Food(scope, model));
  }

  /** The food event bar. */
  fep(): Fep | undefined {
    const { scope, subject } = this;
    return subject && scope.intern(Fep, subject, () => new Fep(scope, subject));
  }

  /** The hunger meter. */
  hunger(): Hunger | undefined {
    const { scope, subject } = this;
    return subject && scope.intern(Hunger, subject, () => new Hunger(scope, subject));
  }

  /** The kinds of food that the character is tired of. */
  satiation(): Collection<FoodEntry> {
    return entriesOf(this.scope, () =>
      this.subject?.satiations.map(({ thing, factor }) =>
        snapshot({ res: thing.resourceName, name: thing.name, amount: factor }),
      ),
    );
  }

  /** Whether its sheet is still up. */
  exists(): boolean {
    return this.subject !== undefined;
  }

  /** A snapshot. */
  info(): FoodInfo | undefined {
    return this.subject && snapshot({ fep: this.fep()?.info(), hunger: this.hunger()?.info() });
  }
}

declareVerbs(Food, "Food", {});
