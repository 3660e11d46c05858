import { setTimeout as sleep } from "node:timers/promises";
import { printable } from "../base/faults.ts";
import type { Application } from "../client/application.ts";
import { playReplay } from "../client/recording/play-replay.ts";
import { enterWorld } from "../client/sessions/enter-world.ts";
import type { Session } from "../client/sessions/session.ts";
import { readConsole } from "./stdin-console.ts";

export interface RunPlan {
  readonly practice?: boolean;
  readonly sessions?: number;
  readonly user?: string;
  readonly character?: string;
  readonly for?: number;
  readonly screenshot?: string;
}

/** Logins that are under way at once. More would only queue at the server, and run into their deadlines. */
const LOGINS_AT_ONCE = 8;

const NEVER = new Promise<never>(() => {});

/** Enters the world or starts the replay, does the work, and settles when the run is over. */
export async function runHeadless(
  application: Application,
  plan: RunPlan,
  work: (() => Promise<void>) | undefined,
  signal: AbortSignal,
) {
  const { replay: wanted } = application.platform.host.launch;
  const playing = wanted && (await playReplay(application, wanted.recording, wanted.speed));
  const ticked = (done: () => boolean): Promise<void> =>
    new Promise((resolve) => {
      const stop = application.onTick(() => done() && resolve(stop()));
    });
  const played = (): boolean => playing?.replay.finished === true && playing.session.game.commands.size === 0;
  if (!playing) await enterAll(application, plan, signal);

  const allEnded = endOfSessions(application);
  const typing = readConsole(application);
  const ready = playing && work ? ticked(() => playing.session.game.inWorld || played()) : Promise.resolve();
  const working = work && ready.then(work);
  const job = (): Promise<unknown> => {
    if (plan.for !== undefined) return sleep(plan.for * 1000);
    if (working) return working.then(typing.caughtUp);
    if (playing) return ticked(played);
    return plan.screenshot === undefined ? allEnded : Promise.resolve();
  };
  // A script that fails, or a session that is lost, ends the run whatever else it is waiting for.
  await Promise.race([job(), Promise.all([working, allEnded, NEVER])]);
  if (playing) console.error(summaryOf(playing.session, playing.replay.time));
}

/** Settles when the last session has gone, those added later included. It fails as soon as one is lost. */
function endOfSessions(application: Application): Promise<void> {
  return new Promise((resolve, reject) => {
    const watch = (session: Session): void =>
      void session.onEnd(({ clean, reason }) => {
        if (!clean) reject(new Error(`${session.user}: ${reason}`));
        else if (application.sessions.length === 0) resolve();
      });
    application.sessions.forEach(watch);
    application.onSession(({ kind }) => kind === "added" && watch(application.sessions.at(-1)!));
  });
}

async function enterAll(application: Application, plan: RunPlan, signal: AbortSignal): Promise<void> {
  let left = plan.practice ? (plan.sessions ?? 1) : Number(plan.user !== undefined);
  const kind = plan.practice ? "practice" : "launch";
  const entering: Promise<unknown>[] = [];
  const logIn = async (): Promise<Session> => {
    left--;
    return application.logIn({ kind }, { signal });
  };
  // The first logs in alone, so that it is the first listed and the one on screen.
  if (left > 0) entering.push(enterWorld(application, await logIn(), plan.character, signal));
  const enterInTurn = async (): Promise<void> => {
    while (left > 0) await enterWorld(application, await logIn(), plan.character, signal);
  };
  await Promise.all([...entering, ...Array.from({ length: LOGINS_AT_ONCE }, enterInTurn)]);
  for (const { user, game } of application.sessions)
    console.error(printable(`${user} is in the world as ${game.screen?.character}.`));
}

function summaryOf({ game: { world } }: Session, seconds: number): string {
  return `Played ${seconds.toFixed(1)} s: ${world.objects.size} objects and ${[...world.map.grids].length} grids are in sight.`;
}
