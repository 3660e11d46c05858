import type { Platform } from "./platform.ts";

/** After a longer gap, as when the machine slept, the world does not leap ahead: the server says where things are. */
const MAX_STEP_SECONDS = 1;

export interface FrameWork {
  /** In order. `seconds` have passed since the last frame. */
  readonly phases: Readonly<Record<string, (seconds: number, visible: boolean) => void>>;
  /** Whether another frame should follow unasked. */
  busy(visible: boolean): boolean;
}

/** Runs frames while there is work, and none while there is not. A phase that throws costs only itself. */
export class FrameLoop {
  #requested = false;
  #stopped = false;
  #last: number | undefined;

  constructor(
    private readonly platform: Pick<Platform, "clock" | "faults" | "requestFrame">,
    private readonly work: FrameWork,
  ) {}

  readonly wake = (): void => {
    if (this.#requested || this.#stopped) return;
    this.#requested = true;
    this.platform.requestFrame((visible) => this.#frame(visible));
  };

  dispose(): void {
    this.#stopped = true;
  }

  #frame(visible: boolean): void {
    this.#requested = false;
    if (this.#stopped) return;
    const now = this.platform.clock.now();
    const seconds = Math.min(MAX_STEP_SECONDS, (now - (this.#last ?? now)) / 1000);
    for (const [name, phase] of Object.entries(this.work.phases)) {
      try {
        phase(seconds, visible);
      } catch (error) {
        this.platform.faults.report(`frame.${name}`, error);
      }
    }
    if (this.work.busy(visible)) this.wake();
    this.#last = this.#requested ? now : undefined;
  }
}
