import { Handle } from "../../core/handle.ts";
import { isPlain, type Language } from "../../core/language.ts";
import { Position } from "../../game/world/position.ts";
import { CHARACTERS_PER_STEP, MAX_JSON_DEPTH, MAX_JSON_LENGTH } from "./decode.ts";
import { type EncodingMemory, type Remembered, stillHolds } from "./memory.ts";

export interface EncodeOptions {
  /** What the value is called in a path. */
  readonly name?: string;
  readonly maxLength?: number;
  /** Hears why something cannot be written, which then gets a placeholder. Without it, that throws. */
  onLoss?(sentence: string): void;
  /** With it, only the tables that have changed since the last time are encoded again. */
  readonly memory?: EncodingMemory;
}

/** Compact JSON for one of a caller's values. Throws a sentence. */
export function encodeJson(language: Language, value: unknown, options: EncodeOptions = {}): string {
  const encoder = new Encoder(language, options);
  encoder.write(value);
  language.charge(encoder.length / CHARACTERS_PER_STEP);
  return encoder.parts.join("");
}

/** What `JSON.stringify` would have to escape. */
const NOT_LITERAL = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;

/** Enough of a path to find a value by, with the reason still in sight after it. */
const MAX_PATH_STEPS = 16;

function quoted(text: string): string {
  return NOT_LITERAL.test(text) ? JSON.stringify(text) : `"${text}"`;
}

class Encoder {
  readonly parts: string[] = [];
  length = 0;
  /** What is remembered of the tables in the one that is being written. */
  #inner: Remembered[] = [];
  #losses = 0;
  /** The tables that are being written, outermost first, and the key at which each stands. */
  readonly #open: object[] = [];
  readonly #keys: unknown[] = [];
  readonly #maxLength: number;

  constructor(
    private readonly language: Language,
    private readonly options: EncodeOptions,
  ) {
    this.#maxLength = options.maxLength ?? MAX_JSON_LENGTH;
  }

  write(value: unknown): void {
    if (typeof value === "string") this.#put(quoted(value));
    else if (typeof value === "boolean" || Number.isFinite(value)) this.#put(String(value));
    else if (value === undefined || value === null) this.#put("null");
    else if (this.language.isTable(value)) this.#writeTable(value);
    else if (value instanceof Position) this.#writePosition(value);
    else this.#lose(nameOf(value));
    if (this.length > this.#maxLength) throw new Error(`JSON: longer than ${this.#maxLength} characters`);
  }

  #writePosition(position: Position): void {
    const form = position.info();
    if (form) this.#put(JSON.stringify(form));
    else this.#lose("a Position that is not durable", "null");
  }

  #writeTable(table: object): void {
    if (this.#open.includes(table)) this.#lose("a cycle", '"<cycle>"');
    else if (this.#open.length === MAX_JSON_DEPTH) this.#lose(`deeper than ${MAX_JSON_DEPTH} levels`, '"<too deep>"');
    else if (this.options.memory) this.#writeRemembering(table, this.options.memory);
    else this.#writeMembers(table);
  }

  /** A table with a loss in it is not remembered, so that the loss is heard of each time. */
  #writeRemembering(table: object, memory: EncodingMemory): void {
    const known = memory.get(table);
    if (known && this.#open.length + known.height <= MAX_JSON_DEPTH && stillHolds(known)) {
      this.#put(known.text);
      this.#inner.push(known);
      return;
    }
    const [outer, start, losses] = [this.#inner, this.parts.length, this.#losses];
    const inner: Remembered[] = [];
    this.#inner = inner;
    this.#writeMembers(table);
    this.#inner = outer;
    if (this.#losses > losses) return;
    const text = this.parts.splice(start).join("");
    const height = 1 + inner.reduce((tallest, next) => Math.max(tallest, next.height), 0);
    const remembered = { text, height, inner, isUnchanged: this.language.watch(table) };
    this.parts.push(text);
    memory.set(table, remembered);
    outer.push(remembered);
  }

  #put(text: string): void {
    this.parts.push(text);
    this.length += text.length;
  }

  #writeMembers(table: object): void {
    this.#open.push(table);
    // JavaScript says which it has. In Lua it follows from the keys, and an empty table is a list.
    if (Array.isArray(table)) this.#writeList(table);
    else {
      const entries = this.language.entries(table);
      const items = isPlain(table) ? undefined : sequenceOf(entries);
      if (items) this.#writeList(items);
      else this.#writeRecord(entries);
    }
    this.#open.pop();
  }

  #writeList(items: readonly unknown[]): void {
    const level = this.#keys.length;
    this.#put("[");
    for (let index = 0; index < items.length; index++) {
      if (index > 0) this.#put(",");
      this.#keys[level] = index + 1;
      this.write(items[index]);
    }
    this.#put("]");
    this.#keys.length = level;
  }

  #writeRecord(entries: readonly (readonly [unknown, unknown])[]): void {
    const level = this.#keys.length;
    let names: Set<unknown> | undefined;
    let separator = "";
    this.#put("{");
    for (const [key, value] of entries) {
      this.#keys[level] = key;
      if (typeof key !== "string") {
        names ??= new Set(entries.map(([other]) => other));
        if (!Number.isFinite(key) || names.has(String(key))) {
          this.#lose(Number.isFinite(key) ? "a second key that spells the same name" : "a key that has no name", "");
          continue;
        }
      }
      this.#put(`${separator}${quoted(String(key))}:`);
      separator = ",";
      this.write(value);
    }
    this.#put("}");
    this.#keys.length = level;
  }

  #lose(what: string, placeholder = quoted(`<${what}>`)): void {
    const { name = "the value", onLoss } = this.options;
    const steps = this.#keys.map((key) => (typeof key === "string" ? `.${key}` : `[${nameOf(key)}]`));
    if (steps.length > MAX_PATH_STEPS) steps.splice(MAX_PATH_STEPS, steps.length, "...");
    const sentence = `${name}${steps.join("")} is ${what}, which JSON cannot hold`;
    if (!onLoss) throw new Error(sentence);
    onLoss(sentence);
    this.#losses++;
    this.#put(placeholder);
  }
}

/** It runs none of the caller's code, as `tostring` might. */
function nameOf(value: unknown): string {
  if (typeof value === "function") return "a function";
  return typeof value === "object" && !(value instanceof Handle) ? "a table" : String(value);
}

/** The values in order, if the keys are exactly 1 to n. */
function sequenceOf(entries: readonly (readonly [unknown, unknown])[]): unknown[] | undefined {
  const items: unknown[] = [];
  for (const [key, value] of entries) {
    if (typeof key !== "number" || !Number.isInteger(key) || key < 1 || key > entries.length) return undefined;
    items[key - 1] = value;
  }
  return items;
}
