import type { DataServices } from "../../addons/data/services.ts";
import type { Report } from "../../base/errors.ts";
import { GuardedNetwork } from "./network/guarded-network.ts";
import type { Wire } from "./network/wire.ts";
import { StoreFolder } from "./store/store-folder.ts";

interface OpenDataServices extends DataServices {
  /** Saves and closes the stores that are still open. */
  close(): Promise<void>;
}

/** The disk and the network, as addons get them. `wire` stands in for the system's resolver and sockets. */
export function openDataServices(home: string, report: Report, wire?: Wire): OpenDataServices {
  const stores = new StoreFolder(home, report);
  return { stores, network: new GuardedNetwork(wire), close: () => stores.close() };
}
