import { basename, join } from "node:path";
import type { Report } from "../base/errors.ts";
import type { HostServices } from "../client/remote/host-services.ts";
import { describeHost } from "./about.ts";
import { AddonsFolder } from "./addons/folder.ts";
import { writeFileAtomically } from "./atomic-file.ts";
import { openDataServices } from "./data/index.ts";
import { type GatewayOptions, HostGateway } from "./gateway.ts";
import { MapWorkers } from "./map/map-workers.ts";
import { OFFICIAL_HOST } from "./net/address.ts";
import { openPreferences } from "./preference-file.ts";

export interface ServiceOptions extends Omit<GatewayOptions, "report"> {
  /** A recording to play instead of showing the login screen. */
  readonly replay?: { readonly recording: Uint8Array; readonly speed: number };
  /** Default: `addons` in the data folder. */
  readonly addonsFolder?: string;
  log(line: string): void;
}

export interface OpenServices extends HostServices {
  readonly gateway: HostGateway;
  /** Saves what is unsaved, and ends the downloads under way. */
  close(): Promise<void>;
}

/** What the host does for a client, the same for a page and for a headless one. */
export async function openServices(options: ServiceOptions, report: Report): Promise<OpenServices> {
  const { home, launch, replay, log } = options;
  const data = openDataServices(home, report);
  const addons = new AddonsFolder(options.addonsFolder ?? join(home, "addons"), report);
  const maps = new MapWorkers(home, report);
  const gateway = new HostGateway({ ...options, report });
  const [{ preferences, flush }, about] = await Promise.all([openPreferences(home, report), describeHost()]);
  return {
    gateway,
    addons,
    data,
    maps,
    preferences,
    about,
    log,
    launch: { officialServer: OFFICIAL_HOST, server: launch?.server, logIn: launch?.user !== undefined, replay },
    async saveFile(name, bytes) {
      if (name !== basename(name) || !/^\w[\w.-]*$/.test(name)) throw new Error("That is not a plain file name.");
      const path = join(home, "exports", name);
      await writeFileAtomically(path, bytes);
      return path;
    },
    async close() {
      gateway.dispose();
      await Promise.all([flush(), data.close(), maps.close(), addons.close()]);
    },
  };
}
