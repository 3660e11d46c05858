import { setImmediate as turn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { uiStage } from "./support.ts";

const SIGNALS = ["down", "up", "move", "wheel", "change", "overlay", "underlay", "damage", "tick"];

function outline(widget) {
  const { type, x, y, w, h, band, visible, text, children } = widget;
  const heard = SIGNALS.filter((signal) => widget.hears(signal));
  return { type, x, y, w, h, band, visible, text, heard, children: children.map(outline) };
}

const MEDDLING = `
  local chest, hud = S():node(10), S():node(1)
  ui:sheet():load({["*"] = {font = {builtin = "mono", size = 15}}, ["window.frame"] = {border = {box = "x"}, padding = 9},
    ["@ChatUI"] = {anchor = {to = chest, at = "center"}}, ["window[title=Chest]"] = {size = {50, 50}}}):install()
  chest:position(5, 5):size(300, 300):title("Mine"):z(4):remember("chest"):rule():color({255, 0, 0})
  S():node(11):text("Changed"):draggable(S():node(12)):resizable(S():node(13)):overlay():add("a"):text("label")
  S():node(14):parent(ui:widget():parent(hud)):position(3, 3):size(60, 30)
  ui:check():parent(chest):text("Added")
  for _, key in ipairs(chest:events()) do chest:on(key, function() end) end
  S():node(12):on("Pressed", function(e) e:preventDefault() end)
  S():inventory():replace(ui:window())
  ui:mirror():source(chest):position(600, 0)
  ui:widget():on("Draw", function(e) e:g():poly(0, 0, 900, 0, 0, 500) end)
  ui:overlay():add("all"):draw(function(g, w, h) g:rect(0, 0, w, h) end)
  S():on("*", "Added", function() end) ui:mouse():on("PickChanged", print) ui:mouse():grab()`;

test("after an addon is disabled, both trees and every pixel are as they were", async () => {
  const { lua, enter, run, picture, screen, disable, other } = await uiStage({ painted: true });
  const { tree, server } = await enter();
  const trees = () => [tree.root, screen.layer.root].map(outline);
  const before = { trees: trees(), picture: picture() };
  lua(MEDDLING);
  await run();
  expect(picture().equals(before.picture)).toBe(false);
  await disable();
  await run();
  expect(trees()).toEqual(before.trees);
  expect(picture().equals(before.picture)).toBe(true);
  const { x, y } = other("return S():node(12):rootPos()");
  screen.pointerDown({ x, y, button: 1, mods: 0 });
  screen.pointerUp({ x, y, button: 1, mods: 0 });
  expect(server.heard).toContainEqual([12, "activate"]);
});

async function isCollected(reference) {
  setFlagsFromString("--expose-gc");
  for (let round = 0; round < 5; round++) {
    await turn();
    runInNewContext("gc")();
  }
  return reference.deref() === undefined;
}

test("a handle, its subscriptions and its levels do not keep a widget alive", async () => {
  const { lua, enter, run } = await uiStage();
  const { tree, server } = await enter();
  const reference = new WeakRef(tree.byServerId(11));
  lua(`kept = S():node(11):position(1, 1):text("x"):remember("x") sub = kept:on("MouseDown", print)
    rule = kept:rule():color({1, 2, 3}) overlay = kept:overlay():add("a"):draw(function() end)`);
  await run();
  server.destroy(11);
  await run();
  expect(await isCollected(reference)).toBe(true);
});

test("nothing of the client's holds on to an addon that has been reloaded", async () => {
  const scopes = [];
  const onOpen = ({ scope }) => scopes.push(new WeakRef(scope));
  const { lua, enter, run, system } = await uiStage({ painted: true, onOpen });
  await enter();
  lua(MEDDLING);
  await run();
  await system.reload();
  await run();
  expect([await isCollected(scopes[0]), await isCollected(scopes[1])]).toEqual([true, true]);
});
