const BEYOND_ASCII = /[\u0080-\uffff]/;
/** Up to here a loop is quicker than starting a regular expression. */
const MAX_LOOPED_LENGTH = 12;
/** Bytes per call of `fromCharCode`, whose arguments go on the stack. */
const BATCH = 2048;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

/** A Lua string with these bytes. */
export function fromBytes(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let start = 0; start < bytes.length; start += BATCH) {
    parts.push(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + BATCH)));
  }
  return parts.join("");
}

export function toBytes(string: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(string.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = string.charCodeAt(index);
  return bytes;
}

export function isAscii(string: string): boolean {
  if (string.length > MAX_LOOPED_LENGTH) return !BEYOND_ASCII.test(string);
  let bits = 0;
  for (let index = 0; index < string.length; index++) bits |= string.charCodeAt(index);
  return bits < 0x80;
}

/** Reads a Lua string as UTF-8. A cut or malformed character becomes U+FFFD. */
export function toText(string: string): string {
  return isAscii(string) ? string : decoder.decode(toBytes(string));
}

/** The Lua string that holds `text` as UTF-8. */
export function fromText(text: string): string {
  return isAscii(text) ? text : fromBytes(encoder.encode(text));
}
