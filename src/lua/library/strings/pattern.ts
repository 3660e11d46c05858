/** Lua's own limit. */
export const MAX_CAPTURES = 32;

/** The first five match bytes of one class: once, or as `?`, `*`, `+` and `-` say. */
export const Kind = {
  once: 0,
  optional: 1,
  any: 2,
  some: 3,
  fewest: 4,
  open: 5,
  close: 6,
  position: 7,
  again: 8,
  balanced: 9,
  frontier: 10,
  atEnd: 11,
  done: 12,
  malformed: 13,
} as const;

export class Item {
  constructor(
    readonly kind: (typeof Kind)[keyof typeof Kind],
    /** 1 for each byte that belongs. Without it, the class is the one byte `first`. */
    readonly set: Uint8Array | undefined = undefined,
    /** A byte, or the number of a capture from 0. */
    readonly first = 0,
    /** The closing byte of `%b`. */
    readonly second = 0,
    /** Lua reports a malformed item only when a match gets as far as it. */
    readonly problem = "",
  ) {}
}

export interface Pattern {
  readonly anchored: boolean;
  /** Ends in `done` or `malformed`. */
  readonly items: readonly Item[];
  /** An entry for each capture. */
  readonly captures: readonly ("text" | "position" | "unfinished")[];
}

function setOf(belongs: (character: string) => boolean): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, byte) => Number(belongs(String.fromCharCode(byte))));
}

const ANY_BYTE = setOf(() => true);

/** In the C locale. A capital letter is the complement. */
const CLASSES = new Map(
  Object.entries({
    a: /[A-Za-z]/,
    c: /[^ -~\x80-\xff]/,
    d: /\d/,
    g: /[!-~]/,
    l: /[a-z]/,
    p: /[!-/:-@[-`{-~]/,
    s: /[ \t-\r]/,
    u: /[A-Z]/,
    w: /[A-Za-z\d]/,
    x: /[A-Fa-f\d]/,
    z: /\0/,
  }).flatMap(([letter, members]) => [
    [letter, setOf((character) => members.test(character))],
    [letter.toUpperCase(), setOf((character) => !members.test(character))],
  ]),
);

const QUANTIFIERS = new Map(Object.entries({ "?": Kind.optional, "*": Kind.any, "+": Kind.some, "-": Kind.fewest }));

export function parsePattern(source: string): Pattern {
  return new PatternParser(source).parse();
}

function malformed(problem: string): Item {
  return new Item(Kind.malformed, undefined, 0, 0, problem);
}

class PatternParser {
  readonly #source: string;
  readonly #captures: Pattern["captures"][number][] = [];
  #offset = 0;

  constructor(source: string) {
    this.#source = source;
  }

  parse(): Pattern {
    const anchored = this.#accept("^");
    const items: Item[] = [];
    do items.push(this.#item());
    while (items.at(-1)!.kind < Kind.done);
    return { anchored, items, captures: this.#captures };
  }

  #accept(text: string): boolean {
    const found = this.#source.startsWith(text, this.#offset);
    if (found) this.#offset += text.length;
    return found;
  }

  #byte(): number {
    return this.#source.charCodeAt(this.#offset++);
  }

  #item(): Item {
    const [source, captures] = [this.#source, this.#captures];
    if (this.#offset >= source.length) return new Item(Kind.done);
    if (this.#offset === source.length - 1 && this.#accept("$")) return new Item(Kind.atEnd);
    if (this.#accept("(")) {
      if (captures.length >= MAX_CAPTURES) return malformed("too many captures");
      const isPosition = this.#accept(")");
      const number = captures.push(isPosition ? "position" : "unfinished") - 1;
      return new Item(isPosition ? Kind.position : Kind.open, undefined, number);
    }
    if (this.#accept(")")) {
      const number = captures.lastIndexOf("unfinished");
      if (number < 0) return malformed("invalid pattern capture");
      captures[number] = "text";
      return new Item(Kind.close, undefined, number);
    }
    if (this.#accept("[")) return this.#quantified(this.#set());
    if (this.#accept(".")) return this.#quantified(ANY_BYTE);
    return this.#accept("%") ? this.#escape() : this.#quantified(this.#byte());
  }

  /** After the `%`. */
  #escape(): Item {
    const letter = this.#source[this.#offset++];
    if (letter === undefined) return malformed("malformed pattern (ends with '%')");
    if (letter === "b") {
      if (this.#offset + 2 > this.#source.length) return malformed("malformed pattern (missing arguments to '%b')");
      return new Item(Kind.balanced, undefined, this.#byte(), this.#byte());
    }
    if (letter === "f") {
      const set = this.#accept("[") ? this.#set() : malformed("missing '[' after '%f' in pattern");
      return set instanceof Item ? set : new Item(Kind.frontier, set);
    }
    if (letter < "0" || letter > "9") return this.#quantified(CLASSES.get(letter) ?? letter.charCodeAt(0));
    const number = Number(letter) - 1;
    const isClosed = (this.#captures[number] ?? "unfinished") !== "unfinished";
    return isClosed ? new Item(Kind.again, undefined, number) : malformed(`invalid capture index %${letter}`);
  }

  /** After the `[`. */
  #set(): Uint8Array | Item {
    const source = this.#source;
    const negated = this.#accept("^");
    let end = this.#offset;
    do end += source[end] === "%" ? 2 : 1;
    while (end < source.length && source[end] !== "]");
    if (end >= source.length) return malformed("malformed pattern (missing ']')");
    const set = new Uint8Array(256);
    while (this.#offset < end) {
      if (this.#accept("%")) {
        const members = CLASSES.get(source[this.#offset]!);
        const byte = this.#byte();
        if (members) for (let each = 0; each < 256; each++) set[each]! |= members[each]!;
        else set[byte] = 1;
      } else {
        const low = this.#byte();
        const high = this.#offset + 1 < end && this.#accept("-") ? this.#byte() : low;
        set.fill(1, low, high + 1);
      }
    }
    this.#offset = end + 1;
    if (negated) for (let byte = 0; byte < 256; byte++) set[byte]! ^= 1;
    return set;
  }

  #quantified(members: Uint8Array | number | Item): Item {
    if (members instanceof Item) return members;
    const kind = QUANTIFIERS.get(this.#source[this.#offset] ?? "") ?? Kind.once;
    if (kind !== Kind.once) this.#offset++;
    return typeof members === "number" ? new Item(kind, undefined, members) : new Item(kind, members);
  }
}
