import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseResource } from "../../../src/resources/resource.ts";
import { fixturePath, readFixtureJson } from "../fixtures.ts";
import { OBSERVERS } from "./observe.ts";

const { files } = readFixtureJson("corpus", "manifest.json");

/** The official client works in 32-bit reals, and errors add up along a chain of bones. */
const TOLERANCE = 1e-4;
/** Records whose keys come from the file: there a key too many is a difference too. */
const WHOLE_RECORDS = /\.(info|props|bones|tracks|entries|entryArgs|byTileTag)$/;

const named = (name) => parseResource(name, readFileSync(fixturePath("corpus", "res", `${name}.res`)));

/** Every place where `actual` lacks a value of `expected`, or has another. */
function differences(actual, expected, path) {
  if (typeof expected === "number") {
    const exact = Number.isInteger(expected) && Number.isInteger(actual);
    const slack = exact ? 0 : TOLERANCE * Math.max(1, Math.abs(expected));
    if (typeof actual === "number" && Math.abs(actual - expected) <= slack) return [];
  } else if (expected !== null && typeof expected === "object" && actual !== null && typeof actual === "object") {
    const whole = Array.isArray(expected) || WHOLE_RECORDS.test(path);
    const keys = Object.keys(whole ? { ...actual, ...expected } : expected);
    return keys.flatMap((key) => differences(actual[key], expected[key], `${path}.${key}`));
  } else if (actual === expected) return [];
  return [`${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`];
}

test("the corpus has files", () => {
  expect(files.length).toBeGreaterThan(0);
});

test.each(files.map((file) => [file.file, file]))("%s decodes as in the official client", (_, file) => {
  const bytes = readFileSync(fixturePath("corpus", file.file));
  expect(createHash("sha256").update(bytes).digest("hex")).toBe(file.sha256);
  const resource = parseResource(file.name, bytes);
  expect(resource.version).toBe(file.version);
  expect(resource.failures).toEqual([]);
  expect(resource.entries.map(({ type, data }) => [type, data.length])).toEqual(
    file.layers.map(({ type, bytes }) => [type, bytes]),
  );
  const found = file.layers.flatMap(({ type, bytes: _, skipped, ...expected }, index) => {
    if (skipped) return [];
    const { layer } = resource.entries[index];
    const observed = OBSERVERS[type]?.(layer, { resource, expected, named }) ?? layer;
    return differences(observed, expected, `${index} ${type}`);
  });
  expect(found).toEqual([]);
});
