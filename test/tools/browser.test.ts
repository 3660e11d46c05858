import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { openGame } from "../support/window.ts";

test("in a real window, a profile is recorded and exported, and a page's error is reported without the launch's secret", async () => {
  const game = await openGame();
  const { page, url } = game;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.click("button[text=Enter the practice world]");
  await game.widget("button[text=Play]");

  await game.command("profile on");
  await page.keyboard.press("Backquote");
  await game.widget("[name=profile/summary][text^=Mean of]");
  await game.click("[name=profile/export]");
  const { text } = await game.widget("[name=profile/summary][text^=Saved]");
  const { traceEvents } = JSON.parse(await readFile(/ to (.*)/.exec(text)[1], "utf8"));
  expect(traceEvents.map(({ name }) => name)).toEqual(expect.arrayContaining(["frame", "stick", "ui2d"]));

  await page.evaluate((address) => reportError(new Error(`cannot reach ${address}`)), url);
  await game.click("[name=problems/badge]");
  await game.click("[name=problems/copy]");
  const report = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(report).toMatch(/revision +\S+(.*\n)+1 × page: cannot reach http/);
  expect(await report()).not.toContain(new URL(url).hash.slice(1));
});
