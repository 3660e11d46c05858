import { clamp } from "../../../base/geometry.ts";
import { nameOf, type ProfileFrame } from "../../../base/profiler-frame.ts";

const MAIN_THREAD = { pid: 1, tid: 1 };

/** The frames in the Trace Event format, which Perfetto and Chrome's DevTools open. */
export function chromeTrace(frames: readonly ProfileFrame[]): string {
  const events: object[] = [
    { ph: "M", name: "process_name", ...MAIN_THREAD, args: { name: "Stenness" } },
    { ph: "M", name: "thread_name", ...MAIN_THREAD, args: { name: "Frames" } },
  ];
  for (const frame of frames) {
    const whole = { from: microseconds(frame.start), to: microseconds(frame.start + frame.ms) };
    const slice = (name: string, cat: string, { from, to }: typeof whole, args?: object): void =>
      void events.push({ ph: "X", name, cat, ts: from, dur: to - from, ...MAIN_THREAD, args });
    slice("frame", "frame", whole, { number: frame.number });

    // A viewer drops a slice that sticks out of its parent or into its neighbour, as rounding could make it.
    const rooms = new Map<unknown, typeof whole>();
    for (const span of frame.spans()) {
      const room = rooms.get(span.parent) ?? whole;
      const from = clamp(microseconds(span.start), room.from, room.to);
      const times = { from, to: clamp(microseconds(span.start + span.ms), from, room.to) };
      room.from = times.to;
      rooms.set(span, times);
      slice(nameOf(span.label), span.label.kind, times);
    }
    // Timer queries tell how long a pass took, but not when it ran.
    const ts = microseconds(frame.start);
    if (frame.gpu) events.push({ ph: "C", name: "GPU ms", ts, ...MAIN_THREAD, args: Object.fromEntries(frame.gpu) });
  }
  return JSON.stringify({ displayTimeUnit: "ms", traceEvents: events });
}

function microseconds(ms: number): number {
  return Math.round(ms * 1000);
}
