import assert from "node:assert/strict";
import {
  compile,
  fromText,
  LuaEngine,
  LuaHalt,
  NO_RESULTS,
  recordMaker,
  toText,
  UserdataKind,
} from "../../src/lua/index.ts";
import { median } from "../measure.ts";

// The baselines are LuaJ 3.0.1 with an instruction counter. Each timed call is one entry, within the ordinary budget.

/** A Lua function that makes a million method calls on the three objects that it is given. */
export const CALL_LOOP = `function(g, w, gob)
  local total = 0
  for i = 1, 333334 do
    g:text("label", i, 2)
    total = total + w:position().x + #gob:name()
  end
  return total
end`;

const SOURCE = `
local function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end
function runFib() return fib(29) end

local function body(x, y, z, vx, vy, vz, mass)
  local days, sun = 365.24, 4 * math.pi ^ 2
  return { x = x, y = y, z = z, vx = vx * days, vy = vy * days, vz = vz * days, mass = mass * sun }
end

local function advance(bodies, dt)
  for i = 1, #bodies do
    local a = bodies[i]
    for j = i + 1, #bodies do
      local b = bodies[j]
      local dx, dy, dz = a.x - b.x, a.y - b.y, a.z - b.z
      local distance = math.sqrt(dx * dx + dy * dy + dz * dz)
      local pull = dt / (distance * distance * distance)
      a.vx = a.vx - dx * b.mass * pull
      a.vy = a.vy - dy * b.mass * pull
      a.vz = a.vz - dz * b.mass * pull
      b.vx = b.vx + dx * a.mass * pull
      b.vy = b.vy + dy * a.mass * pull
      b.vz = b.vz + dz * a.mass * pull
    end
  end
  for _, b in ipairs(bodies) do
    b.x, b.y, b.z = b.x + dt * b.vx, b.y + dt * b.vy, b.z + dt * b.vz
  end
end

function runNbody()
  local bodies = {
    body(0, 0, 0, 0, 0, 0, 1),
    body(4.8414, -1.1603, -0.1036, 1.6601e-3, 7.6990e-3, -6.9046e-5, 9.5479e-4),
    body(8.3434, 4.1248, -0.4035, -2.7674e-3, 4.9985e-3, 2.3042e-5, 2.8589e-4),
    body(12.8944, -15.1112, -0.2233, 2.9646e-3, 2.3785e-3, -2.9659e-5, 4.3662e-5),
    body(15.3797, -25.9193, 0.1793, 2.6807e-3, 1.6282e-3, -9.5159e-5, 5.1514e-5),
  }
  for _ = 1, 20000 do advance(bodies, 0.01) end
  return string.format("%.6f", bodies[2].x)
end

function runSort()
  local numbers, seed = {}, 42
  for i = 1, 50000 do
    seed = seed * 16807 % 2147483647
    numbers[i] = seed
  end
  table.sort(numbers, function(a, b) return a < b end)
  return numbers[25000]
end

function runStrings()
  local total = 0
  for i = 1, 30000 do
    local line = string.format("%s:%d:%5.2f", "item", i, i / 7) .. " gfx/invobjs/stone" .. i % 100
    local spaced, count = line:gsub("/", " > ")
    local at = spaced:find("invobjs", 1, true)
    local name, number = line:match("^(%a+):(%d+)")
    total = total + count + at + #spaced:sub(3, -3) + #name + tonumber(number) + line:find("%s")
  end
  return total
end

runHost = ${CALL_LOOP}

local elapsed = 0
function onTick(dt)
  elapsed = elapsed + dt
  return elapsed
end
`;

const newEngine = () => new LuaEngine({ clock: performance });

function start(engine = newEngine()) {
  const state = engine.createState({ print: console.log });
  state.run(compile(SOURCE, "bench.lua"));
  return state;
}

/** `expected` is what Lua 5.2.4 gives. */
function timeCall(name, expected, ...args) {
  const state = start();
  return median(() => assert.equal(state.callForFirst(state.globals.get(name), ...args), expected));
}

