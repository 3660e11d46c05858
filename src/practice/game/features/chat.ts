import type { Cancel } from "../../../base/owner.ts";
import { AttributeType } from "../../../protocol/objects/index.ts";
import type { Player } from "../../players/player.ts";
import type { Game } from "../game.ts";

/** Far more than anybody types on one line. */
export const MAX_LINE_LENGTH = 1000;
/** A bubble shows the start of a longer line, which keeps the speaker's delta within one datagram. */
const BUBBLE_LENGTH = 120;
/** World units: just over a person's head. */
const BUBBLE_HEIGHT = 20;
const BUBBLE_MILLISECONDS = 4000;
const MILLISECONDS_PER_LETTER = 50;

/** A line in the area chat reaches all who can see the speaker, and shows in a bubble. */
export function enableChat(game: Game, speaker: Player): void {
  const showBubble = (text: string): void =>
    speaker.body.set(() => ({ type: AttributeType.speech, speech: { height: BUBBLE_HEIGHT, text } }));
  let keepBubble: Cancel | undefined;
  speaker.own(() => keepBubble?.());

  speaker.chat.on("msg", (args) => {
    const line = args.string(0).trim();
    if (line === "") return;
    if (line.length > MAX_LINE_LENGTH) return speaker.refuse(`A line can have at most ${MAX_LINE_LENGTH} characters.`);
    for (const player of game.players) {
      if (player === speaker) player.chat.tell("msg", null, line);
      else if (player.connection.viewer.sees(speaker.body)) player.hear(speaker.character, line);
    }
    const letters = [...line];
    const bubble = letters.length > BUBBLE_LENGTH ? `${letters.slice(0, BUBBLE_LENGTH).join("")}…` : line;
    showBubble(bubble);
    keepBubble?.();
    keepBubble = game.clock.after(BUBBLE_MILLISECONDS + MILLISECONDS_PER_LETTER * bubble.length, () => showBubble(""));
  });
}
