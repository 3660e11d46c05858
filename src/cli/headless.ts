import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { messageOf } from "../base/errors.ts";
import { describeFault, type Fault } from "../base/faults.ts";
import { type Headless, openHeadless } from "../host/headless.ts";
import { type RunPlan, runHeadless } from "./headless-run.ts";
import { aborted, interruption } from "./interruption.ts";
import { prepare, type SharedOptions } from "./prepare.ts";
import { printProgress } from "./progress.ts";
import { loadScript } from "./script.ts";

export interface HeadlessCommand extends SharedOptions, RunPlan {
  readonly script?: string;
  readonly lua?: string;
  readonly approve?: boolean;
}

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
  printProgress(application);

  let unfinished = script !== undefined || lua !== undefined;
  async function work(): Promise<void> {
    if (lua) await application.addons.system.inConsole((context) => context.runFile(lua.source, lua.name));
    await script?.(application);
    unfinished = false;
  }

  // However the run ends, the picture is taken before the sessions close.
  let pictured: Promise<void> | undefined;
  const { screenshot: file } = options;
  const takePicture = (): Promise<void> | undefined => {
    if (file !== undefined) pictured ??= saveScreenshot(client, file);
    return pictured;
  };
  application.beforeQuit(takePicture);
  // With no session there may be nothing else that keeps the process alive.
  const keepAlive = setInterval(() => {}, 2 ** 30);
  try {
    const running = runHeadless(application, options, unfinished ? work : undefined, stop);
    await Promise.race([running, strayError(), aborted(stop), new Promise<void>(application.onQuit)]);
    await takePicture();
    if (stop.aborted && unfinished && options.for === undefined)
      throw new Error("Interrupted before the script was done.");
  } finally {
    await client.close();
    await practice.close();
    clearInterval(keepAlive);
  }
  if (options.record !== undefined && application.faults.list().some(({ where }) => where === "recording")) {
    throw new Error("The recording is not whole.");
  }
}

/** An error in a script's timer or forgotten promise ends the run like any other, with the sessions closed. */
function strayError(): Promise<never> {
  return new Promise((_, reject) => {
    process.on("uncaughtException", (cause) =>
      reject(new Error(`Nothing caught this: ${cause?.stack ?? messageOf(cause)}`, { cause })),
    );
  });
}

async function saveScreenshot(client: Headless, file: string): Promise<void> {
  const picture = await client.screenshot();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, picture);
}
