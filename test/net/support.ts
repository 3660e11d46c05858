import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";
import { logIn } from "../../src/host/net/index.ts";
import { startNetwork } from "../../src/practice/net/index.ts";
import { MessageType } from "../../src/protocol/session/index.ts";
import { scratchFolder } from "../support/scratch.ts";

export const LOOPBACK = "127.0.0.1";
export const PASSWORD = "Björn's 🪓";

/** A listener for either end that keeps what it is told. */
export function recorder() {
  const heard = { messages: [], objects: [], mapPieces: [], grids: [], acknowledged: [], endings: [] };
  const listener = {
    message: (message) => heard.messages.push(message),
    objects: (body) => heard.objects.push(body),
    mapPiece: (body) => heard.mapPieces.push(body),
    gridRequested: ({ x, y }) => heard.grids.push({ x, y }),
    objectAcknowledged: (id, frame) => heard.acknowledged.push([id, frame]),
    ended: (ending) => heard.endings.push(ending),
  };
  return { heard, listener };
}

export const widgetMessages = ({ messages }) => messages.filter(({ type }) => type === MessageType.widgetMessage);
export const message = (...bytes) => ({ type: MessageType.widgetMessage, payload: Uint8Array.from(bytes) });

/** A practice network with one account, Astrid, and no game behind it. */
export async function startTestNetwork({ account = {}, ...options } = {}) {
  const sessions = [];
  const faults = [];
  const network = await startNetwork({
    certificateFolder: scratchFolder(),
    accounts: [{ name: "Astrid", password: PASSWORD, ...account }],
    welcome(peer) {
      const { heard, listener } = recorder();
      sessions.push({ peer, heard });
      return listener;
    },
    resources: () => undefined,
    report: (_where, error) => faults.push(error),
    ...options,
  });
  onTestFinished(() => network.close());
  const login = {
    server: { host: LOOPBACK, port: network.authPort },
    certificate: network.certificate,
    user: "astrid",
    secret: { password: PASSWORD },
  };
  return {
    network,
    sessions,
    faults,
    enter: (changes = {}) => enter({ ...login, ...changes }),
    byCookie: () => ({ secret: { cookie: network.issueCookie("Astrid") }, gamePort: network.gamePort }),
  };
}

/** Logs in until the test ends. Nothing is heard before `listen()`. */
export async function enter(options) {
  const faults = [];
  const { link, token } = await logIn({ report: (_where, error) => faults.push(error), ...options });
  onTestFinished(() => link.close());
  const { heard, listener } = recorder();
  return { link, token, heard, faults, listen: () => link.listen(listener) };
}

/** Listens on loopback until the test ends, and gives the port. */
export async function listenForTest(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, LOOPBACK), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

/** A UDP socket on loopback. `answer(datagram, reply)` is called for what it receives. */
export async function udpForTest(answer = () => {}) {
  const socket = createSocket("udp4");
  const received = [];
  socket.on("message", (datagram, from) => {
    received.push(datagram);
    answer(datagram, (bytes) => socket.send(Uint8Array.from(bytes), from.port, LOOPBACK));
  });
  await once(socket.bind(0, LOOPBACK), "listening");
  let isOpen = true;
  const close = () => {
    if (isOpen) socket.close();
    isOpen = false;
  };
  onTestFinished(close);
  return { port: socket.address().port, received, close, send: (bytes, port) => socket.send(bytes, port, LOOPBACK) };
}

/** A TCP port that was ours a moment ago and is now closed. */
export async function closedTcpPort() {
  const server = createServer();
  const port = await listenForTest(server);
  await once(server.close(), "close");
  return port;
}
