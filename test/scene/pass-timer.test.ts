import { expect, test } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { Profiler } from "../../src/base/profiler.ts";
import { PassTimer } from "../../src/scene/drawing/pass-timer.ts";

/** Software WebGL has no timer queries, so the context is a stand-in whose queries are answered by hand. */
function setUp() {
  const queries = [];
  const gl = {
    QUERY_RESULT_AVAILABLE: "answered",
    QUERY_RESULT: "nanoseconds",
    disjoint: false,
    getExtension: () => ({ GPU_DISJOINT_EXT: "disjoint" }),
    getParameter: (name) => gl[name],
    createQuery: () => queries[queries.push({}) - 1],
    getQueryParameter: (query, name) => query[name],
    deleteQuery: (query) => Object.assign(query, { deleted: true }),
    beginQuery() {},
    endQuery() {},
  };
  const profiler = new Profiler(new FakeClock());
  const timer = new PassTimer(gl, profiler);
  const frame = () => {
    profiler.beginFrame();
    timer.measure("scene", () => {});
    profiler.endFrame();
  };
  const answer = (index, milliseconds) =>
    Object.assign(queries[index], { answered: true, nanoseconds: milliseconds * 1e6 });
  return { gl, queries, profiler, frame, answer, times: () => profiler.history.map(({ gpu }) => gpu?.get("scene")) };
}

test("GPU times that come late are joined to their own frames", () => {
  const { profiler, frame, answer, times } = setUp();
  profiler.enabled = true;
  for (let left = 3; left > 0; left--) frame();
  answer(0, 5);
  answer(1, 7);
  frame();
  expect(times()).toEqual([5, 7, undefined, undefined]);
});

test("nothing is asked of the GPU while the profiler is off, and times from a disturbed clock are dropped", () => {
  const { gl, queries, profiler, frame, answer, times } = setUp();
  frame();
  expect(queries).toEqual([]);
  profiler.enabled = true;
  frame();
  answer(0, 5);
  gl.disjoint = true;
  frame();
  expect([times(), queries[0].deleted]).toEqual([[undefined, undefined], true]);
});
