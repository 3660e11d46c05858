import { describe } from "vitest";
import { testExamples } from "./examples.ts";

describe("values and expressions", () =>
  testExamples([
    [
      "whole numbers print without a point",
      "print(10 / 2, 2 ^ 53, 1e14, 1 / 3, -1 / 0)",
      "5 9.007199254741e+15 1e+14 0.33333333333333 -inf",
    ],
    ["numerals may be hexadecimal fractions", "print(0xff, 0x.8p1, 0xA.8, .5e1, 3.)", "255 1 10.5 5 3"],
    ["the remainder takes the sign of the divisor", "print(-5 % 3, 5 % -3, 5.5 % 2)", "1 -1 1.5"],
    ["powers and concatenation bind to the right", "print(2 ^ 3 ^ 2, -2 ^ 2, 1 .. 2 + 3)", "512 -4 15"],
    ["only nil and false are false", "print(0 and 1, '' and 2, nil or false, not nil)", "1 2 false true"],
    ["numeric strings take part in arithmetic but equal no number", "print('0x10' + ' 1 ', '1' == 1)", "17 false"],
    ["strings are bytes", String.raw`print(#'é', '\x41\66\z   C', #'a\0b', 'a\0b' < 'a\0c')`, "2 ABC 3 true"],
    ["a long string drops its first line end", "print([==[\na]]b]==]) --[[ print(1) ]]", "a]]b"],
    [
      "a call spreads only at the end of a list",
      "local function f() return 1, 2 end print(f(), f()) print((f()), #{ f(), f() })",
      "1 1 2 | 1 3",
    ],
    [
      "varargs keep their nils",
      "local function f(...) return select('#', ...), ... end print(f(nil, nil))",
      "2 nil nil",
    ],
    [
      "no result differs from nil",
      "print(select('#', (function() end)()), select('#', (function() return nil end)()))",
      "0 1",
    ],
    [
      "an assignment computes everything before it stores",
      "local t, i = {}, 1 i, t[i] = 2, 'a' local a, b = 1, 2 a, b = b, a print(t[1], a, b)",
      "a 2 1",
    ],
    ["globals are fields of _ENV", "local print = print local _ENV = { x = 1 } y = x + 1 print(_ENV.y)", "2"],
  ]));

describe("control", () =>
  testExamples([
    [
      "each round of a loop has its own variables",
      "local f = {} for i = 1, 2 do f[i] = function() i = i + 10 return i end end print(f[1](), f[1](), f[2]())",
      "11 21 12",
    ],
    ["changing the loop variable does not change the loop", "for i = 3, 1, -2 do print(i) i = 9 end", "3 | 1"],
    ["until sees the body's locals", "local n = 0 repeat n = n + 1 local done = n > 2 until done print(n)", "3"],
    [
      "goto continues a loop",
      "for i = 1, 3 do if i == 2 then goto continue end local x = i print(x) ::continue:: end",
      "1 | 3",
    ],
    [
      "goto may enter a cycle in the middle",
      "local n = 0 goto b ::a:: print('a') ::b:: n = n + 1 print('b') if n < 2 then goto a end",
      "b | a | b",
    ],
    [
      "a jump back makes fresh locals",
      "local f = {} ::top:: local n = #f f[n + 1] = function() return n end if n < 1 then goto top end print(f[1](), f[2]())",
      "0 1",
    ],
    [
      "tail calls take no stack",
      "local odd local function even(n) if n == 0 then return true, 1 end return odd(n - 1) end function odd(n) return even(n - 1) end print(even(1e6))",
      "true 1",
    ],
    [
      "nor do tail calls through __call",
      "local t = setmetatable({}, { __call = function(t, n) if n == 0 then return 'end' end return t(n - 1) end }) print(t(2e5))",
      "end",
    ],
    [
      "recursion goes two thousand deep",
      "local function sum(n) return n > 0 and n + sum(n - 1) or 0 end print(sum(2000))",
      "2001000",
    ],
    [
      "any function can drive a for loop",
      "for i, square in function(limit, i) if i < limit then return i + 1, i * i end end, 2, 0 do print(i, square) end",
      "1 0 | 2 1",
    ],
  ]));

