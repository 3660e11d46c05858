import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Deferred } from "../../src/base/pending.ts";
import * as ui from "../../src/ui/index.ts";
import { heard, paintedStage, stage } from "./stage.ts";

const { Mod, TextEntry } = ui;
const FAMILY = "👨‍👩‍👧";

function entryStage(options = {}, staged = stage()) {
  const entry = staged.root.add(new TextEntry(staged.tree, { width: 100, ...options }));
  return { ...staged, entry, changes: heard((listener) => entry.onChange(listener)) };
}

describe("text entry", () => {
  test("it tells of a change only when the text changed, and Enter and its hotkey submit alike", () => {
    const { entry, user, changes } = entryStage();
    const submitted = heard((listener) => entry.onSubmit(listener));
    entry.hotkey = new ui.KeyMatch("F2");
    for (const key of ["Backspace", "ArrowLeft", "a", "Delete", "Enter", "F2"]) user.press(key);
    expect([changes, submitted]).toEqual([["a"], ["a", "a"]]);
  });

  test("PC keys select, cut, copy, paste one line, undo and redo", () => {
    const { entry, user, toolkit } = entryStage();
    const valueAfter = (...press) => user.press(...press) && entry.value;
    user.type("oak elm");
    user.press("ArrowLeft", Mod.ctrl | Mod.shift);
    expect([valueAfter("x", Mod.ctrl), toolkit.clipboard.lastSeen]).toEqual(["oak ", "elm"]);
    toolkit.clipboard.write("ash\nyew");
    expect(valueAfter("v", Mod.ctrl)).toBe("oak ash");
    expect([1, 2, 3].map(() => valueAfter("z", Mod.ctrl))).toEqual(["oak ", "oak elm", "oak "]);
    expect([valueAfter("y", Mod.ctrl), valueAfter("Z", Mod.ctrl | Mod.shift)]).toEqual(["oak elm", "oak "]);
  });

  test("Emacs keys kill, yank, transpose and undo, and the mode can change under a live entry", () => {
    const { entry, user, toolkit } = entryStage({ text: "oak elm" });
    const valueAfter = (...press) => user.press(...press) && entry.value;
    toolkit.editMode = "emacs";
    user.press("b", Mod.alt);
    expect([valueAfter("k", Mod.ctrl), valueAfter("a", Mod.ctrl), valueAfter("y", Mod.ctrl)]).toEqual([
      "oak ",
      "oak ",
      "elmoak ",
    ]);
    expect([valueAfter("t", Mod.ctrl), valueAfter("_", Mod.ctrl | Mod.shift)]).toEqual(["elomak ", "elmoak "]);
  });

  test.each(["pc", "emacs"])("the caret moves and erases by grapheme (%s)", (mode) => {
    const { entry, user, toolkit } = entryStage({ text: `e\u0301${FAMILY}x` });
    toolkit.editMode = mode;
    for (const key of ["ArrowLeft", "Backspace"]) user.press(key);
    expect(entry.value).toBe("e\u0301x");
    for (const key of ["Home", "Delete"]) user.press(key);
    expect(entry.value).toBe("x");
  });

  test("a click puts the caret, a drag selects, and a double click takes a word", async () => {
    const { entry, user, toolkit } = entryStage({ text: "oak birch elm" }, await paintedStage());
    const xOf = (text) => 5 + Math.round(toolkit.text.width(text, entry.look().font));
    user.click(xOf("oak") + 1, 5);
    expect([entry.caret, entry.mark]).toEqual([3, undefined]);
    user.drag([xOf("o"), 5], [xOf("oak bi"), 90]);
    expect([entry.mark, entry.caret]).toEqual([1, 6]);
    user.click(xOf("oak bi"), 5, { clicks: 2 });
    expect([entry.mark, entry.caret]).toEqual([4, 9]);
  });

  test("the line scrolls sideways to keep the caret in view", () => {
    const { entry, user } = entryStage();
    user.type("a line far too long for the box to show");
    expect(entry.caretPosition.x).toBe(94);
    user.press("Home");
    expect(entry.caretPosition.x).toBe(5);
  });

  test("composed text shows at the caret but is no part of the value until it is committed", () => {
    const { entry, screen, changes } = entryStage({ text: "a" });
    const before = entry.caretPosition.x;
    screen.textTarget.compose("かん");
    expect([entry.value, entry.caretPosition.x > before]).toEqual(["a", true]);
    screen.textTarget.compose("");
    screen.textTarget.insertText("漢");
    expect(changes).toEqual(["a漢"]);
  });

  test("a password cannot be read by introspection, selectors, interceptors or the clipboard", () => {
    const { tree, entry, user, toolkit } = entryStage({ password: true });
    const intents = heard((listener) => [entry.changed, entry.submitted].map((action) => action.intercept(listener)));
    user.type("hunter2");
    for (const key of ["a", "c"]) user.press(key, Mod.ctrl);
    user.press("Enter");
    expect(entry.value).toBe("hunter2");
    expect(JSON.stringify(ui.WidgetView.of(entry).info)).not.toContain("hunter");
    expect([tree.locate("[text^=h]").all(), intents, toolkit.clipboard.lastSeen]).toEqual([[], [], undefined]);
  });

  test("a paste that would make the line far too long is refused whole", () => {
    const { entry, user, toolkit } = entryStage({ text: "kept" });
    toolkit.clipboard.write("x".repeat(1_000_000));
    user.press("a", Mod.ctrl);
    user.press("v", Mod.ctrl);
    expect(entry.value).toBe("kept");
  });

  test("a larger font or more padding grows an entry instead of clipping it", () => {
    const { entry, toolkit } = entryStage();
    const sheet = toolkit.styles
      .createSheet()
      .set("textentry", { font: { size: 32 }, padding: 5 })
      .install();
    expect(entry.h).toBe(50);
    sheet.dispose();
    expect(entry.h).toBe(20);
  });

  test("the caret blinks for a while after a key, and then needs no timer", async () => {
    const { screen, clock } = entryStage({}, await paintedStage());
    screen.draw();
    clock.advance(600);
    expect(screen.draw()).toEqual([{ x: 0, y: 0, w: 100, h: 20 }]);
    clock.advance(20_000);
    screen.draw();
    clock.advance(20_000);
    expect(screen.wantsFrame).toBe(false);
  });
});

