import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { afterAll, expect, onTestFinished } from "vitest";
import { openGallery } from "../../../src/ui/index.ts";
import { browserTest, launchBrowser } from "../../support/browser.ts";
import { paintedStage, pixelsOf } from "../stage.ts";
import { serveHarness } from "./harness.ts";

let started: Promise<unknown[]> | undefined;

afterAll(async () => {
  for (const thing of (await started) ?? []) await thing.close();
});

async function galleryPage(contextOptions = {}) {
  started ??= Promise.all([launchBrowser(), serveHarness(fileURLToPath(new URL("gallery-page.ts", import.meta.url)))]);
  const [browser, harness] = await started;
  const page = await harness.open(browser, contextOptions);
  onTestFinished(async () => {
    expect(await page.evaluate("harness.faults")).toEqual([]);
    await page.context().close();
  });
  const read = (expression) => page.evaluate(expression);
  /** A point of a widget in CSS pixels, by fractions of its box. */
  const pointOf = async (widget, across = 0.5, down = 0.5) => {
    const [{ x, y, w, h }, scale] = await read(`[${widget}.rootBox, harness.screen.interfaceScale]`);
    return [(x + w * across) * scale, (y + h * down) * scale];
  };
  const click = async (word) => page.mouse.click(...(await pointOf(`exhibit("${word}")`)));
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  };
  return { page, read, pointOf, click, drag, devTools: await page.context().newCDPSession(page) };
}

browserTest("typing, erasing and undoing edit an entry, and Enter submits it", async () => {
  const { page, read, click } = await galleryPage();
  await click("name");
  await page.keyboard.type("Þórunn the Redd");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Control+Backspace");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Enter");
  expect(await read("harness.tree.locate('@Textlog').find().lines.at(-1)")).toBe("Þórunn the Redd steps ashore.");
});

browserTest("text is copied to the system clipboard, and pasted from it with no permission to read", async () => {
  const { page, read, click } = await galleryPage({ permissions: ["clipboard-write"] });
  await click("name");
  await read("navigator.clipboard.writeText('Ярослав\\nsecond line')");
  await page.keyboard.press("Control+v");
  await expect.poll(() => read("exhibit('name').value")).toBe("Ярослав");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Control+x");
  await click("password");
  // The system takes the cut text in its own time.
  const pasteAgain = async () => {
    for (const key of ["Control+a", "Control+v"]) await page.keyboard.press(key);
    return read("[exhibit('name').value, exhibit('password').value]");
  };
  await expect.poll(pasteAgain).toEqual(["Яросл", "ав"]);
  expect(await read("document.activeElement.type")).toBe("password");
});

browserTest("an input method and a dead key compose at the caret, and commit once", async () => {
  const { page, read, click, devTools } = await galleryPage();
  const compose = (text) =>
    devTools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await click("name");
  await read("window.changes = []; exhibit('name').onChange((text) => changes.push(text)); 0");
  const start = await read("exhibit('name').caretPosition.x");
  await compose("に");
  await compose("にほん");
  expect(await read("exhibit('name').caretPosition.x")).toBeGreaterThan(start);
  await expect.poll(() => read("document.activeElement.offsetLeft === exhibit('name').caretPosition.x")).toBe(true);
  await devTools.send("Input.insertText", { text: "日本" });
  await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "BracketLeft" });
  await compose("^");
  await devTools.send("Input.insertText", { text: "ê" });
  await compose("abandoned");
  await compose("");
  await page.keyboard.press("!");
  expect(await read("changes")).toEqual(["日本", "日本ê", "日本ê!"]);
});

browserTest("Tab goes through every control of the gallery and round again, and the keys work each", async () => {
  const { page, read } = await galleryPage();
  const keys = { remember: "Space", pace: "ArrowRight", slider: "End", search: "ArrowDown", tabs: "End" };
  const visited = [];
  for (let step = 0; step < 15; step++) {
    const word = (await read("harness.tree.focus.path.at(-1).name")).replace("gallery/", "");
    visited.push(word);
    if (keys[word]) await page.keyboard.press(keys[word]);
    await page.keyboard.press("Tab");
  }
  expect(visited.join(" ")).toBe(
    "name password light remember pace slider key choice menu search grid table tabs days name",
  );
  await page.keyboard.press("Shift+Tab");
  const state =
    "[...['remember', 'pace', 'slider', 'tabs'].map((word) => exhibit(word).value), exhibit('search').value.name, exhibit('name').hasFocus]";
  expect(await read(state)).toEqual([false, "Sprint", 100, 2, "Crab apple", true]);
});

