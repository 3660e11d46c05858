import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { libraryCall, PRELUDE, ProgramWriter } from "./program-writer.ts";
import { HAS_REFERENCE, referenceLines, sandbox } from "./support.ts";

const FIRST_SEED = Number(process.env.LUA_SEED ?? 1);
const seeds = (count) => Array.from({ length: count }, (_, index) => FIRST_SEED + index);

function expectSameOutput(parts) {
  const source = PRELUDE + parts.map((part, index) => `print("@${index}") ${part}`).join("\n");
  const { run, lines } = sandbox();
  run(source);
  const outputs = (all) =>
    all
      .join("\n")
      .split(/^@\d+$/m)
      .slice(1);
  const [ours, theirs] = [outputs(lines), outputs(referenceLines(source))];
  for (const [index, part] of parts.entries()) expect(ours[index], part).toBe(theirs[index]);
}

test.runIf(!HAS_REFERENCE)("lua5.2 is installed", ({ skip }) => {
  skip(!process.env.CI, "lua5.2 is not installed, so nothing is compared with it");
  expect(HAS_REFERENCE, "CI must install the Debian package lua5.2").toBe(true);
});

describe.runIf(HAS_REFERENCE)("the real Lua 5.2 prints the same, errors included", () => {
  test.each(seeds(8))("for generated programs, seed %i", (seed) => {
    const writer = new ProgramWriter(seed);
    expectSameOutput(Array.from({ length: 40 }, () => writer.program()));
  });

  test.each(seeds(4))("for generated library calls, seed %i", (seed) => {
    const random = new Random(seed);
    expectSameOutput(Array.from({ length: 1500 }, () => libraryCall(random)));
  });
});
