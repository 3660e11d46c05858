import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { startPracticeCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";
import { openGame } from "../support/window.ts";

/** Where the nearest object with that resource or kin name shows, a little above its foot, and where the player stands. */
const look = (page, name) =>
  page.evaluate((part) => {
    const session = stenness.session().current();
    const pointOf = (gob) => ({ x: gob.position().x(), y: gob.position().y() });
    const player = session.player().gob();
    const gob = session
      .world()
      .gob()
      .nearest((each) => each.name()?.includes(part) || each.kin()?.name() === part);
    const view = session.ui().locate("@MapView").find();
    return { pixel: gob && view.project(pointOf(gob), 3), player: pointOf(player), moving: player.moving() };
  }, name);

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Waits for the camera to come to rest. */
async function steadyPixel(page, name) {
  let last = null;
  const drift = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const before = last;
    last = (await look(page, name)).pixel;
    return before && last ? apart(before, last) : Number.POSITIVE_INFINITY;
  };
  await expect.poll(drift).toBeLessThan(0.5);
  return last;
}

browserTest(
  "a new player goes from the login screen through the first quest, and back",
  { timeout: 300_000 },
  async () => {
    const game = await openGame();
    const { page } = game;
    await game.click("button[text=Enter the practice world]");
    await game.click("button[text=Play]");
    await game.worldDrawn();
    expect(await page.title()).toBe("Astrid - Stenness");

    for (const kind of ["/trees/", "/kritter/", "/borka/"]) {
      await expect.poll(async () => (await look(page, kind)).pixel, { message: kind }).toBeDefined();
    }

    const { player: start } = await look(page, "/bushes/");
    await page.mouse.click(540, 350);
    await expect.poll(async () => apart((await look(page, "/bushes/")).player, start)).toBeGreaterThan(4);
    await expect.poll(async () => (await look(page, "/bushes/")).moving).toBe(false);

    const centre = { x: 512, y: 320 };
    const before = await steadyPixel(page, "/bushes/");
    await page.mouse.move(300, 200);
    await page.mouse.down({ button: "middle" });
    await page.mouse.move(360, 200, { steps: 2 });
    await page.mouse.up({ button: "middle" });
    const turned = await steadyPixel(page, "/bushes/");
    expect(apart(before, turned)).toBeGreaterThan(10);
    await page.mouse.wheel(0, 200);
    await expect
      .poll(async () => apart((await look(page, "/bushes/")).pixel, centre))
      .toBeLessThan(apart(turned, centre) - 3);

    await page.keyboard.press("Enter");
    await page.keyboard.type("Hail, $b{neighbours}!\n");
    await expect.poll(() => game.texts("chat @MultiChat @Textlog")).toEqual(["Astrid: Hail, $b{neighbours}!"]);

    const bush = await steadyPixel(page, "/bushes/");
    await page.mouse.click(bush.x, bush.y, { button: "right" });
    await game.click("@Petal[text=Pick berries]");
    const berries = "inventory item[text$=berries]";
    await game.click(berries);
    await expect.poll(() => game.texts(berries)).toEqual([]);
    await game.widget("item[text$=berries]");
    const pack = (await game.widget("inventory")).rootBox;
    await page.mouse.click(pack.x + 3 * 33 + 17, pack.y + 2 * 33 + 17);
    expect((await game.widget(berries)).position).toEqual({ x: 3 * 33 + 1, y: 2 * 33 + 1 });

    await game.click(berries, { button: "right" });
    await game.click("@Petal[text=Eat]");
    await expect.poll(() => game.texts(berries)).toEqual([]);
    await page.keyboard.press("Tab");
    expect(await game.infos("inventory")).toEqual([]);

    const guide = await steadyPixel(page, "Groa");
    await page.mouse.click(guide.x, guide.y, { button: "right" });
    await game.widget("@Petal[text=Talk]");
    await page.keyboard.press("1");
    const quests = () =>
      page.evaluate(() =>
        stenness
          .session()
          .current()
          .quest()
          .list()
          .map((quest) => `${quest.title()}: ${quest.status()}`)
          .sort(),
      );
    await expect.poll(quests).toEqual(["A Hearty Welcome: done", "Food for Thought: pending"]);
    await game.widget("@QView");

    await game.click("button[text=Log out]");
    await game.widget("@LoginScreen");
    expect(await game.problems()).toEqual([]);

    await page.keyboard.type(":gallery\n");
    await game.widget("window [name=gallery/name]");
    await page.close();
    expect(await game.host.finished).toMatchObject({ status: 0, stderr: "" });
  },
);

