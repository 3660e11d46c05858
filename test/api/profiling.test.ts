import { expect, test } from "vitest";
import { ready } from "../../src/base/pending.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { withAddons } from "../support/addon.ts";
import { at } from "../support/stage.ts";

const graphics = await loadNodeGraphics();
const PRELUDE = `p = hafen.client():profiling() hafen.event():on("Update", function() end)\n`;

/** Addons in which `spend(ms)` takes that long. `lua` runs in the first. Profiling is on unless `off`. */
async function profiled(sources = { sample: "" }, { off, ...options } = {}) {
  let spent = 0;
  const spend = (ms) => {
    spent += ms;
  };
  const addons = Object.fromEntries(Object.entries(sources).map(([id, main]) => [id, PRELUDE + main]));
  const set = await withAddons(addons, { ...options, onOpen: ({ state }) => state.globals.set("spend", spend) });
  const now = set.clock.now.bind(set.clock);
  set.clock.now = () => now() + spent;
  const { profiler } = set.application;
  profiler.enabled = !off;
  await set.run();
  expect(set.errors).toEqual([]);
  return { ...set, profiler, spend, lua: (code) => set.luaIn(Object.keys(sources)[0], code) };
}

test("the sampled reads are empty while profiling is off, and until a frame has been recorded", async () => {
  const { lua, profiler, run } = await profiled(undefined, { off: true });
  const allEmpty = `for _, verb in ipairs({"frame", "history", "addons", "widgets", "passes", "gl", "overhead"}) do
    eq(p[verb](p), {}) end return true`;
  expect(lua(allEmpty)).toBe(true);
  profiler.enabled = true;
  expect(lua(allEmpty)).toBe(true);
  await run();
  expect(lua("return #p:history()")).toBe(3);
  profiler.enabled = false;
  expect(lua(allEmpty)).toBe(true);
});

test("frame tells of the latest frame, and names the latest one whose GPU times have all come", async () => {
  const { lua, profiler, run } = await profiled({ sample: `hafen.event():on("Update", function() spend(2) end)` });
  await run(1100);
  const frame = lua("return p:frame()");
  expect(frame).toMatchObject({ frameno: profiler.frameNumber, addons: 2, latency: 2, ui: 0, msMin: 2 });
  expect(frame.phases).toMatchObject({ ltick: 2, stick: 0, wait: frame.ms - 2 });
  expect(frame.msAvg).toBeLessThanOrEqual(frame.msMax);
  expect(frame.idle).toBeCloseTo(1 - (2 * frame.fps) / 1000, 1);
  expect(frame).not.toHaveProperty("gpuMs");
  expect(lua("return hafen.client():fps()")).toBe(Math.round(frame.fps));

  profiler.gpuTime(frame.frameno - 2, "scene", 7);
  profiler.gpuTime(frame.frameno - 1, "shadow", 1);
  expect(lua("return p:frame()")).toMatchObject({ gpuMs: 7, gpuFrameno: frame.frameno - 2 });
  expect(lua("return p:history(3)").map(({ gpuMs }) => gpuMs)).toEqual([7, undefined, undefined]);
});

test("history is oldest first and takes a count, and reset empties it", async () => {
  const { lua, profiler } = await profiled();
  const last = profiler.frameNumber;
  expect(lua("return p:history(2)").map(({ frameno }) => frameno)).toEqual([last - 1, last]);
  lua(`eq(#p:history(1000), 3) eq(p:history(0), {})
    raises(function() p:history(-1) end, "Profiling.history")
    raises(function() p:net(1) end, "takes no arguments")
    eq(p:reset(), p) eq(p:history(), {})`);
});

