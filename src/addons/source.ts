import type { Event } from "../base/emitter.ts";

export const MANIFEST_FILE = "manifest.json";

/** Every file of an addon, by its path inside the folder, with forward slashes. */
export type AddonFiles = ReadonlyMap<string, Uint8Array>;

/** A folder that holds a manifest. */
export interface FoundAddon {
  /** The folder's name. */
  readonly id: string;
  /** The folder's whole path. */
  readonly dir: string;
  /** The manifest's bytes, or why they could not be read. */
  readonly manifest: Uint8Array | string;
  /** It came with the client, so the player did not ask for it. */
  readonly shipped?: boolean;
}

/** A zip is refused past this size, before it is opened. The largest real addons, with fonts and art, are a few MB. */
export const MAX_ZIP_BYTES = 32 * 2 ** 20;

/** The addons folder, as the host offers it. */
export interface AddonSource {
  list(): Promise<FoundAddon[]>;
  read(id: string): Promise<AddonFiles>;
  /** Gives the id of an addon whose files have changed. */
  readonly onSave: Event<string>;
  /** The manifest of a zipped addon. Throws if the zip could not be installed. */
  inspect(zip: Uint8Array): Promise<Uint8Array>;
  /** Gives the path to which the folder that it replaced was moved, if there was one. */
  install(zip: Uint8Array): Promise<string | undefined>;
}
