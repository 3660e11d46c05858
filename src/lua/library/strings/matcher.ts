import { LuaError } from "../../runtime/errors.ts";
import type { Meter } from "../../runtime/meter.ts";
import type { LuaValue } from "../../values/value.ts";
import { type Item, Kind, MAX_CAPTURES, type Pattern } from "./pattern.ts";

/** Lua's own limit on the choices that can be open at once. */
const MAX_DEPTH = 200;
/** Effort is an item tried or a byte passed. It is paid for in batches. */
const EFFORT_PER_STEP = 8;
const MAX_UNPAID_EFFORT = 4096;
const CHOICE_EFFORT = 3;
const FAILED = -1;

function admits(item: Item, byte: number): boolean {
  return item.set === undefined ? byte === item.first : item.set[byte] === 1;
}

/** A backtracking matcher that pays into the budget. It holds the latest match until the next search. */
export class Matcher {
  /** Of the match, as offsets from 0; the end is past the last byte. */
  start = 0;
  end = 0;
  readonly #meter: Meter;
  readonly #starts = new Int32Array(MAX_CAPTURES);
  readonly #ends = new Int32Array(MAX_CAPTURES);
  #effort = 0;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  /** Looks for the first match that starts at `from` or later. */
  search(subject: string, { items, anchored }: Pattern, from: number): boolean {
    const head = items[0]!;
    const needsHead = !anchored && (head.kind === Kind.once || head.kind === Kind.some);
    this.#effort = 0;
    let end = FAILED;
    let start = from;
    for (; start <= subject.length; start++) {
      if (needsHead) while (start < subject.length && !admits(head, subject.charCodeAt(start))) start++;
      end = this.#match(subject, items, start, 0, 1);
      if (end !== FAILED || anchored) break;
    }
    this.#effort += start - from;
    this.#pay();
    this.start = start;
    this.end = end;
    return end !== FAILED;
  }

  /** Capture number `index`, from 0. A pattern with none has the whole match as its first. */
  capture(subject: string, { captures }: Pattern, index: number): string | number {
    if (index >= captures.length) {
      if (index > 0) throw new LuaError("invalid capture index");
      return this.piece(subject, this.start, this.end);
    }
    if (captures[index] === "unfinished") throw new LuaError("unfinished capture");
    const start = this.#starts[index]!;
    return captures[index] === "position" ? start + 1 : this.piece(subject, start, this.#ends[index]!);
  }

  /** Adds every capture to `values`. */
  appendCaptures(subject: string, pattern: Pattern, values: LuaValue[]): LuaValue[] {
    for (let index = 0; index < pattern.captures.length; index++) values.push(this.capture(subject, pattern, index));
    return values;
  }

  piece(subject: string, start: number, end: number): string {
    this.#meter.allocateSlice();
    return subject.slice(start, end);
  }

  #pay(): void {
    this.#meter.spend(this.#effort / EFFORT_PER_STEP);
    this.#effort = 0;
  }

  /** Where a match of the items from `firstItem` on ends, if it starts at `offset`. */
  #match(subject: string, items: readonly Item[], offset: number, firstItem: number, depth: number): number {
    if (depth > MAX_DEPTH) throw new LuaError("pattern too complex");
    this.#effort += CHOICE_EFFORT;
    if (this.#effort > MAX_UNPAID_EFFORT) this.#pay();
    const length = subject.length;
    let at = offset;
    for (let next = firstItem + 1; at !== FAILED; next++) {
      const item = items[next - 1]!;
      this.#effort++;
      if (item.kind > Kind.fewest) {
        if (item.kind === Kind.done) return at;
        at = this.#pass(subject, item, at);
        continue;
      }
      if (at >= length || !admits(item, subject.charCodeAt(at))) {
        if (item.kind === Kind.once || item.kind === Kind.some) return FAILED;
      } else if (item.kind === Kind.once) at++;
      else if (item.kind === Kind.optional) {
        const end = this.#match(subject, items, at + 1, next, depth + 1);
        if (end !== FAILED) return end;
      } else if (item.kind === Kind.fewest) {
        for (; ; at++) {
          const end = this.#match(subject, items, at, next, depth + 1);
          if (end !== FAILED || at >= length || !admits(item, subject.charCodeAt(at))) return end;
        }
      } else {
        let reach = at + 1;
        while (reach < length && admits(item, subject.charCodeAt(reach))) reach++;
        this.#effort += reach - at;
        for (const least = item.kind === Kind.some ? at + 1 : at; reach >= least; reach--) {
          const end = this.#match(subject, items, reach, next, depth + 1);
          if (end !== FAILED) return end;
        }
        return FAILED;
      }
    }
    return FAILED;
  }

  /** Where an item that leaves no choice ends. */
  #pass(subject: string, item: Item, at: number): number {
    switch (item.kind) {
      case Kind.open:
        this.#starts[item.first] = at;
        return at;
      case Kind.close:
        this.#ends[item.first] = at;
        return at;
      case Kind.position:
        this.#starts[item.first] = at;
        this.#ends[item.first] = FAILED;
        return at;
      case Kind.atEnd:
        return at === subject.length ? at : FAILED;
      case Kind.frontier:
        // Beyond either end there is a zero byte.
        return !admits(item, subject.charCodeAt(at - 1) || 0) && admits(item, subject.charCodeAt(at) || 0)
          ? at
          : FAILED;
      case Kind.again:
        return this.#passRepetition(subject, this.#starts[item.first]!, this.#ends[item.first]!, at);
      case Kind.balanced:
        return this.#passBalanced(subject, item, at);
      default:
        throw new LuaError(item.problem);
    }
  }

  #passRepetition(subject: string, start: number, end: number, at: number): number {
    if (end === FAILED || at + end - start > subject.length) return FAILED;
    this.#meter.scan(end - start);
    return subject.slice(at, at + end - start) === subject.slice(start, end) ? at + end - start : FAILED;
  }

  #passBalanced(subject: string, { first, second }: Item, start: number): number {
    if (subject.charCodeAt(start) !== first) return FAILED;
    let open = 1;
    let at = start + 1;
    for (; at < subject.length && open > 0; at++) {
      const byte = subject.charCodeAt(at);
      if (byte === second) open--;
      else if (byte === first) open++;
    }
    this.#effort += at - start;
    return open === 0 ? at : FAILED;
  }
}
