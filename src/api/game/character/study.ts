import { StudyModel, type StudyTotals } from "../../../game/models/character/study.ts";
import type { ItemModel } from "../../../game/models/items/item.ts";
import { Collection } from "../../core/collection.ts";
import { Handle, LiveHandle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { Widget } from "../../ui/widget/widget.ts";
import { bothNames } from "../both-names.ts";
import type { SessionScope } from "../session-scope.ts";
import { partOf } from "./reach.ts";

export interface StudySlotInfo {
  readonly res?: string;
  readonly name?: string;
  readonly lp?: number;
  readonly attention?: number;
  readonly cost?: number;
  readonly time?: number;
  readonly progress?: number;
}

/** A curiosity that is being studied. Its numbers come a moment after it, and stay readable once it is gone. */
export class StudySlot extends Handle {
  readonly #within: SessionScope;
  readonly #item: ItemModel;

  constructor(within: SessionScope, item: ItemModel) {
    super(within.scope);
    this.#within = within;
    this.#item = item;
  }

  /** The name of its resource. */
  res(): string | undefined {
    return this.info().res;
  }

  /** The name that is shown. */
  name(): string | undefined {
    return this.info().name;
  }

  /** The learning points that it will give. */
  lp(): number | undefined {
    return this.info().lp;
  }

  /** Its mental weight. */
  attention(): number | undefined {
    return this.info().attention;
  }

  /** In experience points. */
  cost(): number | undefined {
    return this.info().cost;
  }

  /** The seconds that all of its study takes. */
  time(): number | undefined {
    return this.info().time;
  }

  /** From 0 to 1. */
  progress(): number | undefined {
    return this.info().progress;
  }

  /** Its icon in the study's inventory. */
  widget(): Widget | undefined {
    return this.exists() ? Widget.of(this.scope, this.#within.session?.tree.byServerId(this.#item.id)) : undefined;
  }

  /** Whether it is still being studied. */
  exists(): boolean {
    return !this.#item.disposed;
  }

  /** A snapshot. */
  info(): StudySlotInfo {
    const { info, progress } = this.#item;
    return snapshot({ res: info.thing?.resourceName, name: info.name, ...info.facts.curiosity, progress });
  }
}

declareVerbs(StudySlot, "StudySlot", {});

/** The sums over the curiosities that are being studied. */
export class StudySummary extends LiveHandle<StudyModel> {
  /** The learning points that they will give. */
  lp(): number | undefined {
    return this.info()?.lp;
  }

  /** Their mental weight. The most that fits is the character's intelligence. */
  attention(): number | undefined {
    return this.info()?.attention;
  }

  /** In experience points. */
  cost(): number | undefined {
    return this.info()?.cost;
  }

  /** Whether its sheet is still up. */
  exists(): boolean {
    return this.subject !== undefined;
  }

  /** A snapshot. */
  info(): StudyTotals | undefined {
    return this.subject?.totals;
  }
}

declareVerbs(StudySummary, "StudySummary", {});

/** What a character is studying. */
export class Study extends Handle {
  readonly #within: SessionScope;
  readonly #slots: Collection<StudySlot>;

  constructor(within: SessionScope) {
    const { scope } = within;
    const slotOf = (item: ItemModel) => scope.intern(StudySlot, item, () => new StudySlot(within, item));
    super(scope);
    this.#within = within;
    this.#slots = new Collection(scope, () => partOf(within, StudyModel)?.items.map(slotOf) ?? [], bothNames);
  }

  /** A string filter matches a part of the name or of the resource's. */
  curiosity(): Collection<StudySlot> {
    return this.#slots;
  }

  /** `nil` until the sheet is up. */
  summary(): StudySummary | undefined {
    const model = partOf(this.#within, StudyModel);
    return model && this.scope.intern(StudySummary, model, () => new StudySummary(this.scope, model));
  }
}

declareVerbs(Study, "Study", {});
