import type { Message } from "../link.ts";
import { Reader } from "../values/index.ts";
import { DatagramType, startDatagram } from "./datagram.ts";

// A reliable datagram holds the u16 number of its first message, then messages numbered on from there. Each is a type
// byte and a payload. With the byte's top bit set a u16 length comes between; without, the payload runs to the end.
const HAS_LENGTH = 0x80;

/** The most that a message takes in a bundle. */
export function bundledSize(message: Message): number {
  return 3 + message.payload.length;
}

export function encodeBundle(first: number, messages: readonly Message[]): Uint8Array {
  const size = messages.reduce((sum, message) => sum + bundledSize(message), 2);
  const datagram = startDatagram(DatagramType.reliable, size).int16(first);
  for (const [index, { type, payload }] of messages.entries()) {
    if (index === messages.length - 1) datagram.int8(type);
    else datagram.int8(type | HAS_LENGTH).int16(payload.length);
    datagram.bytes(payload);
  }
  return datagram.finish();
}

export function decodeBundle(body: Uint8Array): { first: number; messages: Message[] } {
  const reader = new Reader(body);
  const first = reader.uint16();
  const messages: Message[] = [];
  while (!reader.atEnd) {
    const head = reader.uint8();
    messages.push({
      type: head & ~HAS_LENGTH,
      payload: head & HAS_LENGTH ? reader.bytes(reader.uint16()) : reader.rest(),
    });
  }
  return { first, messages };
}
