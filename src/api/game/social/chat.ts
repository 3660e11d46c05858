import type { Rgba } from "../../../base/color.ts";
import {
  type ChannelKind,
  type ChatChannel,
  type ChatLine,
  MAX_CHAT_LENGTH,
} from "../../../game/models/social/channel.ts";
import { Chat } from "../../../game/models/social/chat.ts";
import { Palette, quoteMarkup } from "../../../ui/index.ts";
import { handleOf, whole } from "../../core/checks.ts";
import { Collection, type Filter, filterParameter } from "../../core/collection.ts";
import { ApiError, Handle, LiveHandle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import type { SessionScope } from "../session-scope.ts";
import { type Kin, KinList, typedLine } from "./kin.ts";

export interface ChatMessageInfo {
  readonly text: string;
  readonly kind: string;
  readonly color?: Rgba;
  readonly time: number;
  readonly mine: boolean;
  /** A kin id. */
  readonly speaker?: number;
}

/** One line of chat. Once its channel has closed, reads give `undefined`. */
export class ChatMessage extends Handle {
  readonly #within: SessionScope;
  readonly #channel: Channel;
  readonly #kept: ChatLine;

  constructor(within: SessionScope, channel: Channel, line: ChatLine) {
    super(within.scope);
    this.#within = within;
    this.#channel = channel;
    this.#kept = line;
  }

  static of(within: SessionScope, channel: Channel, line: ChatLine): ChatMessage {
    return within.scope.intern(ChatMessage, line, () => new ChatMessage(within, channel, line));
  }

  get #line(): ChatLine | undefined {
    return LiveHandle.subjectOf(this.#channel) && this.#kept;
  }

  protected override get identity(): number {
    return this.#kept.index + 1;
  }

  /** Whether its channel is still open. */
  exists(): boolean {
    return this.#line !== undefined;
  }

  /** Where it was said. */
  channel(): Channel | undefined {
    return this.#line && this.#channel;
  }

  /** What was said, with markup escaped, ready to be drawn. */
  text(): string | undefined {
    return this.#line && quoteMarkup(this.#line.text);
  }

  /** Exactly what was said. */
  raw(): string | undefined {
    return this.#line?.text;
  }

  /** Its channel's kind, or `chat.mine` for this character's line in a channel that is not private. */
  kind(): string | undefined {
    const kind = this.#channel.kind();
    return kind && this.#kept.mine && kind !== "chat.private" ? "chat.mine" : kind;
  }

  /** Its own colour, where it has one: the server's, a party member's, or that of errors or of one's own lines. */
  color(): Rgba | undefined {
    const line = this.#line;
    const color = line?.color ?? (line?.isError ? Palette.ember : line?.mine ? Palette.frost : undefined);
    return color && { ...color };
  }

  /** When it came, in seconds since 1970. */
  time(): number | undefined {
    return this.#line && this.#line.time / 1000;
  }

  /** Who said it. `undefined` for the server's lines, one's own, and both halves of a private conversation. */
  speaker(): Kin | undefined {
    const speaker = this.#channel.kind() === "chat.private" ? undefined : this.#line?.speaker;
    return speaker && this.#within.single(KinList).get(speaker.kinId);
  }

  /** Whether this character said it. */
  mine(): boolean | undefined {
    return this.#line && this.#line.mine === true;
  }

  /** A snapshot. Its text is not escaped. */
  info(): ChatMessageInfo | undefined {
    const line = this.#line;
    if (!line) return undefined;
    const { text, mine = false } = line;
    const speaker = this.speaker()?.id();
    return snapshot({ text, kind: this.kind()!, color: this.color(), time: this.time()!, mine, speaker });
  }
}

declareVerbs(ChatMessage, "ChatMessage", {});

/** A channel's lines, oldest first. The last 10,000 are kept. A string filter matches a part of the text. */
export class ChatMessages extends Collection<ChatMessage> {
  readonly #within: SessionScope;
  readonly #channel: Channel;

  constructor(within: SessionScope, channel: Channel) {
    const lines = (): ChatLine[] => LiveHandle.subjectOf(channel)?.lines() ?? [];
    super(
      within.scope,
      () => lines().map((line) => ChatMessage.of(within, channel, line)),
      (message) => message.raw(),
    );
    this.#within = within;
    this.#channel = channel;
  }

  /** How many pass the filter. With none, it is the position of the newest line, so forgotten lines count too. */
  override count(filter?: Filter<ChatMessage>): number {
    return (filter ?? null) === null ? (LiveHandle.subjectOf(this.#channel)?.end ?? 0) : super.count(filter);
  }

  /** The line at a position, which never changes. `undefined` past the newest, and for one that is forgotten. */
  get(index: number): ChatMessage | undefined {
    const line = LiveHandle.subjectOf(this.#channel)?.at(index - 1);
    return line && ChatMessage.of(this.#within, this.#channel, line);
  }
}

declareVerbs(ChatMessages, "ChatMessages", {
  count: { args: [filterParameter()] },
  get: { args: [["index", whole(1, Number.MAX_SAFE_INTEGER)]] },
});

/** A tab of the chat panel. Once it has closed, it keeps only its name. */
export class Channel extends LiveHandle<ChatChannel> {
  readonly #within: SessionScope;
  readonly #messages: ChatMessages;
  #name: string | undefined;

  constructor(within: SessionScope, channel: ChatChannel) {
    super(within.scope, channel);
    this.#within = within;
    this.#name = channel.source.name;
    this.#messages = new ChatMessages(within, this);
  }

  static of(within: SessionScope, channel: ChatChannel): Channel {
    return within.scope.intern(Channel, channel, () => new Channel(within, channel));
  }

  protected override get identity(): string | undefined {
    return this.name();
  }

  /** Whether it is still open. */
  exists(): boolean {
    return this.subject !== undefined;
  }

  /** What its tab says. A private conversation has no name until the other is among the kin. */
  name(): string | undefined {
    this.#name = this.subject?.source.name ?? this.#name;
    return this.#name;
  }

  /** `chat`, `chat.system`, `chat.party` or `chat.private`. */
  kind(): ChannelKind | undefined {
    return this.subject?.kind;
  }

  /** How urgent its unread lines are, up to 3. It is 0 with none, and for the selected channel. */
  urgency(): number | undefined {
    return this.subject && (this.subject.unread ?? 0);
  }

  /** Its lines. */
  message(): ChatMessages {
    return this.#messages;
  }

  /** A snapshot. */
  info(): { readonly name?: string; readonly kind: string; readonly urgency: number } | undefined {
    return this.subject && snapshot({ name: this.name(), kind: this.subject.kind, urgency: this.urgency()! });
  }

  /** Says a line. Finishes when the server has echoed a line of this character's. */
  send(text: string, options?: WaitOptions): Promise<void> {
    const channel = this.subject;
    if (!channel) throw new ApiError("Channel.send: the channel is closed.");
    const { source, end } = channel;
    if (!source.say) throw new ApiError("Channel.send: only chat, chat.party and chat.private channels take a line.");
    return this.#within.act(
      "the line to be echoed",
      () => source.say?.(text),
      () => channel.lines(end).some((line) => line.mine),
      options,
    );
  }
}

declareVerbs(Channel, "Channel", {
  send: { permission: "chat.send", args: [["text", typedLine(MAX_CHAT_LENGTH)], WAIT_OPTIONS] },
});

/** A session's chat channels, in tab order. A string filter matches a part of the name. */
export class Channels extends Collection<Channel> {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(
      within.scope,
      () => within.game?.models.shared(Chat).channels.map((channel) => Channel.of(within, channel)) ?? [],
      (channel) => channel.name(),
    );
    this.#within = within;
  }

  /** The channel on screen. With the permission `ui.focus`, writing it also moves the keyboard to its entry line. */
  get selected() {
    const chat = this.#within.game?.models.shared(Chat);
    return this.property(
      () => chat?.selected && Channel.of(this.#within, chat.selected),
      (wanted: Channel) => {
        const channel = LiveHandle.subjectOf(wanted);
        if (!channel) throw new ApiError("Channels.selected: the channel is closed.");
        if (!chat?.channels.includes(channel)) throw new ApiError("Channels.selected: it is another character's.");
        if (channel !== chat.selected) chat.select(channel, this.scope.caller.may("ui.focus") ? "focus" : undefined);
      },
    );
  }
}

declareVerbs(Channels, "Channels", { selected: { args: [["channel", handleOf(Channel, "a Channel")]] } });
