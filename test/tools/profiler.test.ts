import { expect, test, vi } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { Profiler } from "../../src/base/profiler.ts";
import { sumParts } from "../../src/base/profiler-frame.ts";
import { chromeTrace } from "../../src/client/tools/profile/trace.ts";

function bench(historyLength) {
  const clock = new FakeClock();
  const profiler = new Profiler(clock, historyLength);
  profiler.enabled = true;
  const spend = (label, ms, inside) =>
    profiler.measure(label, () => {
      clock.advance(ms);
      inside?.();
    });
  const frame = (work) => {
    profiler.beginFrame();
    profiler.phase("draw");
    work?.();
    profiler.endFrame();
    return profiler.history.at(-1);
  };
  return { clock, profiler, spend, frame };
}

const plain = ({ ms, calls, parts }) => [
  ms,
  calls,
  Object.fromEntries([...parts].map(([name, part]) => [name, plain(part)])),
];
const drawParts = (frame) => plain(sumParts([frame]).parts.get("draw"))[2];

test("switching on or off takes effect from the next frame", () => {
  const { profiler, frame } = bench();
  profiler.enabled = false;
  frame(() => {
    profiler.enabled = true;
  });
  expect(profiler.history).toEqual([]);
  frame();
  frame(() => {
    profiler.enabled = false;
  });
  frame();
  expect(profiler.history.map(({ number }) => number)).toEqual([2, 3]);
});

test("while it is off, a probe does not so much as read the clock or the widget", () => {
  const { clock, profiler } = bench();
  profiler.enabled = false;
  profiler.beginFrame();
  const now = vi.spyOn(clock, "now");
  profiler.phase("draw");
  profiler.end(profiler.beginWidget("draw", undefined));
  expect(profiler.measure("scene", () => 7)).toBe(7);
  expect(now).not.toHaveBeenCalled();
});

test("the phases account for all the time, with input and waiting counted into the next frame", () => {
  const { clock, profiler, frame } = bench();
  frame();
  clock.advance(3);
  profiler.between("dsp", () => clock.advance(2));
  clock.advance(5);
  profiler.beginFrame(clock.now() - 1);
  for (const phase of ["ltick", "stick", "utick", "sessions", "draw", "aux"]) {
    profiler.phase(phase);
    clock.advance(1);
  }
  profiler.endFrame();
  const { phases, ms, busyMs } = profiler.history.at(-1);
  expect(phases).toEqual({ dwait: 1, dsp: 2, ltick: 1, stick: 1, utick: 1, sessions: 1, draw: 1, aux: 1, wait: 7 });
  expect([ms, busyMs]).toEqual([16, 8]);
});

test("parts nest, and parts with the same name are summed", () => {
  const { spend, frame } = bench();
  const recorded = frame(() => {
    spend("scene", 1, () => spend("shadow", 2));
    spend({ kind: "addon", addon: "clock", name: "draw" }, 5);
    spend("scene", 4, () => spend("shadow", 1));
  });
  expect(drawParts(recorded)).toEqual({ scene: [8, 2, { shadow: [3, 2, {}] }], "clock: draw": [5, 1, {}] });
});

test("a part left open ends with its phase and blocks no later frame, and ending it late does nothing", () => {
  const { clock, profiler, spend, frame } = bench();
  let forgotten = 0;
  const first = frame(() => {
    forgotten = profiler.begin("forgotten");
    clock.advance(2);
  });
  const second = frame(() =>
    spend("scene", 1, () => {
      profiler.end(forgotten);
      clock.advance(1);
    }),
  );
  expect(drawParts(first)).toEqual({ forgotten: [2, 1, {}] });
  expect(drawParts(second)).toEqual({ scene: [2, 1, {}] });
});

test("end-of-frame work, and a part that runs between frames, are counted in a phase", () => {
  const { clock, profiler, spend, frame } = bench();
  const cancel = profiler.onFrame(() => clock.advance(3));
  frame();
  cancel();
  clock.advance(10);
  spend("download finished", 2);
  clock.advance(1);
  expect(frame().phases).toMatchObject({ aux: 5, wait: 11 });
});

test("GPU times are joined to frames by number, however late or out of order", () => {
  const { profiler, frame } = bench(3);
  for (let count = 0; count < 4; count++) frame();
  profiler.gpuTime(4, "scene", 1);
  profiler.gpuTime(2, "scene", 5);
  profiler.gpuTime(2, "shadow", 2);
  profiler.gpuTime(1, "scene", 99);
  profiler.gpuTime(5, "scene", 99);
  expect(profiler.history.map(({ gpuMs }) => gpuMs)).toEqual([7, undefined, 1]);
});

test.each([1, 2, 10])("a history of %i keeps the latest frames", (length) => {
  const { profiler, frame } = bench(length);
  for (let count = 0; count < 12; count++) frame();
  expect(profiler.history.map(({ number }) => number)).toEqual(Array.from({ length }, (_, i) => 13 - length + i));
});

test("a history of no frames is refused", () => {
  expect(() => bench(0)).toThrow("1 frame or more");
});

test("a frame with too many parts keeps its phases right", () => {
  const { clock, profiler, spend, frame } = bench();
  const crowded = frame(() => {
    for (let count = 0; count < 20_000; count++) spend("part", 1);
    profiler.phase("aux");
    clock.advance(4);
  });
  expect(crowded.phases).toMatchObject({ draw: 20_000, aux: 4 });
  expect(crowded.spans().length).toBeLessThan(10_000);
});

test("FPS of the frames that are shown, idle share and lag are known while profiling is off, and fall to rest with the frames", () => {
  const { clock, profiler, frame } = bench();
  profiler.enabled = false;
  for (let count = 0; count < 50; count++) {
    clock.advance(15);
    profiler.beginFrame();
    profiler.endFrame(false);
    frame(() => clock.advance(5));
  }
  expect(profiler.rates).toEqual({ fps: 50, idle: 0.75, lagMs: 5 });
  clock.advance(1000);
  expect(profiler.rates).toEqual({ fps: 0, idle: 1, lagMs: 0 });
});

test("a Chrome trace has a slice for each part, in microseconds and strictly nested, and the GPU's times", () => {
  const { profiler, spend, frame } = bench();
  frame(() => spend("scene", 1.5, () => spend("shadow", 2)));
  frame(() => {
    for (let count = 0; count < 50; count++) spend("outer", 0.0004, () => spend("inner", 0.0013));
  });
  profiler.gpuTime(1, "scene", 4);
  const { traceEvents } = JSON.parse(chromeTrace(profiler.history));
  expect(traceEvents).toContainEqual(expect.objectContaining({ ph: "X", name: "shadow", ts: 1500, dur: 2000 }));
  expect(traceEvents).toContainEqual(expect.objectContaining({ ph: "C", args: { scene: 4 } }));
  const slices = traceEvents.filter(({ ph }) => ph === "X");
  const straddles = (a, b) => a.ts < b.ts && b.ts < a.ts + a.dur && a.ts + a.dur < b.ts + b.dur;
  expect(slices.filter((a) => a.dur < 0 || slices.some((b) => straddles(a, b)))).toEqual([]);
});
