import { messageOf } from "../base/errors.ts";
import { openWindow } from "../host/window/open-window.ts";
import { startWindowHost } from "../host/window/window-host.ts";
import { aborted, interruption } from "./interruption.ts";
import { prepare, type SharedOptions } from "./prepare.ts";

export interface PlayCommand extends SharedOptions {
  readonly port?: number;
  readonly open: boolean;
}

export async function play(options: PlayCommand): Promise<void> {
  const stop = interruption();
  const { services, practice } = await prepare(options);
  try {
    // A world that was asked for by name starts now, so that a wrong name is an error here and not in the window.
    if (options.scenario !== undefined) await practice.start();
    const host = await startWindowHost({ ...services, port: options.port ?? 0, log: console.log, warn: console.error });
    try {
      console.log(`Stenness is at ${host.url}`);
      const onFailure = (why: string): void =>
        console.error(`No window could be opened: ${why}. Open that address in a browser.`);
      const window = options.open
        ? await openWindow({ url: host.url, bounds: host.bounds, home: services.home, onFailure }).catch(
            (error) => void onFailure(messageOf(error)),
          )
        : undefined;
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
