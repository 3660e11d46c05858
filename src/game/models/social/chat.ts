import { requireRoom } from "../../../base/collections.ts";
import { Emitter } from "../../../base/emitter.ts";
import type { Cancel } from "../../../base/owner.ts";
import type { ModelContext } from "../../server/model.ts";
import type { ChatChannel, ChatLine } from "./channel.ts";

/** A sociable player has a few dozen. */
const MAX_CHANNELS = 500;

export type ChatNews =
  | { readonly kind: "added" | "removed" | "selected"; readonly channel: ChatChannel }
  /** Its entry line should get the keyboard, and with `display` a hidden chat should open. */
  | { readonly kind: "focus" | "display"; readonly channel: ChatChannel }
  | { readonly kind: "line"; readonly channel: ChatChannel; readonly line: ChatLine };

/** A session's channels in tab order, and which of them is selected. It is had from `models.shared`. */
export class Chat {
  readonly #news: Emitter<ChatNews>;
  readonly onNews;
  readonly #typists = new Set<() => boolean>();
  readonly #channels = new Set<ChatChannel>();
  #selected: ChatChannel | undefined;
  #previous: ChatChannel | undefined;

  constructor({ report }: ModelContext) {
    this.#news = new Emitter<ChatNews>((error) => report("a listener of the chat", error));
    this.onNews = this.#news.event;
  }

  get channels(): ChatChannel[] {
    return [...this.#channels];
  }

  get selected(): ChatChannel | undefined {
    return this.#selected;
  }

  /** While the player types, no channel selects itself: the rest of the line would go to it. */
  get typing(): boolean {
    return [...this.#typists].some((isTyping) => isTyping());
  }

  whileTyping(isTyping: () => boolean): Cancel {
    this.#typists.add(isTyping);
    return () => void this.#typists.delete(isTyping);
  }

  /** It stays until it is disposed. */
  add(channel: ChatChannel): void {
    requireRoom(this.#channels.size, MAX_CHANNELS, "channels");
    this.#channels.add(channel);
    channel.own(() => this.#remove(channel));
    channel.onLine((line) => {
      if (channel !== this.#selected && !line.mine) channel.unread = Math.max(channel.unread ?? 0, line.urgency ?? 0);
      this.#news.emit({ kind: "line", channel, line });
    });
    this.#news.emit({ kind: "added", channel });
    if (!this.typing) this.select(channel);
  }

  select(channel: ChatChannel, then?: "focus" | "display"): void {
    if (!this.#channels.has(channel)) return;
    if (channel !== this.#selected) {
      this.#previous = this.#selected;
      this.#selected = channel;
      channel.unread = undefined;
      this.#news.emit({ kind: "selected", channel });
    }
    if (then) this.#news.emit({ kind: then, channel });
  }

  #remove(channel: ChatChannel): void {
    this.#channels.delete(channel);
    const wasSelected = channel === this.#selected;
    const previous = this.#previous === channel ? undefined : this.#previous;
    this.#previous = previous;
    if (wasSelected) this.#selected = undefined;
    this.#news.emit({ kind: "removed", channel });
    const next = wasSelected && (previous ?? this.#channels.values().next().value);
    if (next) this.select(next);
  }
}
