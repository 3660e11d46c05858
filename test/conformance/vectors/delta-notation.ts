import { toHex } from "./notation.ts";

/** An object delta as the vector files have it. */
export function deltaNotation({ attributes, ...header }) {
  return { ...header, attrs: attributes.map(({ type, payload }) => ({ type, hex: toHex(payload) })) };
}
