import {
  type QuestCondition,
  type QuestEntry,
  QuestLogModel,
  type QuestStatus,
} from "../../../game/models/character/quests.ts";
import { integer } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { Keyed } from "../keyed.ts";
import type { SessionScope } from "../session-scope.ts";
import { partOf, required } from "./reach.ts";

export interface QuestInfo {
  readonly id: number;
  readonly title?: string;
  readonly res?: string;
  readonly status?: QuestStatus;
  readonly mtime: number;
}

export interface ConditionInfo {
  readonly desc: string;
  readonly status?: QuestStatus;
  readonly text?: string;
}

/** The server sends the conditions of the selected quest alone. */
function conditionsOf(within: SessionScope, questId: number): readonly QuestCondition[] {
  const selected = partOf(within, QuestLogModel)?.selected;
  return selected?.questId === questId ? selected.conditions : [];
}

/** One objective of a quest. It reads `nil` while that quest is not the selected one. */
export class Condition extends Handle {
  readonly #within: SessionScope;
  readonly #quest: Quest;
  readonly #text: string;

  constructor(within: SessionScope, quest: Quest, text: string) {
    super(within.scope);
    this.#within = within;
    this.#quest = quest;
    this.#text = text;
  }

  get #entry(): QuestCondition | undefined {
    return conditionsOf(this.#within, this.#quest.id()).find(({ text }) => text === this.#text);
  }

  protected override get identity(): string {
    return this.#text;
  }

  /** What it asks for. */
  description(): string | undefined {
    return this.#entry?.text;
  }

  /** `pending`, `done` or `failed`. */
  status(): QuestStatus | undefined {
    return this.#entry?.status;
  }

  /** How far it has come, such as `2/5`, where the server says. */
  tooltip(): string | undefined {
    return this.#entry?.note;
  }

  /** The quest that it belongs to. */
  quest(): Quest {
    return this.#quest;
  }

  /** Whether it is an objective of the selected quest. */
  exists(): boolean {
    return this.#entry !== undefined;
  }

  /** A snapshot. */
  info(): ConditionInfo | undefined {
    const entry = this.#entry;
    return entry && snapshot({ desc: entry.text, status: entry.status, text: entry.note });
  }
}

declareVerbs(Condition, "Condition", {});

/** A quest in the log. It stays the same object as it ends. */
export class Quest extends Keyed<number> {
  readonly #conditions = new WeakValues((text: string) => new Condition(this.within, this, text));

  get #entry(): QuestEntry | undefined {
    return partOf(this.within, QuestLogModel)?.get(this.serverKey);
  }

  /** The server's id for it, within this character's log. */
  id(): number {
    return this.serverKey;
  }

  /** The name that is shown. */
  title(): string | undefined {
    return this.#entry?.ownTitle ?? this.#entry?.thing.name;
  }

  /** The name of its resource. */
  res(): string | undefined {
    return this.#entry?.thing.resourceName;
  }

  /** `pending`, `done`, `failed` or `disabled`. */
  status(): QuestStatus | undefined {
    return this.#entry?.status;
  }

  /** The server's stamp: higher is later. */
  modified(): number | undefined {
    return this.#entry?.time;
  }

  /** Its objectives, while it is the selected quest. A string filter matches a part of the description. */
  conditions(): Collection<Condition> {
    return new Collection(
      this.scope,
      () => conditionsOf(this.within, this.serverKey).map(({ text }) => this.#conditions.get(text)),
      (condition) => condition.description(),
    );
  }

  /** Whether it is still in the log. */
  exists(): boolean {
    return this.#entry !== undefined;
  }

  /** A snapshot. */
  info(): QuestInfo | undefined {
    const entry = this.#entry;
    if (!entry) return undefined;
    return snapshot({ id: entry.id, title: this.title(), res: this.res(), status: entry.status, mtime: entry.time });
  }

  /** Opens it in the log, as a click does. Finishes when it is the selected quest. */
  select(options?: WaitOptions): Promise<void> {
    const log = required(this.#entry && partOf(this.within, QuestLogModel), "Quest.select", "it is not in the log");
    const isSelected = (): boolean => log.selected?.questId === this.serverKey;
    return this.within.act("the quest to open", () => log.select(this.serverKey), isSelected, options);
  }
}

declareVerbs(Quest, "Quest", { select: { permission: "widget.send", args: [WAIT_OPTIONS] } });

/** The quest log: open quests first, and then the latest first. A string filter matches the title or the resource. */
export class Quests extends Collection<Quest> {
  readonly #within: SessionScope;
  readonly #handles = new WeakValues((id: number) => new Quest(this.#within, id));

  constructor(within: SessionScope) {
    super(
      within.scope,
      () => partOf(within, QuestLogModel)?.quests.map(({ id }) => this.#handles.get(id)) ?? [],
      (quest) => [quest.title(), quest.res()].join("\n"),
    );
    this.#within = within;
  }

  /** The one with that id. */
  get(id: number): Quest | undefined {
    return partOf(this.#within, QuestLogModel)?.get(id) && this.#handles.get(id);
  }

  /** The one that is open in the log. */
  selected(): Quest | undefined {
    const selected = partOf(this.#within, QuestLogModel)?.selected;
    return selected && this.get(selected.questId);
  }
}

declareVerbs(Quests, "Quests", { get: { args: [["id", integer]] } });
