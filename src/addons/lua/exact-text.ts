import { fromText, toText } from "../../lua/index.ts";

// Addons cut strings by bytes, and still expect a list's row to come back as the string that they gave. So where a
// value may be handed back, each byte that is not UTF-8 becomes the lone surrogate 0xDC00 + byte, which no text holds.

const ESCAPE = 0xdc00;
const CHARACTER_OR_STRAY_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}|[\x80-\xff]/g;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export function toExactText(string: string): string {
  const text = toText(string);
  if (text === string || !text.includes("\ufffd")) return text;
  return string.replace(CHARACTER_OR_STRAY_BYTE, (bytes) =>
    bytes.length === 1 ? String.fromCharCode(ESCAPE + bytes.charCodeAt(0)) : toText(bytes),
  );
}

export function fromExactText(text: string): string {
  const string = fromText(text);
  if (string === text || !ESCAPED_BYTE.test(text)) return string;
  return text
    .split(ESCAPED_BYTE)
    .map((part, index) => (index % 2 === 0 ? fromText(part) : String.fromCharCode(part.charCodeAt(0) - ESCAPE)))
    .join("");
}
