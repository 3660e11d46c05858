import { type Pending, ready } from "../../base/pending.ts";

export interface Clipboard {
  /** The text that it held when last seen, if any. Reading this never asks the user for permission. */
  readonly lastSeen: string | undefined;
  read(): Pending<string | undefined>;
  write(text: string): void;
}

/** A clipboard of this process alone. */
export class MemoryClipboard implements Clipboard {
  lastSeen: string | undefined;

  read(): Pending<string | undefined> {
    return ready(this.lastSeen);
  }

  write(text: string): void {
    this.lastSeen = text;
  }
}
