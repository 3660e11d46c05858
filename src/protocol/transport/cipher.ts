import { gcm } from "@noble/ciphers/aes.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { Writer } from "../values/index.ts";
import { DatagramType } from "./datagram.ts";

type Side = "client" | "server";

const KEY_SIZE = 16;
const TAG_SIZE = 16;
/** Only the counter's low bytes travel. */
const COUNTER_SIZE = 3;
/** How many counters the replay guard remembers, as in the official client. */
const REPLAY_WINDOW = 128;

/** The AES key for what `sender` sends. */
export function deriveKey(cookie: Uint8Array, salt: Uint8Array, sender: Side): Uint8Array {
  return hkdf(sha256, cookie, salt, new TextEncoder().encode(sender), KEY_SIZE);
}

/** A whole sealed datagram: its type, the counter's low bytes, the ciphertext and the tag. */
export function sealDatagram(key: Uint8Array, counter: number, plain: Uint8Array): Uint8Array {
  const nonce = nonceOf(counter);
  const datagram = new Uint8Array(1 + COUNTER_SIZE + plain.length + TAG_SIZE);
  datagram[0] = DatagramType.sealed;
  datagram.set(nonce.subarray(0, COUNTER_SIZE), 1);
  datagram.set(gcm(key, nonce).encrypt(plain), 1 + COUNTER_SIZE);
  return datagram;
}

/** Eight bytes, not the usual twelve. */
function nonceOf(counter: number): Uint8Array {
  return new Writer(8)
    .int32(counter)
    .int32(counter / 2 ** 32)
    .finish();
}

/** One end's encryption: AES-128-GCM under a counter for each direction, with a guard against replays. */
export class SessionCipher {
  readonly #sendKey: Uint8Array;
  readonly #receiveKey: Uint8Array;
  /** The highest counters accepted, in rising order. */
  readonly #accepted = [-1];
  #counter = 0;

  constructor(cookie: Uint8Array, salt: Uint8Array, side: Side) {
    this.#sendKey = deriveKey(cookie, salt, side);
    this.#receiveKey = deriveKey(cookie, salt, side === "client" ? "server" : "client");
  }

  seal(plain: Uint8Array): Uint8Array {
    return sealDatagram(this.#sendKey, this.#counter++, plain);
  }

  /** The datagram inside a sealed one. `undefined` if it is not sealed, or is forged, replayed or too old. */
  openDatagram(datagram: Uint8Array): Uint8Array | undefined {
    return datagram[0] === DatagramType.sealed ? this.open(datagram.subarray(1)) : undefined;
  }

  /** As `openDatagram`, for the part after the type byte. */
  open(sealed: Uint8Array): Uint8Array | undefined {
    if (sealed.length <= COUNTER_SIZE + TAG_SIZE) return undefined;
    const accepted = this.#accepted;
    const highest = accepted.at(-1)!;
    const low = sealed[0]! | (sealed[1]! << 8) | (sealed[2]! << 16);
    const counter = highest + (((low - highest) << 8) >> 8);
    const before = accepted.findLastIndex((earlier) => earlier <= counter);
    if (before < 0 || accepted[before] === counter) return undefined;
    let plain: Uint8Array;
    try {
      plain = gcm(this.#receiveKey, nonceOf(counter)).decrypt(sealed.subarray(COUNTER_SIZE));
    } catch {
      return undefined;
    }
    accepted.splice(before + 1, 0, counter);
    if (accepted.length > REPLAY_WINDOW) accepted.shift();
    return plain;
  }
}
