import type { Network } from "./network/services.ts";
import type { Database } from "./store/database.ts";

/** A store whose file is in memory. */
export interface LoadedStore {
  /** Opens the database on first use, which is when a new file is made. Throws a sentence if it cannot. */
  database(): Database;
  /** Settles once everything is in the file. */
  close(): Promise<void>;
}

/** What the data sections need of the client. */
export interface DataHost {
  readonly network: Network;
  /** `onError` hears of writes that fail later. */
  loadStore(id: string, onError: (error: unknown) => void): Promise<LoadedStore>;
}
