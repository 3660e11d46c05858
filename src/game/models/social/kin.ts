import { requireRoom } from "../../../base/collections.ts";
import { hexColor, type Rgba } from "../../../base/color.ts";
import { type Args, decodeList, encodeList, type Value } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";
import type { ModelTable } from "../../server/model-table.ts";
import { type Figure, readFigure } from "../../world/figure.ts";
import { NoticeModel } from "../notices.ts";
import type { Speaker } from "./channel.ts";

/** The game's own colours, by which players speak of the groups. A group past these has none. */
export const GROUP_COLORS: readonly Rgba[] = [
  0xffffff, 0x00ff00, 0xff0000, 0x0000ff, 0x00ffff, 0xffff00, 0xff00ff, 0xff0080,
].map((rgb) => hexColor(rgb));
export const MAX_GROUP = 254;

/** What someone with no name is called. */
export const STRANGER = "???";

/** A long life in the game makes a few thousand acquaintances. */
const MAX_KIN = 50_000;
/** The key of the player's own note, among whatever other clients keep about someone. */
const NOTE_KEY = "note";

type KinStatus = "online" | "offline" | "remembered";
export type KinOrder = "status" | "group" | "name";

/** It is replaced, never changed. */
export interface KinEntry {
  readonly id: number;
  readonly name: string;
  readonly status: KinStatus;
  readonly group: number;
  /** Whether this character has seen them, and so can describe them. */
  readonly seen: boolean;
  /** Keys and values in turn. */
  readonly notes: readonly Value[];
}

/** What the server tells of the one who is selected. */
interface KinDetails {
  readonly id: number;
  readonly figure?: Figure;
  /** By the session's clock. */
  readonly lastSeen?: number;
}

const STATUS_RANKS: Readonly<Record<KinStatus, number>> = { online: 0, offline: 1, remembered: 2 };
const RANKS: Readonly<Record<KinOrder, (entry: KinEntry) => number>> = {
  status: ({ status }) => STATUS_RANKS[status],
  group: ({ group }) => group,
  name: () => 0,
};

/** `buddy`: the characters that this one knows by name. Chat and objects name people by these ids. */
export class KinModel extends ServerModel {
  readonly #changed = this.emitter<number>();
  readonly #detailed = this.emitter();
  readonly #toldOwn = this.emitter<"secret" | "presentedAs">();
  readonly #wanted = this.emitter();
  /** With the id of an entry that has come, gone or changed. */
  readonly onChange = this.#changed.event;
  readonly onDetails = this.#detailed.event;
  /** The hearth secret or the presentation name has been set. */
  readonly onOwn = this.#toldOwn.event;
  /** The server asks for the window to open. */
  readonly onWanted = this.#wanted.event;
  readonly #entries = new Map<number, KinEntry>();
  readonly #own = { secret: "", presentedAs: "" };
  #order: KinOrder = "status";
  #sorted: readonly KinEntry[] | undefined;
  #details: KinDetails | undefined;

  get(id: number): KinEntry | undefined {
    return this.#entries.get(id);
  }

