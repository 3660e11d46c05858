import { base64 } from "@scure/base";
import { messageOf, type Report } from "../../base/errors.ts";
import type { Message } from "../link.ts";
import { type Delta, DeltaFlag, type RawAttribute } from "../objects/index.ts";
import { WireError } from "../values/index.ts";
import { decodeBprint, encodeBprint } from "./bprint.ts";

/** The largest message, with every byte escaped, is three quarters of this. */
export const MAX_LINE_LENGTH = 32 * 2 ** 20;
/** An object's attributes come in one datagram. */
const MAX_WORDS = 65_536;
/** A recording that was cut off has one. A file with more than this is something else. */
export const MAX_BAD_LINES = 1000;

/** Something that a client received, `time` seconds into its session. */
export type RecordedEvent = { readonly time: number } & (
  | { readonly kind: "message"; readonly message: Message }
  | { readonly kind: "delta"; readonly delta: Delta }
  | { readonly kind: "mapPiece"; readonly body: Uint8Array }
  | { readonly kind: "close" }
);

/** One line of a recording, without its line break. */
export function formatEvent(event: RecordedEvent): string {
  return [event.time.toFixed(6), ...wordsOf(event)].join(" ");
}

function wordsOf(event: RecordedEvent): (string | number)[] {
  switch (event.kind) {
    case "message":
      return ["rmsg", event.message.type, encodeBprint(event.message.payload)];
    case "delta": {
      const { flags, id, frame, initFrame, removed, attributes } = event.delta;
      const marks = { i: initFrame > 0, v: flags & DeltaFlag.virtual, o: flags & DeltaFlag.old, d: removed };
      const letters = Object.entries(marks).flatMap(([letter, set]) => (set ? letter : []));
      return [
        ...["objd", letters.join("") || "n", id, frame],
        ...(marks.i ? [initFrame] : []),
        ...attributes.map(({ type, payload }) => `${type}:${encodeBprint(payload)}`),
      ];
    }
    case "mapPiece":
      return ["map", base64.encode(event.body)];
    case "close":
      return ["close"];
  }
}

/** `undefined` for a blank line or a comment. Throws for a malformed line or an unknown event. */
export function parseEvent(line: string): RecordedEvent | undefined {
  if (line.length > MAX_LINE_LENGTH) throw new WireError("limit", `the line is over ${MAX_LINE_LENGTH / 2 ** 20} MiB`);
  // `trim` also removes a byte order mark and a carriage return.
  const text = line.trim();
  if (text === "" || text.startsWith("#")) return undefined;
  const words = text.split(/\s+/, MAX_WORDS + 1);
  if (words.length > MAX_WORDS) throw new WireError("limit", `the line has over ${MAX_WORDS} words`);
  const [first, word, ...rest] = words;
  const time = Number(first);
  if (!Number.isFinite(time)) throw new WireError("format", "the line does not start with a time");
  switch (word) {
    case "rmsg":
      return { time, kind: "message", message: { type: integer(rest[0]), payload: decodeBprint(rest[1] ?? "") } };
    case "objd":
      return { time, kind: "delta", delta: parseDelta(rest) };
    case "map":
      return { time, kind: "mapPiece", body: base64.decode(rest[0] ?? "") };
    case "close":
      return { time, kind: "close" };
    default:
      throw new WireError("format", "the event is not rmsg, objd, map or close");
  }
}

/** The events of a whole recording, read as they are asked for. A bad line is reported and skipped, up to a limit. */
export function* readRecording(text: string, report: Report): Generator<RecordedEvent> {
  let badLines = 0;
  for (let start = 0, end = 0, number = 1; start < text.length; start = end + 1, number++) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    let event: RecordedEvent | undefined;
    try {
      event = parseEvent(text.slice(start, end));
    } catch (error) {
      if (++badLines > MAX_BAD_LINES) {
        report(
          "recording",
          new WireError("limit", `over ${MAX_BAD_LINES} lines are bad, so it ends at line ${number}`),
        );
        return;
      }
      report("recording", new WireError("format", `line ${number}: ${messageOf(error)}`));
    }
    if (event) yield event;
  }
}

function parseDelta([letters = "", id, frame, ...rest]: readonly string[]): Delta {
  if (!/^[nivod]+$/.test(letters)) throw new WireError("format", "an object's flags are not among n, i, v, o and d");
  const flag = (letter: string, bit: number): number => (letters.includes(letter) ? bit : 0);
  const flags = flag("i", DeltaFlag.initFrame) | flag("v", DeltaFlag.virtual) | flag("o", DeltaFlag.old);
  return {
    flags,
    id: integer(id),
    frame: integer(frame),
    initFrame: flags & DeltaFlag.initFrame ? integer(rest.shift()) : 0,
    removed: letters.includes("d"),
    attributes: rest.map(parseAttribute),
  };
}

function parseAttribute(word: string): RawAttribute {
  const colon = word.indexOf(":");
  if (colon < 0) throw new WireError("format", "an attribute has no colon");
  return { type: integer(word.slice(0, colon)), payload: decodeBprint(word.slice(colon + 1)) };
}

function integer(word = ""): number {
  if (!/^-?\d{1,10}$/.test(word)) throw new WireError("format", "a whole number is missing");
  return Number(word);
}
