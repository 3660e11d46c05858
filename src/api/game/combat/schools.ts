import { type Card, type KnownManeuver, keyLabelOf, SchoolsModel } from "../../../game/models/combat/schools.ts";
import { number } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, LiveHandle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { bothNames } from "../both-names.ts";
import { partOf, required } from "../character/reach.ts";
import { Keyed } from "../keyed.ts";
import type { SessionScope } from "../session-scope.ts";
import { placesOf, RowPlace } from "./row-place.ts";

export interface ManeuverInfo {
  readonly res?: string;
  readonly name?: string;
  readonly avail: number;
  readonly used: number;
}

/** A move or an attack that the character knows. */
export class Maneuver extends Keyed<number> {
  get #entry(): KnownManeuver | undefined {
    return partOf(this.within, SchoolsModel)?.maneuver(this.serverKey);
  }

  protected override get identity(): string | undefined {
    return this.res();
  }

  /** The name of its resource. */
  res(): string | undefined {
    return this.#entry?.thing.resourceName;
  }

  /** The name that is shown. */
  name(): string | undefined {
    return this.#entry?.thing.name;
  }

  /** How many points may be put into it. */
  dealable(): number {
    return this.#entry?.most ?? 0;
  }

  /** How many the deck has put into it. */
  used(): number {
    return partOf(this.within, SchoolsModel)?.pointsIn(this.serverKey) ?? 0;
  }

  /** Whether the character still knows it. */
  exists(): boolean {
    return this.#entry !== undefined;
  }

  /** A snapshot. */
  info(): ManeuverInfo | undefined {
    return this.#entry && snapshot({ res: this.res(), name: this.name(), avail: this.dealable(), used: this.used() });
  }
}

declareVerbs(Maneuver, "Maneuver", {});

/** The maneuvers that the character knows, by name. A string filter matches the name or the resource. */
export class Maneuvers extends Collection<Maneuver> {
  constructor(within: SessionScope) {
    const handles = new WeakValues((id: number) => new Maneuver(within, id));
    super(
      within.scope,
      () => partOf(within, SchoolsModel)?.maneuvers.map(({ id }) => handles.get(id)) ?? [],
      bothNames,
    );
  }

  static named(within: SessionScope, resourceName: string | undefined): Maneuver | undefined {
    if (resourceName === undefined) return undefined;
    const known = within.single(Maneuvers).list();
    return known.find((maneuver) => maneuver.res() === resourceName);
  }
}

declareVerbs(Maneuvers, "Maneuvers", {});

export interface DeckCardInfo {
  readonly key?: string;
  readonly res?: string;
  readonly name?: string;
  readonly used: number;
}

/** A place in the deck. An empty one reads `nil`. */
export class DeckCard extends RowPlace {
  get #card(): Card | undefined {
    return partOf(this.within, SchoolsModel)?.deck[this.wire()];
  }

  /** The label that the tab gives the place, such as `1` or `⇧1`. */
  key(): string | undefined {
    return keyLabelOf(this.wire());
  }

  /** Whether nothing is dealt to it. */
  empty(): boolean {
    return this.#card === undefined;
  }

  /** What is dealt to it. */
  maneuver(): Maneuver | undefined {
    return Maneuvers.named(this.within, this.res());
  }

  /** The name of the maneuver's resource. */
  res(): string | undefined {
    return this.#card?.thing.resourceName;
  }

  /** The maneuver's name. */
  name(): string | undefined {
    return this.#card?.thing.name;
  }

  /** The points in it. */
  used(): number | undefined {
    return this.#card?.points;
  }

  /** A snapshot. */
  info(): DeckCardInfo | undefined {
    const card = this.#card;
    return card && snapshot({ key: this.key(), res: this.res(), name: this.name(), used: card.points });
  }
}

declareVerbs(DeckCard, "DeckCard", {});

/** Every place of the deck, as the tab has it, saved or not. A string filter matches the maneuver. */
export class Deck extends Collection<DeckCard> {
  constructor(within: SessionScope) {
    const count = (): number => partOf(within, SchoolsModel)?.deck.length ?? 0;
    super(
      within.scope,
      placesOf((slot) => new DeckCard(within, slot), count),
      bothNames,
    );
  }

  /** The place with that index, from 1. */
  get(index: number): DeckCard | undefined {
    return this.list()[index - 1];
  }
}

declareVerbs(Deck, "Deck", { get: { args: [["index", number]] } });

export interface FightSummaryInfo {
  readonly maxact: number;
  readonly used: number;
}

/** The points of the deck. */
export class FightSummary extends LiveHandle<SchoolsModel> {
  /** The most that it may hold. */
  maxActions(): number | undefined {
    return this.subject?.budget;
  }

  /** Those that it holds. */
  used(): number | undefined {
    return this.subject?.spent;
  }

  /** Whether its sheet is still up. */
  exists(): boolean {
    return this.subject !== undefined;
  }

  /** A snapshot. */
  info(): FightSummaryInfo | undefined {
    return this.subject && { maxact: this.subject.budget, used: this.subject.spent };
  }
}

declareVerbs(FightSummary, "FightSummary", {});

export interface SchoolInfo {
  readonly name: string;
}

/** A place for a saved deck. */
export class School extends RowPlace {
  /** Whether nothing is saved in it. */
  empty(): boolean {
    return this.name() === undefined;
  }

  /** `nil` while it is empty. */
  name(): string | undefined {
    return partOf(this.within, SchoolsModel)?.saves[this.wire()];
  }

  /** A snapshot. */
  info(): SchoolInfo | undefined {
    const name = this.name();
    return name === undefined ? undefined : { name };
  }

  /** Fights with it from now on. Finishes when it is the current school. An empty one raises. */
  load(options?: WaitOptions): Promise<void> {
    const tab = this.#requireTab("School.load");
    if (this.empty()) throw new ApiError("School.load: nothing is saved in it, as school:empty() tells.");
    return this.#act(tab, () => tab.load(this.wire()), options);
  }

  /** Saves the deck in it, and fights with that from now on. Finishes when it is the current school. */
  save(options?: WaitOptions): Promise<void> {
    const tab = this.#requireTab("School.save");
    return this.#act(tab, () => tab.save(this.wire()), options);
  }

  #requireTab(verb: string): SchoolsModel {
    const tab = partOf(this.within, SchoolsModel);
    return required(tab && this.wire() < tab.saves.length ? tab : undefined, verb, "the character has no such school");
  }

  #act(tab: SchoolsModel, request: () => void, options: WaitOptions | undefined): Promise<void> {
    return this.within.act(
      "the school to be in use",
      request,
      () => tab.loaded === this.wire() && !this.empty(),
      options,
    );
  }
}

declareVerbs(School, "School", {
  load: { permission: "fight.load", args: [WAIT_OPTIONS] },
  save: { permission: "fight.save", args: [WAIT_OPTIONS] },
});

/** Every place for a saved deck, used or not. A string filter matches a part of the name. */
export class Schools extends Collection<School> {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    const count = (): number => partOf(within, SchoolsModel)?.saves.length ?? 0;
    super(
      within.scope,
      placesOf((slot) => new School(within, slot), count),
      (school) => school.name(),
    );
    this.#within = within;
  }

  /** The one with that index, from 1. */
  get(index: number): School | undefined {
    return this.list()[index - 1];
  }

  /** The one that the character fights with, which may be empty. */
  current(): School | undefined {
    const tab = partOf(this.#within, SchoolsModel);
    return tab && this.list()[tab.loaded];
  }
}

declareVerbs(Schools, "Schools", { get: { args: [["index", number]] } });
