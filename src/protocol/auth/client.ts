import { Args, encodeList, type Reader, readList, WireError } from "../values/index.ts";
import { AuthRefusal, decodeReply, encodeRequest, type RequestFields, SECRET_SIZE } from "./frames.ts";
import { decodeHashSpec, type HashSpec } from "./hash-spec.ts";
import { SRP_SECRET_SIZE, srpClient, srpProof } from "./srp.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

interface AuthClientTools {
  /** Sends a whole frame and gives the body of the reply. */
  exchange(frame: Uint8Array): Promise<Uint8Array>;
  prehash(password: string, spec: HashSpec): Promise<Uint8Array>;
  randomBytes(count: number): Uint8Array;
}

/** The commands of one connection to an auth server. Each throws an `AuthRefusal` if the server says no. */
export class AuthClient {
  constructor(private readonly tools: AuthClientTools) {}

  /** Gives the account's name, as the server spells it. */
  async logInWithPassword(user: string, password: string): Promise<string> {
    const terms = new Args(readList(await this.#ask("pwdata", { user })));
    const phash = await this.#prove(password, terms);
    return (await this.#ask("pw", { user, phash })).string();
  }

  /** Gives the account's name, as the server spells it. */
  async logInWithToken(user: string, token: Uint8Array): Promise<string> {
    return (await this.#ask("token", { user, token })).string();
  }

  async cookie(): Promise<Uint8Array> {
    return (await this.#ask("cookie")).bytes(SECRET_SIZE);
  }

  /** Stands in for the account's name in an encrypted hello, where the name travels in the clear. */
  async alias(): Promise<string> {
    return (await this.#ask("logalias")).string();
  }

  /** `id` tells one installation from another, and `description` is shown to the account's owner. */
  async makeToken(id?: Uint8Array, description?: string): Promise<Uint8Array> {
    return (await this.#ask("mktoken", { id, desc: description })).bytes(SECRET_SIZE);
  }

  /** The game servers to try. None, if the server does not know the command. */
  async hosts(defaults: Address): Promise<Address[]> {
    const reply = await this.tools.exchange(encodeRequest("hosts", {}));
    let fields: Reader;
    try {
      fields = decodeReply(reply);
    } catch (error) {
      if (error instanceof AuthRefusal || error instanceof WireError) return [];
      throw error;
    }
    const entries = new Args(readList(fields));
    return entries.values.map((_, index) => {
      const entry = entries.map(index);
      const parts = new Args([entry.get("host") ?? null, entry.get("port") ?? null]);
      return { host: parts.string(0, defaults.host), port: parts.integer(1, defaults.port) };
    });
  }

  async #prove(password: string, terms: Args): Promise<Uint8Array> {
    const form = terms.string(0);
    if (form !== "srp") return this.tools.prehash(password, decodeHashSpec(form === "prehash" ? terms.from(1) : terms));
    const serverPublic = terms.bytes(2);
    const challenge = terms.bytes(3);
    const hash = await this.tools.prehash(password, decodeHashSpec(terms.list(1)));
    const { clientPublic, key } = srpClient(hash, this.tools.randomBytes(SRP_SECRET_SIZE), serverPublic);
    return encodeList([clientPublic, challenge, srpProof(key, challenge)]);
  }

  async #ask(command: string, fields: RequestFields = {}): Promise<Reader> {
    return decodeReply(await this.tools.exchange(encodeRequest(command, fields)));
  }
}
