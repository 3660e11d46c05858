import type { Character } from "../players/character.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { onLine } from "./chat.ts";

/** A player's private chats. */
export class Whispers {
  readonly #channels = new Map<Character, RemoteWidget>();

  constructor(private readonly player: Player) {}

  open(other: Character): void {
    this.#channelWith(other).tell("dsp");
  }

  close(other: Character): void {
    this.#channels.get(other)?.dispose();
  }

  hear(speaker: Character, line: string): void {
    if (!this.player.kin.meet(speaker).muted) this.#channelWith(speaker).tell("msg", "in", line);
  }

  #channelWith(other: Character): RemoteWidget {
    const open = this.#channels.get(other);
    if (open) return open;
    const { player } = this;
    const known = player.kin.meet(other);
    const channel = player.screen.add("pmchat", ["chat"], other.id);
    this.#channels.set(other, channel);
    channel.own(() => this.#channels.delete(other));
    channel.tell("muted", Number(known.muted));
    channel.on("close", () => channel.dispose());
    channel.on("mute", (args) => {
      known.muted = args.flag(0);
      channel.tell("muted", Number(known.muted));
    });
    onLine(player, channel, (line) => {
      const { game, character, kin } = player;
      if (!kin.isKin(other)) return channel.tell("err", "You can write only to kin.");
      if (!game.neighbourOf(other)) return channel.tell("err", `${known.name} is not in the world.`);
      channel.tell("msg", "out", line);
      if (other === game.village?.guide.character) game.village.guide.answer(player, line);
      else game.playerOf(other)?.kin.whispers.hear(character, line);
      player.did("whisper");
    });
    return channel;
  }
}
