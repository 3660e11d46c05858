import { startWindowHost } from "../host/window/window-host.ts";
import { interruption } from "./interruption.ts";
import { prepare, type SharedOptions } from "./prepare.ts";
import { showPage } from "./show-page.ts";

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
      await showPage(host, { open: options.open, home: services.home }, stop);
    } finally {
      await host.close();
    }
  } finally {
    await practice.close();
  }
}
