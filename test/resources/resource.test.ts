import fc from "fast-check";
import { expect, test } from "vitest";
import { ArgumentError, WireError } from "../../src/protocol/values/index.ts";
import { parseResource, ResourceError } from "../../src/resources/resource.ts";
import { cpf, f16, f32, file, i16, list, pack, png, ref, sized, text, val } from "./bytes.ts";

const triangle = ["vbuf2", 0, i16(3), "pos", f32(0, 0, 0, 1, 0, 0, 0, 1, 0)];

test("layers are found by type and by id, in file order", () => {
  const resource = parseResource("a", file(9, ["anim", i16(4, 10, 0)], ["future", 1], ["anim", i16(2, 20, 0)]));
  expect(resource.version).toBe(9);
  expect(resource.entries.map(({ type }) => type)).toEqual(["anim", "future", "anim"]);
  expect(resource.all("anim").map(({ id }) => id)).toEqual([4, 2]);
  expect(resource.find("anim", 2).frameMilliseconds).toBe(20);
  expect(resource.first("image")).toBeUndefined();
  expect(() => resource.require("anim", 3)).toThrow("a has no anim layer with the id 3");
  expect(resource.failures).toEqual([]);
});

test("a bad layer costs only itself", () => {
  const stray = ["mesh", 0, i16(1, -1, 0, 1, 3)];
  const resource = parseResource("a", file(1, ["font", 2], stray, triangle, ["tooltip", text("Oak")]));
  expect(resource.layers.map(({ type }) => type)).toEqual(["vbuf2", "tooltip"]);
  expect(resource.failures.map(({ index, type, error }) => `${index} ${type}: ${error.message}`)).toEqual([
    "0 font: unknown version 2",
    "1 mesh: an index lies beyond the 3 vertices of its buffer",
  ]);
});

test("what is not a whole resource file is refused, with the name and the cause", () => {
  expect(() => parseResource("a", new Uint8Array())).toThrow(/^a is not a valid resource file.*signature/);
  expect(() => parseResource("a", file(1, triangle).subarray(0, 40))).toThrow(/bytes wanted at offset 28/);
  expect(() => parseResource("a", file(1, ...Array(20_000).fill([""])))).toThrow(/more than 16384 layers/);
});

const SAMPLES = [
  [...triangle, "bones2", 1, "un1", 4, "arm", i16(3, 0), 9, 9, 9, i16(0, 0), ""],
  ["vbuf2", 1, i16(0, 1), "nrm2", sized(1, "uvec1", 3, 4)],
  ["mesh", 46, i16(2, 0, 1, 1), "cz", "1", "", i16(0), 0, 0, 1, 0x3f],
  ["image", 129, i16(0), "z", val(1), "", png(1, 1)],
  ["tex", i16(0, 0, 0, 1, 1), 0, sized(png(1, 1)), 1, 0],
  ["mat2", i16(0), "tex", list(0, "a")],
  ["skel", "a", cpf(0, 0, 1, 0, 0, 1, 1), "", "\x01", "b", "a", f32(0, 0, 1), i16(0, 0, 0)],
  ["skan", i16(0), 3, 1, f32(1, 2), "a", i16(1, 0), f16(0, 0, 1), i16(0, 0, 0), "{ctl}", i16(1, 0), 1, "hit"],
  ["boneoff", "hand", 2, "a", 16, f32(1, 2, 3), 4],
  ["manim", 1, i16(0), 0, f32(1), 3, f32(0), i16(1, 0, 1), f16(1, 2, 3), 0],
  ["rlink", 4, i16(0), 3, "", ref("a", 1), list(1)],
  ["slink", 1, i16(0), text("r"), ref("a", 1), i16(-1, 0)],
  ["tileset2", 0, "trn", list(["base", 0]), 1, i16(1, 5), ref("a", 1), 1, 2, 1, "hard"],
  ["overlay", 1, list(["tags", "a"], ["mat", 1])],
  ["codeentry", 1, "spr", "A", "", "", 4, list(["use", "a", 1])],
  ["neg", new Uint8Array(16), 1, 0, i16(1, 2, 3)],
  ["clamb", 2, ref("a", 1), 0, 1, i16(1), f32(1), 1, "a", f32(1)],
];

const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 127, 128, 129, 255)), { maxLength: 4 });
const damage = (bytes, changes) => changes.reduce((result, [at, byte]) => result.with(at % bytes.length, byte), bytes);

test("a damaged layer is read or refused with a reason, and never harms its neighbour", () => {
  expect(parseResource("a", file(1, ...SAMPLES)).failures).toEqual([]);
  const property = fc.property(fc.constantFrom(...SAMPLES), edits, fc.nat(200), ([type, ...fields], changes, cut) => {
    const bytes = damage(pack(fields), changes).subarray(0, cut);
    const resource = parseResource("a", file(1, [type, bytes], ["tooltip", text("Oak")]));
    expect(resource.first("tooltip").text).toBe("Oak");
    for (const { error } of resource.failures) expect([WireError, ArgumentError]).toContain(error.constructor);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test("a damaged file is read or refused as a whole", () => {
  const whole = file(1, ...SAMPLES);
  const property = fc.property(edits, (changes) => {
    try {
      expect(parseResource("a", damage(whole, changes)).name).toBe("a");
    } catch (error) {
      expect(error).toBeInstanceOf(ResourceError);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
