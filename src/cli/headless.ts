import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../api/client.ts";
import { SCRIPT } from "../api/core/permissions.ts";
import { describeFault, type Fault } from "../base/faults.ts";
import type { Application } from "../client/application.ts";
import { playReplay } from "../client/recording/play-replay.ts";
import { enterWorld } from "../client/sessions/enter-world.ts";
import type { Session } from "../client/sessions/session.ts";
import { type Headless, openHeadless } from "../host/headless.ts";
import { aborted, interruption } from "./interruption.ts";
import { prepare, type SharedOptions } from "./prepare.ts";
import { loadScript } from "./script.ts";
import { readConsole } from "./stdin-console.ts";

export interface HeadlessCommand extends SharedOptions {
  readonly practice?: boolean;
  readonly sessions?: number;
  readonly character?: string;
  readonly script?: string;
  readonly lua?: string;
  readonly approve?: boolean;
  readonly for?: number;
  readonly screenshot?: string;
}

/** Logins that are under way at once. More would only queue at the server, and run into their deadlines. */
const LOGINS_AT_ONCE = 8;

const NEVER = new Promise<never>(() => {});

export async function headless(options: HeadlessCommand): Promise<void> {
  if (!options.practice && (options.sessions ?? options.scenario ?? options.seed) !== undefined) {
    throw new Error("--sessions, --scenario and --seed describe the practice world, so add --practice.");
  }
  if (options.server !== undefined && options.user === undefined) {
    throw new Error("Headless, there is no login screen: name the account with --user.");
  }
  const stop = interruption();
  const script = options.script === undefined ? undefined : await loadScript(options.script);
  const { services, practice } = await prepare(options, options.sessions);
  const lua =
    options.lua === undefined ? undefined : { name: basename(options.lua), source: await readFile(options.lua) };
  const client = await openHeadless({
    ...services,
    drawing: options.screenshot !== undefined,
    addons: { approve: options.approve },
    log: console.log,
  });
  const { application } = client;
  const warn = (fault: Fault): void => console.error(describeFault(fault));
  application.faults.list().forEach(warn);
  application.faults.onFault(warn);

  async function run(): Promise<void> {
    const { replay } = services;
    const playing = replay && playReplay(application, replay.recording, replay.speed);
    const sessions = playing ? [playing.session] : await enterAll(application, options, stop);
    const allEnded = sessions.length > 0 ? Promise.all(sessions.map(endOf)) : NEVER;
    void readConsole(application);
    const work = async (): Promise<void> => {
      if (lua) await application.addons.system.inConsole((context) => context.runFile(lua.source, lua.name));
      await script?.(new Client(application, SCRIPT));
    };
    const working = script || lua ? work() : undefined;
    const job = (): Promise<unknown> => {
      if (options.for !== undefined) return sleep(options.for * 1000);
      if (working) return working;
      if (playing)
        return new Promise<void>((resolve) =>
          application.onTick(() => playing.replay.finished && playing.session.game.commands.size === 0 && resolve()),
        );
      return options.screenshot === undefined ? allEnded : Promise.resolve();
    };
    // A script that fails, or a session that is lost, ends the run whatever else it is waiting for.
    await Promise.race([job(), ...[working, allEnded].map(async (work) => Promise.all([work, NEVER]))]);
    if (playing) console.error(summaryOf(playing.session, playing.replay.time));
  }

  // However the run ends, the picture is taken before the sessions close.
  let pictured: Promise<void> | undefined;
  const { screenshot: file } = options;
  const takePicture = (): Promise<void> | undefined => {
    if (file !== undefined) pictured ??= saveScreenshot(client, file);
    return pictured;
  };
  application.beforeQuit(takePicture);
  try {
    await Promise.race([run(), aborted(stop), new Promise<void>(application.onQuit)]);
    await takePicture();
  } finally {
    await client.close();
    await practice.close();
  }
}

function endOf(session: Session): Promise<void> {
  return new Promise((resolve, reject) => {
    session.onEnd(({ clean, reason }) => (clean ? resolve() : reject(new Error(`${session.user}: ${reason}`))));
  });
}

async function enterAll(application: Application, options: HeadlessCommand, signal: AbortSignal): Promise<Session[]> {
  const count = options.practice ? (options.sessions ?? 1) : Number(options.user !== undefined);
  const kind = options.practice ? "practice" : "launch";
  const sessions: Session[] = [];
  let started = 0;
  const enterInTurn = async (): Promise<void> => {
    for (let index = started++; index < count; index = started++) {
      const session = await application.logIn({ kind }, { signal });
      sessions[index] = session;
      if (index === 0) application.show(session);
      await enterWorld(application, session, options.character, signal);
    }
  };
  await Promise.all(Array.from({ length: LOGINS_AT_ONCE }, enterInTurn));
  for (const { user, game } of sessions) console.error(`${user} is in the world as ${game.screen?.character}.`);
  return sessions;
}

function summaryOf({ game: { world } }: Session, seconds: number): string {
  return `Played ${seconds.toFixed(1)} s: ${world.objects.size} objects and ${[...world.map.grids].length} grids are in sight.`;
}

async function saveScreenshot(client: Headless, file: string): Promise<void> {
  const picture = await client.screenshot();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, picture);
}
