import { Emitter } from "./emitter.ts";
import { messageOf, type Report } from "./errors.ts";

/** A failure that was contained, or something from the server that is not understood. */
export interface Fault {
  readonly where: string;
  /** Of the first occurrence. */
  readonly message: string;
  /** The calls that led to it, innermost first. The error itself is not kept, since it holds on to their objects. */
  readonly stack: readonly string[];
  readonly count: number;
}

/** A server can invent any number of names. Past this many sources, new ones are counted together. */
const MAX_SOURCES = 1000;
/** Of a source, a message or a line of a stack, all of which a server or an addon may have a say in. */
const MAX_CHARACTERS = 2000;
const MAX_STACK_LINES = 12;

/** A call as V8 writes it, or as Firefox and Safari do. */
const STACK_LINE = /^\s+at |@.*:\d+$/;

/** Lists each source of trouble once, with a count. */
export class FaultLog {
  readonly #faults = new Map<string, { -readonly [Key in keyof Fault]: Fault[Key] }>();
  readonly #added = new Emitter<Fault>();
  /** Fires for the first fault from each source. */
  readonly onFault = this.#added.event;

  readonly report: Report = (source, error) => {
    const name = shorten(source);
    const where = this.#faults.size < MAX_SOURCES || this.#faults.has(name) ? name : "other sources";
    const known = this.#faults.get(where);
    if (known) {
      known.count++;
      return;
    }
    const fault = { where, message: shorten(messageOf(error)), stack: stackOf(error), count: 1 };
    this.#faults.set(where, fault);
    this.#added.emit(fault);
  };

  list(): Fault[] {
    return [...this.#faults.values()];
  }
}

function shorten(text: string): string {
  return text.slice(0, MAX_CHARACTERS);
}

function stackOf(error: unknown): string[] {
  if (!(error instanceof Error) || typeof error.stack !== "string") return [];
  const lines = error.stack
    .replace(error.message, "")
    .split("\n", 2 * MAX_STACK_LINES)
    .map(shorten);
  return lines
    .filter((line) => STACK_LINE.test(line))
    .slice(0, MAX_STACK_LINES)
    .map((line) => line.trim());
}

/** A server chooses some of the words that reach a terminal, so they may not steer it. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}

/** One line for a terminal. */
export function describeFault({ where, message }: Fault): string {
  return printable(`Problem in ${where}: ${message}`);
}

/** As `printable`, for text that may have line breaks and tabs. */
export function printableLines(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, " ");
}
