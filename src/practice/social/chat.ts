import type { Cancel } from "../../base/owner.ts";
import { AttributeType } from "../../protocol/objects/index.ts";
import type { Value } from "../../protocol/values/index.ts";
import type { Game } from "../game/game.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import type { Neighbour } from "./neighbour.ts";

/** Far more than anybody types on one line. */
export const MAX_LINE_LENGTH = 1000;
/** A bubble shows the start of a longer line, which keeps the speaker's delta within one datagram. */
const BUBBLE_LENGTH = 120;
/** World units: just over a person's head. */
const BUBBLE_HEIGHT = 20;
const BUBBLE_MILLISECONDS = 4000;
const MILLISECONDS_PER_LETTER = 50;

/** Listens for the lines that a player writes in a channel. */
export function onLine(player: Player, widget: RemoteWidget, listener: (line: string) => void): void {
  widget.on("msg", (args) => {
    const line = args.string(0).trim();
    if (line.length > MAX_LINE_LENGTH) player.refuse(`A line can have at most ${MAX_LINE_LENGTH} characters.`);
    else if (line !== "") listener(line);
  });
}

/** One player's view of a channel that many write in. */
export class Channel {
  readonly widget: RemoteWidget;

  constructor(
    private readonly player: Player,
    type: "mchat" | "pchat",
    args: readonly Value[],
    written: (line: string) => void,
  ) {
    const widget = player.screen.add(type, ["chat"], ...args);
    this.widget = widget;
    onLine(player, widget, written);
    if (type === "pchat") return;
    const { acquaintances } = player.character;
    const tellMuted = (id: number): void => widget.tell("muted", id, Number(acquaintances.get(id)?.muted ?? false));
    widget.tell("mutable", 1);
    widget.on("muted", (args) => tellMuted(args.integer(0)));
    widget.on("mute", (args) => {
      const known = acquaintances.get(args.integer(0));
      if (known) known.muted = args.flag(1);
      tellMuted(args.integer(0));
    });
  }

  /** A line names its speaker by kin id, so a stranger is first added to the kin list. */
  hear(speaker: Neighbour, line: string): void {
    const { player, widget } = this;
    const said = widget.type === "pchat" ? [speaker.body.id, line] : [line];
    if (speaker === player) widget.tell("msg", null, ...said);
    else if (!player.kin.meet(speaker.character).muted)
      widget.tellAfter(player.kin.widget, "msg", speaker.character.id, ...said);
  }
}

/** Gives a function by which somebody speaks aloud: to all who can see them, and in a bubble. */
export function voiceOf(game: Game, speaker: Neighbour): (line: string) => void {
  const { body } = speaker;
  const showBubble = (text: string): void =>
    body.set(() => ({ type: AttributeType.speech, speech: { height: BUBBLE_HEIGHT, text } }));
  let keepBubble: Cancel | undefined;
  body.own(() => keepBubble?.());

  return (line) => {
    for (const player of game.players) {
      if (player === speaker || player.connection.viewer.sees(body)) player.chat.hear(speaker, line);
    }
    const letters = [...line];
    const bubble = letters.length > BUBBLE_LENGTH ? `${letters.slice(0, BUBBLE_LENGTH).join("")}…` : line;
    showBubble(bubble);
    keepBubble?.();
    keepBubble = game.clock.after(BUBBLE_MILLISECONDS + MILLISECONDS_PER_LETTER * bubble.length, () => showBubble(""));
  };
}

export function openAreaChat(player: Player): Channel {
  return new Channel(player, "mchat", ["Area Chat", 0], voiceOf(player.game, player));
}
