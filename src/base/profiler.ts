import type { Clock } from "./clock.ts";
import { Emitter } from "./emitter.ts";
import { clamp } from "./geometry.ts";
import type { Label, Phase, ProfileFrame, WidgetLabel } from "./profiler-frame.ts";
import { SpanRecorder } from "./profiler-recorder.ts";

/** Ten seconds at 60 frames a second. */
const DEFAULT_HISTORY = 600;
/** How long the rates are averaged over. */
const RATE_MILLISECONDS = 1000;

interface FrameRates {
  readonly fps: number;
  /** The share of the time spent outside frames and input, from 0 to 1. */
  readonly idle: number;
  /** From the moment a frame was due to its end, on average. */
  readonly lagMs: number;
}

/** What a probe reads of a widget. */
interface ProbedWidget {
  readonly type: string;
  readonly serverId: number | undefined;
  readonly addon?: string | undefined;
}

/**
 * Keeps the frame rate at all times, and while `enabled`, where the time of each recent frame went.
 * While it is off a probe costs one test of a flag.
 */
export class Profiler {
  readonly #recorded = new Emitter<ProfileFrame>();
  readonly #switched = new Emitter<boolean>();
  /** A frame has been recorded. The listeners' time is counted in the next frame's `aux`. */
  readonly onFrame = this.#recorded.event;
  readonly onSwitch = this.#switched.event;

  #enabled = false;
  /** Present from the first frame that begins while enabled. */
  #recorder: SpanRecorder | undefined;
  readonly #history: ProfileFrame[] = [];
  readonly #widgetLabels = { tick: new WeakMap<object, WidgetLabel>(), draw: new WeakMap<object, WidgetLabel>() };
  #widgetsSeen = 0;
  #frameNumber = 0;
  /** Absent between frames, except within `between`. */
  #busySince: number | undefined;
  #idleSince = 0;
  #due = 0;
  /** The part that began outside any frame or `between`, and holds an `aux` phase open. */
  #stray = 0;
  #tally: { since: number; frames: number; busyMs: number; lagMs: number };
  #rates: FrameRates = { fps: 0, idle: 1, lagMs: 0 };

  constructor(
    private readonly clock: Clock,
    readonly historyLength = DEFAULT_HISTORY,
  ) {
    if (!Number.isInteger(historyLength) || historyLength < 1) throw new RangeError("A history holds 1 frame or more.");
    this.#tally = { since: clock.now(), frames: 0, busyMs: 0, lagMs: 0 };
  }

  /** Takes effect from the next frame. Switching on starts a fresh history; switching off leaves it to be read. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    if (enabled) this.reset();
    this.#switched.emit(enabled);
  }

  /** Whether the frame under way is being recorded. */
  get recording(): boolean {
    return this.#recorder !== undefined;
  }

  /** Of the frame under way, or between frames, of the last one. */
  get frameNumber(): number {
    return this.#frameNumber;
  }

  /** Oldest first. */
  get history(): readonly ProfileFrame[] {
    return this.#history;
  }

  /** Over the last second or so. */
  get rates(): FrameRates {
    this.#settleRates(this.clock.now());
    return this.#rates;
  }

  reset(): void {
    this.#history.length = 0;
  }

  /** `due` is when the display asked for the frame. The time from then is `dwait`, and the time before it `wait`. */
  beginFrame(due?: number): void {
    const now = this.clock.now();
    this.#frameNumber++;
    this.#busySince = now;
    this.#stray = 0;
    this.#due = Math.min(due ?? now, now);
    if (!this.#enabled) {
      this.#recorder = undefined;
    } else if (this.#recorder) {
      this.#recorder.phase("dwait", clamp(this.#due, this.#idleSince, now));
      this.#recorder.phase("aux", now);
    } else {
      this.#recorder = new SpanRecorder();
      this.#recorder.restart(now);
      this.#recorder.phase("aux", now);
    }
  }

