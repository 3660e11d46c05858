import { afterEach, expect, test, vi } from "vitest";
import { Random } from "../../src/base/random.ts";
import { compile, LuaFailure, LuaSyntaxError } from "../../src/lua/index.ts";
import { PRELUDE, ProgramWriter } from "./program-writer.ts";
import { printed, sandbox } from "./support.ts";

const JAVASCRIPT_NAMES = "__proto__ constructor prototype toString valueOf call layout slots methods subject".split(
  " ",
);

afterEach(() => vi.unstubAllGlobals());

test("none of an addon's text is in the generated code", () => {
  const generated: string[] = [];
  const construct = (target, args) => {
    generated.push(args.join());
    return Reflect.construct(target, args);
  };
  vi.stubGlobal("Function", new Proxy(Function, { construct }));
  const source = `
    local zqLocal = { zqField = "zq\\"); //", ["zq\\n"] = [[zq\`]] } -- zq
    function zqLocal:zqMethod(zqParameter, ...) for zqKey in pairs(self) do goto zqLabel ::zqLabel:: end end
    zqGlobal = zqLocal:zqMethod() or zqLocal.zqField`;
  compile(source, "zq.lua");
  expect(generated).toHaveLength(1);
  expect(generated[0]).not.toContain("zq");
});

test.each(JAVASCRIPT_NAMES)("%s is a name like any other", (name) => {
  const source = `
    for _ = 1, 3 do
      local t = {}
      assert(${name} == nil and t.${name} == nil and t["${name}" .. ""] == nil and ("s").${name} == nil)
      assert(not pcall(function() return print.${name} end) and not pcall(function() return (1):${name}() end))
      t.${name} = { x = 1 }
      assert(t.x == nil and next(t) == "${name}" and ({ ${name} = 2 }).${name} == 2)
    end
    print(os.date("!${name}"), (pcall(collectgarbage, "${name}")))`;
  expect(printed(source)).toBe(`${name} false`);
});

test("one state cannot change what another sees", () => {
  const first = sandbox();
  const second = sandbox({}, first.engine);
  const [metatable, own] = first.run("string.upper, math.pi, pairs = nil return getmetatable(''), ('a'):upper()");
  expect([metatable, own]).toEqual(["locked", "A"]);
  expect(second.run("return string.upper 'a', math.pi, type(pairs)")).toEqual(["A", Math.PI, "function"]);
});

const TOKENS = `end do then ( ) { } [ ] [[ ]] " ' \\ , ; = == .. ... : :: . - -- # not goto break return local function
  until nil 0x 1e 9 a t object _ENV \0 é \n`.split(/ +/);

test.each([1, 2, 3, 4])("damaged programs are refused or run, and nothing else happens, seed %i", (seed) => {
  const [random, writer] = [new Random(seed), new ProgramWriter(seed)];
  let ran = 0;
  for (let round = 0; round < 100; round++) {
    const words = writer.program().split(" ");
    const intruder = random.pick(random.below(2) ? TOKENS : words);
    words.splice(random.below(words.length), random.below(2), intruder);
    try {
      const { run, lines } = sandbox();
      run(PRELUDE + words.join(" "));
      expect(lines.join()).not.toMatch(/undefined|is not (defined|a function|iterable)|before initialization|\[object/);
      ran++;
    } catch (error) {
      if (!(error instanceof LuaSyntaxError || error instanceof LuaFailure) || error.cause) throw error;
    }
  }
  expect(ran).toBeGreaterThan(5);
});
