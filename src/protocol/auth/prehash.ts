import { argon2id } from "@noble/hashes/argon2.js";
import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
import { sha256 } from "@noble/hashes/sha2.js";
import type { HashSpec } from "./hash-spec.ts";
import { pufferfish2 } from "./pufferfish.ts";

const HASH_SIZE = 32;

/** The hash of the password's UTF-8 bytes. It may take seconds. */
export function prehash(password: string, spec: HashSpec): Uint8Array {
  const bytes = new TextEncoder().encode(password);
  switch (spec.name) {
    case "sha256":
      return sha256(bytes);
    case "pbkdf2":
      return pbkdf2(sha256, bytes, spec.salt, { c: 2 ** spec.roundsLog2, dkLen: HASH_SIZE });
    case "argon2":
      return argon2id(bytes, spec.salt, { t: spec.passes, m: 2 ** spec.memoryLog2, p: spec.lanes, dkLen: HASH_SIZE });
    case "pfcrypt":
      return pufferfish2(bytes, spec.salt, spec.roundsLog2, spec.memoryLog2);
  }
}
