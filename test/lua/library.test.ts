import { describe, expect, test } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { LuaEngine } from "../../src/lua/index.ts";
import { testExamples } from "./examples.ts";
import { printed, sandbox } from "./support.ts";

describe("base", () =>
  testExamples([
    [
      "tonumber reads numerals only",
      "print(tonumber ' 1e2 ', tonumber '0x1p-1', tonumber '1e', tonumber '', tonumber 'inf', tonumber('zz', 36), tonumber('8', 8))",
      "100 0.5 nil nil nil 1295 nil",
    ],
    ["select counts from either end", "print(select(-1, 'a', 'b'), select(2, 'a', 'b', 'c'))", "b b c"],
    [
      "assert passes its arguments on",
      "print(assert(1, 2)) print(pcall(assert, false))",
      "1 2 | false assertion failed!",
    ],
    [
      "the raw functions ignore metamethods",
      "local t = setmetatable({}, { __index = error, __newindex = error, __len = error }) print(rawget(t, 1), rawlen(rawset(t, 1, 1)), rawequal(t, t))",
      "nil 1 true",
    ],
    ["ipairs stops at the first nil", "for i in ipairs { 1, false, nil, 4 } do print(i) end", "1 | 2"],
    ["a missing argument differs from nil", "print(type(nil), (pcall(type)))", "nil false"],
  ]));

describe("string", () =>
  testExamples([
    [
      "positions count from either end",
      "local s = 'hello' print(s:sub(2, -2), s:sub(-99, 1), s:sub(4, 2), s:byte(-1), s:len())",
      "ell h  111 5",
    ],
    [
      "case is for ASCII letters only",
      "print(('aé'):upper(), ('AÉ'):lower(), ('abc'):reverse(), string.char(104, 105))",
      "Aé aÉ cba hi",
    ],
    [
      "rep takes a separator, and a negative count gives nothing",
      "print(('a'):rep(3, '-'), #('a'):rep(-1))",
      "a-a-a 0",
    ],
    [
      "find gives positions and captures",
      "print(('a.b'):find('.', 1, true)) print(('k = 12'):find '(%a) = ()%d+')",
      "2 2 | 1 6 k 5",
    ],
    [
      "patterns balance, repeat and find frontiers",
      "print(('f(a(b))c'):match '%b()', ('xaax'):match '(.)%1', ('THE (quick)'):match '%f[%l]%a+', ('<a><b>'):match '<(.-)>')",
      "(a(b)) a quick a",
    ],
    ["gmatch yields every match", "for k, v in ('a=1, b=2'):gmatch '(%w+)=(%w+)' do print(k, v) end", "a 1 | b 2"],
    [
      "gsub takes a template, a table or a function",
      "print(('ab'):gsub('(a)(b)', '%2%1%%')) print(('ab'):gsub('.', { a = 1 })) print(('abc'):gsub('.', string.upper, 2)) print(('ab'):gsub('', '-'))",
      "ba% 1 | 1b 2 | ABc 2 | -a-b- 3",
    ],
    [
      "a replacement function may itself use patterns",
      "print((('a1 b2'):gsub('(%a)(%d)', function(a, d) return d .. a:gsub('.', '%0%0') end)))",
      "1aa 2bb",
    ],
    [
      "a malformed pattern is an error",
      "print(pcall(string.find, 'a', '[a'))",
      "false malformed pattern (missing ']')",
    ],
    [
      "format pads and cuts",
      "print(('[%5s][%-5d][%05.1f][%.2s][%+d][%#x][%c]'):format('a', 1.9, 2.25, 'xyz', 3, 255, 65))",
      "[    a][1    ][002.2][xy][+3][0xff][A]",
    ],
    [
      "format rounds ties to even",
      "print(('%.0f %.0f %.1e %g %g'):format(0.5, 1.5, 125, 1e-5, 1234567))",
      "0 2 1.2e+02 1e-05 1.23457e+06",
    ],
    ["%q can be read back", String.raw`print(('%q'):format('"\\\0' .. '1\r'))`, String.raw`"\"\\\0001\13"`],
  ]));

