import type { ConsoleCommand } from "../../api/core/host.ts";
import type { DataHost, LoadedStore } from "../../api/data/host.ts";
import type { Network } from "../../api/data/network/services.ts";
import { messageOf } from "../../base/errors.ts";
import { STORE_LIMITS } from "./connection.ts";
import type { DataServices, StoreSummary } from "./services.ts";
import { Sqlite } from "./sqlite.ts";
import { StoredDatabase } from "./stored-database.ts";

/** One client's stores and network. SQLite is loaded with the first store. */
export class ClientData implements DataHost {
  /** Whether each store that is loaded here is read-only. */
  readonly #loaded = new Map<string, boolean>();
  #sqlite: Promise<Sqlite> | undefined;

  constructor(
    private readonly services: DataServices,
    private readonly limits = STORE_LIMITS,
  ) {}

  get network(): Network {
    return this.services.network;
  }

  async loadStore(id: string, onError: (error: unknown) => void): Promise<LoadedStore> {
    this.#sqlite ??= Sqlite.load().catch((error) => {
      this.#sqlite = undefined;
      throw error;
    });
    const sqlite = await this.#sqlite;
    let { bytes, ...file } = await this.services.stores.open(id);
    let database: StoredDatabase | undefined;
    this.#loaded.set(id, file.readOnly);
    return {
      database: () => {
        try {
          database ??= new StoredDatabase(sqlite, { ...file, bytes }, onError, this.limits);
          bytes = new Uint8Array();
          return database;
        } catch (cause) {
          const reason = messageOf(cause).replace(/^SQLITE_\w+: sqlite3 result code \d+: /, "");
          throw new Error(`${file.path} cannot be opened, and is left as it is: ${reason}`, { cause });
        }
      },
      close: () => {
        this.#loaded.delete(id);
        return (database ?? file).close();
      },
    };
  }

  /** `:store`. */
  readonly command: ConsoleCommand = {
    summary: "Lists the addons' stores, or tidies up what killed clients left beside them",
    usage: "[sweep]",
    complete: (words) => (words.length === 0 ? ["sweep"] : []),
    run: async (words) => {
      const { stores } = this.services;
      if (words.join(" ") === "sweep") return (await stores.sweep()).join("\n") || "There was nothing to sweep.";
      if (words.length > 0) throw new Error("Usage: :store [sweep]");
      return (await stores.list()).map((store) => this.#describe(store)).join("\n") || "No addon has stored anything.";
    },
  };

  #describe({ id, path, bytes, logBytes }: StoreSummary): string {
    const kilobytes = (count: number): string => `${Math.ceil(count / 1024).toLocaleString("en")} kB`;
    const readOnly = this.#loaded.get(id);
    const state =
      readOnly === undefined ? "not open here" : readOnly ? "read-only, as another client writes it" : "open";
    return `${id}: ${kilobytes(bytes)}${logBytes > 0 ? ` and a log of ${kilobytes(logBytes)}` : ""}, ${state}. ${path}`;
  }
}
