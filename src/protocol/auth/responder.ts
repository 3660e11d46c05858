import { equalBytes } from "@noble/ciphers/utils.js";
import { Args, ArgumentError, decodeList, encodeList, ValueMap, WireError, Writer } from "../values/index.ts";
import type { Address } from "./client.ts";
import { AuthRefusal, type AuthRequest, decodeRequest, encodeReply } from "./frames.ts";
import { encodeHashSpec, type HashSpec } from "./hash-spec.ts";
import { SRP_SECRET_SIZE, srpProof, srpServer } from "./srp.ts";

/** The three shapes of a `pwdata` reply. In all but `srp` the client sends the password's hash itself. */
export type PasswordForm = "srp" | "prehash" | "bare";

export interface AuthAccount {
  readonly name: string;
  readonly alias: string;
  readonly form: PasswordForm;
  readonly hash: HashSpec;
  /** The SRP verifier, or in the other forms the password's hash. */
  verifier(): Uint8Array;
  hasToken(token: Uint8Array): boolean;
  issueToken(): Uint8Array;
  issueCookie(): Uint8Array;
}

export interface AuthDirectory {
  find(user: string): AuthAccount | undefined;
  hosts(): readonly Partial<Address>[];
  randomBytes(count: number): Uint8Array;
}

const CHALLENGE_SIZE = 32;
const WRONG_PASSWORD = "The user name or password is wrong.";

/** The server's side of one connection. */
export class AuthResponder {
  #loggedIn: AuthAccount | undefined;
  /** The last SRP exchange that was offered. It is good for one try. */
  #offer: { readonly account: AuthAccount; accepts(answer: Uint8Array): boolean } | undefined;

  constructor(private readonly directory: AuthDirectory) {}

  /** The whole frame that answers the body of a request. */
  respond(body: Uint8Array): Uint8Array {
    try {
      return encodeReply(this.#fieldsFor(decodeRequest(body)));
    } catch (error) {
      if (error instanceof AuthRefusal) return encodeReply(error);
      if (!(error instanceof WireError || error instanceof ArgumentError)) throw error;
      return encodeReply(new AuthRefusal("The request is malformed."));
    }
  }

  #fieldsFor({ command, fields }: AuthRequest): Uint8Array {
    const field = (key: string): Args => new Args([fields.get(key) ?? null]);
    const user = (): AuthAccount | undefined => this.directory.find(field("user").string(0));
    switch (command) {
      case "pwdata":
        return this.#terms(user());
      case "pw":
        return this.#logIn(user(), (account) => this.#isProof(account, field("phash").bytes(0)), WRONG_PASSWORD);
      case "token":
        return this.#logIn(user(), (account) => account.hasToken(field("token").bytes(0)), "The token is not valid.");
      case "cookie":
        return this.#account.issueCookie();
      case "logalias":
        return new Writer().string(this.#account.alias).finish();
      case "mktoken":
        return this.#account.issueToken();
      case "hosts":
        return encodeList(this.directory.hosts().map((entry) => ValueMap.of({ ...entry })));
      default:
        throw new AuthRefusal("The command is unknown.");
    }
  }

  get #account(): AuthAccount {
    if (!this.#loggedIn) throw new AuthRefusal("Log in first.");
    return this.#loggedIn;
  }

  #terms(account: AuthAccount | undefined): Uint8Array {
    if (!account) throw new AuthRefusal(WRONG_PASSWORD);
    const spec = encodeHashSpec(account.hash);
    if (account.form !== "srp") return encodeList(account.form === "bare" ? spec : ["prehash", ...spec]);
    const { serverPublic, keyFor } = srpServer(account.verifier(), this.directory.randomBytes(SRP_SECRET_SIZE));
    const challenge = this.directory.randomBytes(CHALLENGE_SIZE);
    this.#offer = {
      account,
      accepts(answer) {
        const parts = new Args(decodeList(answer));
        return equalBytes(parts.bytes(2), srpProof(keyFor(parts.bytes(0)), challenge));
      },
    };
    return encodeList(["srp", spec, serverPublic, challenge]);
  }

  #isProof(account: AuthAccount, answer: Uint8Array): boolean {
    if (account.form !== "srp") return equalBytes(answer, account.verifier());
    const offer = this.#offer;
    this.#offer = undefined;
    return offer?.account === account && offer.accepts(answer);
  }

  #logIn(account: AuthAccount | undefined, proves: (account: AuthAccount) => boolean, refusal: string): Uint8Array {
    this.#loggedIn = undefined;
    if (!account || !proves(account)) throw new AuthRefusal(refusal);
    this.#loggedIn = account;
    return new Writer().string(account.name).finish();
  }
}
