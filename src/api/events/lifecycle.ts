import { Emitter } from "../../base/emitter.ts";
import type { SessionHost } from "../core/host.ts";

/** The events that the addon system fires at one addon. */
export class Lifecycle {
  readonly loaded = new Emitter();
  /** Gives a test of whether there is still time for a handler. */
  readonly disabling = new Emitter<() => boolean>();
  /** For each session that was in the world before the addon was loaded. */
  readonly foundInWorld = new Emitter<SessionHost>();
}
