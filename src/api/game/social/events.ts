import { ChannelModel, type ChatLine } from "../../../game/models/social/chat.ts";
import type { Sources } from "../../core/events.ts";
import type { ClientHost } from "../../core/host.ts";
import type { Scope } from "../../core/scope.ts";
import { onTheStep } from "../../events/on-the-step.ts";
import { followModels, type ModelNews } from "../../events/widget-feed.ts";
import { Session } from "../../session.ts";
import { SessionScope } from "../session-scope.ts";
import { Channel, ChatMessage } from "./chat.ts";

export interface SocialEvents {
  /** A chat channel has opened. */
  ChannelAdded(channel: Channel, session: Session): void;
  /** A chat channel has closed. */
  ChannelRemoved(channel: Channel, session: Session): void;
  /** A line of chat has come. The character's own lines count. */
  MessageAdded(message: ChatMessage, session: Session): void;
}

class ChatFeed {
  readonly onChannel;

  constructor(client: ClientHost) {
    this.onChannel = followModels<ChannelModel, ChatLine>(client, ChannelModel, (model, { change }) =>
      model.onLine(change),
    );
  }
}

export function socialSources(scope: Scope): Sources<SocialEvents> {
  const sessionOf = (user: string) => Session.of(scope, user);
  const chat = <T>(
    wanted: ModelNews<ChannelModel>["kind"],
    make: (channel: Channel, news: ModelNews<ChannelModel, ChatLine>) => T,
  ) =>
    onTheStep<[T, Session]>(scope, (fire) =>
      scope.shared(ChatFeed).onChannel((news) => {
        if (news.kind !== wanted) return;
        fire(make(Channel.of(SessionScope.of(scope, news.user), news.model), news), sessionOf(news.user));
      }),
    );
  return {
    ChannelAdded: chat("added", (channel) => channel),
    ChannelRemoved: chat("removed", (channel) => channel),
    MessageAdded: chat("changed", (channel, { detail }) => ChatMessage.of(channel, detail!)),
  };
}
