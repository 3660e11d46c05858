import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { Toolkit, Tree, Widget } from "../../../../src/ui/index.ts";
import { readFixtureJson } from "../../fixtures.ts";
import { RULES, SKIP } from "./rules.ts";

/** A fresh tree with the file's root, scale and thumb. Any contained failure fails the test. */
function treeFor({ root = [400, 300], scale, thumb }, faults) {
  const metrics = { serverScale: scale, ...(thumb && { thumb: size(thumb) }) };
  return new Tree({ toolkit: new Toolkit({ metrics }), size: size(root), report: (...fault) => faults.push(fault) });
}

export const point = ([x, y]) => ({ x, y });
export const size = ([w, h]) => ({ w, h });
export const pair = ({ x, y }) => [x, y];

/** Performs one of the pointer operations that all files share. */
export function pointerOperation({ pointer }, [name, x, y, amount]) {
  if (name === "mousemove") return pointer.move({ x, y, mods: 0 }) ?? {};
  if (name === "wheel") return { r: pointer.wheel({ x, y, mods: 0, notches: amount }) !== undefined };
  if (name === "down" || name === "up") return { r: pointer[name]({ x, y, mods: 0, button: amount }) !== undefined };
  throw new Error(`Unknown operation ${name}`);
}

export function boxIn(parent, [x, y, w, h], widget = new Widget(parent.tree)) {
  widget.resize({ w, h });
  return parent.add(widget, { x, y });
}

export function printCounts(name, { recorded, adjusted, skipped }, skippedCases = 0) {
  console.log(
    `${name}: ${recorded} steps compared as recorded, ${adjusted} adjusted, ${skipped} skipped; ` +
      `${skippedCases} cases left out as quirks or forkDiffers`,
  );
}

/**
 * Replays a trace file. `start` sets a case up and gives `perform(op)`, which answers with what it observed, and
 * optionally `restore(recorded)`, which puts the widgets back in step with the recording. Hooks push to `log`.
 */
export function replayTrace(name, start) {
  const file = readFixtureJson("traces", `${name}.json`);
  const cases = file.cases.filter(({ quirks, forkDiffers }) => !quirks && !forkDiffers);
  const counts = { recorded: 0, adjusted: 0, skipped: 0 };
  const mismatches = [];
  for (const scenario of cases) {
    const [log, faults] = [[], []];
    const tree = treeFor(file, faults);
    const { perform, restore } = start({ tree, scenario, log, faults });
    const rules = Object.values(RULES[file.trace.replace(/-scaled$/, "")]).map((rule) => rule(scenario, file));
    for (const [index, { op, ...results }] of scenario.steps.entries()) {
      const recorded = { log: [], ...results };
      let expected = recorded;
      let skipped = false;
      for (const rule of rules) {
        const ruled = rule(expected, op, recorded);
        if (ruled === SKIP) skipped = true;
        else expected = ruled ?? expected;
      }
      log.length = 0;
      const observed = { ...perform(op, expected), log: [...log] };
      // Through JSON, where a result that is `undefined` is one that is absent.
      const agrees = isDeepStrictEqual(JSON.parse(JSON.stringify(observed)), expected);
      if (faults.length > 0 || !(skipped || agrees)) {
        mismatches.push(`${scenario.name}, step ${index}: ${JSON.stringify({ op, expected, observed })} ${faults}`);
        break;
      }
      counts[skipped ? "skipped" : isDeepStrictEqual(expected, recorded) ? "recorded" : "adjusted"]++;
      restore?.(recorded);
    }
    tree.dispose();
  }
  printCounts(`${name}.json`, counts, file.cases.length - cases.length);
  expect(mismatches).toEqual([]);
  return counts;
}
