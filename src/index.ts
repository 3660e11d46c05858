// The package's typed export: a headless client, the practice server and a fake clock.

import { join } from "node:path";
import { homeFolder } from "./host/home.ts";
import type { Practice, PracticeOptions } from "./practice/server.ts";

export type { Client } from "./api/client.ts";
export { ApiError } from "./api/core/handle.ts";
export type { WaitOptions } from "./api/core/waiting.ts";
export type { CharacterStore, Json, Store } from "./api/data/index.ts";
export type * from "./api/handle-types.ts";
export type { Clock } from "./base/clock.ts";
export type { Rgba } from "./base/color.ts";
export { FakeClock } from "./base/fake-clock.ts";
export type { Point, Size } from "./base/geometry.ts";
export {
  type ClientOptions,
  type HeadlessClient,
  type PracticeLogin,
  type ServerLogin,
  startClient,
} from "./host/library.ts";
export type { Scenario } from "./practice/scenarios/scenario.ts";
export { LoginError } from "./protocol/link.ts";
export type { Locator } from "./ui/inspect/locator.ts";
export type { Practice };

export interface PracticeServerOptions
  extends Pick<PracticeOptions, "scenario" | "seed" | "accounts" | "clock" | "ports"> {
  /** The data folder, where its certificate is kept. Default: the user's. */
  readonly home?: string;
}

/** Starts a practice server on loopback, in this process. */
export async function startPractice({ home, ...options }: PracticeServerOptions = {}): Promise<Practice> {
  const server = await import("./practice/server.ts");
  return server.startPractice({ ...options, certificateFolder: join(homeFolder(home), "practice") });
}
