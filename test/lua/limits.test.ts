import { describe, expect, test } from "vitest";
import { LuaHalt } from "../../src/lua/index.ts";
import { failureOf, sandbox } from "./support.ts";

const BIG = "local big = ('a'):rep(2e7)";

describe.each([
  ["budget", "an endless loop", "while true do end"],
  ["budget", "an endless goto", "::again:: goto again"],
  ["budget", "endless tail calls", "local function f() return f() end f()"],
  ["budget", "a loop over a library function", "for _ in type do end"],
  ["budget", "a loop that catches errors", "while true do pcall(error) end"],
  ["budget", "a backtracking pattern", "('a'):rep(60):find(('a*'):rep(12) .. 'b')"],
  ["budget", "a quadratic search", `${BIG} big:find '%bab'`],
  ["budget", "comparing long strings", `${BIG} local other = big:sub(2) .. 'a' while big == other do end`],
  [
    "budget",
    "a table with a false length",
    "table.insert(setmetatable({}, { __len = function() return 2^40 end }), 1, 0)",
  ],
  [
    "budget",
    "walking a table of gaps",
    "local t = {} for i = 1, 1e5 do t[i] = i end for i = 2, 1e5 - 1 do t[i] = nil end while next(t, 1) do end",
  ],
  ["budget", "printing for ever", "while true do print() end"],
  ["stack", "runaway recursion", "local function f() f() end f()"],
  ["stack", "recursion through pcall", "local function f() pcall(f) end f()"],
  ["stack", "recursion through a metamethod", "return setmetatable({}, { __index = function(t) return t.x end }).x"],
  ["stack", "recursion through gsub", "local function f() ('a'):gsub('a', f) end f()"],
  ["stack", "recursion with no Lua function in it", "tostring(setmetatable({}, { __tostring = tostring }))"],
  ["stack", "more arguments than the stack holds", "math.max(table.unpack({}, 1, 9e5))"],
  ["memory", "one huge string", "return ('a'):rep(1e10)"],
  ["memory", "a string that doubles", "local s = 'a' while true do s = s .. s end"],
  ["memory", "many long strings", `${BIG} local t = {} for i = 1, 1e6 do t[i] = big .. i t[i]:byte() end`],
  ["memory", "a substitution that multiplies", `${BIG} return ('a'):rep(99):gsub('a', big)`],
  ["memory", "joining one string many times", `${BIG} return table.concat { big, big, big, big }`],
  ["memory", "a chain of tables", `local t while true do t = { t, ${"0, ".repeat(20)} }; t = { { t }, {}, {} } end`],
])("%s: %s", (reason, _title, source) => {
  test("stops the entry through pcall, and the state goes on", () => {
    const halts: string[] = [];
    const { run, state } = sandbox({ onHalt: (halt) => halts.push(halt.reason) });
    const halt = failureOf(() =>
      run(`xpcall(pcall, function() caught = true end, function()\n${source} end) caught = true`),
    );
    expect(halt).toBeInstanceOf(LuaHalt);
    expect(halts).toEqual([reason]);
    expect(halt.message).toMatch(/^main\.lua:2: /);
    expect(state.globals.get("caught")).toBeUndefined();
    expect(run("local function f(n) return n > 0 and 1 + f(n - 1) or 0 end return f(2000)")).toEqual([2000]);
  });
});

describe("honest work fits", () => {
  test.each([
    ["four million rounds of a loop", "local n = 0 for i = 1, 4e6 do n = n + 1 end return n", 4e6],
    [
      "a megabyte built by appending",
      "local s = '' for i = 1, 1e5 do s = s .. '0123456789' end return #s:upper()",
      1e6,
    ],
    ["a million small tables", "local n = 0 for i = 1, 1e6 do n = n + ({ x = 1, y = 2 }).x end return n", 1e6],
    ["a pattern over a large text", "return select(2, ('some words '):rep(2e5):gsub('%a+', '<%0>'))", 4e5],
    [
      "emptying a table through next",
      "local t = {} for i = 1, 1e5 do t['k' .. i] = i end while next(t) do t[next(t)] = nil end return #t",
      0,
    ],
    [
      "a long chain of elseif that ends early",
      `local n = 0 for i = 1, 1e6 do if i > 0 then n = n + 1 ${"elseif i == 0 then n = 0 ".repeat(500)} end end return n`,
      1e6,
    ],
  ])("%s", (_title, source, result) => {
    expect(sandbox().run(source)).toEqual([result]);
  });
});

describe("nested entries", () => {
  function nesting() {
    const outer = sandbox();
    const halts: string[] = [];
    const inner = sandbox({ onHalt: (halt) => halts.push(halt.reason) }, outer.engine);
    outer.state.globals.set("enter", (callee) => inner.state.call(callee));
    outer.state.globals.set("contain", (callee) => failureOf(() => inner.state.call(callee)).reason);
    return { run: outer.run, halts };
  }

  test("each has a budget of its own", () => {
    const source = "local function work() for i = 1, 8e6 do end return 1 end return work() + enter(work) + enter(work)";
    expect(nesting().run(source)).toEqual([3]);
  });

  test("a host that contains the inner halt lets the outer entry go on", () => {
    const { run, halts } = nesting();
    expect(run("return contain(function() while true do end end), 'on'")).toEqual(["budget", "on"]);
    expect(halts).toEqual(["budget"]);
  });

  test("together they are bounded, even when the host contains every halt", () => {
    const { run, halts } = nesting();
    expect(failureOf(() => run("while true do contain(function() while true do end end) end")).reason).toBe("budget");
    expect(halts).toHaveLength(5);
  });

  test("recursion through the host overflows the stack", () => {
    expect(failureOf(() => nesting().run("local function f() enter(f) end f()")).reason).toBe("stack");
  });
});

test("a host function still has stack when Lua is about to run out of it", () => {
  const { run, state } = sandbox();
  const descend = (levels) => (levels > 0 ? descend(levels - 1) + 1 : 0);
  const calls = { begun: 0, finished: 0 };
  state.globals.set("host", () => {
    calls.begun++;
    descend(500);
    return calls.finished++;
  });
  expect(failureOf(() => run("local function f(a) host() return { f(a.x or a) } end f {}")).reason).toBe("stack");
  expect(calls.finished).toBe(calls.begun);
});

test("a host function can charge for its own work", () => {
  const { run, state } = sandbox();
  state.globals.set("charge", (steps, bytes) => void state.charge({ steps, bytes }));
  expect(failureOf(() => run("for i = 1, 11 do charge(1e6, 0) end")).reason).toBe("budget");
  expect(failureOf(() => run("charge(0, 1e9)")).reason).toBe("memory");
  expect(() => state.charge({ steps: 1e9, bytes: 1e9 }), "while no Lua runs").not.toThrow();
});
