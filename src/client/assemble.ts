import { installAddons } from "./addons/install.ts";
import type { AddonManager, AddonOptions } from "./addons/manager.ts";
import { Application } from "./application.ts";
import { showLoading } from "./loading.ts";
import { installOrders } from "./orders/index.ts";
import type { Platform } from "./platform.ts";
import { installTools } from "./tools/index.ts";

export interface WholeClient extends Application {
  readonly addons: AddonManager;
}

/** The whole client on a platform. Nothing shows until `start` is called, or a session is. */
export function assemble(platform: Platform, addonOptions?: AddonOptions): WholeClient {
  const application = new Application(platform);
  installTools(application);
  installOrders(application);
  if (!platform.headless) showLoading(application);
  return Object.assign(application, { addons: installAddons(application, addonOptions) });
}
