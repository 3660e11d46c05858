import type { Report } from "../../base/errors.ts";
import type { Ending, LinkListener, Message } from "../../protocol/link.ts";

/** A login brings some hundreds of KiB, and a listener comes within seconds. */
const MAX_BYTES = 32 * 1024 * 1024;
/** What a kept event costs in memory beside its bytes. */
const EVENT_OVERHEAD = 256;

type LinkEvent = (listener: LinkListener) => void;

/** Keeps what a link receives until it has a listener, and then passes everything straight on. */
export class Backlog implements LinkListener {
  #events: LinkEvent[] = [];
  #bytes = 0;
  #listener: LinkListener | undefined;

  /** What was acknowledged cannot be dropped, so `onFull` has to end the session. */
  constructor(
    private readonly report: Report,
    private readonly onFull: () => void,
  ) {}

  listen(listener: LinkListener): void {
    // The list may grow on the way, if the listener ends the session.
    for (const event of this.#events) {
      try {
        event(listener);
      } catch (error) {
        this.report("transport", error);
      }
    }
    this.#events = [];
    this.#listener = listener;
  }

  message(message: Message): void {
    this.#pass(message.payload, (listener) => listener.message(message));
  }

  objects(body: Uint8Array): void {
    this.#pass(body, (listener) => listener.objects(body));
  }

  mapPiece(body: Uint8Array): void {
    this.#pass(body, (listener) => listener.mapPiece(body));
  }

  ended(ending: Ending): void {
    if (this.#listener) this.#listener.ended(ending);
    else this.#events.push((listener) => listener.ended(ending));
  }

  #pass(bytes: Uint8Array, event: LinkEvent): void {
    if (this.#listener) {
      event(this.#listener);
      return;
    }
    this.#events.push(event);
    this.#bytes += EVENT_OVERHEAD + bytes.length;
    if (this.#bytes > MAX_BYTES) this.onFull();
  }
}
