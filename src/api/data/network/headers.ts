import { check, whole } from "../../core/checks.ts";

const TOKEN = /^[\w!#$%&'*+.^`|~-]{1,256}$/;
/** No line break, and nothing else that could be read as other than text. */
const VALUE = /^[\t -~\u00a0-\uffff]*$/;
/** Servers refuse more than about this. */
const MAX_VALUE_LENGTH = 8192;
const MAX_HEADERS = 64;

const TRANSPORT_HEADER =
  /^(host|connection|content-length|transfer-encoding|te|trailer|upgrade|expect|keep-alive|via|user-agent|accept-encoding|cookie2?|proxy-.*|sec-.*)$/i;

/** The client sets these itself, or never sends them. */
export function isTransportHeader(name: string): boolean {
  return TRANSPORT_HEADER.test(name);
}

export const token = check<string>(
  "a token of letters, digits and dashes",
  (value) => typeof value === "string" && TOKEN.test(value),
);

export const headerValue = check<string>(
  `a string of at most ${MAX_VALUE_LENGTH} characters, with no line break or control character`,
  (value) => typeof value === "string" && value.length <= MAX_VALUE_LENGTH && VALUE.test(value),
);

export const DEFAULT_TIMEOUT_MILLISECONDS = 10_000;
export const timeout = whole(1, 60_000);

/** The headers that a caller sets, whatever the case of their names. */
export class HeaderSet {
  readonly #headers = new Map<string, readonly [name: string, value: string]>();

  get(name: string): string | undefined {
    return this.#headers.get(name.toLowerCase())?.[1];
  }

  /** A transport header is passed over. */
  set(name: string, value: string): void {
    if (isTransportHeader(name)) return;
    if (this.#headers.size >= MAX_HEADERS && this.get(name) === undefined) {
      throw new Error(`there can be at most ${MAX_HEADERS} headers`);
    }
    this.#headers.set(name.toLowerCase(), [name, value]);
  }

  list(): (readonly [name: string, value: string])[] {
    return [...this.#headers.values()];
  }
}
