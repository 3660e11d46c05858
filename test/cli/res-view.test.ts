import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SAMPLES } from "../scene/samples.ts";
import { browserTest, launchBrowser } from "../support/browser.ts";
import { runCommand, startCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

async function view(...args) {
  const command = startCommand(["res", "view", ...args, "--no-open", "--home", scratchFolder()]);
  const [url, browser] = await Promise.all([command.says(/is at (\S+)\n/), launchBrowser()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 480, height: 200 } });
  await page.goto(url);
  /** Of the middle of the next frame. */
  const middle = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector("canvas");
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(canvas, -canvas.width >> 1, -canvas.height >> 1);
      return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    });
  return { page, command, middle };
}

browserTest("a file shows with its links from the tree that it lies in, and its parts can be chosen", async () => {
  const folder = join(scratchFolder(), "test");
  mkdirSync(folder);
  for (const name of ["mats", "blue"]) writeFileSync(join(folder, `${name}.res`), SAMPLES[`test/${name}`]);
  const { page, command, middle } = await view(join(folder, "mats.res"));
  await expect.poll(middle).toEqual([255, 0, 0]);
  await page.getByLabel("0: mesh").uncheck();
  await page.getByLabel("1: mesh").check();
  await expect.poll(middle).toEqual([0, 0, 255]);
  expect([await page.getByLabel("State").inputValue(), await page.locator("li").count()]).toEqual(["02", 0]);
  await page.close();
  expect((await command.finished).status).toBe(0);
});

browserTest("a skeleton of the practice world is offered the poses beside it", async () => {
  const { page } = await view("gfx/kritter/sheep/sheep", "--with", "gfx/kritter/sheep/model");
  await page.getByLabel("Animation").selectOption("walking");
  expect(await page.locator("option").allTextContents()).toEqual(expect.arrayContaining(["idle", "walking", "none"]));
  expect(await page.locator("li").count()).toBe(0);
});

test.each([
  [["missing.res"], /Cannot read missing.res: no such file/],
  [["gfx/no/such"], /gfx\/no\/such was not found.*--resources/],
  [["gfx/borka/body"], /has no model in it.*--with/],
  [["../secret", "--resources", "."], /not a valid resource name/],
  [["gfx/a", "--resources", "nowhere"], /neither a folder nor/],
])("res view %j is refused with the reason", async (args, reason) => {
  expect(await runCommand(["res", "view", ...args, "--no-open", "--home", scratchFolder()])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(reason),
  });
});
