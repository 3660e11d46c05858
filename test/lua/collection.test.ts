import { expect, test } from "vitest";
import { UserdataKind } from "../../src/lua/index.ts";
import { collectGarbage, sandbox } from "./support.ts";

const NAMES =
  "local names = {} for k, v in pairs(t) do names[#names + 1] = type(k) == 'string' and k or v.name end table.sort(names) return table.concat(names, ' ')";

async function survivors(setUp) {
  const { run } = sandbox();
  run(`kept = { name = 'kept' } ${setUp}`);
  await collectGarbage();
  return run(NAMES)[0];
}

test("weak keys go, even when their values refer back to them", async () => {
  const setUp =
    "t = setmetatable({}, { __mode = 'k' }) local key = {} t[key] = { key, name = 'gone' } t[kept] = kept t.strong = {}";
  expect(await survivors(setUp)).toBe("kept strong");
});

test("weak values go, but strings and numbers stay", async () => {
  const setUp =
    "t = setmetatable({ { name = 'gone' }, kept, early = {}, text = 'a' .. 1 }, { __mode = 'v' }) t.late = function() end t.n = 1";
  expect(await survivors(setUp)).toBe("kept n text");
});

test("a mode that is set after the metatable takes effect", async () => {
  expect(await survivors("t = {} setmetatable(t, t) t.__mode = 'kv' t[{}] = kept t.gone = {}")).toBe("__mode");
});

test("a table that loses its mode holds on again", async () => {
  expect(await survivors("t = setmetatable({}, { __mode = 'v' }) local a = {} t.a = a setmetatable(t, nil)")).toBe("a");
});

test.each([
  [
    "a weak key whose value refers to it",
    "cache = setmetatable({}, { __mode = 'k' }) local w = ... cache[w] = function() return w end",
  ],
  ["a key that was removed", "set = { [...] = true } set[...] = nil"],
  ["a value that was printed", "print(...)"],
])("Lua does not keep a host object alive as %s", async (_title, source) => {
  const { run, state } = sandbox();
  const kind = new UserdataKind("Widget", {});
  const subject = new WeakRef({});
  run(source, kind.wrap(subject.deref()));
  await collectGarbage();
  expect(subject.deref()).toBeUndefined();
  expect(state.globals.get("_VERSION")).toBe("Lua 5.2");
});

test("a dropped state is collected while its engine goes on", async () => {
  const { engine, run } = sandbox();
  const source =
    "local o = setmetatable({}, { __index = _G }) o.x = ('a'):gsub('a', o.tostring) pcall(error, o) return _G";
  const globals = new WeakRef(sandbox({}, engine).run(source)[0]);
  await collectGarbage();
  expect(globals.deref()).toBeUndefined();
  expect(run("return 1")).toEqual([1]);
});
