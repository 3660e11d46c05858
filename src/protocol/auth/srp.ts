import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { WireError } from "../values/index.ts";

// The game's own variant of SRP-6a: the generator is 2, numbers are hashed without padding, the password's hash is the
// exponent as it stands, and the proof is an HMAC of the server's challenge.

/** The 4096-bit prime of RFC 3526. */
const PRIME = BigInt(
  "0xffffffffffffffffc90fdaa22168c234c4c6628b80dc1cd129024e088a67cc74020bbea63b139b22514a08798e3404ddef9519b3" +
    "cd3a431b302b0a6df25f14374fe1356d6d51c245e485b576625e7ec6f44c42e9a637ed6b0bff5cb6f406b7edee386bfb5a899fa5" +
    "ae9f24117c4b1fe649286651ece45b3dc2007cb8a163bf0598da48361c55d39a69163fa8fd24cf5f83655d23dca3ad961c62f356" +
    "208552bb9ed529077096966d670c354e4abc9804f1746c08ca18217c32905e462e36ce3be39e772c180e86039b2783a2ec07a28f" +
    "b5c55df06f4c52c9de2bcbf6955817183995497cea956ae515d2261898fa051015728e5a8aaac42dad33170d04507a33a85521ab" +
    "df1cba64ecfb850458dbef0a8aea71575d060c7db3970f85a6e1e4c7abf5ae8cdb0933d71e8c94e04a25619dcee3d2261ad2ee6b" +
    "f12ffa06d98a0864d87602733ec86a64521f2b18177b200cbbe117577a615d6c770988c0bad946e208e24fa074e5ab3143db5bfc" +
    "e0fd108e4b82d120a92108011a723c12a787e6d788719a10bdba5b2699c327186af4e23c1a946834b6150bda2583e9ca2ad44ce8" +
    "dbbbc2db04de8ef92e8efc141fbecaa6287c59474e6bc05d99b2964fa090c3a2233ba186515be7ed1f612970cee2d7afb81bdd76" +
    "2170481cd0069127d5b05aa993b4ea988d8fddc186ffb7dc90a6c08f4df435c934063199ffffffffffffffff",
);
const GENERATOR = 2n;
const MULTIPLIER = hashNumbers(PRIME, GENERATOR);

/** How many random bytes each side's one-time secret takes. */
export const SRP_SECRET_SIZE = 32;

/** The client's public value and session key, given the server's public value. */
export function srpClient(
  passwordHash: Uint8Array,
  secret: Uint8Array,
  serverPublic: Uint8Array,
): { clientPublic: Uint8Array; key: Uint8Array } {
  const theirs = publicNumber(serverPublic);
  const ours = power(GENERATOR, toNumber(secret));
  const base = (theirs + PRIME - ((MULTIPLIER * toNumber(srpVerifier(passwordHash))) % PRIME)) % PRIME;
  const exponent = toNumber(secret) + hashNumbers(ours, theirs) * toNumber(passwordHash);
  return { clientPublic: toBytes(ours), key: sha256(toBytes(power(base, exponent))) };
}

/** What a server keeps in place of the password. */
export function srpVerifier(passwordHash: Uint8Array): Uint8Array {
  return toBytes(power(GENERATOR, toNumber(passwordHash)));
}

/** The server's public value, and its session key once the client's public value is known. */
export function srpServer(
  verifier: Uint8Array,
  secret: Uint8Array,
): { serverPublic: Uint8Array; keyFor(clientPublic: Uint8Array): Uint8Array } {
  const ours = (MULTIPLIER * toNumber(verifier) + power(GENERATOR, toNumber(secret))) % PRIME;
  return {
    serverPublic: toBytes(ours),
    keyFor(clientPublic) {
      const theirs = publicNumber(clientPublic);
      const base = (theirs * power(toNumber(verifier), hashNumbers(theirs, ours))) % PRIME;
      return sha256(toBytes(power(base, toNumber(secret))));
    },
  };
}

export function srpProof(key: Uint8Array, challenge: Uint8Array): Uint8Array {
  return hmac(sha256, key, challenge);
}

/** Zero would fix the session key whatever the password is. */
function publicNumber(bytes: Uint8Array): bigint {
  const number = toNumber(bytes) % PRIME;
  if (number === 0n) throw new WireError("format", "the SRP public value is zero");
  return number;
}

function power(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % PRIME;
    if (bit === "1") result = (result * base) % PRIME;
  }
  return result;
}

function hashNumbers(first: bigint, second: bigint): bigint {
  return toNumber(sha256(concatBytes(toBytes(first), toBytes(second))));
}

function toNumber(bigEndian: Uint8Array): bigint {
  return BigInt(`0x0${bytesToHex(bigEndian)}`);
}

function toBytes(number: bigint): Uint8Array {
  const hex = number.toString(16);
  return hexToBytes(hex.length % 2 === 0 ? hex : `0${hex}`);
}
