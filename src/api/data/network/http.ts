import { messageOf } from "../../../base/errors.ts";
import type { Cancel } from "../../../base/owner.ts";
import { check, optional, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ON, Sub } from "../../core/events.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { refusing } from "../refusing.ts";
import { payloadOf, textOrTable } from "./body.ts";
import { Listeners } from "./listeners.ts";
import { parseUrl } from "./origins.ts";
import { Outgoing } from "./outgoing.ts";
import { type HttpAnswer, MAX_BODY_BYTES } from "./services.ts";

/** For each addon: as many at once as a browser opens to one host, and a queue that only a runaway fills. */
const MAX_IN_FLIGHT = 6;
const MAX_PENDING = 64;

/** How a request ended. */
export class HttpResult extends Handle {
  readonly #answer: HttpAnswer | undefined;
  readonly #error: string | undefined;

  constructor(scope: Scope, outcome: PromiseSettledResult<HttpAnswer>) {
    super(scope);
    if (outcome.status === "fulfilled") this.#answer = outcome.value;
    else this.#error = messageOf(outcome.reason);
  }

  /** Whether a response came, whatever its status. */
  ok(): boolean {
    return this.#answer !== undefined;
  }

  /** The HTTP status. */
  status(): number | undefined {
    return this.#answer?.status;
  }

  /** As text, in the character set that the response names, or else UTF-8. */
  body(): string | undefined {
    return this.#answer?.body;
  }

  /** One header, whatever its case. Repeats are joined by commas, or by line breaks for `set-cookie`. */
  header(name: string): string | undefined {
    return this.#answer?.headers.find(([other]) => other === name.toLowerCase())?.[1];
  }

  /** Why no response came. */
  error(): string | undefined {
    return this.#error;
  }
}

declareVerbs(HttpResult, "HttpResult", { header: { args: [["name", text]] } });

/** One caller's requests that have been sent and have not ended, in order, each with what starts it. */
class Traffic {
  readonly pending = new Map<HttpRequest, (() => void) | undefined>();
  readonly #inFlight = new Set<HttpRequest>();

  /** Without `start`, it only holds its place. */
  add(request: HttpRequest, start: (() => void) | undefined): void {
    this.pending.set(request, start);
    this.#startWaiting();
  }

  remove(request: HttpRequest): void {
    this.pending.delete(request);
    this.#inFlight.delete(request);
    this.#startWaiting();
  }

  #startWaiting(): void {
    for (const [request, start] of this.pending) {
      if (!start || this.#inFlight.has(request) || this.#inFlight.size === MAX_IN_FLIGHT) continue;
      this.#inFlight.add(request);
      start();
    }
  }
}

export interface HttpRequestEvents {
  /** Once, on the step, whether or not a response came. */
  Done(result: HttpResult): void;
}

/** One HTTP request. Set it up, subscribe to `Done`, and `send` it. */
export class HttpRequest extends Outgoing {
  readonly #listeners = new Listeners<HttpRequestEvents>(this.scope, "Request.on", ["Done"]);
  #method: "GET" | "POST" = "GET";
  #body: (ReturnType<typeof payloadOf> & { readonly isJson: boolean }) | undefined;
  #state: "new" | "sent" | "done" | "cancelled" = "new";
  #release: Cancel | undefined;

  protected override get identity(): string {
    return `${this.#method} ${this.url()}, ${this.#state}`;
  }

  /** `GET` or `POST`. */
  get method() {
    return this.property(
      () => this.#method,
      (name: string) => {
        Outgoing.requireUnsettled(this, "Request.method");
        this.#method = name.toUpperCase() === "GET" ? "GET" : "POST";
      },
    );
  }

  /** What a POST carries: a string as it is, or a table as JSON. At most 8 MB. */
  get body() {
    return this.property(
      () => this.#body?.text,
      (value: string | object) => {
        Outgoing.requireUnsettled(this, "Request.body");
        const payload = refusing("Request.body", () => payloadOf(this.scope.language, value, MAX_BODY_BYTES));
        this.#body = { ...payload, isJson: typeof value !== "string" };
      },
    );
  }

