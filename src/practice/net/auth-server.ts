import { createServer, type Socket } from "node:net";
import { Duplex } from "node:stream";
import { createSecureContext, TLSSocket } from "node:tls";
import type { Report } from "../../base/errors.ts";
import { FrameSplitter } from "../../protocol/auth/frames.ts";
import { OBFUSCATION_HEADER_SIZE, obfuscate, obfuscationKeyOf } from "../../protocol/auth/obfuscation.ts";
import { type AuthDirectory, AuthResponder } from "../../protocol/auth/responder.ts";
import type { Identity } from "./identity.ts";
import { type Service, serveTcp } from "./listening.ts";

/** A client may be hashing for this long between two requests. */
const IDLE_LIMIT = 180_000;
/** Leaves room for hundreds of sessions logging in at once. */
const MAX_CONNECTIONS = 1024;

/** TLS, plain or inside obfuscation, on one port. */
export function serveAuth(
  port: number,
  identity: Identity,
  directory: AuthDirectory,
  report: Report,
): Promise<Service> {
  const secureContext = createSecureContext({ key: identity.key, cert: identity.certificate });
  const server = createServer({ noDelay: true }, (tcp) => {
    const drop = (): void => void tcp.destroy();
    tcp.on("error", drop).setTimeout(IDLE_LIMIT, drop);
    tcp.on("readable", function start() {
      const header: Buffer | null = tcp.read(OBFUSCATION_HEADER_SIZE);
      if (!header) return;
      tcp.off("readable", start);
      const socket = new TLSSocket(carrierOf(tcp, header), { isServer: true, secureContext });
      answer(socket.on("error", drop).on("close", drop), new AuthResponder(directory), report);
    });
  });
  server.maxConnections = MAX_CONNECTIONS;
  return serveTcp(server, "login", port, report);
}

/** The stream in which TLS runs. A plain connection is one whose key is 0. */
function carrierOf(tcp: Socket, header: Buffer): Duplex {
  const key = obfuscationKeyOf(header);
  const carrier = new Duplex({
    read: () => tcp.resume(),
    write: (chunk: Buffer, _encoding, done) => tcp.write(obfuscate(chunk, key ?? 0), done),
  });
  if (key === undefined) carrier.push(header);
  tcp.on("data", (chunk: Buffer) => carrier.push(obfuscate(chunk, key ?? 0)) || tcp.pause());
  tcp.on("close", () => carrier.destroy());
  return carrier;
}

function answer(socket: TLSSocket, responder: AuthResponder, report: Report): void {
  const splitter = new FrameSplitter();
  socket.on("drain", () => socket.resume());
  socket.on("data", (chunk: Buffer) => {
    try {
      for (const body of splitter.push(chunk)) if (!socket.write(responder.respond(body))) socket.pause();
    } catch (error) {
      report("practice login server", error);
      socket.destroy();
    }
  });
}