  /** Ends the phase before it, and any part left open in that. */
  phase(name: Phase): void {
    this.#recorder?.phase(name, this.clock.now());
  }

  /** A frame that only kept the game going, with nothing shown, does not count towards the frame rate. */
  endFrame(shown = true): void {
    const now = this.clock.now();
    if (shown) {
      this.#tally.frames++;
      this.#tally.lagMs += now - this.#due;
    }
    try {
      if (this.#recorder) this.#keep(this.#recorder, now, shown);
    } finally {
      this.#rest();
      this.#settleRates(now);
    }
  }

  /** Runs work that comes between frames, such as input, and counts it into a phase of the next one. */
  between<T>(phase: Phase, work: () => T): T {
    if (this.#busySince !== undefined) return work();
    this.#busySince = this.clock.now();
    this.#recorder?.phase(phase, this.#busySince);
    try {
      return work();
    } finally {
      this.#rest();
    }
  }

  /** Opens a part within the one that is open. A string names a section. Gives a token for `end`. */
  begin(label: Label | string): number {
    if (!this.#recorder) return 0;
    const now = this.clock.now();
    const isStray = this.#busySince === undefined;
    if (isStray) this.#recorder.phase("aux", now);
    const token = this.#recorder.begin(typeof label === "string" ? { kind: "section", name: label } : label, now);
    if (isStray && token !== 0) {
      this.#busySince = now;
      this.#stray = token;
    }
    return token;
  }

  beginWidget(kind: WidgetLabel["kind"], widget: ProbedWidget): number {
    return this.#recorder ? this.begin(this.#labelOf(kind, widget)) : 0;
  }

  end(token: number): void {
    if (token === 0) return;
    if (token === this.#stray) this.#rest();
    else this.#recorder?.end(token, this.clock.now());
  }

  measure<T>(label: Label | string, work: () => T): T {
    const token = this.begin(label);
    try {
      return work();
    } finally {
      this.end(token);
    }
  }

  /** Adds to a pass of a frame that has ended. One that is not in the history is ignored. */
  gpuTime(frameNumber: number, name: string, ms: number): void {
    const frame = this.#history.findLast(({ number }) => number <= frameNumber);
    if (frame?.number !== frameNumber) return;
    frame.gpu ??= new Map();
    frame.gpu.set(name, (frame.gpu.get(name) ?? 0) + ms);
  }

  #keep(recorder: SpanRecorder, now: number, shown: boolean): void {
    const frame = recorder.finish(this.#frameNumber, now, shown);
    recorder.phase("aux", now);
    if (this.#history.push(frame) > this.historyLength) this.#history.shift();
    this.#recorded.emit(frame);
  }

  #rest(): void {
    const now = this.clock.now();
    this.#tally.busyMs += now - (this.#busySince ?? now);
    this.#busySince = undefined;
    this.#idleSince = now;
    this.#stray = 0;
    this.#recorder?.phase("wait", now);
  }

  #settleRates(now: number): void {
    const { since, frames, busyMs, lagMs } = this.#tally;
    const elapsed = now - since;
    if (elapsed < RATE_MILLISECONDS) return;
    const idle = clamp(1 - busyMs / elapsed, 0, 1);
    this.#rates = { fps: (frames * 1000) / elapsed, idle, lagMs: frames && lagMs / frames };
    this.#tally = { since: now, frames: 0, busyMs: 0, lagMs: 0 };
  }

  #labelOf(kind: WidgetLabel["kind"], widget: ProbedWidget): WidgetLabel {
    const { tick, draw } = this.#widgetLabels;
    const known = this.#widgetLabels[kind].get(widget);
    if (known) return known;
    const serial = (tick.get(widget) ?? draw.get(widget))?.serial ?? ++this.#widgetsSeen;
    const label = { kind, name: widget.type, serial, serverId: widget.serverId, addon: widget.addon };
    this.#widgetLabels[kind].set(widget, label);
    return label;
  }
}
