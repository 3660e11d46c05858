import { expect, test } from "vitest";
import { withoutSecretShapes } from "../../src/client/tools/problems/redact.ts";
import { at } from "../support/stage.ts";
import { A_MOMENT, headlessStage, toolStage } from "./support.ts";

const host = { about: { version: "1.2.3", revision: "0123456789abcdef0123456789abcdef01234567", cores: "2" } };

test("a badge appears with the first problem, and opens a list that has each once, with a live count", async () => {
  const { find, logIn, press, rows, run } = toolStage();
  const { server } = await logIn();
  server.openGame();
  await run();
  expect(find("problems/badge")).toBeUndefined();

  server.tell(3, "sparkle");
  server.create(9, "hologram", 0, [at(0, 0)]);
  await run();
  expect(find("problems/badge").text).toBe("2");
  press("problems/badge");
  server.tell(3, "sparkle");
  server.tell(3, "sparkle");
  await run(A_MOMENT);
  expect(rows("problems/list")).toEqual([
    ["3", "inv.sparkle", "unknown message"],
    ["1", "hologram", expect.any(String)],
  ]);
  expect(find("problems/details").text).toMatch(/^inv.sparkle: unknown message\n +at .*model-table.ts/);
});

test("a resource that cannot be loaded is listed", async () => {
  const { command, logIn, rows, run } = toolStage();
  const { server } = await logIn();
  server.openGame();
  server.bind(5, "gfx/invobjs/lost");
  server.create(9, "item", 3, [at(0, 0)], 5);
  await run();
  await run();
  await command("problems");
  expect(rows("problems/list").join()).toContain("gfx/invobjs/lost");
});

test("the bug report has the build's identity and no secrets, even of a session that has ended", async () => {
  const { application, command, copied, logIn, press, run } = toolStage({ host });
  const { server, session } = await logIn();
  server.openGame("Sigrid");
  server.tell(4, "msg", null, "meet me at the old oak");
  server.create(9, "text", 0, [at(0, 0)], 100, "hunter2");
  server.tell(9, "pw", 1);
  await run();
  const error = new Error('ACCOUNT1 as Sigrid said "meet me at the old oak" and typed hunter2');
  error.stack = `Error: ${error.message}\n    at draw (http://127.0.0.1:4000/#Zm9vYmFy_Zm9vYmFy-Zm9v:12:34)\n    at /home/runa/stenness/dist/main.js:5:6`;
  application.faults.report("addon.greeter", error);
  await session.close();
  await run();

  await command("problems");
  press("problems/copy");
  expect(copied()).toBe(
    [
      "Stenness bug report\n",
      "version   1.2.3\nrevision  0123456789abcdef0123456789abcdef01234567\ncores     2\n",
      "1 problem:\n",
      '1 × addon.greeter: [account] as [name] said "[chat]" and typed [secret]',
      "    at draw (http://127.0.0.1:4000/:12:34)",
      "    at …/main.js:5:6",
    ].join("\n"),
  );
});

test.each([
  ["open 'C:\\Users\\Runa Berg\\AppData\\prefs.json'", "open '…\\prefs.json'"],
  ["open '/Users/Runa Berg/Library/prefs.json'", "open '…/prefs.json'"],
  ["mkdir /home/runa failed", "mkdir /~ failed"],
  ["at file:///srv/people/runa/dist/a.js:1:2", "at file://…/a.js:1:2"],
  ["GET https://runa:pw@example.invalid/res/a.res?key=1 failed", "GET https://example.invalid/res/a.res failed"],
  [`bad cookie ${"ab".repeat(32)}`, "bad cookie [secret]"],
  ['{"password": "two words"}, token=abc', '{"password": [secret]}, token=[secret]'],
  ["gfx/terobjs/bushes/lingonberry is at version 3", "gfx/terobjs/bushes/lingonberry is at version 3"],
])("%s is reported as %s", (text, cleaned) => {
  expect(withoutSecretShapes(text)).toBe(cleaned);
});

test("headless, the problems, the report and the build are printed", async () => {
  const { application, command, find, run } = headlessStage({ host });
  expect(await command("problems")).toBe("There are no problems.");
  for (let count = 0; count < 2; count++) application.faults.report("inv.\u001b[2J", "unknown message");
  await run();
  expect(await command("problems")).toBe("Problem in inv. [2J: unknown message (2 times)");
  expect(await command("problems report")).toMatch(/^Stenness bug report\n\nversion +1.2.3(.*\n)+2 × inv. \[2J/);
  expect(await command("about")).toMatch(/^version +1.2.3\nrevision/);
  expect(find("problems/badge")).toBeUndefined();
});
