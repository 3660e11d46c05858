import { setImmediate as turn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withAddon, withAddons } from "../support/addon.ts";
import { at } from "../support/stage.ts";

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

async function collect() {
  for (let round = 0; round < 3; round++) {
    await turn();
    gc();
  }
  return process.memoryUsage().heapUsed;
}

const BUSY = `
  local ballast = {}
  for i = 1, 1000 do ballast[i] = {i} end
  local function use() return ballast end
  for key in ("Update GobAdded SessionRemoved MessageAdded FlowerMenuAdded"):gmatch("%S+") do hafen.event():on(key, use) end
  hafen.event():action():on("*", use) hafen.event():message():on("*", use)
  hafen.timer():every(5, use) hafen.console():on("busy", use)
  local options = hafen.client():options()
  options:keybindings():on("key", use) options:addon():panel(use)
  local shown = options:addon():boolean("shown"):default(true):add()
  local window = hafen.ui():window():title("Busy")
  window:on("Draw", function(event) event:g():text("Busy", 0, 0) end)
  hafen.ui():check():parent(window):bind(shown)
  hafen.ui():sheet():rule("label"):color{1, 2, 3}:sheet():install()
  hafen.client():addons():get("lib"):api().call(use)
  local ui = hafen.session():get("account1"):ui()
  if ui:root() then ui:on("*", "Added", function(widget) widget:on("MouseDown", use) end) end`;

test("a thousand reloads leave memory flat", async () => {
  const scopes = [];
  const { system, logIn, clock, errors, statuses } = await withAddons(
    {
      lib: "hafen.store():var('saved').count = 1 hafen.client():addons():export{call = function(f) f() end}",
      busy: { main: BUSY, dependencies: ["lib"] },
    },
    { onOpen: ({ scope }) => scopes.push(new WeakRef(scope)) },
  );
  (await logIn()).server.openGame();
  async function reload(times) {
    for (let count = 0; count < times; count++) {
      await system.reloadOnly(count % 50 === 0 ? ["lib"] : ["busy"]);
      clock.advance(32);
    }
    return collect();
  }
  const before = await reload(100);
  const after = await reload(1000);
  expect([errors, statuses().busy]).toEqual([[], "loaded"]);
  expect(scopes.filter((scope) => scope.deref()).length).toBeLessThan(6);
  // Each load's ballast alone is over 100 kB.
  expect(after - before).toBeLessThan(5 * 2 ** 20);
});

test("a handle keeps neither its widget alive, nor the game of a session that has ended", async () => {
  const { lua, logIn, run, application, servers } = await withAddon();
  const refs = await logIn().then(async ({ server, session, tree }) => {
    server.openGame();
    server.create(9, "lbl", 1, [at(5, 5)], "Short-lived");
    await run();
    return { label: new WeakRef(tree.byServerId(9)), game: new WeakRef(session.game) };
  });
  lua(`s = hafen.session():current() label = s:ui():node(9) label:on("MouseDown", function() return label end)
    kept = {s:ui():root(), s:chat():list(), s:world():gob():get(7), s:ui():inventory()}`);
  servers[0].destroy(9);
  await run();
  await collect();
  expect([refs.label.deref(), lua("return label:exists()")]).toEqual([undefined, false]);
  await application.sessions[0].close();
  await run(100);
  servers.length = 0;
  await collect();
  expect(refs.game.deref() === undefined).toBe(true);
});
