import { expect, test } from "vitest";
import { MarkupError, parseMarkup, quoteMarkup, TextEntry } from "../../../../src/ui/index.ts";
import { readFixtureJson } from "../../fixtures.ts";
import { printCounts, replayTrace } from "./replay.ts";

test("a text entry edits as the official PC and Emacs editors do", () => {
  const counts = replayTrace("readline", ({ tree, scenario, log }) => {
    const { toolkit } = tree;
    toolkit.editMode = scenario.mode;
    const entry = tree.root.add(new TextEntry(tree, { width: 100, text: scenario.init }));
    entry.onChange(() => log.push("changed"));
    entry.onSubmit(() => log.push("done"));
    const write = toolkit.clipboard.write.bind(toolkit.clipboard);
    let clip: string | undefined;
    toolkit.clipboard.write = (text) => {
      clip = text;
      write(text);
    };
    return {
      perform([name, ...args]) {
        clip = undefined;
        const r = name === "key" ? tree.keyboard.focusedDown({ key: args[0], mods: args[1] }) : undefined;
        if (name === "setline") entry.drive(args[0]);
        if (name === "select") entry.select(...args);
        if (name === "clip") write(args[0]);
        return { r, clip, s: [entry.value, entry.caret, entry.mark ?? -1] };
      },
    };
  });
  expect(counts.recorded).toBeGreaterThan(0);
});

/** Runs in the recording's notation, where sizes have been scaled and neighbours with equal attributes merged. */
function notated(runs, scale) {
  const channels = (color) => color && [color.r, color.g, color.b, color.a];
  const scaled = (length, round) => (length === undefined ? undefined : round(length * scale));
  const notes = [];
  for (const { kind, text, name, height, style } of runs) {
    const { font, size, bold: b, italic: i, underline: u, color, background } = style;
    const attributes = {
      font,
      size: scaled(size, Math.fround),
      b,
      i,
      u,
      col: channels(color),
      bg: channels(background),
    };
    const last = notes.at(-1);
    if (kind === "break") {
      notes.push({ nl: true, ...attributes });
    } else if (kind === "picture") {
      notes.push({
        img: name,
        h: scaled(height.pixels, Math.round),
        hLines: height.lines,
        hAscents: height.ascents,
        ...attributes,
      });
    } else if (last?.t !== undefined && JSON.stringify({ ...last, t: undefined }) === JSON.stringify(attributes)) {
      last.t += text;
    } else {
      notes.push({ t: text, ...attributes });
    }
  }
  return notes;
}

test("markup is parsed and quoted as in the official client", () => {
  const { cases, quote, scale } = readFixtureJson("traces", "richtext.json");
  for (const { in: source, runs, error } of cases) {
    let observed: object;
    try {
      observed = { runs: notated(parseMarkup(source), scale) };
    } catch (thrown) {
      observed = { error: thrown instanceof MarkupError ? thrown.kind : thrown };
    }
    const recordedRuns = runs?.map((run) => ({
      ...run,
      size: run.size === undefined ? undefined : Math.fround(run.size),
    }));
    expect(observed, source).toEqual({ runs: recordedRuns, error });
  }
  for (const [text, quoted] of quote) expect(quoteMarkup(text)).toBe(quoted);
  expect(cases.length).toBeGreaterThan(0);
  printCounts("richtext.json", { recorded: cases.length + quote.length, adjusted: 0, skipped: 0 });
});
