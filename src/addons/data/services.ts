import type { Network } from "../../api/data/network/services.ts";

/** Room for a million rows. A store lives wholly in memory, in the page and in the host, and reaches the page in one frame. */
export const MAX_STORE_BYTES = 192 * 1024 * 1024;

/** One addon's database file, as it stood when it was opened. Nothing is made on disk before the first write. */
export interface StoreFile {
  readonly path: string;
  /** Empty if there is no file yet. */
  readonly bytes: Uint8Array;
  /** Another client is its writer. */
  readonly readOnly: boolean;
  /**
   * Applies what `FileImage.changes` gave, whole or not at all. Settles once that is on disk and the next batch
   * is welcome. After a failure the batch is kept, and goes with the next one or with `close`.
   */
  write(changes: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

export interface StoreSummary {
  readonly id: string;
  readonly path: string;
  readonly bytes: number;
  /** What is not yet folded into the file. */
  readonly logBytes: number;
}

export interface StoreFiles {
  open(id: string): Promise<StoreFile>;
  list(): Promise<StoreSummary[]>;
  /** Folds in the logs and removes the scraps that killed clients left. Gives a line for each store that it touched. */
  sweep(): Promise<string[]>;
}

/** What addons' data needs of the host. */
export interface DataServices {
  readonly stores: StoreFiles;
  readonly network: Network;
}
