import { describe, expect, test } from "vitest";
import { encodeList, Reader, readList, Writer } from "../../../src/protocol/values/index.ts";
import { readFixtureJson } from "../fixtures.ts";
import { floatNotation, fromHex, fromNotation, sorted, toHex, toNotation } from "./notation.ts";

const over = (hex) => new Reader(fromHex(hex));

describe("typed lists", () => {
  const { decode, encode } = readFixtureJson("vectors", "values.json");

  test.each(decode)("decodes: $name", ({ hex, values, consumed, error }) => {
    const reader = over(hex);
    if (error) {
      expect(() => readList(reader)).toThrow(expect.objectContaining({ kind: error }));
    } else {
      expect(readList(reader).map(toNotation)).toEqual(values.map(sorted));
      expect(reader.offset).toBe(consumed);
    }
  });

  test.each(encode)("encodes case %#", ({ values, hex }) => {
    expect(toHex(encodeList(values.map(fromNotation)))).toBe(hex);
  });
});

describe("small numbers", () => {
  const { f8, f16, encode, cpfloat, norm } = readFixtureJson("vectors", "floats.json");

  test("every f8 and the listed f16s decode", () => {
    expect(f8.map((_, bits) => floatNotation(new Reader(Uint8Array.of(bits)).float8()))).toEqual(f8);
    const half = (bits) => floatNotation(new Reader(new Writer().int16(bits).finish()).float16());
    expect(f16.map(([bits]) => [bits, half(bits)])).toEqual(f16);
  });

  test.each(encode)("$v narrows", ({ v, ...expected }) => {
    const reader = new Reader(new Writer().float8(Number(v)).float16(Number(v)).finish());
    expect({ f8: reader.uint8(), f16: reader.uint16() }).toEqual(expected);
  });

  test.each(cpfloat)("five-byte float $hex", ({ hex, v, error }) => {
    if (error) expect(() => over(hex).cpfloat()).toThrow(/five-byte/);
    else expect(floatNotation(over(hex).cpfloat())).toBe(v);
  });

  test.each(norm)("$type $hex", ({ type, hex, v }) => {
    expect(floatNotation(over(hex)[type.slice(0, 5)](Number(type.slice(5))))).toBe(v);
  });
});