  /** Subscribes, before or after `send`. */
  on<Key extends keyof HttpRequestEvents>(key: Key, handler: HttpRequestEvents[Key]): RequestSub {
    return this.#listeners.add(key, handler, (cancel) => new RequestSub(this.scope, key, cancel, this));
  }

  /** Starts it. It needs `http.get` or `http.post` and an approved host. An addon's request made with no login never starts. */
  send(): this {
    const { scope } = this;
    const traffic = scope.single(Traffic);
    const to = Outgoing.destinationOf(this, "Request.send", this.#method === "GET" ? "http.get" : "http.post");
    if (traffic.pending.size >= MAX_PENDING)
      throw new ApiError(`Request.send: ${MAX_PENDING} requests are pending already.`);
    Outgoing.settle(this);
    this.#state = "sent";
    const body = this.#method === "POST" ? (this.#body?.bytes ?? new Uint8Array()) : undefined;
    const typed = body && this.#body?.isJson && this.header("Content-Type") === undefined;
    const headers = typed ? [...to.headers, ["Content-Type", "application/json"] as const] : to.headers;
    const exchange = new AbortController();
    const start = async (): Promise<void> => {
      if (scope.disposed) return;
      const [outcome] = await Promise.allSettled([
        scope.client.data.network.fetch({ ...to, headers }, body, exchange.signal),
      ]);
      if (!exchange.signal.aborted) scope.onNextStep(() => this.#end("done", new HttpResult(scope, outcome)));
    };
    const mayStart = !scope.caller.addon || scope.client.sessions.length > 0;
    if (!mayStart)
      scope.log("A request that is sent while nobody is logged in never starts. Wait for SessionEnteredWorld.");
    traffic.add(this, mayStart ? start : undefined);
    this.#release = scope.own(() => {
      exchange.abort();
      traffic.remove(this);
    });
    return this;
  }

  /** Stops it. `Done` never fires. */
  cancel(): this {
    Outgoing.settle(this);
    this.#end("cancelled");
    return this;
  }

  #end(state: "done" | "cancelled", result?: HttpResult): void {
    if (this.#state === "done" || this.#state === "cancelled") return;
    this.#state = state;
    this.#release?.();
    if (result) this.#listeners.emit("Done", result);
    this.#listeners.dispose();
  }
}

declareVerbs(HttpRequest, "Request", {
  method: {
    args: [["name", check<string>("GET or POST", (value) => typeof value === "string" && /^(get|post)$/i.test(value))]],
  },
  body: { args: [["value", textOrTable]] },
  on: ON,
});

/** A subscription to a request, through which a chain can go on to `send`. */
export class RequestSub extends Sub {
  readonly #request: HttpRequest;

  constructor(scope: Scope, key: string, cancel: Cancel, request: HttpRequest) {
    super(scope, key, cancel);
    this.#request = request;
  }

  /** Sends the request, and gives it. */
  send(): HttpRequest {
    return this.#request.send();
  }
}

declareVerbs(RequestSub, "RequestSub", {});

/** Requests to approved hosts. It is the collection of those that are pending; a string filter matches a part of the URL. */
export class Http extends Collection<HttpRequest> {
  constructor(scope: Scope) {
    super(
      scope,
      () => [...scope.single(Traffic).pending.keys()],
      (request) => request.url(),
    );
  }

  /** A GET that is not yet sent. Percent-encode whatever you put into the URL. */
  request(url: string): HttpRequest {
    return new HttpRequest(
      this.scope,
      url,
      refusing("Http.request", () => parseUrl(url, ["http", "https"])),
    );
  }

  /** The same as `request`. */
  get(url: string): HttpRequest {
    return this.request(url);
  }

  /** A POST that is not yet sent. A table is sent as JSON. */
  post(url: string, body?: string | object): HttpRequest {
    const request = this.request(url).method("POST");
    return body === undefined ? request : request.body(body);
  }
}

declareVerbs(Http, "Http", {
  request: { args: [["url", text]] },
  get: { args: [["url", text]] },
  post: {
    args: [
      ["url", text],
      ["body", optional(textOrTable)],
    ],
  },
});
