import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { writeAddon, writeFiles } from "../addons/folders.ts";
import { ROOT } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Runs the built command in that folder. */
function stenness(cwd, ...args) {
  const env = { ...process.env, STENNESS_HOME: join(cwd, ".home"), DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  return spawnSync(process.execPath, [join(ROOT, "dist/stenness.js"), ...args], { cwd, env, encoding: "utf8" });
}

const linesOf = (text) => text.trim().split("\n");

test("the getting-started page works as it is written", () => {
  const folder = scratchFolder();
  const page = readFileSync(join(ROOT, "docs/getting-started-with-addons.md"), "utf8").replaceAll("\r\n", "\n");
  for (const [, kind, file, text] of page.matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms)) {
    if (file) writeFiles(folder, { [file]: text });
    if (kind !== "console") continue;
    const [command, ...shown] = linesOf(text);
    const { status, stdout, stderr } = stenness(folder, ...command.split(" ").slice(2));
    if (shown.length > 0) expect(linesOf(stdout + stderr)).toEqual(shown);
    else expect([status, stderr]).toEqual([0, ""]);
  }
  const zip = unzipSync(readFileSync(join(folder, "my-addons/berries-1.0.0.zip")));
  expect(Object.keys(zip)).toEqual(["berries/main.lua", "berries/manifest.json"]);
  const { width, data } = decode(readFileSync(join(folder, "my-addons/berries/tests/screenshots/picked.png")));
  expect([width, new Set(new Uint32Array(data.buffer)).size > 200]).toEqual([1280, true]);
});

test("the generated reference and definitions are current", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/generate-api.mjs", "--check"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([0, ""]);
});

test("a new addon passes its check and its tests, and nothing is written over", () => {
  const folder = scratchFolder();
  expect(stenness(folder, "addon", "new", "mine").status).toBe(0);
  expect(readFileSync(join(folder, "mine/.types/hafen.lua"), "utf8")).toContain("function hafen.timer() end");
  expect(stenness(join(folder, "mine"), "addon", "check").stdout).toBe("mine: no problems found.\n");
  expect(stenness(folder, "addon", "test", "mine").stdout).toContain("2 passed, 0 failed.");
  expect(stenness(folder, "addon", "new", "mine")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching("not empty"),
  });
  expect(stenness(folder, "addon", "new", 'a"b')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching("will not do"),
  });
});

describe("addon check", () => {
  function check(main, fields, files) {
    const { status, stderr } = stenness(writeAddon(scratchFolder(), "a", main, fields, files), "addon", "check");
    return { status, problems: linesOf(stderr).slice(0, -1) };
  }

  test("names manifest errors, missing files and syntax errors", () => {
    expect(check("", { api_version: 1 })).toEqual({
      status: 1,
      problems: [expect.stringMatching(/^manifest.json: "api_version"/)],
    });
    expect(
      check("\nif x then", { api_version: "2.0", files: ["main.lua", "b.lua"] }, { "tests/t.lua": "(" }).problems,
    ).toEqual([
      expect.stringMatching(/^manifest.json: written for API 2.0/),
      expect.stringMatching(/^main.lua:2: 'end' expected/),
      expect.stringMatching(/^manifest.json: b.lua is listed/),
      expect.stringMatching(/^tests\/t.lua:1:/),
    ]);
  });

  test("finds protected calls through variables, fields, loops, handlers and later files", () => {
    const main = `local video = hafen.client():options():video()
      video:shadows() video:shadows(false)
      for _, s in ipairs(hafen.session():list()) do s:close() end
      hafen.event():on("MessageAdded", function(line) line:channel():send("hi") end)
      function later() State.commands:run("reload") end
      local function discard(thing) thing:transfer() end
      hafen.http():post("https://example.org", "")`;
    const later = "State = {commands = hafen.session():current():console()}";
    const { problems } = check(main, { files: ["main.lua", "later.lua"] }, { "later.lua": later });
    expect(problems.map((line) => /^main.lua:(\d+):.*"(.*)"/.exec(line).slice(1).join(" "))).toEqual([
      "2 client.settings",
      "3 session.close",
      "4 chat.send",
      "5 console.run",
      "6 item.transfer",
      "7 http.post",
    ]);
  });

  test("passes declared keys, free verbs of the same name, the addon's own methods, comments and strings", () => {
    const main = `hafen.session():current():player():move(p) -- item:drop()
      local text = "item:take()"
      local Queue = {} function Queue:transfer() end
      local function flush(queue, timer) queue:transfer() timer:cancel() end
      hafen.ui():entry():value("mine")
      hafen.client():options():addon():boolean("a"):default(true):add():value(false)`;
    expect(check(main, { permissions: ["player.*"] })).toEqual({ status: 0, problems: [] });
  });

  test("pack refuses an addon with a problem", () => {
    const parent = scratchFolder();
    expect(stenness(writeAddon(parent, "a", "x ="), "addon", "pack").status).toBe(1);
    expect(existsSync(join(parent, "a.zip"))).toBe(false);
  });
});

