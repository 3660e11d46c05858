import { readdir } from "node:fs/promises";
import { describeFault, type Fault, FaultLog, printable } from "../../base/faults.ts";
import { Deferred } from "../../base/pending.ts";
import { HOOK_MILLISECONDS } from "../../client/departure.ts";
import type { Channel } from "../../client/remote/channel.ts";
import { WINDOW_BOUNDS } from "../../client/remote/host-services.ts";
import { servePage } from "../../client/remote/serve-page.ts";
import { FONT_FILES } from "../../ui/text/font.ts";
import { withBundledAddons } from "../addons/bundled.ts";
import { dependencyFile, packageFile } from "../package-files.ts";
import { openServices, type ServiceOptions } from "../services.ts";
import { startPageServer } from "./page-server.ts";

/** A page that is reloaded is back well within this. After it, the window counts as closed. */
export const RELOAD_MILLISECONDS = 3000;
/** A page that is asked to quit has this long to close its sessions, before the host does it. */
const PAGE_QUIT_MILLISECONDS = HOOK_MILLISECONDS + 1000;

interface WindowOptions extends ServiceOptions {
  readonly port: number;
  warn(line: string): void;
}

export interface WindowHost {
  readonly url: string;
  /** Of the window when it was last closed. */
  readonly bounds: string | undefined;
  /** Settles when a page first connects. */
  readonly visited: Promise<void>;
  /** Settles when the player has quit or closed the window. */
  readonly abandoned: Promise<void>;
  /** Closes the pages and their sessions, in bounded time. */
  close(): Promise<void>;
}

/** The host's side of playing in a window. */
export async function startWindowHost(options: WindowOptions): Promise<WindowHost> {
  const faults = new FaultLog();
  faults.onFault((fault) => options.warn(describeFault(fault)));
  const opened = await openServices(options, faults.report);
  const services = { ...opened, addons: withBundledAddons(opened.addons) };
  const pages = new Map<Channel, Promise<void>>();
  const visited = new Deferred<void>();
  const abandoned = new Deferred<void>();
  let reloading: NodeJS.Timeout | undefined;

  function onPage(channel: Channel): void {
    clearTimeout(reloading);
    // What the command line gave logs in once: a reloaded page shows the login screen.
    const launch = { ...services.launch, logIn: services.launch.logIn && visited.state === "waiting" };
    visited.resolve();
    channel.on("quit", () => {
      if (pages.size === 1) abandoned.resolve();
      channel.dispose();
    });
    // The page's problems window lists the host's too. It asks once it can take them.
    channel.on("faults", () => {
      const tell = ({ where, message }: Fault): void => channel.tell("fault", printable(where), printable(message));
      faults.list().forEach(tell);
      channel.onClose(faults.onFault(tell));
    });
    const served = servePage(channel, { ...services, launch }).then(() => {
      pages.delete(channel);
      if (pages.size === 0) reloading = setTimeout(() => abandoned.resolve(), RELOAD_MILLISECONDS);
    });
    pages.set(channel, served);
  }

  const server = await startPageServer({
    port: options.port,
    files: await pageFiles("index.html"),
    onPage,
    report: faults.report,
  });
  return {
    url: server.url,
    bounds: services.preferences.get(WINDOW_BOUNDS),
    visited: visited.promise,
    abandoned: abandoned.promise,
    async close() {
      for (const channel of pages.keys()) channel.tell("quit");
      const impatience = setTimeout(() => {
        for (const channel of pages.keys()) channel.dispose();
      }, PAGE_QUIT_MILLISECONDS);
      await Promise.all(pages.values());
      clearTimeout(impatience);
      await Promise.all([server.close(), services.close()]);
      clearTimeout(reloading);
    },
  };
}

/** What a page server serves, with `front` at its root. */
export async function pageFiles(front: string): Promise<Map<string, string>> {
  const built = await readdir(packageFile("dist", "page"));
  return new Map([
    ["/", packageFile("dist", "page", front)],
    ...built.map((name) => [`/${name}`, packageFile("dist", "page", name)] as const),
    ...FONT_FILES.map(({ specifier, fileName }) => [`/fonts/${fileName}`, dependencyFile(specifier)] as const),
  ]);
}
