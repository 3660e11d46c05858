import { homeFolder } from "../host/home.ts";
import { openWindow } from "../host/window/open-window.ts";
import { startWindowHost } from "../host/window/window-host.ts";
import { aborted, interruption } from "./interruption.ts";
import { readLaunch, type ServerOptions } from "./launch.ts";
import { PracticeOnDemand, type WorldOptions } from "./practice-world.ts";

interface PlayCommand extends ServerOptions, WorldOptions {
  readonly home?: string;
  readonly port?: number;
  readonly open: boolean;
}

/** As many characters as anyone keeps in one window. */
const PRACTICE_ACCOUNTS = 32;

export async function play(options: PlayCommand): Promise<void> {
  const stop = interruption();
  const home = homeFolder(options.home);
  const launch = await readLaunch(options);
  const practice = new PracticeOnDemand(home, { ...options, accounts: PRACTICE_ACCOUNTS });
  try {
    // A world that was asked for by name starts now, so that a wrong name is an error here and not in the window.
    if (options.scenario !== undefined) await practice.start();
    const host = await startWindowHost({
      home,
      launch,
      port: options.port ?? 0,
      practice: practice.start,
      log: console.error,
    });
    try {
      console.log(`Stenness is at ${host.url}`);
      const failed = (why: string): void =>
        console.error(`No window could be opened: ${why}. Open that address in a browser.`);
      const window = options.open ? await openWindow(host.url, home, failed) : undefined;
      const ended = Promise.race([host.abandoned, aborted(stop)]);
      await Promise.race([host.visited, ended]);
      await window?.removeLauncher();
      await ended;
    } finally {
      await host.close();
    }
  } finally {
    await practice.close();
  }
}
