import { LoginError } from "../link.ts";
import { Reader } from "../values/index.ts";
import { DatagramType, startDatagram } from "./datagram.ts";

/** The server's answer to a hello. */
export enum SessionCode {
  accepted = 0,
  invalidCookie = 1,
  alreadyLoggedIn = 2,
  /** Also the client's own code for a server that it cannot reach. */
  cannotConnect = 3,
  wrongVersion = 4,
  expiredCookie = 5,
  /** A message for the player follows. */
  refused = 6,
}

const SENTENCES: Readonly<Record<number, string>> = {
  [SessionCode.invalidCookie]: "The game server did not accept this login. Please log in again.",
  [SessionCode.alreadyLoggedIn]:
    "This account is already logged in. Log out there, or wait half a minute for that session to end.",
  [SessionCode.cannotConnect]: "The game server could not be reached. It may be down, or a firewall may block UDP.",
  [SessionCode.wrongVersion]: "The game server speaks another version of the protocol. This client needs an update.",
  [SessionCode.expiredCookie]: "The login expired before the game server was reached. Please log in again.",
};

export function sessionError(code: number, message = ""): LoginError {
  const reason = message ? `: ${message}` : ` (error ${code}).`;
  return new LoginError(SENTENCES[code] ?? `The game server refused the login${reason}`, code);
}

export function encodeHelloReply(code: SessionCode, message = ""): Uint8Array {
  const reply = startDatagram(DatagramType.session).int8(code);
  return (code === SessionCode.refused ? reply.string(message) : reply).finish();
}

/** The refusal, or `undefined` if the session was accepted. */
export function decodeHelloReply(body: Uint8Array): LoginError | undefined {
  const reader = new Reader(body);
  const code = reader.uint8();
  if (code === SessionCode.accepted) return undefined;
  return sessionError(code, code === SessionCode.refused && !reader.atEnd ? reader.string() : "");
}
