import { Handle } from "../core/handle.ts";
import { Steps } from "../core/steps.ts";
import { declareVerbs } from "../core/verbs.ts";
import type { Memory } from "../profiling/counters.ts";
import { Profiling } from "../profiling/profiling.ts";
import { Addons } from "./addons.ts";
import { Options } from "./options/options.ts";

/** The client itself: its options, its addons and its speed. */
export class ClientSection extends Handle {
  /** Whether the running code is part of the step: bus events, timers and the answers to requests. */
  stepping(): boolean {
    return this.scope.shared(Steps).stepping;
  }

  /** Frames in the last second. */
  fps(): number {
    return Math.round(this.scope.client.profiler.rates.fps);
  }

  /** The heap, as `profiling():memory()` gives it. */
  memory(): Partial<Memory> {
    return this.profiling().memory();
  }

  /** The client's options, the caller's own, and the hotkeys. */
  options(): Options {
    return this.scope.single(Options);
  }

  /** The installed addons, and the libraries among them. */
  addons(): Addons {
    return this.scope.single(Addons);
  }

  /** Where the time goes. */
  profiling(): Profiling {
    return this.scope.single(Profiling);
  }
}

declareVerbs(ClientSection, "ClientSection", {});
