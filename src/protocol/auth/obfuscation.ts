// Some networks intercept whatever looks like TLS. To get past them, a client sends "HOBF" and a key byte, and from
// then on both sides XOR every byte with the key. TLS runs inside.

const MAGIC = [0x48, 0x4f, 0x42, 0x46];

export const OBFUSCATION_KEY = 0xa5;
export const OBFUSCATION_HEADER_SIZE = MAGIC.length + 1;

export function obfuscationHeader(key: number): Uint8Array {
  return Uint8Array.of(...MAGIC, key);
}

/** The key, or `undefined` if a connection that starts with these bytes is not obfuscated. */
export function obfuscationKeyOf(header: Uint8Array): number | undefined {
  return MAGIC.every((byte, index) => header[index] === byte) ? header[MAGIC.length] : undefined;
}

/** Its own inverse. */
export function obfuscate(bytes: Uint8Array, key: number): Uint8Array {
  return bytes.map((byte) => byte ^ key);
}
