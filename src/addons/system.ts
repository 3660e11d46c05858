import { Roster } from "../api/client/roster.ts";
import { Callers } from "../api/core/callers.ts";
import type { ClientHost, SessionHost } from "../api/core/host.ts";
import type { Scope } from "../api/core/scope.ts";
import { Steps } from "../api/core/steps.ts";
import { Lifecycle } from "../api/events/lifecycle.ts";
import { Emitter } from "../base/emitter.ts";
import { messageOf } from "../base/errors.ts";
import { Addon } from "./addon.ts";
import type { Choices } from "./choices.ts";
import type { LuaContext, LuaRunner, RunnerOptions } from "./lua/runner.ts";
import { declaredKeys, type Manifest } from "./manifest/manifest.ts";
import { whyOutdated } from "./manifest/versions.ts";
import { loadOrder } from "./order.ts";
import type { AddonFiles, AddonSource } from "./source.ts";
import { Watchdog } from "./watchdog.ts";

export interface SystemOptions extends RunnerOptions {
  readonly client: ClientHost;
  readonly source: AddonSource;
  readonly choices: Choices;
}

/** What all `Disable` handlers together may take when the client quits. */
const QUIT_MILLISECONDS = 2000;

/** Loads, reloads and stops the addons. The Lua engine is loaded when the first of them runs. */
export class AddonSystem {
  readonly #changed = new Emitter();
  /** Fires when the list or a status has changed. */
  readonly onChange = this.#changed.event;
  readonly #client: ClientHost;
  readonly #watchdog: Watchdog;
  #addons = new Map<string, Addon>();
  /** In the order in which they were loaded. */
  #running: Addon[] = [];
  /** Those that are torn down, but may still be writing. */
  #stopped: Scope[] = [];
  #runner: Promise<LuaRunner> | undefined;
  #console: LuaContext | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waitingReload: Promise<void> | undefined;
  #closed = false;

  constructor(private readonly options: SystemOptions) {
    this.#client = options.client;
    this.#watchdog = new Watchdog(options.client);
  }

  /** By id. */
  get addons(): ReadonlyMap<string, Addon> {
    return this.#addons;
  }

  /** Settles when the loading that has been asked for so far is done. */
  get settled(): Promise<unknown> {
    return this.#queue;
  }

