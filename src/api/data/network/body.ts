import { type Check, either, table, text } from "../../core/checks.ts";
import type { Language } from "../../core/language.ts";
import { encodeJson } from "../json/encode.ts";

export const textOrTable: Check<string | object> = either(text, table);

/** A string as it is, or a table as JSON. Throws a sentence past `maxBytes`. */
export function payloadOf(language: Language, value: string | object, maxBytes: number) {
  const text = typeof value === "string" ? value : encodeJson(language, value);
  const bytes = text.length > maxBytes ? undefined : language.bytesOf(text);
  if (!bytes || bytes.length > maxBytes) throw new Error(`it can be at most ${maxBytes >> 20} MB`);
  return { text, bytes };
}
