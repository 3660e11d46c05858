import { severityOf, type WoundRow, WoundsModel } from "../../../game/models/character/wounds.ts";
import { integer } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { bothNames } from "../both-names.ts";
import { Keyed } from "../keyed.ts";
import type { SessionScope } from "../session-scope.ts";
import { partOf } from "./reach.ts";

export interface WoundInfo {
  readonly id: number;
  readonly name?: string;
  readonly res?: string;
  readonly severity?: string;
  readonly parentid: number;
  readonly level: number;
}

/** A wound. It stays the same object as it worsens. */
export class Wound extends Keyed<number> {
  get #row(): WoundRow | undefined {
    return partOf(this.within, WoundsModel)?.rows.get(this.serverKey);
  }

  /** The server's id for it, within this character's list. */
  id(): number {
    return this.serverKey;
  }

  /** The name that is shown. */
  name(): string | undefined {
    return this.#row?.wound.info.name;
  }

  /** The name of its resource. */
  res(): string | undefined {
    return this.#row?.wound.thing.resourceName;
  }

  /** The text beside it in the list. */
  label(): string | undefined {
    const row = this.#row;
    return row && severityOf(row.wound);
  }

  /** That text as a number, if it is one. */
  severity(): number | undefined {
    const severity = Number(this.label()?.trim() || Number.NaN);
    return Number.isFinite(severity) ? severity : undefined;
  }

  /** The wound that it is a complication of. */
  parent(): Wound | undefined {
    const parent = this.#row?.parent;
    return parent && this.within.single(Wounds).get(parent.id);
  }

  /** Its complications. */
  children(): Collection<Wound> {
    const wounds = this.within.single(Wounds);
    return new Collection(this.scope, () => wounds.list().filter((wound) => wound.parent() === this), bothNames);
  }

  /** How many wounds lie above it: 0 at a root. */
  depth(): number | undefined {
    return this.#row?.depth;
  }

  /** False once it has healed. */
  exists(): boolean {
    return this.#row !== undefined;
  }

  /** A snapshot. A root's `parentid` is -1. */
  info(): WoundInfo | undefined {
    const row = this.#row;
    if (!row) return undefined;
    const place = { parentid: row.parent?.id ?? -1, level: row.depth };
    return snapshot({ id: this.serverKey, name: this.name(), res: this.res(), severity: this.label(), ...place });
  }
}

declareVerbs(Wound, "Wound", {});

/** A character's wounds, each followed by its complications. A string filter matches the name or the resource. */
export class Wounds extends Collection<Wound> {
  readonly #within: SessionScope;
  readonly #handles = new WeakValues((id: number) => new Wound(this.#within, id));

  constructor(within: SessionScope) {
    const ids = () => partOf(within, WoundsModel)?.rows.keys() ?? [];
    super(within.scope, () => Array.from(ids(), (id) => this.#handles.get(id)), bothNames);
    this.#within = within;
  }

  /** The one with that id. */
  get(id: number): Wound | undefined {
    return partOf(this.#within, WoundsModel)?.rows.get(id) && this.#handles.get(id);
  }

  /** Those that are no complication of another. */
  roots(): Collection<Wound> {
    return new Collection(this.scope, () => this.list().filter((wound) => wound.depth() === 0), bothNames);
  }
}

declareVerbs(Wounds, "Wounds", { get: { args: [["id", integer]] } });
