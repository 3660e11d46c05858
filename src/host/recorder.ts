import { closeSync, fchmodSync, fstatSync, ftruncateSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, format, parse } from "node:path";
import { messageOf, type Report } from "../base/errors.ts";
import type { Message } from "../protocol/link.ts";
import { decodeDeltas } from "../protocol/objects/index.ts";
import { formatEvent, type RecordedEvent } from "../protocol/recording/index.ts";
import { decodeServerMessage, encodeMessage, MessageType } from "../protocol/session/index.ts";
import type { LinkWatcher } from "./watched-link.ts";

/** Lines are gathered for this long, which is also the most that a crash loses. */
const FLUSH_MILLISECONDS = 250;
const COOKIE_ARGUMENT = 2;

/** Records what each session receives. The first goes to the file that was named, and the next to `NAME-2`, and so on. */
export class Recorder {
  #first: number | undefined;
  #sessions = 0;

  /** The first file is opened at once, so that a bad path is an error before anyone logs in. What it held stays until a session starts. */
  constructor(
    private readonly file: string,
    private readonly report: Report,
  ) {
    this.#first = openPrivately(file);
  }

  watch(): LinkWatcher {
    const { dir, name, ext } = parse(this.file);
    const number = ++this.#sessions;
    const start = performance.now();
    let descriptor = this.#first;
    let begun = false;
    let lines: string[] | undefined = [];
    let timer: NodeJS.Timeout | undefined;
    this.#first = undefined;

    const flush = (): void => {
      clearTimeout(timer);
      timer = undefined;
      try {
        if (!lines) return;
        descriptor ??= openPrivately(format({ dir, name: `${name}-${number}`, ext }));
        if (!begun && fstatSync(descriptor).isFile()) ftruncateSync(descriptor);
        begun = true;
        writeFileSync(descriptor, lines.splice(0).join(""));
      } catch (error) {
        // A full disk ends the recording, not the session.
        lines = undefined;
        this.report("recording", error);
      }
    };
    const note = (events: (time: number) => readonly RecordedEvent[]): void => {
      try {
        for (const event of events((performance.now() - start) / 1000)) lines?.push(`${formatEvent(event)}\n`);
      } catch (error) {
        this.report("recording", error);
      }
      timer ??= setTimeout(flush, FLUSH_MILLISECONDS);
    };
    return {
      message: (message) => note((time) => [{ time, kind: "message", message: withoutCookie(message) }]),
      objects: (body) => note((time) => decodeDeltas(body).map((delta) => ({ time, kind: "delta", delta }))),
      mapPiece: (body) => note((time) => [{ time, kind: "mapPiece", body }]),
      ended() {
        note((time) => [{ time, kind: "close" }]);
        flush();
        lines = undefined;
        if (descriptor !== undefined) closeSync(descriptor);
      },
    };
  }
}

/** A recording holds chat and names, so only its owner can read it. */
function openPrivately(file: string): number {
  try {
    mkdirSync(dirname(file), { recursive: true });
    const descriptor = openSync(file, "a", 0o600);
    if (fstatSync(descriptor).isFile()) fchmodSync(descriptor, 0o600);
    return descriptor;
  } catch (cause) {
    throw new Error(`The recording ${file} cannot be written: ${messageOf(cause)}`, { cause });
  }
}

/** A handover carries a cookie, with which a reader of the recording could take the session over. */
function withoutCookie(raw: Message): Message {
  const message = raw.type === MessageType.newWidget ? decodeServerMessage(raw) : undefined;
  if (message?.kind !== "newWidget" || message.type !== "sess") return raw;
  const args = message.args.map((value, index) => (index === COOKIE_ARGUMENT ? new Uint8Array(32) : value));
  return encodeMessage({ ...message, args });
}