  /** By `order`, and then by name. */
  get entries(): readonly KinEntry[] {
    const rank = RANKS[this.#order];
    this.#sorted ??= [...this.#entries.values()].sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
    return this.#sorted;
  }

  get order(): KinOrder {
    return this.#order;
  }

  set order(order: KinOrder) {
    this.#order = order;
    this.#sorted = undefined;
  }

  get details(): KinDetails | undefined {
    return this.#details;
  }

  /** Whoever knows it can make this character kin. */
  get secret(): string {
    return this.#own.secret;
  }

  /** The name that others are offered for this character. */
  get presentedAs(): string {
    return this.#own.presentedAs;
  }

  /** The server does not echo this. The empty string clears it. */
  setSecret(secret: string): void {
    this.send("pwd", secret);
    this.#learnOwn("secret", secret);
  }

  presentAs(name: string): void {
    this.send("pname", name);
    this.#learnOwn("presentedAs", name);
  }

  addBySecret(secret: string): void {
    this.send("bypwd", secret);
  }

  /** Only asks: `details` changes when the server answers. */
  select(id: number | undefined): void {
    this.send("ch", id ?? null);
  }

  rename(id: number, name: string): void {
    this.send("nick", id, name);
  }

  regroup(id: number, group: number): void {
    this.send("grp", id, group);
  }

  /** Ends a kinship, or forgets someone who is only remembered. */
  remove(id: number): void {
    this.send("rm", id);
  }

  /** What else is noted about them stays. */
  writeNote(id: number, note: string): void {
    const notes = this.get(id)?.notes ?? [];
    const others = notes.filter((_, index) => notes[index - (index % 2)] !== NOTE_KEY);
    this.send("notes", id, encodeList(note === "" ? others : [...others, NOTE_KEY, note]));
  }

  override receive(name: string, args: Args): boolean {
    if (name === "add" || name === "upd") this.#put(this.#readEntry(args));
    else if (name === "rm") this.#drop(args.integer(0));
    else if (name === "chst") this.#changeStatus(args.integer(0), statusOf(args.integer(1)));
    else if (name === "pwd") this.#learnOwn("secret", args.string(0));
    else if (name === "pname") this.#learnOwn("presentedAs", args.string(0));
    else if (name === "sel") {
      this.#wanted.emit();
      this.select(this.get(args.integer(0))?.id);
    } else if (name === "i-set") {
      const id = args.has(0) ? this.get(args.integer(0))?.id : undefined;
      if (id !== this.#details?.id) this.#detail(id === undefined ? undefined : { id });
    } else if (name === "i-ava") {
      this.#detail(this.#details && { ...this.#details, figure: readFigure(args.list(0), args.list(1)) });
    } else if (name === "i-atime") {
      this.#detail(this.#details && { ...this.#details, lastSeen: this.context.clock.now() - 1000 * args.real(0) });
    } else return false;
    return true;
  }

  #readEntry(args: Args): KinEntry {
    const id = args.integer(0);
    let notes = this.get(id)?.notes ?? [];
    try {
      if (args.has(5)) notes = decodeList(args.bytes(5));
    } catch (error) {
      this.context.report(`${this.type}.notes`, error);
    }
    const status = statusOf(args.integer(2, 0));
    return { id, name: args.string(1), status, group: args.integer(3, 0), seen: args.flag(4, false), notes };
  }

  #put(entry: KinEntry): void {
    if (!this.get(entry.id)) requireRoom(this.#entries.size, MAX_KIN, "kin");
    this.#entries.set(entry.id, entry);
    this.#sorted = undefined;
    this.#changed.emit(entry.id);
  }

  #drop(id: number): void {
    if (!this.#entries.delete(id)) return;
    this.#sorted = undefined;
    if (this.#details?.id === id) this.#detail(undefined);
    this.#changed.emit(id);
  }

  #changeStatus(id: number, status: KinStatus): void {
    const entry = this.get(id);
    if (!entry || entry.status === status) return;
    if (entry.status === "online" && this.#details?.id === id) {
      this.#detail({ ...this.#details, lastSeen: this.context.clock.now() });
    }
    this.#put({ ...entry, status });
    if (status === "online" && this.parent instanceof NoticeModel) {
      this.parent.notify({ text: `${entry.name} is now online.`, isError: false });
    }
  }

  #detail(details: KinDetails | undefined): void {
    this.#details = details;
    this.#detailed.emit();
  }

  #learnOwn(what: "secret" | "presentedAs", value: string): void {
    this.#own[what] = value;
    this.#toldOwn.emit(what);
  }
}

function statusOf(wire: number): KinStatus {
  return wire < 0 ? "remembered" : wire === 1 ? "online" : "offline";
}

export function noteOf({ notes }: KinEntry): string {
  const note = notes.find((_, index) => index % 2 === 1 && notes[index - 1] === NOTE_KEY);
  return typeof note === "string" ? note : "";
}

export function speakerName(models: ModelTable, { kinId, alias }: Speaker): string {
  return alias ?? models.newest(KinModel)?.get(kinId)?.name ?? STRANGER;
}
