import { hmac } from "@noble/hashes/hmac.js";
import { sha512 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";

// Pufferfish2 is Blowfish widened to 64-bit words. Here a word is two entries of an Int32Array, low half first, which
// on a little-endian machine is also the byte order that the hash defines.

/** The first 18 words of π's fraction. */
const PI = `
  243f6a8885a308d3 13198a2e03707344 a4093822299f31d0 082efa98ec4e6c89 452821e638d01377 be5466cf34e90c6c
  c0ac29b7c97c50dd 3f84d5b5b5470917 9216d5d98979fb1b d1310ba698dfb5ac 2ffd72dbd01adfb7 b8e1afed6a267e96
  ba7c9045f12c7f99 24a19947b3916cf7 0801f2e2858efc16 636920d871574e69 a458fea3f4933d7e 0d95748f728eb658`;

const DIGEST_HALVES = 16;
/** The state is the 18 subkeys, then the four tables. */
const SUBKEY_HALVES = 36;

/** 64 bytes. Memory is 2^`memoryLog2` KiB. */
export function pufferfish2(
  password: Uint8Array,
  salt: Uint8Array,
  roundsLog2: number,
  memoryLog2: number,
): Uint8Array {
  const indexBits = memoryLog2 + 5;
  const tableBytes = 8 << indexBits;
  const state = new Int32Array(SUBKEY_HALVES + tableBytes);
  const bytes = new Uint8Array(state.buffer);
  const tables = bytes.subarray(SUBKEY_HALVES * 4);
  const hashedSalt = hmac(sha512, new Uint8Array(), salt);
  let key = hmac(sha512, hashedSalt, password);

  const absorb = (): void => {
    for (let at = 0; at < tables.length; at += tableBytes)
      key = hmac(sha512, key, tables.subarray(at, at + tableBytes));
  };
  const rekey = (sweepSalt: Int32Array): void => {
    absorb();
    const keyHalves = halvesOf(key);
    for (let at = 0; at < SUBKEY_HALVES; at++) state[at]! ^= keyHalves[at % DIGEST_HALVES]!;
    sweep(state, indexBits, sweepSalt);
  };

  for (let at = 0; at < tables.length; at += key.length) {
    key = hmac(sha512, key, hashedSalt);
    tables.set(key, at);
  }
  for (const [index, word] of PI.trim().split(/\s+/).entries()) bytes.set(hexToBytes(word).reverse(), index * 8);
  rekey(halvesOf(hashedSalt));
  const noSalt = new Int32Array(DIGEST_HALVES);
  for (let round = 0; round <= 2 ** roundsLog2; round++) rekey(noSalt);
  absorb();
  return key;
}

function halvesOf(digest: Uint8Array): Int32Array {
  return new Int32Array(digest.slice().buffer);
}

/** Replaces the whole state, two words at a time, with a running block enciphered under that same state. */
function sweep(state: Int32Array, indexBits: number, salt: Int32Array): void {
  const tableHalves = 2 << indexBits;
  const mask = (1 << indexBits) - 1;
  let leftLow = 0;
  let leftHigh = 0;
  let rightLow = 0;
  let rightHigh = 0;
  for (let at = 0; at < state.length; at += 4) {
    // The salt starts afresh with each table, whose size is a multiple of the salt's.
    const saltAt = (at < SUBKEY_HALVES ? at : at - SUBKEY_HALVES) % DIGEST_HALVES;
    let low = leftLow ^ salt[saltAt]! ^ state[0]!;
    let high = leftHigh ^ salt[saltAt + 1]! ^ state[1]!;
    let otherLow = rightLow ^ salt[saltAt + 2]!;
    let otherHigh = rightHigh ^ salt[saltAt + 3]!;
    for (let subkey = 2; subkey <= 32; subkey += 2) {
      const first = SUBKEY_HALVES + 2 * (high >>> (32 - indexBits));
      const second = SUBKEY_HALVES + tableHalves + 2 * ((high >>> 3) & mask);
      const third = SUBKEY_HALVES + 2 * tableHalves + 2 * (((low >>> 19) | (high << 13)) & mask);
      const fourth = SUBKEY_HALVES + 3 * tableHalves + 2 * ((low >>> 3) & mask);
      const mixed = state[first]! ^ state[second]!;
      const added = state[third]!;
      const sumLow = (mixed + added) | 0;
      const carry = ((mixed & added) | ((mixed | added) & ~sumLow)) >>> 31;
      const sumHigh = ((state[first + 1]! ^ state[second + 1]!) + state[third + 1]! + carry) | 0;
      const nextLow = otherLow ^ sumLow ^ state[fourth]! ^ state[subkey]!;
      const nextHigh = otherHigh ^ sumHigh ^ state[fourth + 1]! ^ state[subkey + 1]!;
      otherLow = low;
      otherHigh = high;
      low = nextLow;
      high = nextHigh;
    }
    leftLow = otherLow ^ state[34]!;
    leftHigh = otherHigh ^ state[35]!;
    rightLow = low;
    rightHigh = high;
    state[at] = leftLow;
    state[at + 1] = leftHigh;
    state[at + 2] = rightLow;
    state[at + 3] = rightHigh;
  }
}
