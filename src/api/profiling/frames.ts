import type { Phase, ProfileFrame, Span } from "../../base/profiler-frame.ts";
import type { ClientHost } from "../core/host.ts";

/** One recorded frame. Times are milliseconds. */
export interface FrameSample {
  readonly frameno: number;
  /** When it ended, in seconds of the client's clock. */
  readonly t: number;
  /** From the end of the frame before it, so with the waiting. */
  readonly ms: number;
  /** Spent in addons' callbacks. */
  readonly addons: number;
  readonly phases: Readonly<Record<Phase, number>>;
  /** Once it is known, and where the browser has timer queries. */
  readonly gpuMs?: number | undefined;
}

/** The latest frame, and figures over the history. */
export interface LatestFrame extends FrameSample {
  readonly fps: number;
  readonly msAvg: number;
  readonly msMin: number;
  readonly msMax: number;
  readonly msP95: number;
  /** The share of the last second that was spent waiting. */
  readonly idle: number;
  /** From when a frame was due to its end. */
  readonly latency: number;
  /** Spent on ticking and drawing widgets. */
  readonly ui: number;
  /** The frame that `gpuMs` belongs to, which is an earlier one. */
  readonly gpuFrameno?: number | undefined;
}

export interface PassRow {
  readonly name: string;
  readonly cpuMs: number;
  readonly gpuMs?: number | undefined;
}

/** `frameno` and the GPU's times come together, or not at all. */
export type Passes = PassRow[] & { frameno?: number; ms?: number; gpuMs?: number };

const PASSES = ["shadow", "scene", "ui2d"];

export interface SelfTimed {
  readonly span: Span;
  /** Less the spans within it that were picked too. */
  selfMs: number;
}

export function selfTimes(spans: readonly Span[], picks: (span: Span) => boolean): SelfTimed[] {
  const nearest = new Map<Span | undefined, SelfTimed | undefined>();
  const picked: SelfTimed[] = [];
  for (const span of spans) {
    const above = nearest.get(span.parent);
    const own = picks(span) ? { span, selfMs: span.ms } : undefined;
    if (own) picked.push(own);
    if (own && above) above.selfMs = Math.max(0, above.selfMs - span.ms);
    nearest.set(span, own ?? above);
  }
  return picked;
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** The frames that the sampled reads describe: none while profiling is off. */
export function sampledFrames({ profiler }: ClientHost): readonly ProfileFrame[] {
  return profiler.enabled ? profiler.history : [];
}

/** The GPU's times arrive pass by pass, and the scene's comes last. */
function isTimed({ gpu }: ProfileFrame): boolean {
  return gpu?.has("scene") ?? false;
}

export function sampleOf(frame: ProfileFrame, addons: number): FrameSample {
  const { number, start, ms, phases } = frame;
  const gpuMs = isTimed(frame) ? frame.gpuMs : undefined;
  return { frameno: number, t: (start + ms) / 1000, ms, addons, phases: { ...phases }, gpuMs };
}

export function latestOf(client: ClientHost, frame: ProfileFrame, addons: number): LatestFrame {
  const frames = sampledFrames(client);
  const times = Float64Array.from(frames, ({ ms }) => ms).sort();
  const at = (share: number): number => times[Math.round(share * (times.length - 1))] ?? 0;
  const timed = frames.findLast(isTimed);
  const widgets = selfTimes(frame.spans(), ({ label }) => "serial" in label);
  const { fps, idle, lagMs } = client.profiler.rates;
  return {
    ...sampleOf(frame, addons),
    ...{ fps, idle, latency: lagMs, ui: sumOf(widgets, ({ selfMs }) => selfMs) },
    ...{ msAvg: sumOf(frames, ({ ms }) => ms) / frames.length, msMin: at(0), msMax: at(1), msP95: at(0.95) },
    ...{ gpuMs: timed?.gpuMs, gpuFrameno: timed?.number },
  };
}

export function passesOf(frames: readonly ProfileFrame[]): Passes {
  const frame = frames.findLast(isTimed) ?? frames.findLast(({ shown }) => shown);
  if (!frame) return [];
  const { number, ms, gpuMs } = frame;
  const gpu = isTimed(frame) ? frame.gpu : undefined;
  const passes = selfTimes(frame.spans(), ({ label }) => label.kind === "section" && PASSES.includes(label.name));
  const rows = PASSES.map((name) => ({
    name,
    cpuMs: sumOf(passes, ({ span, selfMs }) => (span.label.name === name ? selfMs : 0)),
    gpuMs: gpu && (gpu.get(name) ?? 0),
  }));
  return Object.assign(rows, { ms }, gpu && { frameno: number, gpuMs });
}
