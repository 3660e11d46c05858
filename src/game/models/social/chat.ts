import type { Rgba } from "../../../base/color.ts";
import type { Args } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";
import { KinModel } from "./kin.ts";

export interface ChatLine {
  /** Plain text, never markup. */
  readonly text: string;
  /** Said by this character. */
  readonly mine: boolean;
  /** The name of whoever else said it. Absent on a line from the server itself. */
  readonly speaker?: string;
  readonly color?: Rgba;
}

/** A channel forgets its oldest lines past this many. */
const MAX_LINES = 2000;

/** The longest line that a player or a script may send. */
export const MAX_CHAT_LENGTH = 512;

const STRANGER = "???";

/** One chat channel: `mchat` (area chat and the like), `schan` (plain lines), `pchat` (party) or `pmchat` (private). */
export class ChannelModel extends ServerModel {
  readonly #said = this.emitter<ChatLine>();
  readonly onLine = this.#said.event;
  readonly #lines: ChatLine[] = [];

  get name(): string {
    if (this.type === "pchat") return "Party";
    return this.type === "pmchat" ? this.#nameOf(this.args, 0) : String(this.args.values[0] ?? "Chat");
  }

  /** Oldest first. */
  get lines(): readonly ChatLine[] {
    return this.#lines;
  }

  say(text: string): void {
    this.send("msg", text);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "err") this.#append({ text: args.string(0), mine: false });
    else if (name === "msg" || (name === "log" && this.type === "schan")) this.#append(this.#readLine(args));
    else return false;
    return true;
  }

  #readLine(args: Args): ChatLine {
    if (this.type === "schan") {
      return { text: args.string(0), mine: false, color: args.has(1) ? args.color(1) : undefined };
    }
    const text = args.string(this.type === "pchat" ? 2 : 1);
    const mine = this.type === "pmchat" ? args.string(0) === "out" : !args.has(0);
    if (mine) return { text, mine };
    return { text, mine, speaker: this.type === "pmchat" ? this.name : this.#nameOf(args, 0) };
  }

  #nameOf(args: Args, index: number): string {
    return this.context.models.newest(KinModel)?.nameOf(args.integer(index, -1)) ?? STRANGER;
  }

  #append(line: ChatLine): void {
    if (this.#lines.push(line) > MAX_LINES) this.#lines.shift();
    this.#said.emit(line);
  }
}