describe("tables", () =>
  testExamples([
    [
      "numbers, strings and booleans are different keys",
      "local t = { 'a', ['1'] = 'b', [true] = 'c', [1.5] = 'd', [0] = 'e' } print(t[1], t['1'], t[true], t[1.5], t[-0])",
      "a b c d e",
    ],
    [
      "a sequence may be filled backwards",
      "local t = {} for i = 100, 1, -1 do t[i] = i end print(#t) t[100] = nil print(#t)",
      "100 | 99",
    ],
    [
      "entries may be cleared during a traversal",
      "local t, n = { 1, 2, 3, a = 1, [{}] = 1, [9] = 1 }, 0 local k = next(t) while k do t[k] = nil n = n + 1 k = next(t, k) end print(n, next(t))",
      "6 nil",
    ],
    [
      "a queue keeps its items however far it moves",
      "local q, sum = {}, 0 for i = 1, 5000 do q[i] = i if i > 3 then sum = sum + q[i - 3] q[i - 3] = nil end end print(sum, q[5000], q[4997])",
      "12487503 5000 nil",
    ],
    [
      "a dictionary survives many removals",
      "local t, n = {}, 0 for i = 1, 999 do t['k' .. i] = i t['k' .. i - 5] = nil end for _, v in pairs(t) do n = n + v end print(n, t.k999, t.k1)",
      "4985 999 nil",
    ],
    [
      "one expression reads tables of many shapes",
      "for _, t in ipairs { { x = 1 }, { y = 0, x = 2 }, {}, setmetatable({}, { __index = { x = 3 } }) } do print(t.x) end",
      "1 | 2 | nil | 3",
    ],
    [
      "a method that is replaced is not remembered",
      "local class = { f = function() return 1 end } local o = setmetatable({}, { __index = class }) for i = 2, 5 do print(o:f()); (i < 4 and class or o).f = function() return i end end",
      "1 | 2 | 3 | 4",
    ],
    [
      "a large constructor keeps every value",
      `local n = 1 local t = { ${"n + 1, ".repeat(300)} x = n, ('ab'):byte(1, 2) } print(#t, t[300], t[302], t.x)`,
      "302 2 98 1",
    ],
  ]));

describe("metamethods", () =>
  testExamples([
    [
      "every operator has one",
      "local m = {} for e in ('add sub mul div mod pow unm concat len call'):gmatch '%a+' do m['__' .. e] = function() return e end end local o = setmetatable({}, m) print(o + 1, 1 - o, o * o, o / 1, o % 1, o ^ 1, -o, 1 .. o, #o, o())",
      "add sub mul div mod pow unm concat len call",
    ],
    [
      "__eq needs the same handler on both sides",
      "local function new(f) return setmetatable({}, { __eq = f }) end local function yes() return 1 end print(new(yes) == new(yes), new(yes) == new(print), new(yes) == 1)",
      "true false false",
    ],
    [
      "<= falls back on __lt",
      "local o = setmetatable({}, { __lt = function(a) return a == 1 end }) print(1 < o, o <= 1, 1 <= o)",
      "true false true",
    ],
    [
      "__newindex sees only absent keys",
      "local t = setmetatable({ a = 1 }, { __newindex = function(_, k) print(k) end }) for _ = 1, 2 do t.a = nil end",
      "a",
    ],
    [
      "__index and __newindex may be tables",
      "local base = { x = 1 } local t = setmetatable({}, { __index = base, __newindex = base }) t.y = 2 print(t.x, base.y, rawget(t, 'y'))",
      "1 2 nil",
    ],
    [
      "__pairs, __ipairs and __tostring are obeyed",
      "local function once() return next, { 'x' } end local o = setmetatable({}, { __pairs = once, __ipairs = once, __tostring = function() return 'o' end }) for _, v in pairs(o) do print(v, o) end for _, v in ipairs(o) do print(v) end",
      "x o | x",
    ],
    [
      "__metatable hides and locks",
      "local o = setmetatable({}, { __metatable = 'mine' }) print(getmetatable(o), pcall(setmetatable, o, {}))",
      "mine false cannot change a protected metatable",
    ],
  ]));

describe("errors", () => {
  const failing = (title, source, message): [string, string, string] => [
    title,
    `local up print((select(2, pcall(function() ${source} end))))`,
    message,
  ];
  testExamples([
    failing("they name a global", "\nmissing()", "main.lua:2: attempt to call global 'missing' (a nil value)"),
    failing(
      "they name a local",
      "local n = {} return 1 + n",
      "main.lua:1: attempt to perform arithmetic on local 'n' (a table value)",
    ),
    failing("they name an upvalue", "return up.x", "main.lua:1: attempt to index upvalue 'up' (a nil value)"),
    failing(
      "they name a field",
      "return 'a' .. math.tau",
      "main.lua:1: attempt to concatenate field 'tau' (a nil value)",
    ),
    failing("they name a method", "('s'):nope()", "main.lua:1: attempt to call method 'nope' (a nil value)"),
    failing("a comparison names both types", "return 1 > 'a'", "main.lua:1: attempt to compare string with number"),
    failing("nil is no key", "local t = {} t[nil] = 1", "main.lua:1: table index is nil"),
    failing(
      "a method's arguments are counted without self",
      "('s'):rep({})",
      "main.lua:1: bad argument #1 to 'rep' (number expected, got table)",
    ),
    failing("a loop's bounds are numbers", "for i = 1, {} do end", "main.lua:1: 'for' limit must be a number"),
    failing("level 2 blames the caller", "local function f() error('no', 2) end\n\nf()", "main.lua:3: no"),
    failing(
      "a tail call is no level",
      "local function f() error('no', 2) end\nlocal function g() return f() end\ng()",
      "main.lua:3: no",
    ),
    failing("level 0 adds no position", "error('no', 0)", "no"),
    failing(
      "a cycle of __index is an error",
      "local t = {} setmetatable(t, { __index = t }) return t.x",
      "main.lua:1: loop in gettable",
    ),
    ["any value can be raised", "local t = {} print(select(2, pcall(error, t)) == t, pcall(error))", "true false nil"],
    [
      "xpcall passes arguments and hands the error over",
      "print(xpcall(function(a) error(a, 0) end, function(e) return e .. '!' end, 'x'))",
      "false x!",
    ],
  ]);
});
