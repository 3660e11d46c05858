import { expect, test } from "vitest";
import { HAS_REFERENCE, printed, referenceLines } from "./support.ts";

/** Each example is a title, a program and what it prints. Where the real Lua is installed, it must print that too. */
export function testExamples(examples: [title: string, source: string, output: string][]) {
  test.each(examples)("%s", (_title, source, output) => {
    expect(printed(source)).toBe(output);
    if (HAS_REFERENCE) expect(referenceLines(source).join(" | ").replaceAll("\t", " ")).toBe(output);
  });
}
