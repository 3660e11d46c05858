import { Emitter } from "./emitter.ts";
import { messageOf, type Report } from "./errors.ts";

/** A failure that was contained, or something from the server that is not understood. */
export interface Fault {
  readonly where: string;
  /** Of the first occurrence. */
  readonly message: string;
  readonly error: unknown;
  readonly count: number;
}

/** A server can invent any number of names. Past this many sources, new ones are counted together. */
const MAX_SOURCES = 1000;

/** Lists each source of trouble once, with a count. */
export class FaultLog {
  readonly #faults = new Map<string, { -readonly [Key in keyof Fault]: Fault[Key] }>();
  readonly #added = new Emitter<Fault>();
  /** Fires for the first fault from each source. */
  readonly onFault = this.#added.event;

  readonly report: Report = (source, error) => {
    const where = this.#faults.size < MAX_SOURCES || this.#faults.has(source) ? source : "other sources";
    const known = this.#faults.get(where);
    if (known) {
      known.count++;
      return;
    }
    const fault = { where, message: messageOf(error), error, count: 1 };
    this.#faults.set(where, fault);
    this.#added.emit(fault);
  };

  list(): Fault[] {
    return [...this.#faults.values()];
  }
}

/** One line for a terminal. A server chooses some of the words, so they may not steer it. */
export function describeFault({ where, message }: Fault): string {
  return `Problem in ${where}: ${message}`.replace(/\p{Cc}/gu, " ");
}
