import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { type WebSocket, WebSocketServer } from "ws";
import type { Report } from "../../base/errors.ts";
import { Channel } from "../../client/remote/channel.ts";
import { SOCKET_PATH, SOCKET_PROTOCOL } from "../../client/remote/host-services.ts";

const LOOPBACK = "127.0.0.1";

/** The largest things that a page sends are an exported profile and an addon's zip. */
const MAX_FRAME_BYTES = 128 * 1024 * 1024;
/** A page that is this far behind has hung. It is cut off rather than allowed to fill the host's memory. */
const MAX_BACKLOG_BYTES = 256 * 1024 * 1024;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".map": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

const HEADERS = {
  // Lua is compiled to JavaScript in the page, and the server's cursors are data URLs.
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

interface PageServerOptions {
  /** 0 takes a free one. */
  readonly port: number;
  /** The file behind each URL path. Nothing else is served. */
  readonly files: ReadonlyMap<string, string>;
  /** Is called for each page that proves it knows the secret. */
  onPage(channel: Channel): void;
  readonly report: Report;
}

interface PageServer {
  /** Holds the secret, in its fragment, which a browser never sends on. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Serves the page on loopback. The files are public code. Everything that acts goes through the WebSocket, which
 * takes only this launch's secret, from this origin.
 */
export async function startPageServer({ port, files, onPage, report }: PageServerOptions): Promise<PageServer> {
  const secret = randomBytes(24).toString("base64url");
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    handleProtocols: () => SOCKET_PROTOCOL,
  });
  const server = createServer((request, response) => void sendFile(files, request, response));

  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (!mayDrive(request, secret)) socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    else sockets.handleUpgrade(request, socket, head, (page) => onPage(channelOver(page, report)));
  });

  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is in use. Choose another with --port, or leave it out.`, { cause });
  }

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/#${secret}`,
    async close() {
      for (const page of sockets.clients) page.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Any other name may be a foreign site that has pointed its DNS at loopback. */
function namesThisHost({ headers, socket }: IncomingMessage): boolean {
  return [LOOPBACK, "localhost"].some((name) => headers.host === new URL(`http://${name}:${socket.localPort}`).host);
}

function mayDrive(request: IncomingMessage, secret: string): boolean {
  const { host, origin, "sec-websocket-protocol": protocols = "" } = request.headers;
  const offered = Buffer.from(protocols.replaceAll(" ", ""));
  const wanted = Buffer.from(`${SOCKET_PROTOCOL},${secret}`);
  return (
    request.url === SOCKET_PATH &&
    namesThisHost(request) &&
    origin === `http://${host}` &&
    offered.length === wanted.length &&
    timingSafeEqual(offered, wanted)
  );
}

async function sendFile(files: PageServerOptions["files"], request: IncomingMessage, response: ServerResponse) {
  const refuse = (status: number): void => void response.writeHead(status, HEADERS).end();
  if (!namesThisHost(request)) return refuse(403);
  if (request.method !== "GET" && request.method !== "HEAD") return refuse(405);
  const path = files.get(request.url?.split("?")[0] ?? "");
  const body = path && (await readFile(path).catch(() => undefined));
  if (!body) return refuse(404);
  const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
  response.writeHead(200, { ...HEADERS, "Content-Type": type }).end(body);
}

function channelOver(page: WebSocket, report: Report): Channel {
  const channel = new Channel((frame) => {
    if (page.bufferedAmount > MAX_BACKLOG_BYTES) page.terminate();
    else page.send(frame);
  }, report);
  page.on("message", (frame: Buffer) => channel.receive(frame));
  page.on("error", (error) => report("link between page and host", error));
  page.on("close", () => channel.dispose());
  return channel;
}