describe("laying out text", () => {
  const linesOf = (block) => block.pieces.map(({ text }) => text);
  async function typesetter() {
    const { toolkit, root } = await paintedStage();
    return (text, options) => toolkit.text.layout(text, root.look(), options);
  }

  test("text wraps at spaces and hyphens, and a word that cannot fit is broken", async () => {
    const layout = await typesetter();
    expect(linesOf(layout("silver birch-bark box\n\nend", { width: 70 }))).toEqual([
      "silver birch-",
      "bark box",
      "end",
    ]);
    const broken = layout("m".repeat(40), { width: 70 });
    expect([broken.w <= 70, linesOf(broken).join("")]).toEqual([true, "m".repeat(40)]);
  });

  test("markup sets font, size, weight and colour, with everything on one baseline", async () => {
    const { pieces } = (await typesetter())("a$b{b$col[1,2,3]{c}}$font[Monospaced,30]{d}", { markup: true });
    expect(pieces.map(({ font, color }) => [font.family, font.size, font.bold, color.r === 1])).toEqual([
      ["sans", 11, undefined, false],
      ["sans", 11, true, false],
      ["sans", 11, true, true],
      ["mono", 30, undefined, false],
    ]);
    expect(new Set(pieces.map(({ baseline }) => baseline)).size).toBe(1);
  });

  test("bad markup shows literally, and absurd sizes and nesting are held in bounds", async () => {
    const layout = await typesetter();
    expect(linesOf(layout("costs $5 or $col[red]{more}", { markup: true }))).toEqual(["costs $5 or $col[red]{more}"]);
    expect(layout("$size[1e9]{a}", { markup: true }).h).toBeLessThan(200);
    expect(linesOf(layout(`${"$b{".repeat(50_000)}deep`, { markup: true }))).toEqual(["deep"]);
  });

  test("any quoted text reads back as itself", () => {
    const text = fc.string({ unit: fc.constantFrom(..."{}$[]b\n Ж") });
    const readBack = (source) => ui.parseMarkup(ui.quoteMarkup(source)).map((run) => run.text ?? "\n");
    fc.assert(
      fc.property(text, (source) => void expect(readBack(source).join("")).toBe(source)),
      { seed: 1 },
    );
  });

  test("a picture in markup takes its room once it has loaded", () => {
    const picture = new Deferred();
    const { tree, root } = stage({ pictures: () => picture });
    const label = root.add(new ui.Label(tree, "$img[gfx/axe,h=40]", { markup: true }));
    picture.resolve(new ui.Picture({ width: 20, height: 10 }));
    expect([label.w, label.h]).toEqual([80, 40]);
  });

  test("the fonts cover Latin, Latin extended and Cyrillic, in a bold of their own", async () => {
    const { toolkit } = await paintedStage();
    const width = (text, font) => toolkit.text.width(text, { size: 100, ...font });
    for (const letter of "aŁж") expect(width(letter, { family: "mono" })).toBeCloseTo(60, 0);
    expect(width("birch", { family: "sans", bold: true })).toBeGreaterThan(width("birch", { family: "sans" }));
  });
});