browserTest("a player logs in to a host of their choice, and is remembered by a token", async () => {
  const home = scratchFolder();
  const { address, accounts } = await startPracticeCommand(home, "--scenario", "meadow");
  const [{ name, password }] = accounts;
  const game = await openGame({ home });
  const { page } = game;
  await game.click("[text=Another server]");
  await game.click("[name=login/server]");
  await page.keyboard.type(` ${address} `);
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${name}\nwrong\n`);
  await game.widget("label[text*=password]");

  await game.click("@CheckBox[text=Remember me]");
  await game.click("[name=login/password]");
  await page.keyboard.type(`${password}\n`);
  await game.widget("@Charlist");
  await game.click("button[text=Log out]");
  await game.click(`button[text=Log in as ${name}]`);
  await game.widget("@Charlist");
  await game.command("q");
  const { status, stdout, stderr } = await game.host.finished;
  expect(status).toBe(0);
  expect(readFileSync(join(home, "preferences.json"), "utf8")).toContain("window-bounds");

  const files = readdirSync(home, { recursive: true })
    .map((file) => join(home, file))
    .filter((file) => statSync(file).isFile());
  expect([stdout, stderr, ...files.map((file) => readFileSync(file, "latin1"))].join()).not.toContain(password);
  expect(files.filter((file) => file.includes("tokens"))).toHaveLength(1);
});

browserTest("without WebGL2 the player gets a plain message", async () => {
  const { page } = await openGame({ browserArgs: ["--disable-webgl2", "--disable-3d-apis"] });
  await expect.poll(() => page.getByRole("alert").allTextContents()).toEqual([expect.stringContaining("needs WebGL2")]);
});

browserTest("a window that gets no animation frames keeps its sessions going, and a reload starts afresh", async () => {
  const game = await openGame({ args: ["--scenario", "meadow"] });
  const { page } = game;
  await game.widget("@LoginScreen");
  // What a browser does to a window that is minimised or covered.
  await page.evaluate(() => {
    globalThis.requestAnimationFrame = () => 0;
    globalThis.setTimeout = () => 0;
  });
  for (const count of [1, 2]) {
    await game.command("session add practice");
    await expect.poll(() => page.evaluate(() => stenness.session().count((each) => each.player().gob()))).toBe(count);
  }
  const walk = (session) => session.player().move(session.player().gob().position().offset(0, 15));
  expect(await page.evaluate(`Promise.all(stenness.session().list().map(${walk}))`)).toEqual([true, true]);

  await page.reload();
  await game.click("button[text=Enter the practice world]");
  await game.widget("@Charlist");
  expect(await game.problems()).toEqual([]);
});

browserTest("the host's problems are listed in the page, and no scale puts the options out of reach", async () => {
  const home = scratchFolder();
  writeFileSync(join(home, "preferences.json"), "{,}");
  const game = await openGame({ home });
  await game.widget("@LoginScreen");
  await expect.poll(async () => (await game.problems()).map(({ where }) => where)).toEqual(["host: preferences"]);
  await game.command("option interface.scale 3");
  await game.page.keyboard.press("Control+o");
  const { x, y } = (await game.widget("[name=option/interface.scale]")).rootBox;
  expect(Math.min(x, y)).toBeGreaterThan(0);
});
