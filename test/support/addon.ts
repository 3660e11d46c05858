import { expect, onTestFinished } from "vitest";
import { openDataServices } from "../../src/host/data/index.ts";
import { compile, LuaTable } from "../../src/lua/index.ts";
import { MemoryAddons } from "./memory-addons.ts";
import { scratchFolder } from "./scratch.ts";
import { stage } from "./stage.ts";

/** Globals for a test's Lua. A failed `eq` or `raises` is a Lua error with the line that it stands on. */
const PRELUDE = compile(
  `
local function show(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do parts[#parts + 1] = tostring(key) .. " = " .. show(item) end
  return "{" .. table.concat(parts, ", ") .. "}"
end
local function same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, item in pairs(a) do if not same(item, rawget(b, key)) then return false end end
  for key in pairs(b) do if rawget(a, key) == nil then return false end end
  return true
end
function eq(actual, expected)
  if not same(actual, expected) then error("expected " .. show(expected) .. ", got " .. show(actual), 2) end
end
function raises(fn, part)
  local ok, message = pcall(fn)
  if ok then error("expected an error with " .. show(part), 2) end
  if not tostring(message):find(part, 1, true) then error("expected " .. show(part) .. " in " .. show(message), 2) end
end
seen = {}
function note(...)
  if select("#", ...) == 1 and ... ~= nil then seen[#seen + 1] = ... else seen[#seen + 1] = {...} end
end
function taken() local list = seen; seen = {}; return list end
`,
  "prelude",
);

/**
 * A stage with these addons loaded, and all that they declare approved unless `approve` is false. `source` replaces
 * the folder in memory, `data` the stores and the network, and the other options are the stage's.
 */
export async function withAddons(addons, { approve = true, source = new MemoryAddons(addons), ...options } = {}) {
  const contexts = new Map();
  const errors = [];
  const notices = [];
  const onOpen = (context) => {
    contexts.set(context.scope.caller.name, context);
    context.scope.onFailure((error) => errors.push(error.message));
    context.state.run(PRELUDE);
    options.onOpen?.(context);
  };
  const data = options.data ?? openDataServices(scratchFolder(), (_where, error) => errors.push(error.message));
  const set = stage({ ...options, addons: { approve, onOpen }, host: { ...options.host, data, addons: source } });
  const { application } = set;
  const notify = application.notify.bind(application);
  application.notify = (text, isError) => {
    notices.push(text);
    notify(text, isError);
  };
  const { system } = application.addons;
  onTestFinished(async () => {
    await system.close();
    await data.close();
  });
  await system.settled;

  return {
    ...set,
    ...{ source, system, notices, errors },
    /** Runs Lua as that addon, among its globals, and gives a copy of the first result. A Lua error is thrown. */
    luaIn(id, code) {
      const context = contexts.get(id);
      return copyOf(context.state.run(compile(code, "test"))[0], context.language);
    },
    /** Types a line at the console, and gives the answer's text. */
    command: async (line) => (await application.console.run(line))?.text,
    statuses: () => Object.fromEntries([...system.addons].map(([id, { status }]) => [id, status])),
  };
}

function copyOf(value, language) {
  if (!(value instanceof LuaTable)) return language.take(value, "opaque") ?? undefined;
  const entries = [...value.entries()].map(([key, item]) => [copyOf(key, language), copyOf(item, language)]);
  return entries.every(([key], index) => key === index + 1)
    ? entries.map(([, item]) => item)
    : Object.fromEntries(entries);
}

/**
 * One running addon, `sample`. `lua(code)` runs in it, with `eq(actual, expected)`, `raises(fn, part)`, and
 * `note(...)`, whose values `taken()` gives once. The test fails if a callback did, unless it empties `errors`.
 */
export async function withAddon(addon = "", options = {}) {
  const set = await withAddons({ sample: addon }, options);
  expect(set.system.addons.get("sample").reason).toBeUndefined();
  onTestFinished(() => expect(set.errors).toEqual([]));
  return { ...set, lua: (code) => set.luaIn("sample", code) };
}
