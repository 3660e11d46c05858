import { type HaltReason, LuaHalt } from "./errors.ts";

/** For one entry from the host. A step is about one statement, which is several instructions of Lua's own VM. */
const MAX_STEPS = 10_000_000;
/** Estimated allocation for one entry, garbage included: two million small tables, more than its steps leave time for. */
const MAX_BYTES = 256 * 2 ** 20;
/** Nested entries start afresh, but an outermost one and all within it get this many budgets between them. */
const OVERALL_STEPS = 5 * MAX_STEPS;
const OVERALL_BYTES = 2 * MAX_BYTES;
/** Well above any asset or reply that an addon reads whole. */
const MAX_STRING_LENGTH = 64 * 2 ** 20;
/** In machine words. Of JavaScript's stack of about 125,000 this leaves a third, so that host code never runs out. */
const STACK_WORDS = 84_000;
/** With less room than this, tail calls stop taking any. Above it they are plain calls, which are faster. */
export const TAIL_CALL_ROOM = STACK_WORDS - 8_000;
/** No working code holds this much stack. Of several who do, as when two call each other, the first began it. */
const CULPRIT_WORDS = STACK_WORDS / 4;
/** What the host's own frames are taken to need between one entry and the next, in words and in steps. */
const ENTRY_WORDS = 400;
const ENTRY_STEPS = 4;

const BYTES_PER_STEP = 32;
const STRING_HEADER_BYTES = 32;
/** A shorter string is paid for at once; see `join`. */
export const LONG_STRING = 256;

/** Whoever an entry runs for. */
export interface Payer {
  readonly onHalt?: (halt: LuaHalt) => void;
}

/** What a nested entry puts back when it ends. */
interface Allowance {
  readonly payer: Payer;
  readonly outer: Allowance | undefined;
  readonly steps: number;
  readonly bytes: number;
  readonly room: number;
}

/** What the running entry may still use. Compiled code counts `steps` and `room` down itself. */
export class Meter {
  steps = 0;
  bytes = 0;
  /** Stack, in words. It is full only while no Lua runs. */
  room = STACK_WORDS;
  /** What is left overall, beyond what the running entry was granted. */
  #spareSteps = 0;
  #spareBytes = 0;
  /** How many long strings of each length were joined and not yet paid for. */
  #unpaid: Map<number, number> | undefined;
  #payer: Payer | undefined;
  /** Of the entry that the running one is nested in. */
  #outer: Allowance | undefined;

  get running(): boolean {
    return this.room < STACK_WORDS;
  }

  /** Gives what to pass to `leave`. */
  enter(payer: Payer): Allowance | undefined {
    if (this.running) return this.#enterNested(payer);
    this.#payer = payer;
    this.steps = MAX_STEPS;
    this.bytes = MAX_BYTES;
    this.room = STACK_WORDS - ENTRY_WORDS;
    this.#spareSteps = OVERALL_STEPS - MAX_STEPS;
    this.#spareBytes = OVERALL_BYTES - MAX_BYTES;
    return undefined;
  }

  leave(outer: Allowance | undefined): void {
    this.room = outer === undefined ? STACK_WORDS : outer.room;
    this.#payer = outer?.payer;
    this.#outer = outer?.outer;
    if (outer === undefined) this.#unpaid = undefined;
    else this.#grant(outer.steps - ENTRY_STEPS, outer.bytes);
  }

  /** Who is at fault when the running entry halts. It may only have asked for the last of what others used up. */
  culprit(reason: HaltReason): Payer {
    const running = this.#payer!;
    const around: Allowance[] = [];
    for (let entry = this.#outer; entry; entry = entry.outer) around.push(entry);
    around.reverse();
    if (reason === "memory" && this.#spareBytes === 0) return around[0]?.payer ?? running;
    if (reason !== "stack") return running;
    const words = new Map<Payer, number>();
    let room = STACK_WORDS;
    for (const entry of around) {
      words.set(entry.payer, (words.get(entry.payer) ?? 0) + room - entry.room);
      room = entry.room;
    }
    return [...words].find(([, held]) => held >= CULPRIT_WORDS)?.[0] ?? running;
  }

  /** An estimate of what the outermost entry has allocated so far. */
  get allocated(): number {
    return OVERALL_BYTES - this.#spareBytes - this.bytes;
  }

  /** Called when `room` or `steps` has gone below zero. */
  halt(): never {
    throw new LuaHalt(this.room < 0 ? "stack" : "budget");
  }

  spend(steps: number): void {
    if (steps > this.steps) {
      this.steps = -1;
      this.halt();
    }
    this.steps -= steps | 0;
  }

  allocate(bytes: number): void {
    if (bytes > this.bytes) throw new LuaHalt("memory");
    this.bytes -= bytes | 0;
  }

  /** Takes stack for a library function that calls back into Lua, and gives what to put back in `room` afterwards. */
  descend(words: number): number {
    this.room -= words;
    if (this.room < 0) this.halt();
    return this.room + words;
  }

  /** Pays for going through that many bytes. */
  scan(length: number): void {
    if (length >= BYTES_PER_STEP) this.spend(length / BYTES_PER_STEP);
  }

  /** Pays for a string that is about to be made. */
  allocateString(length: number): void {
    if (length > MAX_STRING_LENGTH) throw new LuaHalt("memory");
    this.allocate(STRING_HEADER_BYTES + length);
  }

  /** Pays for a part of a string, which JavaScript does not copy. */
  allocateSlice(): void {
    this.allocate(STRING_HEADER_BYTES);
  }

  /** Lengthens a string that the library is building, and pays for the addition. */
  append(start: string, addition: string): string {
    if (start.length + addition.length > MAX_STRING_LENGTH) throw new LuaHalt("memory");
    this.allocateString(addition.length);
    return start + addition;
  }

  /**
   * Pays for `..`. JavaScript copies the parts only when the result is first read, so a long one is paid for then.
   * That way a string can be built by appending, at a cost in step with its final length.
   */
  join(length: number): void {
    if (length < LONG_STRING || length > MAX_STRING_LENGTH) {
      this.allocateString(length);
      return;
    }
    this.allocate(4 * STRING_HEADER_BYTES);
    this.#unpaid ??= new Map();
    this.#unpaid.set(length, (this.#unpaid.get(length) ?? 0) + 1);
  }

  /** To be called before reading a part of a string. Reading all of it takes `scan` instead. */
  read(string: string): void {
    if (string.length < LONG_STRING) return;
    const count = this.#unpaid?.get(string.length);
    if (!count) return;
    this.#unpaid!.set(string.length, count - 1);
    this.allocate(string.length);
  }

  #enterNested(payer: Payer): Allowance {
    const outer = { payer: this.#payer!, outer: this.#outer, steps: this.steps, bytes: this.bytes, room: this.room };
    this.#payer = payer;
    this.#outer = outer;
    this.steps -= ENTRY_STEPS;
    this.room -= ENTRY_WORDS;
    this.#grant(MAX_STEPS, MAX_BYTES);
    return outer;
  }

  /** Lets the running entry have this much, or as much as is left overall. */
  #grant(steps: number, bytes: number): void {
    const overallSteps = this.#spareSteps + this.steps;
    const overallBytes = this.#spareBytes + this.bytes;
    this.steps = Math.min(steps, overallSteps);
    this.bytes = Math.min(bytes, overallBytes);
    this.#spareSteps = overallSteps - this.steps;
    this.#spareBytes = overallBytes - this.bytes;
  }
}
