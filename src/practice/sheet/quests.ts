import { Owner } from "../../base/owner.ts";
import { Color } from "../../protocol/values/index.ts";
import { CREDOS, ITEMS, type Quest, STORY, type Step } from "../art/catalogue/index.ts";
import { Item } from "../items/item.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { Arrow } from "../screen/arrow.ts";
import { award, CREDO_QUEST, pursue } from "./skills.ts";

const State = { open: 0, done: 1, failed: 2 } as const;
const SAGA_COLOR = new Color(240, 205, 120, 255);

/** A quest as one character has it. */
interface Entry {
  readonly id: number;
  readonly quest: Quest;
  readonly state: number;
  readonly time: number;
  /** Deeds up to this count came before it, and do not count. */
  readonly since: number;
}

/** The story, if the world has a village to tell it, and the quest of a pursued credo. */
export class QuestLog extends Owner {
  #entries: readonly Entry[] = [];
  #shown: { readonly id: number; readonly box: RemoteWidget } | undefined;
  #arrow: { readonly step: Step; readonly arrow: Arrow } | undefined;
  /** The chat channel in which the story so far is told. */
  #saga: RemoteWidget | undefined;

  constructor(
    private readonly player: Player,
    private readonly tab: RemoteWidget,
  ) {
    super();
    this.#list();
    this.own(() => this.#arrow?.arrow.dispose());
    this.own(player.character.sheet.on(["credos"], () => this.#list()));
    player.onDeed((deed) => {
      if (this.#open.some(({ quest }) => quest.steps.some((step) => step.deed === deed))) this.#review();
    });
    tab.on("qsel", (args) => this.#select(this.#entries.find(({ id }) => id === args.integer(0, -1))));
  }

  get #open(): Entry[] {
    return this.#entries.filter(({ state }) => state === State.open);
  }

  #gather(): Entry[] {
    const { character, game } = this.player;
    const { questsEnded, sheet } = character;
    const entries = (game.village ? STORY.slice(0, questsEnded.length + 1) : []).map((quest, index): Entry => {
      const ended = questsEnded[index];
      const state = ended ? (ended.skipped ? State.failed : State.done) : State.open;
      return { id: index + 1, quest, state, time: ended?.time ?? game.seconds, since: 0 };
    });
    if (!sheet.pursuit) return entries;
    const { credo, since } = sheet.pursuit;
    const steps = [CREDOS[credo].levels[sheet.credos.get(credo) ?? 0]!];
    return [
      ...entries,
      { id: CREDO_QUEST, quest: { ...CREDOS[credo], steps }, state: State.open, time: game.seconds, since },
    ];
  }

  /** Sends the list, and shows the first open quest. */
  #list(): void {
    const before = this.#entries;
    this.#entries = this.#gather();
    const gone = before.filter(({ id }) => !this.#entries.some((entry) => entry.id === id));
    const rows = this.#entries.flatMap(({ id, quest, state, time }) => [
      id,
      this.#bind(quest),
      state,
      time,
      quest.title,
    ]);
    this.#select(undefined);
    this.tab.tell("quests", ...rows, ...gone.flatMap(({ id }) => [id, -1]));
    this.#select(this.#open[0]);
  }

  #bind({ name }: Quest): number {
    return this.player.connection.bind(name);
  }

  #select(entry: Entry | undefined): void {
    this.#shown?.box.dispose();
    this.#shown = entry && {
      id: entry.id,
      box: this.tab.add("quest", ["quest"], entry.id, this.#bind(entry.quest), entry.quest.title),
    };
    this.#describe();
    if (entry?.state !== State.open) return;
    const { box } = this.#shown!;
    box.tell("opts", "hint", "What now?", "skip", entry.id === CREDO_QUEST ? "Give up this credo" : "Skip this quest");
    box.on("opt", (args) => {
      const step = this.#next(entry);
      if (args.string(0) === "skip") this.#end(entry, true);
      else if (step) this.player.notify(step.hint ?? `${step.text}.${step.at ? " Follow the arrow." : ""}`);
    });
  }

  #progress({ since }: Entry, { deed, count = 1 }: Step): number {
    return Math.min(count, this.player.character.timesDone(deed) - since);
  }

  #next(entry: Entry): Step | undefined {
    return entry.quest.steps.find((step) => this.#progress(entry, step) < (step.count ?? 1));
  }

  /** Sends the conditions of the quest that is shown, and points at its next step. */
  #describe(): void {
    const entry = this.#entries.find(({ id }) => id === this.#shown?.id);
    const conditions = entry?.quest.steps.flatMap((step) => {
      const [done, { count = 1 }] = [this.#progress(entry, step), step];
      return [step.text, done === count ? State.done : State.open, count > 1 ? `${done}/${count}` : null];
    });
    if (conditions) this.#shown?.box.tell("conds", ...conditions);

    const step = entry?.state === State.open ? this.#next(entry) : undefined;
    if (step === this.#arrow?.step) return;
    this.#arrow?.arrow.dispose();
    this.#arrow =
      entry && step?.at ? { step, arrow: new Arrow(this.player, entry.quest, step.text, [step.at]) } : undefined;
  }

  #review(): void {
    this.#describe();
    const finished = this.#open.find((entry) => !this.#next(entry));
    if (finished) this.#end(finished, false);
  }

  #end({ id, quest }: Entry, skipped: boolean): void {
    const { player } = this;
    const { sheet, questsEnded } = player.character;
    if (id === CREDO_QUEST) {
      const { credo } = sheet.pursuit!;
      if (!skipped) sheet.credos.set(credo, (sheet.credos.get(credo) ?? 0) + 1);
      if (!skipped) this.#record(`You have reached level ${sheet.credos.get(credo)} as a ${quest.title}.`);
      pursue(player, skipped ? undefined : credo);
    } else {
      questsEnded.push({ time: player.game.seconds, skipped });
      if (!skipped) this.#reward(quest);
      this.#list();
    }
    this.#review();
  }

  #reward({ title, points = 0, gifts = [] }: Quest): void {
    award(this.player, points);
    for (const kind of gifts) this.player.inventory.give(new Item(kind));
    const rewards = [`${points} learning points`, ...gifts.map((kind) => `a ${ITEMS[kind].title.toLowerCase()}`)];
    this.#record(`You have finished "${title}", and gained ${rewards.join(" and ")}.`);
  }

  #record(line: string): void {
    if (!this.#saga) {
      this.#saga = this.player.screen.add("schan", ["chat"], "Saga");
      // A client turns to a new channel, and nothing can be said in this one.
      this.player.chat.widget.tellAfter(this.#saga, "sel");
    }
    this.#saga.tell("msg", line, SAGA_COLOR);
    this.player.notify(line);
  }
}
