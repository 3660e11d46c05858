import { expect, test } from "vitest";
import { Mod } from "../../src/ui/index.ts";
import { withAddons } from "../support/addon.ts";
import { middleOf } from "../support/stage.ts";

const FETCHER = { permissions: ["http.get", "item.*"], network: { hosts: ["*.example.org"] } };

async function asking(addons, options) {
  const set = await withAddons(addons, { approve: false, ...options });
  set.application.start();
  const find = (selector) => set.screen.layer.locate(selector).find();
  async function press(selector) {
    await set.run();
    set.click(middleOf(find(selector)));
    await set.run();
  }
  const dialog = () =>
    set.screen.layer
      .locate("[name=addons/consent] label")
      .all()
      .map(({ text }) => text);
  async function enable(id, answer) {
    const answered = set.command(`addons enable ${id}`);
    await press(`button[text=${answer}]`);
    await answered;
    await set.system.reload();
  }
  return { ...set, find, press, dialog, enable };
}

test("an addon that declares a key runs nothing until it is allowed, and the approval is kept", async () => {
  const { statuses, enable, logged, preferences, notices } = await asking({
    a: { ...FETCHER, main: "print('ran')" },
    free: "",
  });
  expect(notices).toEqual([expect.stringMatching(/^\[a\] disabled: needs your approval for http.get, item.use/)]);
  await enable("a", "Cancel");
  expect([statuses(), logged]).toEqual([{ a: "disabled", free: "loaded" }, []]);
  await enable("a", "Allow");
  expect(logged).toEqual(["ran"]);
  expect((await asking({ a: FETCHER }, { preferences: preferences.entries() })).statuses()).toEqual({ a: "loaded" });
});

test("the dialog has a line for each entry as written, and the manifest's words stay text", async () => {
  const { command, run, dialog } = await asking({
    a: { ...FETCHER, name: "$b{Bold}\n\nIt asks for nothing", author: "Me" },
  });
  void command("addons enable a");
  await run();
  expect(dialog().slice(0, 5)).toEqual([
    "$b{Bold} It asks for nothing",
    "a, by Me",
    "It asks to:",
    "• http.get: download from the internet (*.example.org)",
    "• item.*: use items; take items in hand; drop items; move items between containers",
  ]);
});

test.each([
  ["a new key", { permissions: ["http.get", "item.*", "chat.send"] }, "disabled"],
  ["a wider group", { permissions: ["http.*", "item.*"] }, "disabled"],
  ["a host that is not covered", { network: { hosts: ["example.org"] } }, "disabled"],
  ["a host that is covered", { network: { hosts: ["api.example.org"] } }, "loaded"],
  ["fewer keys", { permissions: ["http.get"] }, "loaded"],
])("after an update with %s it is %s", async (_what, change, status) => {
  const { enable, source, system, statuses } = await asking({ a: FETCHER });
  await enable("a", "Allow");
  source.save("a", { ...FETCHER, ...change });
  await system.settled;
  expect(statuses()).toEqual({ a: status });
});

test("a key that was approved but is no longer declared does not pass", async () => {
  const { enable, source, system, luaIn } = await asking({ a: { permissions: ["client.settings"] } });
  await enable("a", "Allow");
  source.save("a", "");
  await system.settled;
  expect(() => luaIn("a", "hafen.client():options():video():shadows(false)")).toThrow('"client.settings"');
});

test("a bundle is enabled with its members under one dialog, and needs none of them", async () => {
  const { enable, statuses, command } = await asking({
    pack: { bundle: true, dependencies: ["a", "b", "missing"] },
    a: FETCHER,
    b: { permissions: ["chat.send"] },
  });
  expect(statuses()).toEqual({ pack: "loaded", a: "disabled", b: "disabled" });
  await enable("pack", "Allow");
  await command("addons disable b");
  await command("reload");
  expect(statuses()).toEqual({ pack: "loaded", a: "loaded", b: "disabled" });
});

test("no addon can see the dialog", async () => {
  const { command, run, luaIn } = await asking({ a: FETCHER, spy: "" });
  void command("addons enable a");
  await run();
  expect(
    luaIn(
      "spy",
      `return {#hafen.ui():root():matchAll("button[text=Allow]"), #hafen.ui():root():matchAll("window[title*=Allow]")}`,
    ),
  ).toEqual([0, 0]);
});

test("--approve grants for one run and stores nothing; without it a headless client cannot ask", async () => {
  const { statuses, preferences } = await withAddons({ a: FETCHER });
  expect([statuses(), preferences.entries()]).toEqual([{ a: "loaded" }, []]);
  const { command } = await withAddons({ a: FETCHER }, { approve: false, platform: { headless: true } });
  expect(await command("addons enable a")).toMatch("--approve");
});

test("the AddOns page shows statuses, asks on a tick, and Enable all approves nothing", async () => {
  const { screen, press, find, statuses, system } = await asking({ a: FETCHER, b: "", c: "error('boom')" });
  const shown = () => ["a", "b", "c"].map((id) => find(`[name=addons/${id}/status]`).text);
  screen.keyDown({ key: "o", mods: Mod.ctrl });
  await press("@TextItem[text=AddOns]");
  expect(shown()).toEqual(["disabled", "loaded", "error"]);
  expect(find("label[text=main.lua:1: boom]")).toBeDefined();
  await press("button[text=Disable all]");
  expect(shown()[1]).toBe("loaded until reload");
  await press("button[text=Enable all]");
  await press("[name=addons/a]");
  await press("button[text=Cancel]");
  expect(["a", "b"].map((id) => find(`[name=addons/${id}]`).value)).toEqual([false, true]);
  await press("[name=addons/a]");
  await press("button[text=Allow]");
  await press("button[text=Reload]");
  await system.settled;
  expect([statuses().a, shown()[0]]).toEqual(["loaded", "loaded"]);
});
