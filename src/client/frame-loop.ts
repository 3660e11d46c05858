import type { Phase } from "../base/profiler-frame.ts";
import type { Settings } from "../hud/options/settings.ts";
import type { Platform } from "./platform.ts";

/** One step of a frame, and the profiler's phase that it counts in. `seconds` have passed since the last frame. */
export type FrameStep = readonly [phase: Phase, run: (seconds: number, visible: boolean) => unknown];

interface FrameWork {
  readonly steps: readonly FrameStep[];
  /** Whether another frame should follow unasked. */
  busy(visible: boolean): boolean;
}

/** A frame is asked for this much early, or a limit of 60 would miss every other refresh of a 60 Hz display. */
const SLACK_MILLISECONDS = 4;

/** Runs frames while there is work, and none while there is not. A step that throws costs only itself. */
export class FrameLoop {
  #requested = false;
  #stopped = false;
  #lastStart = Number.NEGATIVE_INFINITY;
  /** When the loop last had work: the start of the last frame, or the moment it was woken from rest. */
  #since: number | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly settings: Pick<Settings, "fpsLimit" | "bgFpsLimit">,
    private readonly work: FrameWork,
  ) {}

  readonly wake = (): void => {
    if (this.#requested || this.#stopped) return;
    const { platform, settings } = this;
    const now = platform.clock.now();
    const limit = Math.min(
      settings.fpsLimit.value,
      platform.inFront() ? Number.POSITIVE_INFINITY : settings.bgFpsLimit.value,
    );
    this.#requested = true;
    this.#since ??= now;
    platform.requestFrame(this.#frame, Math.max(0, this.#lastStart + 1000 / limit - SLACK_MILLISECONDS - now));
  };

  dispose(): void {
    this.#stopped = true;
  }

  readonly #frame = (visible: boolean, due?: number): void => {
    this.#requested = false;
    if (this.#stopped) return;
    const { clock, profiler, faults } = this.platform;
    this.#lastStart = clock.now();
    const seconds = (this.#lastStart - (this.#since ?? this.#lastStart)) / 1000;
    this.#since = this.#lastStart;
    profiler.beginFrame(due);
    for (const [phase, run] of this.work.steps) {
      profiler.phase(phase);
      try {
        run(seconds, visible);
      } catch (error) {
        faults.report(`frame.${phase}`, error);
      }
    }
    profiler.phase("aux");
    if (this.work.busy(visible)) this.wake();
    if (!this.#requested) this.#since = undefined;
    profiler.endFrame(visible || this.platform.headless);
  };
}
