import { existsSync } from "node:fs";
import { open } from "node:fs/promises";
import { writeFileAtomically } from "../host/atomic-file.ts";
import {
  formatEvent,
  MAX_BAD_LINES,
  MAX_LINE_LENGTH,
  parseEvent,
  type RecordedEvent,
  Scrubber,
} from "../protocol/recording/index.ts";

/** Characters that are gathered for one write. */
const CHUNK_LENGTH = 2 ** 20;

/** `stenness scrub`. The recording is read a line at a time, so it may be of any size. */
export async function scrub(file: string, copy: string): Promise<void> {
  if (existsSync(copy)) throw new Error(`${copy} is there already. Name a new file for the copy.`);
  const source = await open(file);
  const scrubber = new Scrubber();
  let [written, unreadable, badLines] = [0, 0, 0];

  const cleaned = (line: string): RecordedEvent[] => {
    let event: RecordedEvent | undefined;
    try {
      event = parseEvent(line);
      return event ? scrubber.scrub(event) : [];
    } catch {
      unreadable++;
      if (!event && ++badLines > MAX_BAD_LINES) {
        throw new Error(`${file} is not a recording: over ${MAX_BAD_LINES} lines of it are no events.`);
      }
      return [];
    }
  };

  async function* lines(): AsyncGenerator<string> {
    let unfinished = "";
    for await (const chunk of source.createReadStream({ encoding: "utf8" }) as AsyncIterable<string>) {
      const parts = chunk.split("\n");
      parts[0] = unfinished + parts[0];
      unfinished = parts.pop()!;
      if (unfinished.length > MAX_LINE_LENGTH) {
        throw new Error(`${file} is not a recording: a line of it is over ${MAX_LINE_LENGTH / 2 ** 20} MiB.`);
      }
      yield* parts;
    }
    yield unfinished;
  }

  async function* chunks(): AsyncGenerator<Uint8Array> {
    let text = "";
    for await (const line of lines()) {
      for (const event of cleaned(line)) {
        text += `${formatEvent(event)}\n`;
        written++;
      }
      if (text.length < CHUNK_LENGTH) continue;
      yield Buffer.from(text);
      text = "";
    }
    if (written === 0) throw new Error(`${file} is not a recording: no line of it is an event.`);
    yield Buffer.from(text);
  }

  await writeFileAtomically(copy, chunks());
  const lost = unreadable > 0 ? ` ${unreadable} that could not be read, and so not cleaned, are left out.` : "";
  console.log(
    `Wrote ${written} events to ${copy}.${lost}\nIt still shows the land and the buildings round the character.`,
  );
}
