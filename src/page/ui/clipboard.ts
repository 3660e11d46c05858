import type { Report } from "../../base/errors.ts";
import { Deferred, type Pending } from "../../base/pending.ts";
import type { Clipboard } from "../../ui/input/clipboard.ts";

/** The system's clipboard. */
export class PageClipboard implements Clipboard {
  lastSeen = "";
  #pasteKeyIsDown = false;
  #awaitingPaste: Deferred<string> | undefined;

  constructor(private readonly report: Report) {}

  write(text: string): void {
    this.lastSeen = text;
    navigator.clipboard.writeText(text).catch((error) => this.report("clipboard.write", error));
  }

  /** The browser follows its own paste key with an event that needs no permission. Any other read has to ask. */
  read(): Pending<string> {
    const text = new Deferred<string>();
    if (this.#pasteKeyIsDown) {
      this.#awaitingPaste = text;
    } else {
      navigator.clipboard.readText().then(
        (read) => this.#settle(text, read),
        (error) => text.reject(error),
      );
    }
    return text;
  }

  /** Runs `handle` for the browser's paste key. Answers whether a read now waits for the paste event. */
  duringPasteKey(handle: () => void): boolean {
    this.#awaitingPaste = undefined;
    this.#pasteKeyIsDown = true;
    try {
      handle();
    } finally {
      this.#pasteKeyIsDown = false;
    }
    return this.#awaitingPaste !== undefined;
  }

  /** Answers whether a read was waiting for this paste. */
  pasted(text: string): boolean {
    const waiting = this.#awaitingPaste;
    this.#awaitingPaste = undefined;
    this.#settle(waiting, text);
    return waiting !== undefined;
  }

  #settle(read: Deferred<string> | undefined, text: string): void {
    this.lastSeen = text;
    read?.resolve(text);
  }
}
