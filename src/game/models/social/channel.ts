import type { Rgba } from "../../../base/color.ts";
import { Emitter } from "../../../base/emitter.ts";
import type { Report } from "../../../base/errors.ts";
import { Owner } from "../../../base/owner.ts";
import type { ResourceKey } from "../../../protocol/values/index.ts";

/** Also the stylesheet's site for the channel's lines. */
export type ChannelKind = "chat" | "chat.system" | "chat.party" | "chat.private";

export interface Speaker {
  /** In this character's list of kin, which may not hold it. */
  readonly kinId: number;
  /** A name that the channel itself has for them. */
  readonly alias?: string;
}

interface Utterance {
  /** Plain text, never markup. */
  readonly text: string;
  /** Said by this character. */
  readonly mine?: boolean;
  /** Absent on a line of the server's, or of this character's. */
  readonly speaker?: Speaker;
  readonly color?: Rgba;
  readonly isError?: boolean;
  /** From 0 to 3. */
  readonly urgency?: number;
}

export interface ChatLine extends Utterance {
  /** Counts from 0 since the channel opened, and stays the same as older lines are forgotten. */
  readonly index: number;
  /** Milliseconds since 1970. */
  readonly time: number;
}

/** What a channel of the server's has beyond its lines. */
export interface ChannelSource {
  /** `undefined` for a conversation with someone who has no name yet. */
  readonly name: string | undefined;
  readonly icon?: ResourceKey | undefined;
  /** Absent where nothing can be said. */
  say?(text: string): void;
}

/** Days of a busy channel. Past it, the oldest lines are forgotten. */
export const MAX_LINES = 10_000;
/** The longest line that a player or a script may send. */
export const MAX_CHAT_LENGTH = 512;
/** Of a line that arrives. The server's own notices can be paragraphs. */
const MAX_KEPT_LENGTH = 8 * MAX_CHAT_LENGTH;

/** The lines of one tab of the chat. */
export class ChatChannel extends Owner {
  readonly #said: Emitter<ChatLine>;
  readonly onLine;
  /** The highest urgency of the lines that have come since it was last selected. `undefined` if none has. */
  unread: number | undefined;
  /** A ring, in which line n lies at n modulo the limit. */
  readonly #lines: ChatLine[] = [];
  #end = 0;

  constructor(
    readonly kind: ChannelKind,
    readonly source: ChannelSource,
    report: Report,
  ) {
    super();
    this.#said = this.own(new Emitter<ChatLine>((error) => report("a listener of the chat", error)));
    this.onLine = this.#said.event;
  }

  /** The index of the oldest line that is kept. */
  get start(): number {
    return this.#end - this.#lines.length;
  }

  /** How many lines it has ever had. */
  get end(): number {
    return this.#end;
  }

  at(index: number): ChatLine | undefined {
    return index >= this.start && index < this.#end ? this.#lines[index % MAX_LINES] : undefined;
  }

  /** A copy of the kept lines from an index on, oldest first. */
  lines(from = 0): ChatLine[] {
    const first = Math.max(from, this.start);
    return Array.from({ length: this.#end - first }, (_, offset) => this.at(first + offset)!);
  }

  append(said: Utterance): void {
    // With the spread first, V8 gives every line a hidden class of its own, which is larger than the line.
    const line = { index: this.#end++, time: Date.now(), ...said, text: said.text.slice(0, MAX_KEPT_LENGTH) };
    this.#lines[line.index % MAX_LINES] = line;
    this.#said.emit(line);
  }
}
