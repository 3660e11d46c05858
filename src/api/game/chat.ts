import { ChannelModel, type ChatLine, MAX_CHAT_LENGTH } from "../../game/models/chat.ts";
import { check } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { ApiError, Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../core/waiting.ts";
import type { SessionScope } from "./session-scope.ts";

/** One line of chat. */
export class ChatMessage extends Handle {
  readonly #line: ChatLine;

  constructor(scope: Scope, line: ChatLine) {
    super(scope);
    this.#line = line;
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
export class Channel extends Handle {
  readonly #within: SessionScope;
  readonly #model: ChannelModel;
  readonly #messages: Collection<ChatMessage>;

  constructor(within: SessionScope, model: ChannelModel) {
    const { scope } = within;
    super(scope);
    this.#within = within;
    this.#model = model;
    const messageOf = (line: ChatLine) => scope.intern(ChatMessage, line, () => new ChatMessage(scope, line));
    this.#messages = new Collection(
      scope,
      () => model.lines.map(messageOf),
      (message) => message.raw(),
    );
  }

  exists(): boolean {
    return !this.#model.disposed;
  }

  name(): string {
    return this.#model.name;
  }

  /** Its lines, oldest first. A string filter matches a part of the text. */
  message(): Collection<ChatMessage> {
    return this.#messages;
  }

  /** Says a line. Finishes when the server has echoed a line of this character's. */
  send(text: string, options?: WaitOptions): Promise<void> {
    const model = this.#model;
    if (model.disposed) throw new ApiError("Channel.send: the channel is closed.");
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

export function channelsOf(within: SessionScope): Collection<Channel> {
  const { scope } = within;
  const channelOf = (model: ChannelModel) => scope.intern(Channel, model, () => new Channel(within, model));
  return new Collection(
    scope,
    () => within.game.models.all(ChannelModel).map(channelOf),
    (channel) => channel.name(),
  );
}
