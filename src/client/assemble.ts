import { Application } from "./application.ts";
import type { Platform } from "./platform.ts";

/** The whole client on a platform. Nothing shows until `start` is called, or a session is. */
export function assemble(platform: Platform): Application {
  const application = new Application(platform);
  return application;
}