describe("addon test", () => {
  const run = (folder, ...args) => stenness(folder, "addon", "test", "--scenario", "meadow", ...args);

  test("gives a test input, time, the world and its dependencies, afresh for each", () => {
    const parent = scratchFolder();
    writeAddon(parent, "lib", "hafen.client():addons():export{answer = 42}");
    const main = `saved = hafen.store():var("saved")
      window = hafen.ui():window():title("Mine"):position(300, 100):size(200, 100)
      entry = hafen.ui():entry():parent(window):size(100)
      pad = hafen.ui():widget():parent(window):position(0, 40):size(50, 50)
      heard = {}
      for _, key in ipairs{"MouseMove", "Wheel"} do pad:on(key, function() heard[key] = true end) end
      hafen.client():options():keybindings():on("go", function() hafen.log():write("pressed") end)`;
    const tests = `test("input", function(t)
        saved.touched = true
        t:click{x = 900, y = 300}:assign("go", "Ctrl+G"):key("Ctrl+G", 0.1):equal(t:logged(), {"[a] pressed"})
        t:click(entry):type("Hi there"):key("Backspace"):equal(entry:value(), "Hi ther")
        t:hover(pad):wheel(pad, 1):equal(heard, {MouseMove = true, Wheel = true})
        t:drag({x = 400, y = 115}, {x = 420, y = 145}):equal(window:position(), {x = 320, y = 130})
        t:raises(function() t:find("button") end, "not one")
      end)
      test("time and the world", function(t)
        t:equal(saved.touched, nil):equal(hafen.client():addons():get("lib"):api().answer, 42)
        local before = os.time()
        t:advance(120):equal(math.floor((os.time() - before) / 10 + 0.5), 12)
        local me = t:session():player():gob()
        t:click{x = 700, y = 400}:waitFor(function() return me:moving() end)
      end)`;
    const { status, stdout } = run(writeAddon(parent, "a", main, { dependencies: ["lib"] }, { "tests/a.lua": tests }));
    expect([linesOf(stdout), status]).toEqual([
      ["ok   tests/a.lua: input", "ok   tests/a.lua: time and the world", "2 passed, 0 failed."],
      0,
    ]);
  });

  test("a failure gives its place, and an error in a callback is a failure too", () => {
    const tests = `test("differs", function(t) t:equal({a = {1, 2}}, {a = {1, 3}}) end)
      test("callback", function(t) t:command("boom") end)
      test("never", function(t) t:waitFor(function() end, 1) end)`;
    const folder = writeAddon(
      scratchFolder(),
      "a",
      `hafen.console():on("boom", function() error("bang") end)`,
      {},
      { "tests/a.lua": tests },
    );
    const { status, stdout } = run(folder);
    expect(status).toBe(1);
    expect(stdout).toContain('FAIL tests/a.lua: differs\n       tests/a.lua:1: at ["a"][2]: expected 3, but got 2');
    expect(stdout).toContain("FAIL tests/a.lua: callback\n       main.lua:1: bang");
    expect(stdout).toContain("tests/a.lua:3: The condition did not come true within 1 s.");
    expect(run(folder, "--only", "nothing").stderr).toBe('stenness: No test\'s name holds "nothing".\n');
  });
});

describe("headless", () => {
  test("--addons, --approve and --lua: the log and print go to standard output", () => {
    const folder = writeFiles(scratchFolder(), { "job.lua": "\ufeffprint(hafen.session():current():character())\r\n" });
    const main = `for _, key in ipairs{"SessionEnteredWorld", "Disable"} do hafen.event():on(key, function() hafen.log():write(key) end) end`;
    writeAddon(join(folder, "addons"), "a", main, { permissions: ["chat.send"] });
    const args = ["headless", "--addons", "addons", "--lua", "job.lua", "--practice", "--scenario", "meadow"];
    expect(stenness(folder, ...args, "--approve")).toMatchObject({
      status: 0,
      stdout: "[a] SessionEnteredWorld\nAstrid\n[a] Disable\n",
    });
    expect(stenness(folder, ...args).stdout).toBe("[a] disabled: needs your approval for chat.send\nAstrid\n");
  });

  test("a Lua file that fails, or a wrong folder, is an error", () => {
    const folder = writeAddon(scratchFolder(), "a", "\nerror('no')");
    expect(stenness(folder, "headless", "--lua", "main.lua")).toMatchObject({
      status: 1,
      stderr: "stenness: main.lua:2: no\n",
    });
    expect(stenness(folder, "headless", "--addons", "none").stderr).toMatch("there is no folder none");
    expect(stenness(folder, "headless", "--addons", ".").stderr).toMatch("is an addon itself");
  });
});
