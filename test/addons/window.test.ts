import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { openGame } from "../support/window.ts";
import { manifestOf } from "./folders.ts";

const windowTitled = (title) => `hafen.ui():window():title("${title}")`;

test("a zip that is dropped on the window runs after consent, and reloads when its file is saved", async () => {
  const game = await openGame();
  const { page, home, widget, infos } = game;
  await widget("button[text=Enter the practice world]");
  const loaded = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(),
  );
  expect(loaded).not.toMatch(/sqlite/);

  const zip = zipSync({
    "manifest.json": strToU8(manifestOf("dropped", { permissions: ["chat.send"] })),
    "main.lua": strToU8(windowTitled("First")),
  });
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped.zip"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...zip],
  );
  await game.click("[name=addons/consent] button[text=Install]");
  await widget("window[title=First]");

  writeFileSync(join(home, "addons", "dropped", "main.lua"), windowTitled("Second"));
  await widget("window[title=Second]");
  expect([await infos("window[title=First]"), await game.problems()]).toEqual([[], []]);
});
