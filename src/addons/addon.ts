import type { AddonInfo, AddonStatus, RosterEntry } from "../api/client/roster.ts";
import type { Scope } from "../api/core/scope.ts";
import { snapshot } from "../api/core/shapes.ts";
import { type Manifest, ManifestError, parseManifest } from "./manifest/manifest.ts";
import { isAtLeast } from "./manifest/versions.ts";
import type { FoundAddon } from "./source.ts";

/** One addon's folder, from one load to the next. */
export class Addon implements RosterEntry {
  readonly id: string;
  readonly dir: string;
  /** Absent after a manifest error. */
  readonly manifest: Manifest | undefined;
  readonly shipped: boolean;
  status: AddonStatus = "not loaded";
  reason: string | undefined;
  scope: Scope | undefined;

  constructor({ id, dir, manifest, shipped = false }: FoundAddon) {
    this.shipped = shipped;
    this.id = id;
    this.dir = dir;
    try {
      if (typeof manifest === "string") throw new ManifestError(manifest);
      this.manifest = parseManifest(manifest, id);
    } catch (error) {
      if (!(error instanceof ManifestError)) throw error;
      this.mark("manifest error", error.message);
    }
  }

  get info(): AddonInfo {
    const { id, status, reason } = this;
    const { name = id, version, author, description } = this.manifest ?? {};
    return snapshot({ id, name, version, author, description, status, reason });
  }

  mark(status: AddonStatus, reason?: string): void {
    this.status = status;
    this.reason = reason;
  }

  accepts(library: AddonInfo): boolean {
    const dependencies = this.manifest?.dependencies ?? [];
    return dependencies.every(({ id, minimum }) => id !== library.id || isAtLeast(library.version, minimum));
  }

  /** Why its required dependencies keep it from running, if they do. */
  missingFrom(others: ReadonlyMap<string, Addon>): string | undefined {
    for (const { id, minimum, required } of this.manifest?.dependencies ?? []) {
      const other = others.get(id);
      if (!required) continue;
      if (other?.status !== "loaded")
        return `needs ${id}, which ${other ? ABSENCES[other.status] : "is not installed"}`;
      const { version = "no version" } = other.info;
      if (!isAtLeast(version, minimum)) return `needs ${id} >= ${minimum}, but ${version} is installed`;
    }
    return undefined;
  }
}

const ABSENCES: Readonly<Record<Exclude<AddonStatus, "loaded">, string>> = {
  disabled: "is disabled",
  "not loaded": "is not loaded",
  error: "failed to load",
  outdated: "is out of date",
  "auto-disabled": "was auto-disabled",
  "manifest error": "has a manifest error",
};
