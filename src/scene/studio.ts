import type { WebGLRenderer } from "three";
import type { Orbit } from "./cameras/modes.ts";
import type { PassTimer } from "./drawing/pass-timer.ts";
import type { Look } from "./materials/look.ts";
import type { Settings } from "./quality.ts";
import type { Meshers } from "./terrain/meshers.ts";

/** What outlives a view of one world, and passes to the next. */
export interface Studio {
  readonly renderer: WebGLRenderer;
  readonly timer: PassTimer;
  readonly meshers: Meshers;
  readonly water: Look;
  /** Where the player has put the camera. */
  readonly orbit: Orbit;
  /** Replaced when they change. */
  settings: Settings;
}
