import type { Addon } from "../../addons/addon.ts";
import { Choices } from "../../addons/choices.ts";
import type { RunnerOptions } from "../../addons/lua/runner.ts";
import { type Manifest, parseManifest } from "../../addons/manifest/manifest.ts";
import { type AddonSource, MAX_ZIP_BYTES } from "../../addons/source.ts";
import { AddonSystem } from "../../addons/system.ts";
import { Emitter } from "../../base/emitter.ts";
import { messageOf } from "../../base/errors.ts";
import type { Application } from "../application.ts";
import { askConsent, type Question } from "./consent-dialog.ts";

export interface AddonOptions extends RunnerOptions {
  /** Grants what the addons declare, for this run. */
  readonly approve?: boolean;
}

/** A file that was dropped on the window. */
interface DroppedFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** What the player can do with addons: turn them on and off, approve them and install them. */
export class AddonManager {
  readonly system: AddonSystem;
  readonly choices: Choices;
  readonly #chosen = new Emitter();
  /** Fires when an addon has been turned on or off. */
  readonly onChoice = this.#chosen.event;
  readonly #source: AddonSource;

  constructor(
    private readonly application: Application,
    options: AddonOptions,
  ) {
    const { addons, preferences } = application.platform.host;
    this.#source = addons;
    this.choices = new Choices(preferences, options.approve);
    this.system = new AddonSystem({ ...options, client: application, source: addons, choices: this.choices });
  }

  /** Whether the next reload will try to run it. */
  isEnabled({ id, manifest }: Addon): boolean {
    return !this.choices.isTurnedOff(id) && (!manifest || this.choices.unapproved(manifest).length === 0);
  }

  /** Turns it on, with what it bundles, once the player has approved what they ask for. False if the player says no. */
  async enable(addon: Addon): Promise<boolean> {
    const pack = new Set([addon]);
    for (const { manifest } of pack) {
      for (const member of manifest?.bundled.flatMap((id) => this.system.addons.get(id) ?? []) ?? []) pack.add(member);
    }
    const asking = [...pack].flatMap(({ manifest }) =>
      manifest && this.choices.unapproved(manifest).length > 0 ? manifest : [],
    );
    const agreed = asking.length === 0 || (await this.#ask({ title: "Allow this?", verb: "Allow", manifests: asking }));
    if (agreed) {
      for (const manifest of asking) this.choices.approve(manifest);
      for (const { id } of pack) this.choices.turn(id, true);
    }
    this.#chosen.emit();
    return agreed;
  }

  /** Approves nothing, so an addon that still has to ask stays off. */
  enableAll(): void {
    for (const id of this.system.addons.keys()) this.choices.turn(id, true);
    this.#chosen.emit();
  }

  disable(...ids: string[]): void {
    for (const id of ids) this.choices.turn(id, false);
    this.#chosen.emit();
  }

  /** Installs and starts a zipped addon, if the player agrees. The outcome is shown to the player. */
  async install(file: DroppedFile): Promise<void> {
    try {
      if (file.size > MAX_ZIP_BYTES) throw new Error(`it is larger than ${MAX_ZIP_BYTES / 2 ** 20} MB`);
      const zip = new Uint8Array(await file.arrayBuffer());
      const manifest = parseManifest(await this.#source.inspect(zip));
      const question = { title: "Install this addon?", verb: "Install", manifests: [manifest] };
      if (!(await this.#ask({ ...question, note: this.#noteOnReplacing(manifest) }))) return;
      const kept = await this.#source.install(zip);
      this.choices.approve(manifest);
      this.choices.turn(manifest.id, true);
      this.application.notify(`Installed ${manifest.id}.${kept ? ` The folder that it replaced is now ${kept}` : ""}`);
      await this.system.reloadOnly([manifest.id]);
      const bundle = manifest.bundled.length > 0 && this.system.addons.get(manifest.id);
      if (bundle && (await this.enable(bundle))) await this.system.reloadOnly(manifest.bundled);
    } catch (error) {
      this.application.notify(`${file.name} was not installed: ${messageOf(error)}.`, true);
    }
  }

  #noteOnReplacing({ id }: Manifest): string | undefined {
    const { name, version = "" } = this.system.addons.get(id)?.info ?? {};
    return (
      name && `It replaces the installed ${`${id} ${version.slice(0, 20)}`.trim()}, and can read what that has saved.`
    );
  }

  #ask(question: Question): Promise<boolean> {
    if (!this.application.platform.headless) return askConsent(this.application.screen.layer, question);
    throw new Error("Permissions are approved in the window. Headless, --approve grants them for one run.");
  }
}
