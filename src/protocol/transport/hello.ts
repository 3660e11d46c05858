import { equalBytes } from "@noble/ciphers/utils.js";
import { Reader, readList, type Value, WireError, Writer, writeList } from "../values/index.ts";
import { SessionCipher } from "./cipher.ts";
import { DatagramType, startDatagram } from "./datagram.ts";

export const PROTOCOL_VERSION = 31;
export const SALT_SIZE = 16;

const HELLO_FORMAT = 2;
/** Stands where a plain hello has the client's name. */
const ENCRYPTED = "HCrypt";
const ENCRYPTION_VERSION = 1;

/** The part of a hello that encryption hides. */
interface Introduction {
  readonly clientName: string;
  readonly version: number;
  readonly args: readonly Value[];
}

export interface Hello extends Introduction {
  /** The account's name or alias. */
  readonly user: string;
  readonly cookie: Uint8Array;
  /** Random bytes for an encrypted session. Without them it is plain. */
  readonly salt?: Uint8Array;
}

/** The hello's datagram, and for an encrypted session the cipher that goes on from it. */
export function encodeHello(hello: Hello): { datagram: Uint8Array; cipher?: SessionCipher } {
  const { user, cookie, salt } = hello;
  const datagram = startDatagram(DatagramType.session).int16(HELLO_FORMAT);
  const introduce = (writer: Writer): Writer => writer.string(hello.clientName).int16(hello.version);
  if (!salt) {
    introduce(datagram).string(user).int16(cookie.length).bytes(cookie);
    return { datagram: writeList(datagram, hello.args).finish() };
  }
  const cipher = new SessionCipher(cookie, salt, "client");
  const sealed = cipher.seal(writeList(introduce(new Writer()), hello.args).finish()).subarray(1);
  datagram.string(ENCRYPTED).int16(ENCRYPTION_VERSION).string(user).int8(salt.length).bytes(salt).bytes(sealed);
  return { datagram: datagram.finish(), cipher };
}

export interface Greeting extends Introduction {
  /** The server's cipher, if the session is encrypted. */
  readonly cipher?: SessionCipher;
}

interface ReceivedHello {
  readonly user: string;
  /** What the client said, if it holds this cookie. An encrypted hello has no cookie in it, so a server must try each. */
  openWith(cookie: Uint8Array): Greeting | undefined;
}

/** `undefined` for a format or an encryption of another version. */
export function decodeHello(datagram: Uint8Array): ReceivedHello | undefined {
  const reader = new Reader(datagram);
  if (reader.uint8() !== DatagramType.session) throw new WireError("format", "the datagram is not a hello");
  if (reader.uint16() !== HELLO_FORMAT) return undefined;
  const clientName = reader.string();
  const version = reader.uint16();
  if (clientName === ENCRYPTED && version !== ENCRYPTION_VERSION) return undefined;
  const user = reader.string();
  if (clientName !== ENCRYPTED) {
    const given = reader.bytes(reader.uint16());
    const greeting = { clientName, version, args: readList(reader) };
    return { user, openWith: (cookie) => (equalBytes(cookie, given) ? greeting : undefined) };
  }
  const salt = reader.bytes(reader.uint8());
  const sealed = reader.rest();
  return {
    user,
    openWith(cookie) {
      const cipher = new SessionCipher(cookie, salt, "server");
      const plain = cipher.open(sealed);
      if (!plain) return undefined;
      const hidden = new Reader(plain);
      return { clientName: hidden.string(), version: hidden.uint16(), args: readList(hidden), cipher };
    },
  };
}
