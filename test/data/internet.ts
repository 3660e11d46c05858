import { once } from "node:events";
import { createServer as createPlainServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { generate } from "selfsigned";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";

/** Public in form. Nothing is ever sent to them: the wire below leads to loopback whatever it is asked for. */
export const PUBLIC = "93.184.216.34";
export const PUBLIC_V6 = "2606:2800:220:1::1";

const NAMES = ["api.example.com", "other.example.com", "a.b.example.com"];

const identity = await generate([{ name: "commonName", value: NAMES[0] }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [
    { name: "basicConstraints", cA: true },
    { name: "subjectAltName", altNames: NAMES.map((value) => ({ type: 2, value })) },
  ],
});

/**
 * A whole pretend internet: a resolver that is a table, and a connector that reaches only two servers on loopback,
 * the TLS one for port 443. `answer(request, response)` serves both.
 */
export async function startInternet(answer = (_request, response) => response.end("hello")) {
  const requests = [];
  const serve = async (request, response) => {
    const chunks = await request.toArray().catch(() => []);
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: Buffer.concat(chunks).toString(), response });
    answer(request, response);
  };
  const plain = createPlainServer(serve);
  const secure = createSecureServer({ key: identity.private, cert: identity.cert }, serve);
  const sockets = new WebSocketServer({ server: secure, path: "/feed" });
  const peers = [];
  sockets.on("connection", (socket, { headers }) => {
    const peer = { socket, headers, heard: [], closed: undefined };
    socket.on("message", (data) => peer.heard.push(String(data)));
    socket.on("close", (code, reason) => {
      peer.closed = [code, String(reason)];
    });
    socket.on("error", () => socket.terminate());
    peers.push(peer);
  });
  await Promise.all([plain, secure].map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const opened = [];
  onTestFinished(() => {
    for (const socket of opened) socket.destroy();
    for (const server of [plain, secure]) server.close().closeAllConnections();
  });

  const addresses = new Map(NAMES.map((name) => [name, [PUBLIC]]));
  const lookups = [];
  const dialled = [];
  const wire = {
    authorities: [identity.cert],
    async resolve(name) {
      lookups.push(name);
      return addresses.get(name) ?? Promise.reject(new Error("ENOTFOUND"));
    },
    connect(address, port) {
      dialled.push(`${address} ${port}`);
      opened.push(connect((port === 443 ? secure : plain).address().port, "127.0.0.1"));
      return opened.at(-1);
    },
  };
  return { wire, addresses, lookups, dialled, opened, requests, peers };
}
