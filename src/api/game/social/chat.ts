import { ChannelModel, type ChatLine, MAX_CHAT_LENGTH } from "../../../game/models/social/chat.ts";
import { quoteMarkup } from "../../../ui/index.ts";
import { check } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle, LiveHandle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import type { SessionScope } from "../session-scope.ts";

/** One line of chat. */
export class ChatMessage extends Handle {
  readonly #channel: Channel;
  readonly #line: ChatLine;

  constructor(channel: Channel, line: ChatLine) {
    super(Handle.scopeOf(channel));
    this.#channel = channel;
    this.#line = line;
  }

  static of(channel: Channel, line: ChatLine): ChatMessage {
    return Handle.scopeOf(channel).intern(ChatMessage, line, () => new ChatMessage(channel, line));
  }

  /** Where it was said. */
  channel(): Channel {
    return this.#channel;
  }

  /** What was said, with markup escaped, ready to be drawn. */
  text(): string {
    return quoteMarkup(this.#line.text);
  }

  /** Exactly what was said. */
  raw(): string {
    return this.#line.text;
  }

  /** Whether this character said it. */
  mine(): boolean {
    return this.#line.mine;
  }
}

declareVerbs(ChatMessage, "ChatMessage", {});

/** A tab of the chat panel. */
export class Channel extends LiveHandle<ChannelModel> {
  readonly #within: SessionScope;
  readonly #name: string;
  readonly #messages: Collection<ChatMessage>;

  constructor(within: SessionScope, model: ChannelModel) {
    const { scope } = within;
    super(scope, model);
    this.#within = within;
    this.#name = model.name;
    this.#messages = new Collection(
      scope,
      () => this.subject?.lines.map((line) => ChatMessage.of(this, line)) ?? [],
      (message) => message.raw(),
    );
  }

  static of(within: SessionScope, model: ChannelModel): Channel {
    return within.scope.intern(Channel, model, () => new Channel(within, model));
  }

  protected override get identity(): string {
    return this.name();
  }

  /** Whether it is still open. */
  exists(): boolean {
    return this.subject !== undefined;
  }

  /** What its tab says. */
  name(): string {
    return this.subject?.name ?? this.#name;
  }

  /** Its lines, oldest first. A string filter matches a part of the text. */
  message(): Collection<ChatMessage> {
    return this.#messages;
  }

  /** Says a line. Finishes when the server has echoed a line of this character's. */
  send(text: string, options?: WaitOptions): Promise<void> {
    const model = this.subject;
    if (!model) throw new ApiError("Channel.send: the channel is closed.");
    const lastOwn = (): ChatLine | undefined => model.lines.findLast((line) => line.mine);
    const before = lastOwn();
    return this.#within.act(
      "the line to be echoed",
      () => model.say(text),
      () => lastOwn() !== before,
      options,
    );
  }
}

const LINE = new RegExp(`^\\P{Cc}{1,${MAX_CHAT_LENGTH}}$`, "u");
const line = check<string>(
  `1 to ${MAX_CHAT_LENGTH} characters, with no control characters`,
  (value) => typeof value === "string" && LINE.test(value),
);

declareVerbs(Channel, "Channel", { send: { permission: "chat.send", args: [["text", line], WAIT_OPTIONS] } });

/** A session's chat channels, in tab order. A string filter matches a part of the name. */
export class Channels extends Collection<Channel> {
  constructor(within: SessionScope) {
    super(
      within.scope,
      () => within.game?.models.all(ChannelModel).map((model) => Channel.of(within, model)) ?? [],
      (channel) => channel.name(),
    );
  }
}

declareVerbs(Channels, "Channels", {});
