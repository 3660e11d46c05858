import { describe, expect, test } from "vitest";
import {
  compile,
  fromBytes,
  fromText,
  LuaError,
  LuaSyntaxError,
  LuaTable,
  NO_RESULTS,
  recordMaker,
  toBytes,
  toText,
  UserdataKind,
} from "../../src/lua/index.ts";
import { failureOf, sandbox } from "./support.ts";

describe("source", () => {
  test("a file in UTF-16 is refused with what to do about it", () => {
    const bytes = Buffer.from("\ufeffprint(1)", "utf16le");
    expect(() => compile(bytes, "main.lua")).toThrow("main.lua:1: the file is UTF-16; save it as UTF-8");
    expect(() => compile(bytes.swap16(), "main.lua")).toThrow("save it as UTF-8");
  });

  test("a file from Notepad, with a leading # line, runs and keeps its line numbers", () => {
    const bytes = Buffer.from("\ufeff#!/usr/bin/lua\r\ntext = [[a\r\nb]]\r\nerror('é')");
    const { run, state } = sandbox();
    expect(failureOf(() => run(bytes)).message).toBe("main.lua:4: é");
    expect(state.globals.get("text")).toBe("a\nb");
  });

  test("bytes that are not UTF-8 reach Lua unchanged", () => {
    expect(sandbox().run(Buffer.from("return ('\x80\xe9'):byte(1, 2)", "latin1"))).toEqual([0x80, 0xe9]);
  });

  test.each([
    ["x = = 1", "1: unexpected symbol near '='"],
    ["if x then\n\n", "3: 'end' expected (to close 'if' at line 1) near <eof>"],
    ["x = 'a\nb'", "1: unfinished string near ''a'"],
    ["x = 1e", "1: malformed number near '1e'"],
    ["x = '\\q'", "1: invalid escape sequence near '\\q'"],
    ["x = 7 // 2", "1: unexpected symbol near '/'"],
    ["break", "1: <break> at line 1 not inside a loop"],
    ["goto a local x ::a:: print(x)", "1: <goto a> at line 1 jumps into the scope of local 'x'"],
    ["function f() return ... end", "1: cannot use '...' outside a vararg function near '...'"],
  ])("%j is refused in Lua's words", (source, message) => {
    const error = failureOf(() => compile(source, "é.lua"));
    expect(error).toBeInstanceOf(LuaSyntaxError);
    expect(error).toMatchObject({ message: `é.lua:${message}`, file: "é.lua", line: Number.parseInt(message, 10) });
  });

  test.each([
    ["nested too deep", `x = ${"(".repeat(1e5)}`, /too many nested levels/],
    ["chained too long", `x = 1${" + x".repeat(1e5)}`, /expression is too long/],
    ["too dense", "a=b ".repeat(3e5), /too many operations/],
    ["too large", " ".repeat(5e6), /too large/],
  ])("source that is %s is refused", (_title, source, message) => {
    expect(() => compile(source, "main.lua")).toThrow(message);
  });

  test("one chunk runs in many states, each with its own globals", () => {
    const chunk = compile("count = (count or 0) + 1 return count", "main.lua");
    const { state, engine } = sandbox();
    const other = sandbox({}, engine).state;
    expect([state.run(chunk), state.run(chunk), other.run(chunk)]).toEqual([[1], [2], [1]]);
  });
});

