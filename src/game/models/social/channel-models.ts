import { clamp } from "../../../base/geometry.ts";
import type { Args, ResourceKey } from "../../../protocol/values/index.ts";
import { type Creation, ServerModel } from "../../server/model.ts";
import { type ChannelKind, type ChannelSource, ChatChannel, type Speaker } from "./channel.ts";
import { Chat } from "./chat.ts";
import { KinModel } from "./kin.ts";
import { PartyModel } from "./party.ts";

const MAX_URGENCY = 3;
const PARTY_URGENCY = 2;
/** Far more than the people whom one asks about in a day. Past it, the answers are forgotten and asked for again. */
const MAX_KNOWN_MUTES = 1000;

/** Something that the player can do about someone, or about a whole channel. */
export interface SocialAction {
  readonly label: string;
  run(): void;
}

/** What every channel of the server's does. */
export abstract class ChannelModel extends ServerModel implements ChannelSource {
  readonly channel: ChatChannel;
  abstract readonly name: string | undefined;
  abstract readonly icon: ResourceKey | undefined;
  /** The player may ask the server to take it away. */
  readonly closable: boolean = false;

  constructor(creation: Creation, kind: ChannelKind = "chat") {
    super(creation);
    this.channel = this.own(new ChatChannel(kind, this, this.context.report));
  }

  say(text: string): void {
    this.send("msg", text);
  }

  /** A line that the player has typed. */
  submit(text: string): void {
    this.say(text);
  }

  /** Gives what can be done about a speaker, or without one about the channel. The server may have to be asked first. */
  offerActions(_speaker: Speaker | undefined, offer: (actions: SocialAction[]) => void): void {
    offer([]);
  }

  override attachTo(parent: ServerModel, placement: Args): void {
    super.attachTo(parent, placement);
    this.context.models.shared(Chat).add(this.channel);
  }

  override receive(name: string, _args: Args): boolean {
    if (name !== "sel" && name !== "dsp") return false;
    const chat = this.context.models.shared(Chat);
    // The keyboard stays with a line that is half typed.
    if (name === "dsp" || !chat.typing) chat.select(this.channel, name === "dsp" ? "display" : undefined);
    return true;
  }
}

/** `schan`: lines with no speakers. */
export class SimpleChannelModel extends ChannelModel {
  readonly name = this.args.string(0);
  readonly icon = this.args.optionalResource(1);

  override receive(name: string, args: Args): boolean {
    if (name !== "msg" && name !== "log") return super.receive(name, args);
    const color = args.has(1) ? args.color(1) : undefined;
    this.channel.append({ text: args.string(0), color, urgency: clamp(args.integer(2, 0), 0, MAX_URGENCY) });
    return true;
  }
}

/** A channel with many speakers, whom the server may let one mute. */
export abstract class SpokenChannelModel extends ChannelModel {
  /** By kin id. `undefined` while nobody can be muted. */
  #muted: Map<number, boolean> | undefined;
  #asked: { readonly kinId: number; answer(): void } | undefined;

  override offerActions(speaker: Speaker | undefined, offer: (actions: SocialAction[]) => void): void {
    if (!speaker || !this.#muted) {
      offer([]);
      return;
    }
    const { kinId } = speaker;
    const answer = (): void => {
      const muted = this.#muted?.get(kinId);
      offer([{ label: muted ? "Unmute" : "Mute", run: () => this.send("mute", kinId, Number(!muted)) }]);
    };
    this.#asked = this.#muted.has(kinId) ? undefined : { kinId, answer };
    if (this.#asked) this.send("muted", kinId);
    else answer();
  }

  override receive(name: string, args: Args): boolean {
    if (name === "mutable") this.#muted = args.flag(0) ? new Map() : undefined;
    else if (name === "muted") this.#learn(args.integer(0), args.flag(1));
    else return super.receive(name, args);
    return true;
  }

  #learn(kinId: number, muted: boolean): void {
    if (this.#muted && this.#muted.size >= MAX_KNOWN_MUTES) this.#muted.clear();
    this.#muted?.set(kinId, muted);
    const asked = this.#asked;
    if (asked?.kinId !== kinId) return;
    this.#asked = undefined;
    asked.answer();
  }
}

/** `mchat`: area chat, and the channels of villages. */
export class MultiChannelModel extends SpokenChannelModel {
  readonly name = this.args.string(0);
  readonly icon = this.args.optionalResource(2);
  readonly #urgency = clamp(this.args.integer(1, 0), 0, MAX_URGENCY);

  override receive(name: string, args: Args): boolean {
    if (name !== "msg") return super.receive(name, args);
    const text = args.string(1);
    this.channel.append(
      args.has(0) ? { text, speaker: { kinId: args.integer(0) }, urgency: this.#urgency } : { text, mine: true },
    );
    return true;
  }
}

/** `pchat`: a line has the colour of the member who said it. */
export class PartyChannelModel extends SpokenChannelModel {
  readonly name = "Party";
  readonly icon = this.args.optionalResource(0);

  constructor(creation: Creation) {
    super(creation, "chat.party");
  }

  override receive(name: string, args: Args): boolean {
    if (name !== "msg") return super.receive(name, args);
    const text = args.string(2);
    if (!args.has(0)) {
      this.channel.append({ text, mine: true });
      return true;
    }
    const own = this.context.models.newest(PartyModel)?.get(args.objectId(1))?.color;
    // Half way to white, so that a dark colour can be read.
    const color = own && { r: (own.r + 255) >> 1, g: (own.g + 255) >> 1, b: (own.b + 255) >> 1, a: 255 };
    this.channel.append({ text, speaker: { kinId: args.integer(0) }, color, urgency: PARTY_URGENCY });
    return true;
  }
}

/** `pmchat`: a conversation with one other character. */
export class PrivateChannelModel extends ChannelModel {
  override readonly closable = true;
  readonly icon = this.args.optionalResource(1);
  readonly #other: Speaker = { kinId: this.args.integer(0) };
  #muted = false;

  constructor(creation: Creation) {
    super(creation, "chat.private");
  }

  get name(): string | undefined {
    return this.context.models.newest(KinModel)?.get(this.#other.kinId)?.name;
  }

  override offerActions(_speaker: Speaker | undefined, offer: (actions: SocialAction[]) => void): void {
    const muted = this.#muted;
    offer([{ label: muted ? "Unmute" : "Mute", run: () => this.send("mute", Number(!muted)) }]);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "msg") {
      const text = args.string(1);
      const mine = args.string(0) === "out";
      this.channel.append(mine ? { text, mine } : { text, speaker: this.#other, urgency: MAX_URGENCY });
    } else if (name === "err") this.channel.append({ text: args.string(0), isError: true, urgency: MAX_URGENCY });
    else if (name === "muted") this.#muted = args.flag(0);
    else return super.receive(name, args);
    return true;
  }
}
