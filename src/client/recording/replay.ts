import type { Report } from "../../base/errors.ts";
import { type Link, type LinkListener, LoginError } from "../../protocol/link.ts";
import { encodeDeltas } from "../../protocol/objects/index.ts";
import { type RecordedEvent, readRecording } from "../../protocol/recording/index.ts";

export const SPEEDS = { least: 0.05, most: 1000 } as const;

/** A link whose server is a recording. What the client sends is thrown away. After the last event it stays open. */
export class Replay implements Link {
  readonly account = "Replay";
  paused = false;
  readonly #events: Iterator<RecordedEvent, void>;
  #next: RecordedEvent | undefined;
  #listener: LinkListener | undefined;
  #time = 0;
  #speed = 1;

  /** Throws if the text holds no event at all. Later lines that are bad are reported and skipped. */
  constructor(
    text: string,
    private readonly report: Report,
  ) {
    let firstError: unknown;
    let started = false;
    this.#events = readRecording(text, (where, error) => {
      firstError ??= error;
      if (started) report(where, error);
    });
    this.#next = this.#events.next().value ?? undefined;
    started = true;
    if (!this.#next)
      throw new Error(`This is not a recording: ${firstError ? "no line of it is an event" : "it is empty"}.`);
    if (firstError) report("recording", firstError);
  }

  /** Seconds into the recording. */
  get time(): number {
    return this.#time;
  }

  get finished(): boolean {
    return this.#next === undefined || this.#next.kind === "close";
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (!(speed >= SPEEDS.least && speed <= SPEEDS.most)) {
      throw new RangeError(`A speed is a number from ${SPEEDS.least} to ${SPEEDS.most}.`);
    }
    this.#speed = speed;
  }

  /** Delivers what falls due as `seconds` pass, and gives the seconds that pass in the recording. */
  advance(seconds: number): number {
    if (this.paused || this.finished) return 0;
    const step = seconds * this.#speed;
    this.#time += step;
    for (
      ;
      this.#next && this.#next.kind !== "close" && this.#next.time <= this.#time;
      this.#next = this.#events.next().value ?? undefined
    ) {
      this.#deliver(this.#next);
    }
    return step;
  }

  listen(listener: LinkListener): void {
    this.#listener = listener;
  }

  send(): void {}

  requestGrid(): void {}

  handOver(): Promise<Link> {
    return Promise.reject(new LoginError("What followed the move to another server is in a recording of its own."));
  }

  async close(): Promise<void> {
    this.#next = undefined;
    this.#listener?.ended({ clean: true, reason: "The replay is closed." });
    this.#listener = undefined;
  }

  #deliver(event: RecordedEvent): void {
    try {
      if (event.kind === "message") this.#listener?.message(event.message);
      else if (event.kind === "delta") this.#listener?.objects(encodeDeltas([event.delta]));
      else if (event.kind === "mapPiece") this.#listener?.mapPiece(event.body);
    } catch (error) {
      this.report("recording", error);
    }
  }
}
