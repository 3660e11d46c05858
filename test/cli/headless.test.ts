import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { ROOT, runCommand, startCommand, startPracticeCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

function scratch(files = {}) {
  const home = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  return {
    home,
    path: (name) => join(home, name),
    meadow: ["headless", "--home", home, "--practice", "--scenario", "meadow"],
  };
}

describe("stenness headless", () => {
  test("the other example walks round obstacles and drops an item", async () => {
    const args = ["headless", "--practice", "--home", scratch().home, "--script", "examples/leave-bread.ts"];
    expect(await runCommand(args)).toMatchObject({ status: 0, stdout: "Bread in the inventory: 0\n" });
  });

  test("the example walks to a bush, picks it and prints the inventory; the screenshot shows it", async () => {
    const { home, path } = scratch();
    const args = ["--script", "examples/pick-berries.ts", "--screenshot", path("new folder/shot.png")];
    const { status, stdout, stderr } = await runCommand(["headless", "--practice", "--home", home, ...args]);
    expect([status, stdout, stderr]).toEqual([0, "Axe\nBread\nLingonberries\n", "Astrid is in the world as Astrid.\n"]);
    const { width, height, data } = decode(readFileSync(path("new folder/shot.png")));
    expect([width, height]).toEqual([1280, 720]);
    expect(new Set(new Uint32Array(data.buffer)).size).toBeGreaterThan(200);
  });

  test("several sessions see each other, from a script saved by Notepad", async () => {
    const script = `\ufeffexport default async (client) => {\r
      const [first, ...others] = client.session().list();\r
      await client.waitFor(() => others.every((other) => first.world().gob().get(other.player().gob().id()).exists()));\r
      console.log(others.length, first === client.session().current());\r
    };\r\n`;
    const { meadow, path } = scratch({ "my script.js": script });
    expect(await runCommand([...meadow, "--sessions", "3", "--script", path("my script.js")])).toMatchObject({
      status: 0,
      stdout: "2 true\n",
    });
  });

  test("standard input is the console", async () => {
    const command = startCommand(scratch().meadow);
    command.child.stdin.end(":session add practice\r\nsession list\nnonsense\n:q\n");
    const { status, stdout, stderr } = await command.finished;
    expect([status, stdout]).toEqual([0, "Leif is in the world.\n* 1. Astrid: Standing\n  2. Leif: Standing\n"]);
    expect(stderr).toContain("There is no command :nonsense");
  });

  test.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM"])(
    "%s closes the session properly",
    async (signal) => {
      const { home } = scratch();
      const { address, accounts } = await startPracticeCommand(home, "--scenario", "meadow");
      const args = ["headless", "--home", home, "--server", address, "--user", accounts[0].name];
      const env = { STENNESS_TOKEN: accounts[0].token };
      const first = startCommand([...args, "--character", "bjorn"], env);
      await first.says(/(in the world as Bjorn)/);
      expect(await runCommand([...args, "--for", "0"], env)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("already"),
      });
      first.child.kill(signal);
      expect((await first.finished).status).toBe(0);
      expect(await runCommand([...args, "--for", "0"], env)).toMatchObject({ status: 0 });
    },
  );

  test("a server of another data folder is trusted only with its certificate", async () => {
    const { address, accounts, certificateFile, resourceUrl } = await startPracticeCommand(
      scratchFolder(),
      "--scenario",
      "meadow",
    );
    const args = ["headless", "--home", scratchFolder(), "--server", address, "--user", accounts[0].name, "--for", "0"];
    const env = { STENNESS_TOKEN: accounts[0].token };
    expect(await runCommand(args, env)).toMatchObject({ status: 1, stderr: expect.stringContaining("certificate") });
    expect(
      await runCommand([...args, "--certificate", certificateFile, "--resources", resourceUrl], env),
    ).toMatchObject({ status: 0 });
  });

  test.each([
    [["--script", "throws.ts"], /throws\.ts failed: Error: no berries/],
    [["--script", "empty.ts"], /should export a function by default/],
    [["--script", "absent.ts"], /There is no script/],
    [["--for", "1,5"], /such as 2\.5/],
    [["--sessions", "3"], /add --practice/],
    [["--practice", "--scenario", "moon"], /homestead/],
    [["--practice", "--character", "Loki"], /no character named Loki\. Its characters are Astrid/],
    [["--server", "127.0.0.1:1"], /name the account with --user/],
    [["--server", "127.0.0.1:1", "--user", "Ulf"], /No login of Ulf at 127\.0\.0\.1:1 is remembered/],
    [["--record", "empty.ts/inside"], /recording .* cannot be written/],
  ])("%j is an error that names its cause", async (args, cause) => {
    const { home, path } = scratch({
      "throws.ts": 'export default () => { throw new Error("no berries"); };',
      "empty.ts": "",
    });
    const { status, stderr } = await runCommand([
      "headless",
      "--home",
      home,
      ...args.map((arg) => (arg.includes(".ts") ? path(arg) : arg)),
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  });

  test.each([
    ["an error in a timer", "setTimeout(() => { throw new Error('late'); }); return new Promise(() => {});"],
    ["a forgotten rejection", "Promise.reject(new Error('late')); return new Promise(() => {});"],
  ])("%s in a script fails the run, and still closes the session", async (_, body) => {
    const { meadow, path } = scratch({ "stray.mjs": `export default () => { ${body} };` });
    const { status, stderr } = await runCommand([...meadow, "--script", path("stray.mjs"), "--record", path("r.rec")]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("Nothing caught this: Error: late")]);
    expect(readFileSync(path("r.rec"), "utf8")).toMatch(/ close\n$/);
  });

  test.skipIf(process.platform === "win32")(
    "a Ctrl+C that arrives twice is one, and a script that it cuts short is a failure",
    async () => {
      const { home, path } = scratch({ "hang.mjs": "export default () => new Promise(() => console.log('waiting'));" });
      const command = startCommand(["headless", "--home", home, "--script", path("hang.mjs")]);
      command.child.stdin.end();
      await command.says(/(waiting)/);
      for (const signal of ["SIGINT", "SIGTERM"]) command.child.kill(signal);
      expect(await command.finished).toMatchObject({
        status: 1,
        stderr: "stenness: Interrupted before the script was done.\n",
      });
    },
  );

  test("the run goes on while any session is left, and a login that fails leaves none behind", async () => {
    const command = startCommand(scratch().meadow);
    command.child.stdin.end("session add practice\nsession drop 1\nsession add practice Loki\nsession list\nlo\n");
    expect(await command.finished).toMatchObject({ status: 0, stdout: "Leif is in the world.\n* 1. Leif: Standing\n" });
  });

  test("an old recording is kept if no session starts", async () => {
    const { home, path } = scratch({ "old.rec": "0.1 close\n" });
    const { status } = await runCommand([
      "headless",
      "--home",
      home,
      "--practice",
      "--scenario",
      "moon",
      "--record",
      path("old.rec"),
    ]);
    expect([status, readFileSync(path("old.rec"), "utf8")]).toEqual([1, "0.1 close\n"]);
  });

  test("a bad token is not repeated in the error", async () => {
    const args = ["headless", "--home", scratchFolder(), "--server", "127.0.0.1:1", "--user", "Ulf"];
    const { stderr } = await runCommand(args, { STENNESS_TOKEN: "hunter2" });
    expect(stderr).toBe("stenness: STENNESS_TOKEN should be 64 hexadecimal digits.\n");
  });
});

