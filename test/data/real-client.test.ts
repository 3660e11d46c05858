import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";
import { openGame } from "../support/window.ts";
import { png, trueTypeFont } from "./sample-files.ts";

function homeWith(files) {
  const home = scratchFolder();
  const folder = join(home, "addons", "sample");
  mkdirSync(folder, { recursive: true });
  const manifest = JSON.stringify({ id: "sample", api_version: "1.9", files: ["main.lua"] });
  for (const [name, content] of Object.entries({ "manifest.json": manifest, ...files }))
    writeFileSync(join(folder, name), content);
  return home;
}

test("in a page, assets load, and a crash loses nothing that is a second old", async () => {
  const main = `
    local ticks = hafen.store():table("ticks"):column("n", "integer"):key("n"):create()
    local launches = hafen.store():var("launches")
    launches.n = (launches.n or 0) + 1
    local first = ticks:count()
    print("found", first, launches.n, hafen.asset():get("f.ttf"):family(), hafen.asset():get("i.png"):size().w)
    hafen.locale():load{pattern = {{surface = "*", match = "(x+)", text = "%1$s"}}}:install()
    hafen.timer():every(0.05, function()
      if ticks:put{n = ticks:count() + 1}.n == first + 40 then print("forty") end
    end)`;
  const home = homeWith({ "main.lua": main, "f.ttf": trueTypeFont(), "i.png": png(3, 2) });
  const { host, page, problems } = await openGame({ home });
  await host.says(/(found\s+0\s+1\s+Fira Mono\s+3)/);
  await host.says(/(forty)/);
  expect(await problems()).toEqual([]);
  const crashed = page.waitForEvent("crash");
  void (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await host.finished;

  const { stdout } = await runCommand(["headless", "--home", home, "--for", "0"]);
  const [, rows, launches] = /found\s+(\d+)\s+(\d+)/.exec(stdout);
  expect([Number(rows) >= 20, launches]).toEqual([true, "2"]);
});

test("a Position is saved by its grid, and comes back as the same place", async () => {
  const main = `
    hafen.event():on("SessionEnteredWorld", function(s)
      local here, places = s:player():gob():position():offset(-3, 5), s:store():var("places")
      if places.home then print("back", places.home:distance(here), places.home:x() == here:x(), places.home:durable()) end
      places.home = here
      print(hafen.json():encode(here))
      print(pcall(hafen.json().encode, hafen.json(), here:offset(1e6, 0)))
      local elsewhere = hafen.json():parse('{"gridId":"-5","x":1,"y":2}')
      print("elsewhere", elsewhere:x(), elsewhere:tileCoord(), elsewhere:offset(1, 1), elsewhere:distance(), elsewhere:info().gridId)
    end)`;
  const play = [
    "headless",
    "--practice",
    "--scenario",
    "meadow",
    "--home",
    homeWith({ "main.lua": main }),
    "--for",
    "0.1",
  ];
  const first = await runCommand(play);
  expect(first.stdout).toMatch(/\{"gridId":"-?\d+","x":[\d.]+,"y":[\d.]+\}/);
  expect(first.stdout).toMatch(/false\s.*a Position that is not durable/);
  expect(first.stdout).toMatch(/elsewhere(\s+nil){4}\s+-5/);
  expect((await runCommand(play)).stdout).toMatch(/back\s+0\s+true\s+true/);
});