describe("calls", () => {
  test("the host gets every result, or only the first", () => {
    const { run, state } = sandbox();
    const [echo] = run("return function(...) return ... end");
    expect([state.call(echo), state.call(echo, 1, undefined)]).toEqual([[], [1, undefined]]);
    expect(state.callForFirst(echo, "a", "b")).toBe("a");
  });

  test("a host function can tell nil from nothing, both ways", () => {
    const { run, state } = sandbox();
    state.globals.set("count", (...args) => args.length);
    state.globals.set("nothing", () => NO_RESULTS);
    state.globals.set("null", () => undefined);
    expect(run("return count(), count(nil), count(nothing()), count(null())")).toEqual([0, 1, 0, 1]);
  });

  test("what a host function throws is raised at its caller, and keeps its cause", () => {
    const { run, state } = sandbox();
    const cause = new TypeError("não");
    state.globals.set("refuse", () => {
      throw cause;
    });
    expect(run("\nreturn pcall(function() refuse() end)")).toEqual([false, fromText("main.lua:2: não")]);
    expect(failureOf(() => run("refuse()"))).toMatchObject({ message: "main.lua:1: não", cause });
  });

  test("an error passes through the host unchanged", () => {
    const { run, state } = sandbox();
    state.globals.set("relay", (callee) => state.call(callee));
    expect(run("local t = {} return select(2, pcall(relay, function() error(t) end)) == t")).toEqual([true]);
    expect(failureOf(() => run("relay(function()\nerror('once') end)")).message).toBe("main.lua:2: once");
  });

  test("an error comes with a traceback, shortened if it is deep", () => {
    const { run } = sandbox();
    const error = failureOf(() => run("local T = {}\nfunction T:fail() error {} end\n;(function() T:fail() end)()"));
    expect(error).toBeInstanceOf(LuaError);
    expect(error.message).toBe("(error object is a table value)");
    expect(error.traceback.split("\n\t")).toEqual([
      "stack traceback:",
      "main.lua:2: in function 'T:fail'",
      "main.lua:3: in function <main.lua:3>",
      "main.lua:3: in main chunk",
    ]);
    const { traceback } = failureOf(() => run("local function f() f() end f()"));
    expect(traceback).toMatch(/^stack traceback:(\n.*'f'){12}\n\t\.\.\.(\n.*'f'){9}\n.*main chunk$/);
  });

  test("print and describe give text", () => {
    const { run, state, lines } = sandbox();
    const [named] = run("print('é', nil, 1) return setmetatable({}, { __tostring = function() return 'ø' end })");
    expect(lines).toEqual(["é\tnil\t1"]);
    expect([state.describe(named), state.describe(new LuaTable())]).toEqual(["ø", "table: 0x00000001"]);
  });
});

describe("values", () => {
  test("the host builds tables and reads Lua's", () => {
    const point = recordMaker(["x", "y"]);
    const given = [LuaTable.list([4, 5]), LuaTable.from({ a: true }), point([1, undefined]), point([2, 3])];
    const [table] = sandbox().run(
      "local l, f, p, q = ... p.z = 9 return { #l, f.a, x = p.x, y = p.y, z = q.z, [0] = q.y }",
      ...given,
    );
    expect([...table.entries()]).toEqual([
      [1, 2],
      [2, true],
      ["x", 1],
      [0, 3],
    ]);
    expect(table.length).toBe(2);
  });

  test.each([
    "t.a = 2",
    "t[1] = nil",
    "t.b = 1",
    "rawset(t, 1, 0)",
    "table.insert(t, 1)",
    "table.remove(t, 1)",
    "table.sort(t)",
    "setmetatable(t, {})",
  ])("a read-only table refuses %s", (write) => {
    const { run } = sandbox();
    const [table] = run("return { 2, 1, a = 1 }");
    table.makeReadOnly("hands off");
    expect(failureOf(() => run(`local t = ... ${write}`, table)).message).toBe("main.lua:1: hands off");
    expect(run("local t = ... return #t, t.a, table.concat(t), next(t)", table)).toEqual([2, 1, "21", 1, 2]);
  });

  test("userdata has methods and metamethods, is interned, and shows nothing else", () => {
    const kind = new UserdataKind<{ name: string }>("Gob", {
      methods: { name: (self) => kind.unwrap(self)?.name },
      metamethods: { __index: (_self, key) => `no ${key}`, __len: () => 7 },
    });
    const subject = { name: "birch" };
    const { run } = sandbox();
    const source =
      "local a, b = ... return type(a), a:name(), a.name {}, a.subject, #a, ({ [a] = 1 })[b], getmetatable(a)";
    expect(run(source, kind.wrap(subject), kind.wrap(subject))).toEqual([
      "userdata",
      "birch",
      undefined,
      "no subject",
      7,
      1,
      "Gob",
    ]);
    expect(() => run("(...).name = 1", kind.wrap(subject))).toThrow("attempt to index a userdata value");
  });

  test("text crosses as UTF-8, and a cut character does no harm", () => {
    const string = fromText("\ufeffa€😀");
    expect(string).toHaveLength(11);
    expect([toText(string), toText(string.slice(3, 6))]).toEqual(["\ufeffa€😀", "a\ufffd"]);
    const bytes = Uint8Array.from({ length: 9000 }, (_, index) => index);
    expect(toBytes(fromBytes(bytes))).toEqual(bytes);
  });
});
