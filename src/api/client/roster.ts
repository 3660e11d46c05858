import type { Scope } from "../core/scope.ts";

export type AddonStatus =
  "loaded" | "disabled" | "not loaded" | "error" | "outdated" | "auto-disabled" | "manifest error";

/** An addon as of the last load. */
export interface AddonInfo {
  readonly id: string;
  readonly name: string;
  readonly version?: string;
  readonly author?: string;
  readonly description?: string;
  readonly status: AddonStatus;
  /** Why it is not running. */
  readonly reason?: string;
}

export interface RosterEntry {
  readonly info: AddonInfo;
  /** There is one while it runs. */
  readonly scope: Scope | undefined;
  /** Whether that library is new enough for this addon. */
  accepts(library: AddonInfo): boolean;
}

/** The addons that were found, by id. The addon system fills it. */
export class Roster {
  entries: ReadonlyMap<string, RosterEntry> = new Map();
}
