import { covers, parseHostEntry } from "../api/data/network/origins.ts";
import type { Preferences } from "../ui/index.ts";
import { declaredKeys, type Manifest } from "./manifest/manifest.ts";

const OUTDATED_KEY = "addons/load-outdated";

/** What the player has decided about addons. It is kept with the client's preferences, where no addon can write. */
export class Choices {
  /** With `approveAll`, whatever is declared counts as approved, and nothing of that is stored. */
  constructor(
    private readonly preferences: Preferences,
    private readonly approveAll = false,
  ) {}

  get loadOutdated(): boolean {
    return this.preferences.get(OUTDATED_KEY) === "yes";
  }

  set loadOutdated(wanted: boolean) {
    this.preferences.set(OUTDATED_KEY, wanted ? "yes" : undefined);
  }

  isTurnedOff(id: string): boolean {
    return this.preferences.get(`addons/off/${id}`) === "yes";
  }

  turn(id: string, on: boolean): void {
    this.preferences.set(`addons/off/${id}`, on ? undefined : "yes");
  }

  /** The keys and hosts that it declares and that the player has not approved. */
  unapproved(manifest: Manifest): string[] {
    if (this.approveAll) return [];
    const keys = this.#words(`addons/keys/${manifest.id}`);
    const hosts = this.#words(`addons/hosts/${manifest.id}`).map((host) => parseHostEntry(host));
    return [
      ...[...declaredKeys(manifest)].filter((key) => !keys.includes(key)),
      ...manifest.hosts.filter((host) => !hosts.some((approved) => covers(approved, parseHostEntry(host)))),
    ];
  }

  /** Replaces the earlier approval by just what the player has now been shown. */
  approve(manifest: Manifest): void {
    this.preferences.set(`addons/keys/${manifest.id}`, [...declaredKeys(manifest)].join(" ") || undefined);
    this.preferences.set(`addons/hosts/${manifest.id}`, manifest.hosts.join(" ") || undefined);
  }

  #words(key: string): string[] {
    return this.preferences.get(key)?.split(" ") ?? [];
  }
}
