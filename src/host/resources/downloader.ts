import { setMaxListeners } from "node:events";
import { Agent, get as getPlain, type IncomingMessage } from "node:http";
import { get as getSecure } from "node:https";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { unzip } from "node:zlib";
import { messageOf } from "../../base/errors.ts";
import type { Disposable } from "../../base/owner.ts";
import { MAX_RESOURCE_BYTES } from "../../resources/container.ts";
import { type Authority, resourceAuthority } from "../net/trust.ts";
import { FinalError, TrustingAgent } from "./trusting-agent.ts";

export interface DownloadOptions {
  /** Trusted for HTTPS beside the system's, in place of the official resource server's authority. */
  readonly authorities?: readonly Authority[];
  /** For one try, from connecting to the last byte. */
  readonly deadlineMilliseconds?: number;
  /** The pause before each further try. */
  readonly retryMilliseconds?: readonly number[];
  /** Of a file, packed and unpacked. */
  readonly maxBytes?: number;
}

/** Time for a few megabytes on a slow line. */
const DEADLINE_MILLISECONDS = 60_000;
/** Rides out a closed keep-alive connection or a hiccup, without leaving a player waiting on a server that is down. */
const RETRY_MILLISECONDS = [100, 500, 2000];
/** The official server uses none. */
const MAX_REDIRECTS = 4;
const REDIRECTS = [301, 302, 303, 307, 308];

/** HTTP GET over kept connections. It never leaves the origin that it was asked for. */
export class Downloader implements Disposable {
  readonly #agent: Agent;
  readonly #get: typeof getPlain;
  readonly #closing = new AbortController();
  readonly #deadline: number;
  readonly #retries: readonly number[];
  readonly #maxBytes: number;

  constructor(protocol: string, options: DownloadOptions) {
    this.#deadline = options.deadlineMilliseconds ?? DEADLINE_MILLISECONDS;
    this.#retries = options.retryMilliseconds ?? RETRY_MILLISECONDS;
    this.#maxBytes = options.maxBytes ?? MAX_RESOURCE_BYTES;
    const secure = protocol === "https:";
    this.#get = secure ? getSecure : getPlain;
    this.#agent = secure
      ? new TrustingAgent(options.authorities ?? [resourceAuthority()], this.#deadline)
      : new Agent({ keepAlive: true });
    setMaxListeners(0, this.#closing.signal);
  }

  async get(url: URL): Promise<Buffer> {
    for (let tries = 0; ; tries++) {
      this.#closing.signal.throwIfAborted();
      const deadline = AbortSignal.timeout(this.#deadline);
      try {
        return await this.#try(url, deadline);
      } catch (error) {
        if (error instanceof FinalError) throw error;
        if (tries === this.#retries.length) throw deadline.aborted ? new Error("the server took too long") : error;
      }
      await pause(this.#retries[tries], undefined, { signal: this.#closing.signal });
    }
  }

  dispose(): void {
    this.#closing.abort(new FinalError("the client is closing"));
    this.#agent.destroy();
  }

  async #try(url: URL, signal: AbortSignal, redirects = 0): Promise<Buffer> {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const headers = { "accept-encoding": "gzip, deflate", "cache-control": "no-cache", "user-agent": "Stenness" };
      this.#get(url, { agent: this.#agent, headers, signal }, resolve).on("error", reject);
    });
    const status = response.statusCode!;
    if (status === 200) return this.#unpack(await this.#readBody(response), response.headers["content-encoding"]);
    response.destroy();
    if (status === 404) throw new FinalError("the server does not have it (404)");
    if (!REDIRECTS.includes(status)) {
      throw new (status >= 500 || status === 429 ? Error : FinalError)(`the server answered with status ${status}`);
    }
    const target = new URL(response.headers.location ?? "", url);
    if (target.origin !== url.origin) throw new FinalError("the server redirects to another host");
    if (redirects === MAX_REDIRECTS) throw new FinalError("the server redirects without end");
    return this.#try(target, signal, redirects + 1);
  }

  async #readBody(response: IncomingMessage): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of response) {
      length += chunk.length;
      if (length > this.#maxBytes) throw new FinalError(`it is over ${this.#maxBytes} bytes long`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  async #unpack(body: Buffer, encoding = "identity"): Promise<Buffer> {
    if (/^identity$/i.test(encoding)) return body;
    if (!/^(gzip|deflate)$/i.test(encoding)) throw new FinalError("the server packed it in an unknown way");
    try {
      return await promisify(unzip)(body, { maxOutputLength: this.#maxBytes });
    } catch (cause) {
      throw new FinalError(`it cannot be unpacked: ${messageOf(cause)}`, { cause });
    }
  }
}
