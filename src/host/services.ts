import type { Report } from "../base/errors.ts";
import type { HostServices } from "../client/remote/host-services.ts";
import { type GatewayOptions, HostGateway } from "./gateway.ts";
import { OFFICIAL_HOST } from "./net/index.ts";
import { openPreferences } from "./preference-file.ts";

export interface ServiceOptions extends Omit<GatewayOptions, "report"> {
  log(line: string): void;
}

export interface OpenServices extends HostServices {
  /** Saves what is unsaved, and ends the downloads under way. */
  close(): Promise<void>;
}

/** What the host does for a client, the same for a page and for a headless one. */
export async function openServices(options: ServiceOptions, report: Report): Promise<OpenServices> {
  const { home, launch, log } = options;
  const gateway = new HostGateway({ ...options, report });
  const { preferences, flush } = await openPreferences(home, report);
  return {
    gateway,
    preferences,
    log,
    launch: { officialServer: OFFICIAL_HOST, server: launch?.server, logIn: launch?.user !== undefined },
    async close() {
      gateway.dispose();
      await flush();
    },
  };
}