browserTest(
  "dragging moves a slider and the window and resizes it, on a dense screen at a larger interface scale",
  async () => {
    const { read, pointOf, drag } = await galleryPage({
      deviceScaleFactor: 1.5,
      viewport: { width: 1200, height: 750 },
    });
    await read("harness.screen.interfaceScale = 1.25");
    expect(await read("[document.querySelector('canvas').width, harness.tree.root.w]")).toEqual([1800, 960]);
    await read("harness.gallery.move({ x: 20, y: 20 })");
    await drag(await pointOf("exhibit('slider')"), [5, 700]);
    await drag([500, 45], [550, 70]);
    const [x, y] = await pointOf("harness.gallery", 1, 1);
    const before = await read("harness.gallery.h");
    await drag([x - 10, y - 15], [x - 10, y + 35]);
    expect(await read("[exhibit('slider').value, harness.gallery.x, harness.gallery.y, harness.gallery.h]")).toEqual([
      0,
      60,
      40,
      before + 40,
    ]);
  },
);

browserTest(
  "the wheel scrolls what is under the pointer, and hovering sets the cursor and shows a tooltip",
  async () => {
    const { page, read, pointOf } = await galleryPage();
    await read("exhibit('tabs').value = 2");
    await page.mouse.move(...(await pointOf("exhibit('days')")));
    await page.mouse.wheel(0, 500);
    await expect.poll(() => read("exhibit('days').rows[0].item")).toBe(6);
    await page.mouse.move(...(await pointOf("exhibit('name')")));
    await expect.poll(() => read("document.querySelector('canvas').style.cursor")).toBe("text");
    await page.mouse.move(...(await pointOf("exhibit('light')")));
    await expect.poll(() => read("harness.screen.tooltip?.text")).toContain("Light the hearth");
  },
);

browserTest("hotkeys arrive under Russian and French layouts", async () => {
  const { read, devTools } = await galleryPage();
  await read(`harness.gallery.dispose(); window.fired = [];
    for (const key of ["Ctrl+E", "Ctrl+A", "Ctrl+Q", "1"]) harness.tree.root.bindKey(harness.ui.KeyMatch.parse(key), () => fired.push(key)); 0`);
  const CTRL = 2;
  for (const [key, code, modifiers] of [
    ["у", "KeyE", CTRL],
    ["a", "KeyQ", CTRL],
    ["&", "Digit1", 0],
  ]) {
    await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
  }
  expect(await read("fired")).toEqual(["Ctrl+E", "Ctrl+A", "1"]);
});

browserTest("redrawing only the damage gives the pixels of a full redraw in the page too", async () => {
  const { read } = await galleryPage({ deviceScaleFactor: 1.25, viewport: { width: 770, height: 450 } });
  const steps = fc.sample(fc.noBias(fc.tuple(fc.nat(999), fc.nat(99_999), fc.nat(99_999))), { seed: 7, numRuns: 100 });
  expect(await read(`harness.stepsThatDiffer(${JSON.stringify(steps)})`)).toEqual([]);
});

browserTest("the page and Node lay the gallery out alike and paint nearly the same pixels", async () => {
  const { read } = await galleryPage({ viewport: { width: 770, height: 450 } });
  const { tree, screen, canvas } = await paintedStage();
  screen.resize({ w: 770, h: 450 });
  const boxes = [...openGallery(tree).descendants()].map(({ rootBox }) => rootBox);
  screen.draw();
  expect(await read("[...harness.gallery.descendants()].map(({ rootBox }) => rootBox)")).toEqual(boxes);
  const url = await read("harness.screen.draw() && document.querySelector('canvas').toDataURL()");
  const { graphics } = tree.toolkit.rasters;
  const copy = graphics.createCanvas(770, 450);
  copy.getContext("2d").drawImage(await graphics.decode(Buffer.from(url.split(",")[1], "base64")), 0, 0);
  const [inPage, inNode] = [pixelsOf(copy), pixelsOf(canvas)];
  // Only the soft edges of glyphs differ.
  const meanDifference = inPage.reduce((sum, byte, index) => sum + Math.abs(byte - inNode[index]), 0) / inPage.length;
  expect(meanDifference).toBeLessThan(4);
});
