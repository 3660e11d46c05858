import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { MIMEType } from "node:util";
import { parseUrl } from "../../../api/data/network/origins.ts";
import { type Destination, type HttpAnswer, MAX_BODY_BYTES } from "../../../api/data/network/services.ts";
import { dial, headersFor } from "./dial.ts";
import type { Wire } from "./wire.ts";

const MAX_REDIRECTS = 5;
/** These repeat the request as it was. The other redirects turn it into a GET. */
const SAME_REQUEST = [307, 308];
const REDIRECTS = [301, 302, 303, ...SAME_REQUEST];
const SCHEMES = ["http", "https"];

/** One request and its redirects, each of which passes the guard afresh. */
export async function exchange(wire: Wire, to: Destination, body: Uint8Array | undefined, signal: AbortSignal) {
  let url = parseUrl(to.url, SCHEMES);
  let { headers } = to;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const socket = await dial(wire, url, to.hosts, signal);
    try {
      const outgoing = request({
        createConnection: () => socket,
        method: body ? "POST" : "GET",
        path: url.pathname + url.search,
        headers: { ...headersFor(url, headers), "Accept-Encoding": "identity", Connection: "close" },
        signal,
      });
      // A failure after the response has begun reaches the reader of its body.
      outgoing.on("error", () => socket.destroy());
      const [response] = (await once(outgoing.end(body), "response", { signal })) as [IncomingMessage];
      const status = response.statusCode!;
      const { location } = response.headers;
      if (!REDIRECTS.includes(status) || location === undefined) return await readAnswer(response, signal);
      const next = parseUrl(new URL(location, url).href.replace(/[|^{}`\\]/g, encodeURIComponent), SCHEMES);
      if (next.origin !== url.origin) headers = headers.filter(([name]) => name.toLowerCase() === "content-type");
      if (!SAME_REQUEST.includes(status) || !body) {
        body = undefined;
        headers = headers.filter(([name]) => name.toLowerCase() !== "content-type");
      }
      url = next;
    } finally {
      socket.destroy();
    }
  }
  throw new Error(`more than ${MAX_REDIRECTS} redirects`);
}

async function readAnswer(response: IncomingMessage, signal: AbortSignal): Promise<HttpAnswer> {
  const tooLarge = new Error(`the response is too large: over ${MAX_BODY_BYTES >> 20} MB`);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (Math.max(length, Number(response.headers["content-length"] ?? 0)) > MAX_BODY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  // A body that runs until the connection ends looks complete when it is cut off from this side.
  signal.throwIfAborted();
  const headers = Object.entries(response.headersDistinct).map(
    ([name, values = []]) => [name, values.join(name === "set-cookie" ? "\n" : ", ")] as const,
  );
  return { status: response.statusCode!, headers, body: decoderFor(response).decode(Buffer.concat(chunks)) };
}

/** UTF-8, unless the response names another character set that is known. */
function decoderFor({ headers }: IncomingMessage): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(new MIMEType(headers["content-type"] ?? "").params.get("charset") ?? undefined);
  } catch {
    return new TextDecoder();
  }
}