/** Each method checks its receiver and its argument count, and converts text. */
function timeHostCalls() {
  const point = recordMaker(["x", "y"]);
  const receiver = (kind, args, count) => (args.length === count && kind.unwrap(args[0])) || assert.fail("a bad call");
  const text = (...args) => {
    receiver(graphics, args, 4).ink += toText(args[1]).length + args[2] + args[3];
    return NO_RESULTS;
  };
  const position = (...args) => {
    const { x, y } = receiver(widget, args, 1);
    return point([x, y]);
  };
  const graphics = new UserdataKind("Graphics", { methods: { text } });
  const widget = new UserdataKind("Widget", { methods: { position } });
  const gob = new UserdataKind("Gob", { methods: { name: (...args) => fromText(receiver(gob, args, 1).name) } });
  const objects = [
    graphics.wrap({ ink: 0 }),
    widget.wrap({ x: 3, y: 4 }),
    gob.wrap({ name: "gfx/terobjs/trees/birch" }),
  ];
  return timeCall("runHost", 333_334 * 26, ...objects);
}

function timeCallbacks() {
  const state = start();
  const onTick = state.globals.get("onTick");
  return median(() => {
    for (let count = 0; count < 100_000; count++) state.call(onTick, 0.016);
  });
}

/** From cold: each state compiles the source for itself, and nothing is warmed up first. */
function timeStates() {
  const startAll = () => {
    const engine = newEngine();
    for (let count = 0; count < 30; count++) start(engine);
  };
  return median(startAll, { repeats: 1, warmUp: 0 });
}

const BOMBS = [
  "local t = {} while true do t[#t + 1] = {} end",
  "local t, i = {}, 0 while true do i = i + 1 t['k' .. i] = i end",
  "local t, i = {}, 0 while true do i = i + 1 t[i + 0.5] = { [i] = i } end",
  "local t = {} while true do t[{}] = setmetatable({}, { __mode = 'kv' }) end",
  "local f while true do local g = f f = function() return g end end",
  "local t, i = {}, 0 while true do i = i + 1 t[i] = { ['a' .. i] = 1 } end",
  "local t = {} while true do t[#t + 1] = ('x'):rep(1e4):gsub('x', 'yy') end",
  "local t = {} while true do t[#t + 1] = table.pack(('x'):rep(5000):byte(1, -1)) end",
  "local t = {} while true do t[#t + 1] = ('x'):gmatch('.') end",
  "local s = 'a' while true do s = s .. s end",
];

function timeSlowestBomb() {
  const times = BOMBS.map((source) => {
    const began = performance.now();
    assert.throws(() => start().run(compile(source, "bomb.lua")), LuaHalt);
    return performance.now() - began;
  });
  return Math.max(...times);
}

export const workloads = [
  { id: "bombs", title: "Lua: the slowest of ten allocation bombs, until it is stopped", run: timeSlowestBomb },
  { id: "states", title: "Lua: 30 fresh states, each loading a file", baseline: 83, run: timeStates },
  { id: "fib", title: "Lua: recursive fib(29)", baseline: 118, run: () => timeCall("runFib", 514_229) },
  { id: "nbody", title: "Lua: 5 bodies, 20,000 steps", baseline: 280, run: () => timeCall("runNbody", "2.079187") },
  {
    id: "sort",
    title: "Lua: sort 50,000 numbers by a function",
    baseline: 83,
    run: () => timeCall("runSort", 1066632714),
  },
  {
    id: "strings",
    title: "Lua: 30,000 rounds of format, gsub, find and match",
    baseline: 150,
    run: () => timeCall("runStrings", 452625243),
  },
  { id: "host", title: "Lua: a million method calls on host objects", baseline: 163, run: timeHostCalls },
  { id: "callbacks", title: "Lua: 100,000 calls from the host", baseline: 17, run: timeCallbacks },
].map((workload) => ({ ...workload, unit: "ms" }));
