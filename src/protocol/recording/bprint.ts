import { WireError } from "../values/index.ts";

const BACKSLASH = 0x5c;

const TEXT_OF_BYTE: readonly string[] = Array.from({ length: 256 }, (_, byte) => {
  if (byte === BACKSLASH) return "\\\\";
  return byte > 0x20 && byte < 0x7f ? String.fromCharCode(byte) : `\\${byte.toString(16).padStart(2, "0")}`;
});

/** Bytes as one word of printable ASCII. */
export function encodeBprint(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => TEXT_OF_BYTE[byte]).join("");
}

export function decodeBprint(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7e) throw new WireError("format", `character ${at + 1} of the data is not ASCII`);
    if (code !== BACKSLASH || text.charCodeAt(++at) === BACKSLASH) {
      bytes[length++] = code;
      continue;
    }
    const digits = text.slice(at, ++at + 1);
    if (!/^[\da-f]{2}$/i.test(digits)) throw new WireError("format", `bad escape at character ${at - 1} of the data`);
    bytes[length++] = Number.parseInt(digits, 16);
  }
  return bytes.subarray(0, length);
}
