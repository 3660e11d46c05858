import { randomBytes } from "node:crypto";
import type { Clock } from "../../base/clock.ts";
import { SECRET_SIZE } from "../../protocol/auth/frames.ts";
import type { HashSpec } from "../../protocol/auth/hash-spec.ts";
import { prehash } from "../../protocol/auth/prehash.ts";
import type { AuthAccount, PasswordForm } from "../../protocol/auth/responder.ts";
import { srpVerifier } from "../../protocol/auth/srp.ts";

/** Long enough to paste one into a command line. */
const COOKIE_LIFETIME = 5 * 60_000;
/** Of each account. Past these, the oldest are forgotten. An encrypted hello is tried against every cookie. */
const MAX_COOKIES = 16;
const MAX_TOKENS = 64;

export interface AccountOptions {
  readonly name: string;
  /** By default a random one. */
  readonly password?: string;
  /** By default SHA-256, the cheapest. */
  readonly hash?: HashSpec;
  /** By default SRP. */
  readonly form?: PasswordForm;
}

export interface Cookie {
  readonly bytes: Uint8Array;
  readonly expires: number;
}

export class Account implements AuthAccount {
  readonly name: string;
  readonly password: string;
  readonly hash: HashSpec;
  readonly form: PasswordForm;
  readonly alias = randomHex(8);
  /** Hex. It is valid for as long as the server runs. */
  readonly token = randomHex(SECRET_SIZE);
  /** Those not yet used, newest first. */
  cookies: readonly Cookie[] = [];
  #tokens: readonly string[] = [];
  #verifier: Uint8Array | undefined;

  constructor(
    options: AccountOptions,
    private readonly clock: Clock,
  ) {
    this.name = options.name;
    this.password = options.password ?? randomHex(8);
    this.hash = options.hash ?? { name: "sha256" };
    this.form = options.form ?? "srp";
  }

  verifier(): Uint8Array {
    if (!this.#verifier) {
      const hash = prehash(this.password, this.hash);
      this.#verifier = this.form === "srp" ? srpVerifier(hash) : hash;
    }
    return this.#verifier;
  }

  hasToken(token: Uint8Array): boolean {
    const hex = Buffer.from(token).toString("hex");
    return hex === this.token || this.#tokens.includes(hex);
  }

  issueToken(): Uint8Array {
    const token = randomHex(SECRET_SIZE);
    this.#tokens = [token, ...this.#tokens].slice(0, MAX_TOKENS);
    return Buffer.from(token, "hex");
  }

  issueCookie(): Uint8Array {
    const cookie = { bytes: new Uint8Array(randomBytes(SECRET_SIZE)), expires: this.clock.now() + COOKIE_LIFETIME };
    this.cookies = [cookie, ...this.cookies].slice(0, MAX_COOKIES);
    return cookie.bytes;
  }

  spend(cookie: Cookie): void {
    this.cookies = this.cookies.filter((other) => other !== cookie);
  }
}

export class Accounts {
  readonly all: readonly Account[];
  readonly #byName = new Map<string, Account>();

  constructor(options: readonly AccountOptions[], clock: Clock) {
    this.all = options.map((each) => new Account(each, clock));
    for (const account of this.all) {
      if (this.find(account.name)) throw new Error(`Two practice accounts are named ${account.name}.`);
      this.#byName.set(account.name.toLowerCase(), account).set(account.alias, account);
    }
  }

  /** By name, in any case, or by alias. */
  find(user: string): Account | undefined {
    return this.#byName.get(user.toLowerCase());
  }
}

function randomHex(size: number): string {
  return randomBytes(size).toString("hex");
}