describe("recording and replay", () => {
  const describeWorld = `export default async (client) => {
    const session = client.session().current();
    const items = await client.waitFor(() => session.ui().inventory()?.items().find("berries") && session.ui().inventory().items());
    console.log(items.list().map((item) => item.name()).join(), session.world().gob().count(), session.world().height(session.world().position(5, 5)));
  };`;

  test("a replay rebuilds the session that was recorded, with no server, and obeys pause and speed", async () => {
    const { home, meadow, path } = scratch({ "describe.mjs": describeWorld });
    await runCommand([...meadow, "--script", "examples/pick-berries.ts", "--record", path("day.rec")]);
    const text = readFileSync(path("day.rec"), "utf8");
    expect(text).toMatch(/^(\d+\.\d{6} (rmsg|objd|map) .*\n)+\d+\.\d{6} close\n$/);

    writeFileSync(path("notepad.rec"), `\ufeff# a note\r\n${text.replaceAll("\n", "\r\n")}`);
    const replay = ["replay", path("notepad.rec"), "--headless", "--home", home];
    const { status, stdout, stderr } = await runCommand([...replay, "--speed", "20", "--script", path("describe.mjs")]);
    expect([status, stdout, stderr]).toEqual([
      0,
      "Axe,Bread,Lingonberries 3 0\n",
      expect.stringMatching(/^Played .* 3 objects/),
    ]);

    const paused = startCommand([...replay, "--speed", "0.05"]);
    paused.child.stdin.write("replay pause\n");
    await paused.says(/(Paused at 0:00, at speed 0.05)/);
    paused.child.stdin.write("replay speed 100\nreplay play\n");
    expect((await paused.finished).status).toBe(0);
  });

  test("a file that is no recording is refused", async () => {
    const { home, path } = scratch({ "notes.txt": "Buy more flax.\n" });
    const { status, stderr } = await runCommand(["replay", path("notes.txt"), "--home", home, "--no-open"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("This is not a recording")]);
  });
});

test("too old a Node gets a plain message", () => {
  const older = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'18.20.1'})";
  const { status, stderr } = spawnSync(process.execPath, ["--import", older, "dist/stenness.js"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^Stenness needs Node 20\.19 or newer, and this is Node 18\.20\.1\./),
  ]);
});

test.each([[], ["headless"], ["practice"], ["replay"], ["res", "info"], ["res", "extract"]])(
  "--help works after %s",
  async (...words) => {
    expect(await runCommand([...words, "--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Usage: stenness"),
    });
  },
);
