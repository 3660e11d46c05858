import { type Pending, ready } from "../../base/pending.ts";

export interface Clipboard {
  /** What the clipboard held when last seen. Reading it never asks the user for permission. */
  readonly lastSeen: string;
  read(): Pending<string>;
  write(text: string): void;
}

/** A clipboard of this process alone. */
export class MemoryClipboard implements Clipboard {
  lastSeen = "";

  read(): Pending<string> {
    return ready(this.lastSeen);
  }

  write(text: string): void {
    this.lastSeen = text;
  }
}
