import { createHash } from "node:crypto";
import { mkdir, readdir, realpath, rm } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import type { Address } from "../../protocol/auth/client.ts";
import { readFileIfPresent, writeFileAtomically } from "../atomic-file.ts";
import { formatAddress } from "./address.ts";
import { type Keychain, systemKeychain } from "./keychain.ts";

const FORMAT = 1;

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));
const Entry = v.object({
  version: v.literal(FORMAT),
  server: v.object({ host: v.string(), port: v.number() }),
  account: v.string(),
  /** Hex. Absent if the keychain has it. */
  token: v.optional(v.pipe(v.string(), v.hexadecimal())),
});
type Entry = v.InferOutput<typeof Entry>;

export interface RememberedLogin {
  readonly server: Address;
  readonly account: string;
}

/**
 * Login tokens, by auth server and account; the account's case does not matter. Each login has a file of its own in
 * `tokens/`, so processes that share the folder never overwrite each other's. The token is in the keychain where there
 * is one, and otherwise in that file, which only its owner can read.
 */
export class TokenStore {
  readonly #folder: string;

  constructor(
    dataFolder: string,
    private readonly keychain: Keychain = systemKeychain(),
  ) {
    this.#folder = join(dataFolder, "tokens");
  }

  /** `undefined` also if the entry is damaged or the keychain is locked: the player can still use the password. */
  async get(server: Address, account: string): Promise<Uint8Array | undefined> {
    const entry = await this.#entry(server, account);
    if (!entry) return undefined;
    const hex = entry.token ?? (await this.keychain.get(await this.#keychainName(entry)).catch(() => undefined));
    return hex ? new Uint8Array(Buffer.from(hex, "hex")) : undefined;
  }

  async set({ host, port }: Address, account: string, token: Uint8Array): Promise<void> {
    const entry: Entry = { version: FORMAT, server: { host, port }, account };
    await this.#entry(entry.server, account);
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const hex = Buffer.from(token).toString("hex");
    await this.keychain.set(await this.#keychainName(entry), hex).catch(() => {
      entry.token = hex;
    });
    await writeFileAtomically(this.#path(entry), JSON.stringify(entry));
  }

  /** If the keychain cannot be reached, its copy stays there unused. */
  async delete(server: Address, account: string): Promise<void> {
    const entry = await this.#entry(server, account);
    if (entry) await this.keychain.delete(await this.#keychainName(entry)).catch(() => undefined);
    await rm(this.#path({ server, account }), { force: true });
  }

  /** By account name. It leaves out what `get` could not read, and never touches the keychain. */
  async list(): Promise<RememberedLogin[]> {
    const files = await readdir(this.#folder).catch((error) => (error.code === "ENOENT" ? [] : Promise.reject(error)));
    const logins: RememberedLogin[] = [];
    for (const file of files.filter((name) => name.endsWith(".json"))) {
      const entry = await readEntry(join(this.#folder, file));
      if (typeof entry === "object") logins.push({ server: entry.server, account: entry.account });
    }
    return logins.sort((a, b) => a.account.localeCompare(b.account));
  }

  /** Throws for an entry of a newer format, which must be left as it is. */
  async #entry(server: Address, account: string): Promise<Entry | undefined> {
    const entry = await readEntry(this.#path({ server, account }));
    if (entry !== "newer") return entry;
    throw new Error(`The remembered login of ${account} was saved by a newer Stenness. Update to use or change it.`);
  }

  #path(login: RememberedLogin): string {
    return join(this.#folder, `${digest(labelOf(login))}.json`);
  }

  async #keychainName(login: RememberedLogin): Promise<string> {
    return `${labelOf(login)} (${digest(await realpath(this.#folder))})`;
  }
}

async function readEntry(path: string): Promise<Entry | "newer" | undefined> {
  const stored = v.safeParse(Versioned, (await readFileIfPresent(path))?.toString());
  if (!stored.success) return undefined;
  if (stored.output.version > FORMAT) return "newer";
  return v.is(Entry, stored.output) ? stored.output : undefined;
}

function labelOf({ server, account }: RememberedLogin): string {
  return `${account} at ${formatAddress(server)}`.toLowerCase();
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
