import { optional } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Permission } from "../../core/permissions.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs, requirePermission } from "../../core/verbs.ts";
import { refusing } from "../refusing.ts";
import { DEFAULT_TIMEOUT_MILLISECONDS, HeaderSet, headerValue, timeout, token } from "./headers.ts";
import { requireApproved } from "./origins.ts";
import type { Destination } from "./services.ts";

/** What a request and a connection have in common. Both are set up first, and cannot be changed once they have left. */
export abstract class Outgoing extends Handle {
  readonly #text: string;
  readonly #url: URL;
  readonly #headers = new HeaderSet();
  #timeout = DEFAULT_TIMEOUT_MILLISECONDS;
  #settled = false;

  constructor(scope: Scope, text: string, url: URL) {
    super(scope);
    this.#text = text;
    this.#url = url;
  }

  /** Raises once it has left or ended. */
  static requireUnsettled(outgoing: Outgoing, verb: string): void {
    if (outgoing.#settled) throw new ApiError(`${verb}: ${outgoing} has been started or ended, and cannot be changed.`);
  }

  static settle(outgoing: Outgoing): void {
    outgoing.#settled = true;
  }

  /** Raises unless the caller may go there. */
  static destinationOf(outgoing: Outgoing, verb: string, permission: Permission): Destination {
    const { scope } = outgoing;
    const hosts = scope.caller.addon?.hosts;
    requirePermission(scope, verb, permission);
    Outgoing.requireUnsettled(outgoing, verb);
    refusing(verb, () => requireApproved(outgoing.#url, hosts));
    return {
      caller: scope.caller.name,
      hosts,
      url: outgoing.#text,
      headers: outgoing.#headers.list(),
      timeout: outgoing.#timeout,
    };
  }

  /** The address that it was built for. */
  url(): string {
    return this.#text;
  }

  /** Reads a header or, given a value, sets it. Case does not matter. Cookies and the transport's own are passed over. */
  header(name: string): string | undefined;
  header(name: string, value: string): this;
  header(name: string, value?: string): this | string | undefined;
  header(name: string, value?: string): this | string | undefined {
    if (value === undefined) return this.#headers.get(name);
    Outgoing.requireUnsettled(this, "header");
    refusing("header", () => this.#headers.set(name, value));
    return this;
  }

  /** Milliseconds for the whole of a request, or for a connection's handshake: 10,000 at first, and at most 60,000. */
  get timeout() {
    return this.property(
      () => this.#timeout,
      (milliseconds: number) => {
        Outgoing.requireUnsettled(this, "timeout");
        this.#timeout = milliseconds;
      },
    );
  }
}

declareVerbs(Outgoing, "Outgoing", {
  header: {
    args: [
      ["name", token],
      ["value", optional(headerValue)],
    ],
  },
  timeout: { args: [["milliseconds", timeout]] },
});
