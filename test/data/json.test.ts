import fc from "fast-check";
import { expect, test } from "vitest";
import { withAddon } from "../support/addon.ts";

const JSON_ADDON = "json = hafen.json()";

test("parse gives tables, with null as nil and the last of two names", async () => {
  const { lua } = await withAddon(JSON_ADDON);
  lua(String.raw`
    eq(json:parse('{"name":"ore","n":5,"big":2147483648,"f":-1.5e2,"ok":false,"tags":["a",{}]}'),
      {name = "ore", n = 5, big = 2^31, f = -150, ok = false, tags = {"a", {}}})
    eq(json:parse('[1,null,3]'), {[1] = 1, [3] = 3})
    eq(json:parse('{"a":1,"a":2,"b":null,"1":true}'), {a = 2, ["1"] = true})
    eq(json:parse('null'), nil)
    eq(json:parse('"\\u00e5\\ud83c\\udf32\\u0000"'), "å🌲\0")
    eq(json:parse('\239\187\191 {\r\n"a": 1\r\n}\r\n'), {a = 1})
    eq(json:parse('{"__proto__":{"x":1},"constructor":2}'), {__proto__ = {x = 1}, constructor = 2})
    raises(function() json:parse(5) end, "should be a string")`);
  expect({}.x).toBeUndefined();
});

test.each([
  ["", "a value but found the end on line 1, at offset 0"],
  ["01", 'the end but found "1" on line 1, at offset 1'],
  ["+5", "a value"],
  [".5", "a value"],
  ["5.", "the end"],
  ["[1,\n2,]", 'a value but found "]" on line 2, at offset 6'],
  ["[1 2]", '"," or "]"'],
  ['{"a":1,}', "a name in double quotes"],
  ["{'a':1}", "a name in double quotes"],
  ['{"a" 1}', '":"'],
  ['{"a":[{}]', '"," or "}" but found the end'],
  ['"\\uZZZZ"', "the rest of the string"],
  ['"two\nlines"', "the rest of the string"],
  ["// note\n1", "a value"],
])("parse refuses %j and says where", async (text, expected) => {
  const { client } = await withAddon();
  expect(() => client.json().parse(text)).toThrow(`JSON: expected ${expected}`);
});

test("encode writes compactly, with lists told from records by their keys", async () => {
  const { lua } = await withAddon(JSON_ADDON);
  const encoded = lua(String.raw`
    local shared, backwards = {1}, {}
    backwards[3], backwards[2], backwards[1] = "c", "b", "a"
    local all = {{name = "ore", qty = 10 / 2, tags = {"raw"}}, {}, backwards, {[1] = 1, [3] = 3}, {1, x = 2}, 2^53,
      0.25, false, 'å "q"\n\0', {shared, shared}}
    for index, value in ipairs(all) do all[index] = json:encode(value) end
    return all`);
  expect(encoded).toEqual([
    '{"name":"ore","qty":5,"tags":["raw"]}',
    "[]",
    '["a","b","c"]',
    '{"1":1,"3":3}',
    '{"1":1,"x":2}',
    "9007199254740992",
    "0.25",
    "false",
    '"å \\"q\\"\\n\\u0000"',
    "[[1],[1]]",
  ]);
});

test("bytes that are not text survive a round trip", async () => {
  const { lua } = await withAddon(JSON_ADDON);
  expect(lua(String.raw`local raw = "\255\195 \128"; return json:parse(json:encode({raw}))[1] == raw`)).toBe(true);
});

test("encode raises on what JSON cannot hold, with its path", async () => {
  const { lua } = await withAddon(JSON_ADDON);
  const refusal = (value) =>
    lua(`local ring = {}; ring.next = {ring}; return select(2, pcall(json.encode, json, ${value}))`);
  expect(refusal("{a = {1, print}}")).toContain("the value.a[2] is a function");
  expect(refusal("{h = json}")).toContain("the value.h is Json");
  expect(refusal("ring")).toContain("the value.next[1] is a cycle");
  expect(refusal("{0 / 0}")).toContain("NaN");
  expect(refusal("{[{}] = 1}")).toContain("a key that has no name");
  expect(refusal('{[1] = "a", ["1"] = "b"}')).toContain("spells the same name");
  expect(refusal("nil")).toContain("got nil");
});

test("depth and length are capped both ways", async () => {
  const { lua } = await withAddon(JSON_ADDON);
  lua(`
    local deepest = json:parse(("["):rep(256) .. ("]"):rep(256))
    eq(#json:encode(deepest), 512)
    raises(function() json:encode({deepest}) end, "value" .. ("[1]"):rep(16) .. "... is deeper than 256")
    raises(function() json:parse(("["):rep(200000) .. ("]"):rep(200000)) end, "deeper than 256")
    raises(function() json:parse(("["):rep(200000)) end, "at offset 200000")
    raises(function() json:parse("1e999") end, "too large")
    raises(function() json:parse((" "):rep(9e6) .. "1") end, "longer than")
    local doubled = {("x"):rep(1000)}
    for _ = 1, 60 do doubled = {doubled, doubled} end
    raises(function() json:encode(doubled) end, "longer than")`);
  expect(() => lua(`local long = (" "):rep(4e6) .. "1"; while true do pcall(json.parse, json, long) end`)).toThrow(
    /budget/,
  );
});

test("any document comes back the same, and any damage to one is refused or read as JavaScript reads it", async () => {
  const json = (await withAddon()).client.json();
  const documents = fc.json().filter((text) => !text.includes("null"));
  const holds = fc.property(documents, fc.nat(), fc.constantFrom(...'",:[]{}\\0e- '), (text, place, stray) => {
    expect(json.encode(json.parse(text))).toBe(JSON.stringify(JSON.parse(text)));
    const damaged = text.slice(0, place % text.length) + stray + text.slice(place % text.length);
    try {
      JSON.parse(damaged);
    } catch {
      expect(() => json.parse(damaged)).toThrow(/at offset \d+/);
    }
  });
  fc.assert(holds, { seed: 3, numRuns: 400 });
});
