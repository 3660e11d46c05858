import { Chat, type ChatNews } from "../../../game/models/social/chat.ts";
import { KinModel } from "../../../game/models/social/kin.ts";
import type { Sources } from "../../core/events.ts";
import type { ClientHost } from "../../core/host.ts";
import type { Scope } from "../../core/scope.ts";
import { eachGame, onDemand } from "../../events/feed.ts";
import { onTheStep } from "../../events/on-the-step.ts";
import { followModels } from "../../events/widget-feed.ts";
import { Session } from "../../session.ts";
import { SessionScope } from "../session-scope.ts";
import { Channel, ChatMessage } from "./chat.ts";
import { type Kin, KinList } from "./kin.ts";

export interface SocialEvents {
  /** A chat channel has opened. */
  ChannelAdded(channel: Channel, session: Session): void;
  /** A chat channel has closed. */
  ChannelRemoved(channel: Channel, session: Session): void;
  /** Another chat channel is on screen. */
  ChannelSelected(channel: Channel, session: Session): void;
  /** A line of chat has come. The character's own lines count, and so do those of the System channel. */
  MessageAdded(message: ChatMessage, session: Session): void;
  /** Someone has been added, removed, renamed or regrouped, or has come or gone. It gives the whole list, once a step. */
  KinChanged(kin: Kin[], session: Session): void;
}

class SocialFeed {
  readonly onChat;
  readonly onKin;

  constructor(client: ClientHost) {
    this.onChat = onDemand<ChatNews & { readonly user: string }>((emit) =>
      eachGame(client, ({ user, game }, owner) => {
        const chat = game.models.shared(Chat);
        owner.own(() => {
          for (const channel of chat.channels) emit({ kind: "removed", channel, user });
        });
        owner.own(chat.onNews((news) => emit({ ...news, user })));
      }),
    );
    this.onKin = followModels<KinModel>(client, KinModel, (model, { change }) => model.onChange(() => change()));
  }
}

/** What `KinChanged` compares. */
function describe(kin: readonly Kin[]): string {
  return JSON.stringify(kin.map((one) => one.info()!).sort((a, b) => a.id - b.id));
}

export function socialSources(scope: Scope): Sources<SocialEvents> {
  const chat = <T>(make: (news: ChatNews, channel: Channel, within: SessionScope) => T | false) =>
    onTheStep<[T, Session]>(scope, (fire) =>
      scope.shared(SocialFeed).onChat((news) => {
        const within = SessionScope.of(scope, news.user);
        const subject = make(news, Channel.of(within, news.channel), within);
        if (subject) fire(subject, Session.of(scope, news.user));
      }),
    );
  const channels = (wanted: ChatNews["kind"]) => chat(({ kind }, channel) => kind === wanted && channel);
  return {
    ChannelAdded: channels("added"),
    ChannelRemoved: channels("removed"),
    ChannelSelected: channels("selected"),
    MessageAdded: chat((news, channel, within) => news.kind === "line" && ChatMessage.of(within, channel, news.line)),
    KinChanged(fire) {
      const listOf = (user: string): Kin[] => SessionScope.of(scope, user).single(KinList).list();
      const told = new Map(scope.client.sessions.map(({ user }) => [user, describe(listOf(user))]));
      const changed = new Set<string>();
      const follow = onTheStep<[string]>(scope, (queue) =>
        scope.shared(SocialFeed).onKin(({ user }) => {
          if (!changed.has(user)) queue(user);
          changed.add(user);
        }),
      );
      return follow((user) => {
        changed.delete(user);
        const kin = listOf(user);
        const now = describe(kin);
        if (now === (told.get(user) ?? describe([]))) return;
        told.set(user, now);
        fire(kin, Session.of(scope, user));
      });
    },
  };
}