test("addons lists every addon and the console by cost, split by category", async () => {
  const { lua, run } = await profiled({
    cheap: `hafen.event():on("Update", function() spend(1) end)`,
    dear: `hafen.timer():every(0.001, function() spend(3) end) hafen.timer():after(0.2, function() spend(9) end)`,
  });
  await run(400);
  lua(`rows = p:addons() eq(rows.total.ms, 4) eq(rows.total.ms, p:frame().addons)`);
  const rows = lua("local list = {} for i, row in ipairs(rows) do list[i] = row end return list");
  expect(rows.map(({ id }) => id).slice(0, 2)).toEqual(["dear", "cheap"]);
  expect(rows.map(({ id }) => id)).toContain("(console)");
  expect(rows[0]).toMatchObject({ ms: 3, msPeak: 12, calls: { timers: 1, draw: 0 }, cost: { timers: 3, events: 0 } });
  expect(rows[1]).toMatchObject({ ms: 1, msAvg: 1, share: 1 / lua("return p:frame().ms"), calls: { events: 2 } });
});

test("scopes are summed by name, count a recursion once, and survive errors and being left open", async () => {
  const { lua } = await profiled({
    sample: `
      local function descend(n) spend(1) if n > 1 then p:measure("deep", descend, n - 1) end end
      hafen.event():on("Update", function()
        p:measure("deep", descend, 3)
        for _ = 1, 2 do p:scope("twice"):begin() spend(1) p:scope("twice"):finish():finish() end
        pcall(p.measure, p, "failing", function() spend(1) error("no") end)
        p:scope("open"):begin() spend(2)
      end)`,
  });
  const cost = (ms, calls) => ({ ms, calls, msAvg: ms, msPeak: ms });
  expect(lua("return p:addons()[1].scopes")).toEqual({
    deep: cost(3, 1),
    twice: cost(2, 2),
    failing: cost(1, 1),
    open: cost(2, 1),
  });
});

test("measure always runs its function and gives all it returns, and an addon has 256 names", async () => {
  const { lua } = await profiled(undefined, { off: true });
  lua(`local own = {}
    local a, b, c = p:measure("m", function(...) return ... end, own, nil, 3)
    eq(a == own, true) eq(b, nil) eq(c, 3)
    raises(function() p:measure("m", function() error("inner") end) end, "inner")
    raises(function() p:measure("m") end, "Profiling.measure")
    eq(p:scope("m"):name(), "m")
    for i = 2, 256 do p:scope("n" .. i) end
    raises(function() p:scope("one more") end, "256")`);
  expect(lua(`return p:scope("m") == p:scope("m")`)).toBe(true);
});

test("widgets gives self and inclusive times, by type and one by one", async () => {
  const { logIn, lua, run, spend, window } = await profiled(undefined, { graphics });
  const { server, tree } = await logIn();
  server.create(5, "wnd", 0, [at(10, 10)], at(100, 100), "Barrel");
  for (const id of [6, 7]) server.create(id, "lbl", 5, [at(0, 0)], "Empty");
  await run();
  tree.byServerId(5).listen("tick", () => tree.byServerId(5).invalidate());
  tree.byServerId(6).listen("tick", () => spend(1));
  tree.byServerId(6).draw = () => spend(4);
  tree.byServerId(7).draw = () => spend(2);
  await run();
  const { byType, top, total } = lua("return p:widgets()");
  expect(byType[0]).toEqual({ type: "Label", count: 2, tickMs: 1, drawMs: 6, tickSelfMs: 1, drawSelfMs: 6, selfMs: 7 });
  expect(byType.find(({ type }) => type === "Window")).toMatchObject({ drawMs: 6, selfMs: 0 });
  expect(top.slice(0, 2)).toMatchObject([
    { id: 6, selfMs: 5 },
    { id: 7, selfMs: 2 },
  ]);
  expect(total).toMatchObject({ tickMs: 1, drawMs: 6, ms: 7 });
  expect(lua("return p:frame().ui")).toBe(7);
  window.visible = false;
  await run();
  expect(lua("return p:widgets().total")).toEqual(total);
});

