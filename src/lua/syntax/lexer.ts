import { parseNumber } from "../values/numbers.ts";
import { LuaSyntaxError } from "./syntax-error.ts";

const KEYWORDS = new Set(
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  ),
);

const ESCAPES = new Map(
  Object.entries({ a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "\\": "\\", '"': '"', "'": "'" }),
);

const NAME = /[A-Za-z_]\w*/y;
/** As much as Lua takes for a numeral before it asks whether that is one. */
const NUMERAL = /\.?0[xX](?:[pP][-+]?|[\da-fA-F.])*|(?:[eE][-+]?|[\da-fA-F.])+/y;
const SYMBOL = /\.\.\.?|[=~<>]=|::|./sy;
const LONG_BRACKET = /\[=*\[?/y;
const REST_OF_LINE = /[^\r\n]*/y;
const NEWLINE = /\r\n?|\n\r?/y;
const NEWLINES = /\r\n?|\n\r?/g;
const PLAIN_CHARACTERS = /[^\\'"\r\n]*/y;
const NUMERIC_ESCAPE = /x[\da-fA-F]{0,2}|\d{1,3}/y;
/** An error quotes no more of a token than this. */
const MAX_QUOTED_LENGTH = 80;

/** Reads a byte string one token at a time. */
export class Lexer {
  /** A keyword or symbol as written, or one of `<name>`, `<string>`, `<number>` and `<eof>`. */
  token = "<eof>";
  /** Of a name or a string. */
  text = "";
  number = 0;
  line = 1;
  /** The line on which the token before this one ended. */
  lastLine = 1;
  readonly #source: string;
  readonly #file: string;
  #start = 0;
  #offset = 0;

  constructor(source: string, file: string) {
    this.#source = source;
    this.#file = file;
    this.advance();
  }

  advance(): void {
    this.lastLine = this.line;
    this.#skipBlanks();
    this.#start = this.#offset;
    this.token = this.#read();
  }

  /** The token after this one. */
  peek(): string {
    const [{ token, text, line, lastLine }, start, offset] = [this, this.#start, this.#offset];
    this.advance();
    const next = this.token;
    Object.assign(this, { token, text, line, lastLine });
    [this.#start, this.#offset] = [start, offset];
    return next;
  }

  accept(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) this.failNear(`${token.startsWith("<") ? token : `'${token}'`} expected`);
  }

  /** Expects the token that closes what `opener` began on `line`. */
  close(token: string, opener: string, line: number): void {
    if (this.token === token || line === this.line) this.expect(token);
    else this.failNear(`'${token}' expected (to close '${opener}' at line ${line})`);
  }

  name(): string {
    const name = this.text;
    this.expect("<name>");
    return name;
  }

  fail(reason: string): never {
    throw new LuaSyntaxError(this.#file, this.line, reason);
  }

  /** Fails, quoting what has been read of the current token. */
  failNear(reason: string): never {
    const text = this.#source.slice(this.#start, Math.min(this.#offset, this.#start + MAX_QUOTED_LENGTH));
    const quoted = /^[^ -~]$/.test(text) ? `char(${text.charCodeAt(0)})` : `'${text}'`;
    this.fail(`${reason} near ${text === "" ? "<eof>" : quoted}`);
  }

  /** Consumes what `pattern` matches here, which may be nothing. */
  #take(pattern: RegExp): string {
    const start = this.#offset;
    pattern.lastIndex = start;
    if (!pattern.test(this.#source)) return "";
    this.#offset = pattern.lastIndex;
    return this.#source.slice(start, this.#offset);
  }

  #skipWhiteSpace(): void {
    for (;;) {
      const code = this.#source.charCodeAt(this.#offset);
      if (code === 10 || code === 13) {
        this.#take(NEWLINE);
        this.line++;
      } else if (code === 32 || (code >= 9 && code <= 12)) this.#offset++;
      else return;
    }
  }

  #skipBlanks(): void {
    for (this.#skipWhiteSpace(); this.#source.startsWith("--", this.#offset); this.#skipWhiteSpace()) {
      this.#offset += 2;
      const bracket = this.#take(LONG_BRACKET);
      if (bracket.length > 1 && bracket.endsWith("[")) this.#readLong(bracket, "comment");
      else this.#take(REST_OF_LINE);
    }
  }

  #read(): string {
    const first = this.#source[this.#offset];
    if (first === undefined) return "<eof>";
    const name = first >= "A" ? this.#take(NAME) : "";
    if (name !== "") {
      this.text = name;
      return KEYWORDS.has(name) ? name : "<name>";
    }
    if (isDigit(first) || (first === "." && isDigit(this.#source[this.#offset + 1]))) {
      this.number = parseNumber(this.#take(NUMERAL)) ?? this.failNear("malformed number");
      return "<number>";
    }
    if (first === "[") {
      const bracket = this.#take(LONG_BRACKET);
      if (bracket === "[") return bracket;
      if (!bracket.endsWith("[")) this.failNear("invalid long string delimiter");
      this.text = this.#readLong(bracket, "string");
    } else if (first === '"' || first === "'") this.text = this.#readQuoted(first);
    else return this.#take(SYMBOL);
    return "<string>";
  }

  #readLong(bracket: string, what: string): string {
    const end = this.#source.indexOf(bracket.replaceAll("[", "]"), this.#offset);
    const text = this.#source.slice(this.#offset, end < 0 ? undefined : end).replace(NEWLINES, () => {
      this.line++;
      return "\n";
    });
    if (end < 0) this.fail(`unfinished long ${what} near <eof>`);
    this.#offset = end + bracket.length;
    return text.startsWith("\n") ? text.slice(1) : text;
  }

  #readQuoted(quote: string): string {
    this.#offset++;
    let text = "";
    for (;;) {
      text += this.#take(PLAIN_CHARACTERS);
      const character = this.#source[this.#offset];
      if (character === undefined) this.fail("unfinished string near <eof>");
      if (character === "\n" || character === "\r") this.failNear("unfinished string");
      this.#offset++;
      if (character === quote) return text;
      text += character === "\\" ? this.#readEscape() : character;
    }
  }

  /** After the backslash. */
  #readEscape(): string {
    const start = this.#offset - 1;
    if (this.#take(NEWLINE) !== "") {
      this.line++;
      return "\n";
    }
    const digits = this.#take(NUMERIC_ESCAPE);
    if (digits.startsWith("x")) {
      if (digits.length === 3) return String.fromCharCode(Number(`0${digits}`));
      this.#failEscape(start, this.#offset + 1, "hexadecimal digit expected");
    }
    if (Number(digits) > 255) this.#failEscape(start, this.#offset, "decimal escape too large");
    if (digits !== "") return String.fromCharCode(Number(digits));
    const letter = this.#source[this.#offset++];
    if (letter === "z") this.#skipWhiteSpace();
    if (letter === "z" || letter === undefined) return "";
    return ESCAPES.get(letter) ?? this.#failEscape(start, this.#offset, "invalid escape sequence");
  }

  #failEscape(start: number, end: number, reason: string): never {
    this.fail(`${reason} near '${this.#source.slice(start, end)}'`);
  }
}

function isDigit(character: string | undefined): boolean {
  return character !== undefined && character >= "0" && character <= "9";
}