  /** Tears everything down, the console's Lua too, and loads what is on disk now. */
  reload(): Promise<void> {
    this.#waitingReload ??= this.#inTurn(() => {
      this.#waitingReload = undefined;
      if (this.#console) this.#tearDown(this.#console.scope);
      this.#console = undefined;
      return this.#load(() => true);
    });
    return this.#waitingReload;
  }

  /** Reloads these addons and those that depend on them, and leaves the others running. */
  reloadOnly(ids: readonly string[]): Promise<void> {
    return this.#inTurn(() => {
      const affected = new Set(ids);
      for (const id of affected) {
        for (const { manifest } of this.#addons.values()) {
          if (manifest?.dependencies.some((dependency) => dependency.id === id)) affected.add(manifest.id);
        }
      }
      return this.#load((id) => affected.has(id));
    });
  }

  /** Works in the console's own Lua, which has every permission and lasts until the next reload. */
  async inConsole<T>(work: (lua: LuaContext) => T): Promise<T> {
    const open = async (): Promise<LuaContext> => {
      this.#console ??= (await this.#loadRunner()).openConsole();
      return this.#console;
    };
    return work(this.#console ?? (await this.#inTurn(open)));
  }

  /** For the client's exit. `Disable` fires during this call, and the promise waits for the last writes. */
  async close(): Promise<void> {
    this.#closed = true;
    const { clock } = this.#client;
    const deadline = clock.now() + QUIT_MILLISECONDS;
    const hasTime = (): boolean => clock.now() < deadline;
    if (this.#console) this.#tearDown(this.#console.scope, hasTime);
    for (const addon of this.#running.toReversed()) {
      if (!hasTime()) this.#client.log(`[${addon.id}] There was no time left for its Disable handlers.`);
      this.#stop(addon, hasTime);
    }
    this.#watchdog.dispose();
    await this.#lastWrites();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #loadRunner(): Promise<LuaRunner> {
    this.#runner ??= import("./lua/runner.ts").then(({ LuaRunner }) => new LuaRunner(this.#client, this.options));
    return this.#runner;
  }

  async #load(isAffected: (id: string) => boolean): Promise<void> {
    const found = (await this.options.source.list()).filter(({ id }) => isAffected(id)).map((each) => new Addon(each));
    const wanted = found.filter((addon) => this.#admit(addon));
    const contents = new Map(
      await Promise.all(wanted.map(async (addon) => [addon.id, await this.#read(addon)] as const)),
    );

    for (const addon of this.#running.toReversed()) if (isAffected(addon.id)) this.#stop(addon);
    await this.#lastWrites();
    const kept = [...this.#addons.values()].filter(({ id }) => !isAffected(id));
    this.#addons = new Map(
      [...kept, ...found].sort((a, b) => (a.id < b.id ? -1 : 1)).map((addon) => [addon.id, addon]),
    );
    Callers.of(this.#client).shared.get(Roster).entries = this.#addons;

    const { order, cycles } = loadOrder(wanted.map(({ manifest }) => manifest!));
    const missed = new Map<Addon, readonly SessionHost[]>();
    for (const manifest of order) {
      const addon = this.#addons.get(manifest.id)!;
      const files = contents.get(addon.id);
      const cycle = cycles.get(addon.id);
      const obstacle = cycle ? `depends in a cycle: ${cycle.join(" -> ")}` : addon.missingFrom(this.#addons);
      if (obstacle !== undefined) addon.mark("error", obstacle);
      else if (files && !this.#closed) missed.set(addon, await this.#start(addon, manifest, files));
    }
    for (const [{ scope }, sessions] of missed) {
      for (const session of sessions)
        scope?.shared(Steps).during(() => scope.single(Lifecycle).foundInWorld.emit(session));
    }
    // One that was auto-disabled while others were loading has been told of already.
    const isNews = ({ reason, status, shipped }: Addon): boolean =>
      reason !== undefined && status !== "auto-disabled" && !(shipped && status === "disabled");
    for (const addon of found.filter(isNews)) this.#tell(addon);
    this.#changed.emit();
  }

  /** Whether the player's choices let it run. If they do not, it is marked with the reason. */
  #admit(addon: Addon): boolean {
    const { choices } = this.options;
    if (!addon.manifest) return false;
    const unapproved = choices.unapproved(addon.manifest);
    const outdated = whyOutdated(addon.manifest.apiVersion);
    if (choices.isTurnedOff(addon.id)) addon.mark("disabled");
    else if (unapproved.length > 0) addon.mark("disabled", `needs your approval for ${unapproved.join(", ")}`);
    else if (outdated !== undefined && !choices.loadOutdated) addon.mark("outdated", outdated);
    return addon.status === "not loaded";
  }

  async #read(addon: Addon): Promise<AddonFiles | undefined> {
    try {
      return await this.options.source.read(addon.id);
    } catch (error) {
      addon.mark("error", messageOf(error));
      return undefined;
    }
  }

  /** Gives the sessions that reached the world before it could listen, the drawn one first. */
  async #start(addon: Addon, manifest: Manifest, files: AddonFiles): Promise<SessionHost[]> {
    const keys = declaredKeys(manifest);
    const runner = await this.#loadRunner();
    const lua = runner.openAddon(
      { name: addon.id, addon: { files, hosts: manifest.hosts }, may: (key) => keys.has(key) },
      addon.dir,
      (reason) => this.#watchdog.condemn(lua.scope, reason),
    );
    const { scope } = lua;
    try {
      const chunks = runner.compileFiles(manifest.files, files);
      await lua.prepare();
      if (this.#closed) throw new Error("the client is quitting");
      addon.scope = scope;
      addon.mark("loaded");
      this.#watchdog.watch(scope, (reason) => this.#autoDisable(addon, reason));
      scope.shared(Steps).during(() => {
        for (const chunk of chunks) lua.run(chunk);
        scope.single(Lifecycle).loaded.emit();
      });
      this.#running.push(addon);
    } catch (error) {
      addon.mark("error", messageOf(error));
      addon.scope = undefined;
      scope.dispose();
      this.#stopped.push(scope);
    }
    const { sessions, current } = this.#client;
    return sessions.filter(({ game }) => game.inWorld).sort((a, b) => Number(b === current) - Number(a === current));
  }

  #autoDisable(culprit: Addon, reason: string): void {
    const doomed = new Map([[culprit, reason]]);
    for (const addon of this.#running) {
      const needed = addon.manifest?.dependencies.find(
        ({ id, required }) => required && doomed.has(this.#addons.get(id)!),
      );
      if (needed) doomed.set(addon, `needs ${needed.id}`);
    }
    for (const [addon, why] of [...doomed].reverse()) {
      this.#stop(addon);
      addon.mark("auto-disabled", why);
      this.#tell(addon);
    }
    this.#changed.emit();
  }

  #stop(addon: Addon, hasTime?: () => boolean): void {
    if (addon.scope) this.#tearDown(addon.scope, hasTime);
    this.#running = this.#running.filter((other) => other !== addon);
    addon.scope = undefined;
    addon.mark("not loaded");
  }

  #tearDown(scope: Scope, hasTime = (): boolean => true): void {
    scope.shared(Steps).during(() => scope.single(Lifecycle).disabling.emit(hasTime));
    scope.dispose();
    this.#stopped.push(scope);
  }

  async #lastWrites(): Promise<void> {
    const stopped = [...this.#stopped];
    await Promise.all(stopped.map((scope) => scope.finished()));
    this.#stopped = this.#stopped.filter((scope) => !stopped.includes(scope));
  }

  #tell({ id, status, reason }: Addon): void {
    this.#client.notify(`[${id}] ${status}: ${reason}`, status !== "disabled");
  }
}
