import { LRUCache } from "lru-cache";
import { type Args, ResourceRef } from "../../../protocol/values/index.ts";
import type { Speaker } from "./channel.ts";
import { type SocialAction, SpokenChannelModel } from "./channel-models.ts";
import { speakerName } from "./kin.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;
const UNIT_SECONDS: Readonly<Record<string, number>> = {
  ...{ "": 1, s: 1, m: 60, h: HOUR },
  ...{ d: DAY, w: 7 * DAY, M: 28 * DAY },
};
/** The server counts a ban's seconds in 32 bits. */
const MAX_SECONDS = 2 ** 31 - 1;
/** More than the players of a whole world. The one who has been silent longest is forgotten. */
const MAX_SPEAKERS = 20_000;

const USAGE = "The commands are /rename NAME NEW, /mute NAME [2h], /unmute NAME, /ban NAME [2h] and /unban NAME.";

interface RealmSpeaker extends Speaker {
  alias?: string;
  /** By the session's clock. */
  mutedUntil: number;
}

/** `ui/rchan`: a realm's channel. Muting and renaming happen in this client, and last while the channel is open. */
export class RealmChannelModel extends SpokenChannelModel {
  override readonly closable = true;
  readonly name = this.args.string(0);
  readonly icon = new ResourceRef("gfx/hud/chat/rlm-p");
  readonly #speakers = new LRUCache<number, RealmSpeaker>({ maxSize: MAX_SPEAKERS, sizeCalculation: () => 1 });

  /** A line that starts with a slash is a command, and is never said. Quotes hold a name together. */
  override submit(text: string): void {
    if (!text.startsWith("/")) {
      this.say(text);
      return;
    }
    const words = Array.from(text.slice(1).matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
    const complaint = this.#command(words);
    if (complaint) this.channel.append({ text: complaint, isError: true });
  }

  override offerActions(speaker: Speaker | undefined, offer: (actions: SocialAction[]) => void): void {
    const known = speaker && this.#speakers.get(speaker.kinId);
    if (!known) {
      offer([]);
      return;
    }
    const muted = this.#isMuted(known);
    offer([
      { label: muted ? "Unmute" : "Mute for a day", run: () => this.#mute(known, muted ? 0 : DAY) },
      { label: "Ban for an hour", run: () => this.send("ban", known.kinId, HOUR) },
      { label: "Lift the ban", run: () => this.send("unban", known.kinId) },
    ]);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "msg") this.#hear(args);
    else if (name === "err") this.channel.append({ text: args.string(0), isError: true });
    else return name === "enter" || name === "leave" || super.receive(name, args);
    return true;
  }

  #hear(args: Args): void {
    const text = args.string(3);
    if (!args.has(1)) {
      this.channel.append({ text, mine: true });
      return;
    }
    const kinId = args.integer(2);
    const speaker = this.#speakers.get(kinId) ?? { kinId, mutedUntil: 0 };
    this.#speakers.set(kinId, speaker);
    if (args.has(4)) speaker.alias ??= args.string(4);
    if (!this.#isMuted(speaker)) this.channel.append({ text, speaker });
  }

  #isMuted({ mutedUntil }: RealmSpeaker): boolean {
    return mutedUntil > this.context.clock.now();
  }

  #mute(speaker: RealmSpeaker, seconds: number): void {
    speaker.mutedUntil = this.context.clock.now() + 1000 * seconds;
  }

  /** Gives what is wrong with it, if anything. */
  #command([verb = "", name, extra]: string[]): string | undefined {
    if (name === undefined || !/^(rename|(un)?(mute|ban))$/.test(verb)) return USAGE;
    const speaker = this.#speakers.find((other) => speakerName(this.context.models, other) === name);
    if (!speaker) return `Nobody called ${name} has spoken here.`;
    if (verb === "rename" && extra) speaker.alias = extra;
    else if (verb === "unmute") this.#mute(speaker, 0);
    else if (verb === "unban") this.send("unban", speaker.kinId);
    else {
      const seconds = secondsIn(extra ?? (verb === "mute" ? "1d" : "1h"));
      if (verb === "rename" || seconds === undefined) return USAGE;
      if (verb === "mute") this.#mute(speaker, seconds);
      else this.send("ban", speaker.kinId, seconds);
    }
    return undefined;
  }
}

/** Such as `90`, `15m` or `2d`. */
function secondsIn(duration: string): number | undefined {
  const [, count, unit] = /^(\d+)([smhdwM]?)$/.exec(duration) ?? [];
  return unit === undefined ? undefined : Math.min(Number(count) * UNIT_SECONDS[unit]!, MAX_SECONDS);
}