test("passes has self times, and a frame number only together with a GPU time for every row", async () => {
  const { application, lua, profiler, run, spend } = await profiled();
  application.onTick(() =>
    profiler.measure("scene", () => {
      spend(2);
      profiler.measure("shadow", () => spend(1));
    }),
  );
  await run();
  lua(`local passes = p:passes() eq(passes.frameno, nil) eq(passes[2], {name = "scene", cpuMs = 2})`);
  profiler.gpuTime(profiler.frameNumber - 1, "scene", 5);
  expect(lua("return p:passes()")).toMatchObject({
    1: { name: "shadow", cpuMs: 1, gpuMs: 0 },
    2: { name: "scene", cpuMs: 2, gpuMs: 5 },
    3: { name: "ui2d", cpuMs: 0, gpuMs: 0 },
    frameno: profiler.frameNumber - 1,
    gpuMs: 5,
  });
});

test("overhead counts the probes and times the end of each frame, with tiers by position and by name", async () => {
  const { lua, profiler, run, spend } = await profiled();
  profiler.onFrame(() => spend(2));
  await run();
  lua("p:reset()");
  await run();
  const overhead = lua("return p:overhead()");
  expect(overhead).toMatchObject({ totalMs: 2, aggregatorMs: 2, withinBudget: false, method: "model", armedFrames: 3 });
  expect(overhead.tiers.addons).toMatchObject({ name: "addons", hits: 1 });
  expect(overhead.tiers[2]).toEqual(overhead.tiers.addons);
});

test("the counters answer while profiling is off, and what is not measured is absent", async () => {
  const { lua } = await profiled(undefined, { off: true });
  lua(`for _, verb in ipairs({"memory", "net", "render"}) do eq(p[verb](p), {}) end
    eq(p:loader(), {queued = 0, loading = 0, resQueue = 0, resLoaded = 0})`);
  expect(lua("return p:session()")).toEqual({ live: 0, addonsLive: 1 });
});

test("memory estimates what a frame allocates, and takes no notice of a collection", async () => {
  let used = 1000;
  const { lua, run } = await profiled(undefined, { platform: { memory: () => ({ used, total: 5000, limit: 9000 }) } });
  expect(lua("return hafen.client():memory()")).toEqual({
    heapUsed: 1000,
    heapFree: 4000,
    heapTotal: 5000,
    heapMax: 9000,
  });
  for (used of [1300, 200]) {
    await run();
    expect(lua("return p:memory().allocPerFrame")).toBe(100);
  }
});

test("net, loader, render and gl tell of the session on screen and its world", async () => {
  const workers = { queued: 3, busy: 1, poolSize: 2 };
  const statistics = () => ({ calls: 40, triangles: 900, geometries: 12, textures: 5, programs: 4, workers });
  const views = ready({ statistics, configure() {}, warm() {} });
  const { logIn, lua, profiler, run } = await profiled(undefined, { views });
  const { server, session } = await logIn();
  server.counters = { packetsRx: 8, rtt: 20 };
  await run();
  lua(`eq(p:net(), {packetsRx = 8, rtt = 20}) eq(p:render(), {}) eq(p:session().live, 1)`);
  expect(lua("return p:loader().defer")).toEqual(workers);

  Object.defineProperty(session.game, "inWorld", { value: true });
  expect(lua("return p:gl()")).toEqual({ drawCalls: 40, triangles: 900, frameno: profiler.frameNumber });
  expect(lua("return p:render()")).toMatchObject({ drawSlots: 40, programs: 4, vram: { textures: { objects: 5 } } });
});

test("textcache tells of the caller's own texts, and of all addons' together", async () => {
  const { lua } = await profiled({ sample: "", other: `hafen.ui():measure("theirs")` });
  lua(`eq(p:textcache().hitRate, nil) for _ = 1, 4 do hafen.ui():measure("mine") end`);
  expect(lua("return p:textcache()")).toMatchObject({
    ...{ entries: 1, hits: 3, misses: 1, evictions: 0, hitRate: 0.75, maxEntries: 512 },
    total: { entries: 2, misses: 2 },
  });
});
