import { Writer } from "../values/index.ts";

/** The first byte of a datagram. */
export enum DatagramType {
  session = 0,
  reliable = 1,
  acknowledgement = 2,
  heartbeat = 3,
  mapRequest = 4,
  mapData = 5,
  objectData = 6,
  objectAcknowledgement = 7,
  close = 8,
  sealed = 9,
}

/** Hands a datagram to the network, which may lose it. */
export type Transmit = (datagram: Uint8Array) => void;

/** What to ask of the system for each socket. The default of macOS refuses datagrams above 9 KiB. */
export const SOCKET_BUFFERS = { sendBufferSize: 256 * 1024, recvBufferSize: 1024 * 1024 };

export function startDatagram(type: DatagramType, bodySize = 63): Writer {
  return new Writer(1 + bodySize).int8(type);
}

export function datagramOf(type: DatagramType, body: Uint8Array): Uint8Array {
  return startDatagram(type, body.length).bytes(body).finish();
}

/** How far sequence number `a` lies after `b`, modulo 65536: -32768..32767. */
export function sequenceDistance(a: number, b: number): number {
  return ((a - b) << 16) >> 16;
}
