import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describeFault } from "../base/faults.ts";
import type { Session } from "../client/session.ts";
import { type Headless, openHeadless } from "../host/headless.ts";
import { homeFolder } from "../host/home.ts";
import { aborted, interruption } from "./interruption.ts";
import { readLaunch, type ServerOptions } from "./launch.ts";
import { PracticeOnDemand, type WorldOptions } from "./practice-world.ts";
import { loadScript, type Script } from "./script.ts";

interface HeadlessCommand extends ServerOptions, WorldOptions {
  readonly home?: string;
  readonly practice?: boolean;
  readonly sessions?: number;
  readonly character?: string;
  readonly script?: string;
  readonly for?: number;
  readonly screenshot?: string;
}

/** Logins that are under way at once. More would only queue at the server, and run into their deadlines. */
const LOGINS_AT_ONCE = 8;

export async function headless(options: HeadlessCommand): Promise<void> {
  if (!options.practice && (options.sessions ?? options.scenario ?? options.seed) !== undefined) {
    throw new Error("--sessions, --scenario and --seed describe the practice world, so add --practice.");
  }
  if (options.server !== undefined && options.user === undefined) {
    throw new Error("Headless, there is no login screen: name the account with --user.");
  }
  const stop = interruption();
  const home = homeFolder(options.home);
  const launch = await readLaunch(options);
  const script = options.script === undefined ? undefined : await loadScript(options.script);
  const practice = new PracticeOnDemand(home, { ...options, accounts: options.sessions });
  const drawing = options.screenshot !== undefined;
  const client = await openHeadless({ home, launch, drawing, practice: practice.start, log: console.log });
  const { faults } = client.application;
  const warn = (fault: Parameters<typeof describeFault>[0]): void => console.error(describeFault(fault));
  faults.list().forEach(warn);
  faults.onFault(warn);
  try {
    await Promise.race([run(client, script, options, stop), aborted(stop)]);
  } finally {
    try {
      if (options.screenshot !== undefined) await saveScreenshot(client, options.screenshot);
    } finally {
      await client.close();
      await practice.close();
    }
  }
}

async function run(client: Headless, script: Script | undefined, options: HeadlessCommand, stop: AbortSignal) {
  const sessions = await enterAll(client, options, stop);
  const allEnded = Promise.all(
    sessions.map(
      (session) =>
        new Promise<void>((resolve, reject) => {
          session.onEnd(({ clean, reason }) => (clean ? resolve() : reject(new Error(`${session.user}: ${reason}`))));
        }),
    ),
  );
  const stay = async (): Promise<void> => {
    const hasJob = script !== undefined || options.screenshot !== undefined || options.for !== undefined;
    if (!hasJob) return void (await (sessions.length > 0 ? allEnded : aborted(stop)));
    const working = script?.(client.client);
    await (options.for === undefined ? working : Promise.race([sleep(options.for * 1000), never(working)]));
  };
  await Promise.race([stay(), never(allEnded)]);
}

/** Fails if `work` does, and otherwise never settles. */
async function never(work: Promise<unknown> | undefined): Promise<never> {
  await work;
  return new Promise(() => {});
}

async function enterAll(client: Headless, options: HeadlessCommand, stop: AbortSignal): Promise<Session[]> {
  const count = options.practice ? (options.sessions ?? 1) : Number(options.user !== undefined);
  const kind = options.practice ? "practice" : "launch";
  const sessions: Session[] = [];
  let started = 0;
  const enterInTurn = async (): Promise<void> => {
    while (started < count) sessions[started++] = await client.enter({ kind }, options.character, stop);
  };
  await Promise.all(Array.from({ length: LOGINS_AT_ONCE }, enterInTurn));
  client.application.show(sessions[0]);
  for (const { user, game } of sessions) console.error(`${user} is in the world as ${game.screen?.character}.`);
  return sessions;
}

async function saveScreenshot(client: Headless, file: string): Promise<void> {
  const picture = await client.screenshot();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, picture);
}
