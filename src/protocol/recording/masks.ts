import { isList, Uid, type Value, ValueMap } from "../values/index.ts";

/** These say what the arguments round them mean, and nothing of anybody. */
const PROTOCOL_WORDS = new Set(["in", "out", "p", "r", "d", "u", "id", "obj", "constraint", "fill"]);

/** A tag of rich text with no more than numbers for arguments, which is kept; or a letter, a digit or a symbol. */
const TAG_OR_CHARACTER = /(\$(?:col|bg|size|font|img|[abiu])(?=[[{])(?:\[[\d, ]*\])?)|[\p{L}\p{N}\p{M}\p{So}]/gu;

/** Bytes that read as text: four or more ASCII letters, digits and spaces, or letters of UTF-8. */
const TEXT_IN_BYTES = /(?:[A-Za-z\d ]|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}){4,}/g;

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Stands random letters in for text, and random numbers for ids. The same thing always gets the same stand-in. */
export class Masks {
  readonly #texts = new Map<string, string>();
  readonly #ids = new Map<bigint, bigint>();

  /** Length, spaces, punctuation and markup stay, since they may be what breaks. */
  text(text: string): string {
    if (PROTOCOL_WORDS.has(text)) return text;
    if (!this.#texts.has(text))
      this.#texts.set(
        text,
        text.replace(TAG_OR_CHARACTER, (_, tag) => tag ?? letter()),
      );
    return this.#texts.get(text)!;
  }

  id(id: bigint): bigint {
    if (!this.#ids.has(id)) this.#ids.set(id, BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)));
    return this.#ids.get(id)!;
  }

  bytes(bytes: Uint8Array): Uint8Array {
    const masked = bytes.slice();
    const characters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    for (const { index, 0: run } of characters.matchAll(TEXT_IN_BYTES)) masked.fill(0x78, index, index + run.length);
    return masked;
  }

  readonly value = (value: Value): Value => {
    if (typeof value === "string") return this.text(value);
    if (value instanceof Uint8Array) return this.bytes(value);
    if (value instanceof Uid) return new Uid(this.id(value.value));
    if (value instanceof ValueMap)
      return new ValueMap(value.entries.map(([key, item]) => [this.value(key), this.value(item)]));
    return isList(value) ? value.map(this.value) : value;
  };
}

function letter(): string {
  return LETTERS[Math.floor(Math.random() * LETTERS.length)]!;
}
