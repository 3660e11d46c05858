import { requireRoom } from "../../../base/collections.ts";
import { type Args, isList } from "../../../protocol/values/index.ts";
import type { ServerModel } from "../../server/model.ts";
import type { Thing } from "../../tooltips/index.ts";
import { captionOf, groupsOf, SheetPart } from "./sheet-part.ts";

/** An old character's log holds some hundreds. */
const MAX_QUESTS = 20_000;
/** A quest has a handful of each. */
const MAX_CONDITIONS = 200;
const MAX_OPTIONS = 200;

const STATUSES = ["pending", "done", "failed", "disabled"] as const;

export type QuestStatus = (typeof STATUSES)[number];

export interface QuestEntry {
  readonly id: number;
  readonly thing: Thing;
  /** In place of the thing's. */
  readonly ownTitle: string | undefined;
  /** `undefined` for a number that has no known meaning, which counts as ended. */
  readonly status: QuestStatus | undefined;
  /** The server's stamp: higher is later. */
  readonly time: number;
}

export function isOpen({ status }: QuestEntry): boolean {
  return status === "pending" || status === "disabled";
}

export function titleOf({ ownTitle, thing }: Pick<QuestEntry, "ownTitle" | "thing">): string {
  return ownTitle ?? captionOf(thing);
}

export interface QuestCondition {
  readonly text: string;
  readonly status: QuestStatus | undefined;
  /** How far it has come, such as `2/5`. */
  readonly note: string | undefined;
}

interface QuestOption {
  readonly key: string;
  readonly label: string;
}

/** `quest`: the one quest that is open in the log. The server sends the conditions of no other. */
export class OpenQuestModel extends SheetPart {
  readonly questId = this.args.integer(0);
  readonly ownTitle = this.args.has(2) ? this.args.string(2) : undefined;
  readonly subject = this.thing(this.args.resource(1));
  #conditions: readonly QuestCondition[] = [];
  #options: readonly QuestOption[] = [];

  get title(): string {
    return titleOf({ ownTitle: this.ownTitle, thing: this.subject });
  }

  get conditions(): readonly QuestCondition[] {
    return this.#conditions;
  }

  get options(): readonly QuestOption[] {
    return this.#options;
  }

  choose({ key }: QuestOption): void {
    this.send("opt", key);
  }

  protected take(name: string, args: Args): boolean {
    if (name === "conds") this.#conditions = this.#readConditions(args);
    else if (name === "opts") {
      requireRoom(args.length / 2 - 1, MAX_OPTIONS, "options");
      this.#options = groupsOf(args, 2, (at) => ({ key: args.string(at), label: args.string(at + 1) }));
    } else return false;
    return true;
  }

  #readConditions(args: Args): QuestCondition[] {
    const { resources, report } = this.context;
    const conditions: QuestCondition[] = [];
    for (let at = 0; at < args.length; at += 3) {
      requireRoom(conditions.length, MAX_CONDITIONS, "conditions");
      const note = args.has(at + 2) ? args.string(at + 2) : undefined;
      conditions.push({ text: args.string(at), status: STATUSES[args.integer(at + 1)], note });
      if (!isList(args.values[at + 3])) continue;
      // A list names served code that would draw the condition. Its text and its state say the same in words.
      const code = args.list(at++ + 3).optionalResource(0);
      const name = code === undefined ? undefined : resources.nameOf(code);
      report(`quest condition ${name ?? "widget"}`, new Error("its served code is not known, so it is shown as text"));
    }
    return conditions;
  }
}

/** `quests`: the quest log. */
export class QuestLogModel extends SheetPart {
  readonly #quests = new Map<number, QuestEntry>();
  readonly #ended = this.emitter<QuestEntry>();
  /** A quest that was open is done or has failed. */
  readonly onEnd = this.#ended.event;
  #sorted: readonly QuestEntry[] | undefined;

  /** Open ones first, and then the latest first. */
  get quests(): readonly QuestEntry[] {
    this.#sorted ??= [...this.#quests.values()].sort(
      (a, b) => Number(isOpen(b)) - Number(isOpen(a)) || b.time - a.time,
    );
    return this.#sorted;
  }

  get selected(): OpenQuestModel | undefined {
    return this.children.findLast((child) => child instanceof OpenQuestModel);
  }

  get(id: number): QuestEntry | undefined {
    return this.#quests.get(id);
  }

  /** Asks the server to open that quest, or none. */
  select(id: number | undefined): void {
    this.send("qsel", id ?? null);
  }

  protected override placed(child: ServerModel): void {
    if (child.parent === this) this.include(child);
  }

  protected take(name: string, args: Args): boolean {
    if (name !== "quests") return false;
    for (let at = 0; at < args.length; ) {
      const id = args.integer(at++);
      const thing = this.optionalThing(args, at++);
      if (thing) {
        const [status, time] = [STATUSES[args.integer(at++)], args.integer(at++)];
        const ownTitle = typeof args.values[at] === "string" ? args.string(at++) : this.get(id)?.ownTitle;
        this.#put({ id, thing, ownTitle, status, time });
      } else this.#quests.delete(id);
      this.#sorted = undefined;
    }
    return true;
  }

  #put(quest: QuestEntry): void {
    const before = this.get(quest.id);
    if (!before) requireRoom(this.#quests.size, MAX_QUESTS, "quests");
    this.#quests.set(quest.id, quest);
    if (before && isOpen(before) && !isOpen(quest)) this.#ended.emit(quest);
  }
}