describe("table, math and os", () =>
  testExamples([
    [
      "insert and remove shift the rest",
      "local t = { 1, 3 } table.insert(t, 2, 2) table.insert(t, 4) print(table.remove(t, 1), table.remove(t), table.concat(t, ','))",
      "1 4 2,3",
    ],
    [
      "pack and unpack keep nils",
      "local t = table.pack(1, nil, nil) print(t.n, table.unpack(t, 1, t.n))",
      "3 1 nil nil",
    ],
    [
      "sort takes an order",
      "local t = { 'b', 'c', 'a' } table.sort(t) print(table.concat(t)) table.sort(t, function(a, b) return a > b end) print(table.concat(t))",
      "abc | cba",
    ],
    [
      "an impossible order is an error",
      "print(pcall(table.sort, { 1, 2, 3, 4, 5 }, function() return true end))",
      "false invalid order function for sorting",
    ],
    [
      "math has the functions of 5.2",
      "print(math.atan2(1, 1) * 4 == math.pi, math.pow(2, 3), math.fmod(-5, 3), math.log(8, 2), math.ldexp(1, 4), math.modf(-1.5))",
      "true 8 -2 3 16 -1 -0.5",
    ],
    [
      "random stays in its interval and follows its seed",
      "local function draw() math.randomseed(7) return math.random(1e6) end local fits = true for _ = 1, 99 do local n = math.random(2, 3) fits = fits and (n == 2 or n == 3) end print(fits, draw() == draw())",
      "true true",
    ],
    [
      "date formats a time",
      "print(os.date('!%Y-%m-%d %X %a', 86400 * 365), os.date('!*t', 86400 * 40).yday)",
      "1971-01-01 00:00:00 Fri 41",
    ],
    [
      "time undoes date and carries overflow",
      "print(os.time(os.date('*t', 1e9)), os.difftime(os.time { year = 2020, month = 1, day = 32 }, os.time { year = 2020, month = 2, day = 1 }))",
      "1000000000 0",
    ],
  ]));

test("the host supplies the time", () => {
  const clock = new FakeClock();
  const { run } = sandbox({}, new LuaEngine({ clock, date: () => 86_400_500 }));
  clock.advance(1500);
  expect(run("return os.clock(), os.time(), os.date('!%d')")).toEqual([1.5, 86_400, "02"]);
});

test("the sandbox holds exactly the documented names", () => {
  const names = (table) =>
    printed(`local t = {} for k in pairs(${table}) do t[#t + 1] = k end table.sort(t) print(table.unpack(t))`);
  expect(names("_G")).toBe(
    "_G _VERSION assert collectgarbage error getmetatable ipairs math next os pairs pcall print rawequal rawget " +
      "rawlen rawset select setmetatable string table tonumber tostring type xpcall",
  );
  expect(names("string")).toBe("byte char dump find format gmatch gsub len lower match rep reverse sub upper");
  expect(names("table")).toBe("concat insert pack remove sort unpack");
  expect(names("os")).toBe("clock date difftime time");
  expect(names("math")).toBe(
    "abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp huge ldexp log max min modf pi pow rad random " +
      "randomseed sin sinh sqrt tan tanh",
  );
});

test("an unsandboxed state can load source", () => {
  const { run } = sandbox({ unsandboxed: true });
  expect(run("x = 1 return load('return x + ...')(2), load('return x', 'n', 't', { x = 5 })()")).toEqual([3, 5]);
  expect(run("return load('x =')")).toEqual([undefined, '[string "x ="]:1: unexpected symbol near <eof>']);
  expect(run("local parts = { 'return ', '4' } return load(function() return table.remove(parts, 1) end)()")).toEqual([
    4,
  ]);
});
