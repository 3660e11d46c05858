import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate as turn } from "node:timers/promises";
import { Addon } from "../../../addons/addon.ts";
import type { LuaContext } from "../../../addons/lua/runner.ts";
import type { AddonSource, FoundAddon } from "../../../addons/source.ts";
import { FakeClock } from "../../../base/fake-clock.ts";
import type { HostServices } from "../../../client/remote/host-services.ts";
import { enterWorld } from "../../../client/sessions/enter-world.ts";
import { findAddon } from "../../../host/addons/folder.ts";
import { readAddonFolder } from "../../../host/addons/read-folder.ts";
import { type Headless, openHeadless } from "../../../host/headless.ts";
import type { Art } from "../../../practice/art/index.ts";
import { Game } from "../../../practice/game/game.ts";
import type { Scenario } from "../../../practice/server.ts";
import { directLink } from "./direct-link.ts";

export const FRAME_MILLISECONDS = 16;
/** Long enough for the objects and the inventory to follow the ground. */
const SETTLING_MILLISECONDS = 500;
const RESOURCES = "practice";

export interface BenchOptions {
  readonly addon: Addon;
  readonly art: Art;
  readonly scenario: Scenario;
  /** Hears what was printed or logged. */
  log(line: string): void;
  /** Hears of errors in the addons' callbacks. */
  onError(error: unknown): void;
}

/** A fresh client with the addon loaded, and a fresh world in which its character stands. Only `clock` moves them. */
export interface Bench {
  readonly client: Headless;
  readonly game: Game;
  readonly clock: FakeClock;
  readonly lua: LuaContext;
  close(): Promise<void>;
}

export async function openBench({ addon, art, scenario, log, onError }: BenchOptions): Promise<Bench> {
  const clock = new FakeClock();
  const started = Date.now();
  const versionOf = (name: string): number => art.get(name)?.version ?? 1;
  const game = new Game({
    scenario,
    seed: 1,
    accounts: 1,
    clock,
    report: (_where, error) => onError(error),
    versionOf,
  });
  const home = await mkdtemp(join(tmpdir(), "stenness-test-"));
  const contexts = new Map<string, LuaContext>();
  const onOpen = (lua: LuaContext): void => {
    contexts.set(lua.scope.caller.name, lua);
    lua.scope.onFailure(onError);
  };
  const client = await openHeadless({
    ...{ home, clock, log, drawing: true },
    addons: { approve: true, onOpen, date: () => started + clock.now() },
    requestFrame: (frame) => void clock.after(FRAME_MILLISECONDS, () => frame(false)),
    adapt: (services) => offline(services, addon, art),
  });
  const { application } = client;

  /** Moves the clock for as long as the work takes. */
  async function drive(work: Promise<unknown>): Promise<void> {
    let done = false;
    void Promise.allSettled([work]).then(() => {
      done = true;
    });
    for (await turn(); !done; await turn()) clock.advance(FRAME_MILLISECONDS);
    await work;
  }

  async function close(): Promise<void> {
    await application.addons.system.close();
    await drive(application.quit());
    await client.close();
    game.dispose();
    await rm(home, { recursive: true, force: true });
  }

  try {
    const { status, reason } = application.addons.system.addons.get(addon.id)!;
    if (status !== "loaded") throw new Error(`${addon.id} does not load (${status}): ${reason}`);
    const link = directLink((peer) => game.welcome(peer), game.roster.accounts[0]!, clock);
    const session = await application.adopt({ link, resourceSet: RESOURCES });
    application.show(session);
    // A test's Lua cannot wait for a promise, so every picture that it could meet is loaded beforehand.
    const { pool } = session.game.resources;
    await Promise.allSettled(art.names.map((name) => application.pictures.of(pool.load(name)).promise));
    await drive(enterWorld(application, session));
    clock.advance(SETTLING_MILLISECONDS);
  } catch (error) {
    await close();
    throw error;
  }
  return { client, game, clock, lua: contexts.get(addon.id)!, close };
}

/** The addon and the neighbours that it depends on, the practice world's art, and nothing of the network. */
function offline(services: HostServices, addon: Addon, art: Art): HostServices {
  const refuse = () => Promise.reject(new Error("Tests run without a network."));
  const fetch = async (name: string) => art.get(name)?.bytes ?? Promise.reject(new Error("not in the practice world"));
  const folderOf = (id: string): string => join(dirname(addon.dir), id);
  const addons: AddonSource = {
    async list() {
      const ids = new Set([addon.id]);
      const found: FoundAddon[] = [];
      for (const id of ids) {
        const next = await findAddon(id, folderOf(id));
        if (typeof next.manifest !== "string") found.push(next);
        for (const dependency of new Addon(next).manifest?.dependencies ?? []) ids.add(dependency.id);
      }
      return found;
    },
    read: (id) => readAddonFolder(folderOf(id)),
    onSave: () => () => {},
    inspect: refuse,
    install: refuse,
  };
  return {
    ...services,
    addons,
    data: { stores: services.data.stores, network: { fetch: refuse, connect: refuse } },
    gateway: { logIn: refuse, forget: refuse, remembered: async () => [], resources: () => ({ fetch }) },
  };
}
