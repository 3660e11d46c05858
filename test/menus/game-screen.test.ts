import { expect, test } from "vitest";
import { clientKey, KEYS } from "../../src/hud/options/keys.ts";
import { encodeDeltas } from "../../src/protocol/objects/index.ts";
import { FloatCoord } from "../../src/protocol/values/index.ts";
import { KeyMatch, Mod, Widget } from "../../src/ui/index.ts";
import { at, middleOf } from "../support/stage.ts";
import { menuStage, RED } from "./support.ts";

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const HALF = new FloatCoord(0.5, 0.5);

function bind(tree, id, key) {
  clientKey(tree.toolkit, id).rebind(KeyMatch.parse(key));
}

test.each([
  [1024, 640],
  [1280, 720],
  [1920, 1080],
  [3840, 2160],
])("at %i by %i every panel is on screen, clear of the others and of the character", async (w, h) => {
  const { server, screen, find, id, tell } = await menuStage();
  for (let meter = 30; meter < 36; meter++) server.create(meter, "im", 1, ["meter"], id("meter/hp"), 50, RED);
  for (let buff = 40; buff < 50; buff++) server.create(buff, "buff", 1, ["buff"], id("buff/rest"));
  screen.resize({ w, h });
  await tell(1, "msg", "Welcome to the hearthlands, where a notice may be quite long.");
  const isPanel = (child) => child.visible && child.w > 0 && child.role !== "window" && child.w < w;
  const panels = find("@GameUI").children.filter(
    (child) => isPanel(child) && (child.role === "hud.message" || !child.passThrough),
  );
  const character = { type: "the character", x: w / 2 - 30, y: h / 2 - 60, w: 60, h: 90 };
  const clashes = panels.flatMap((one, index) =>
    [...panels.slice(0, index), character]
      .filter((other) => overlap(one, other))
      .map((other) => [one.type, other.type]),
  );
  const outside = panels.filter((each) => each.x < 0 || each.y < 0 || each.x + each.w > w || each.y + each.h > h);
  expect([clashes, outside, panels.length > 15]).toEqual([[], [], true]);
});

test("without a minimap, the quest stands above the chat and the bar", async () => {
  const { find, tree } = await menuStage();
  const quest = find("@GameUI").dock("quest", new Widget(tree, { w: 220, h: 90 }));
  for (const panel of [find("@CornerMap"), find("@MapMenu")]) panel.parent.visible = false;
  expect([find("chat").x < quest.w, overlap(quest, find("chat")), overlap(quest, find("@NKeyBelt"))]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a window that belongs to an object opens out of it", async () => {
  const { server, tree, run, find } = await menuStage();
  server.client.objects(encodeDeltas([{ id: 9, flags: 0, frame: 1, attributes: [] }]));
  server.create(10, "wnd", 1, ["misc", at(100, 100), ["obj", 9]], at(100, 50));
  await run();
  expect(find("@GobTrans").x).toBeGreaterThan(tree.byServerId(10).x);
  await run(300);
  expect(find("@GobTrans")).toBeUndefined();
});

test("a window stands at a point, a share of the screen or an expression's result, and within reach", async () => {
  const { server, settle, widget } = await menuStage();
  server.create(10, "wnd", 1, ["misc", at(40, 150)], at(100, 50));
  server.create(11, "wnd", 1, ["misc", new FloatCoord(0.2, 0.5)], at(100, 50));
  server.create(12, "wnd", 1, ["misc", "!wo", [10], ["id", "next"]], at(100, 50));
  server.create(13, "wnd", 1, ["misc", at(5000, -80)], at(100, 50));
  server.create(14, "cnt", 1, ["abt"], at(10, 10));
  await settle();
  const { w, h } = widget(10);
  expect([10, 11, 12, 13, 14].map((id) => [widget(id).x, widget(id).y])).toEqual([
    [40, 150],
    [Math.round(0.2 * (1024 - w)), (768 - h) / 2],
    [40 + w, 150 + h],
    [924, 0],
    [0, 0],
  ]);
});

test("windows that ask for one share of the screen are moved clear of each other and of the character", async () => {
  const { server, settle, widget } = await menuStage();
  for (const id of [10, 11, 12, 13]) server.create(id, "wnd", 1, ["misc", HALF], at(150, 100));
  await settle();
  const boxes = [...[10, 11, 12, 13].map(widget), { x: 512, y: 384, w: 1, h: 1 }];
  expect(boxes.flatMap((one, index) => boxes.slice(0, index).filter((other) => overlap(one, other)))).toEqual([]);
});

test("a window with an id comes back where it was left, and a second of that id stands beside it", async () => {
  const { server, settle, widget, drag } = await menuStage();
  const open = (id) =>
    server.create(id, "wnd", 1, ["misc", at(200, 200), ["id", "chest"], ["obj", 404], ["new"]], at(150, 100));
  open(10);
  await settle();
  drag({ x: 300, y: 215 }, { x: 250, y: 265 });
  server.destroy(10);
  open(11);
  open(12);
  await settle();
  expect([widget(11).x, widget(11).y, overlap(widget(11), widget(12))]).toEqual([150, 250, false]);
});

test("a child for an unknown slot is shown, and reported", async () => {
  const { server, settle, widget, problems } = await menuStage();
  server.create(10, "wnd", 1, ["attic"], at(100, 50));
  await settle();
  expect([widget(10).showing, problems()]).toEqual([true, ["wnd.placement"]]);
});

test("progress shows until it is ended", async () => {
  const { tell, find } = await menuStage();
  await tell(1, "prog", 40);
  expect([find("@Progress").visible, find("@Progress").value]).toEqual([true, 0.4]);
  await tell(1, "prog");
  expect(find("@Progress").visible).toBe(false);
});

test("owned land is announced for a while on entering, if the server says so, and on leaving", async () => {
  const { tell, tree, run } = await menuStage();
  const banners = () =>
    tree
      .locate("label[text*=ing ]")
      .all()
      .map(({ text }) => text);
  await tell(1, "polowner", 0, "$b{Brodgar}", 1);
  await tell(1, "polowner", 1, "Orkney", 0);
  await tell(1, "polowner", 1, null, 0);
  await tell(1, "polowner", 2, null, 1);
  expect(banners()).toEqual(["Entering $b{Brodgar}", "Leaving Orkney"]);
  await run(5100);
  expect(banners()).toEqual([]);
});

test("help opens one window, which a failed page cannot spoil, and Dismiss closes it", async () => {
  const { tell, id, find, press } = await menuStage();
  await tell(1, "showhelp", id("lost"));
  expect(find("@HelpWnd @RichTextBox").text).toContain("could not be loaded");
  await tell(1, "showhelp", id("help"));
  expect([find("@HelpWnd @RichTextBox").text, find("@HelpWnd").visible]).toEqual(["Walk $b{north}.", true]);
  press(middleOf(find("button[text=Dismiss]")));
  expect(find("@HelpWnd").visible).toBe(false);
});

test("five minutes without input are reported once, and so is :afk", async () => {
  const { clock, screen, sent, application } = await menuStage();
  application.settings.fpsLimit.value = 1;
  clock.advance(200_000);
  screen.pointerMove({ x: 9, y: 9, mods: 0 });
  clock.advance(299_000);
  expect(sent()).toEqual([]);
  clock.advance(700_000);
  await application.console.run("afk");
  expect(sent()).toEqual([
    [1, "afk"],
    [1, "afk"],
  ]);
});

test("the keys for leaving send their actions, and hiding the interface keeps its keys", async () => {
  const { tree, key, sent, find, grid } = await menuStage();
  const isOnScreen = () => find("@MenuGrid").y >= 0;
  for (const [id, name] of Object.entries({ logout: "F1", "logout-cs": "F2", "ui-toggle": "F3" })) bind(tree, id, name);
  for (const name of ["F1", "F2", "F3", "c"]) key(name);
  expect(sent()).toEqual([
    [1, "act", "lo"],
    [1, "act", "lo", "cs"],
  ]);
  expect([isOnScreen(), grid()]).toEqual([false, ["Tools"]]);
  key("F3");
  expect(isOnScreen()).toBe(true);
});

test("a window's key and its second key each toggle it once", async () => {
  const { server, settle, key, find } = await menuStage();
  server.create(10, "chr", 1, ["chr"]);
  await settle();
  key("t", Mod.ctrl);
  expect(find("@CharWnd").visible).toBe(true);
  key("c", Mod.alt);
  expect(find("@CharWnd").visible).toBe(false);
});

test("no two keys of a section have the same default", () => {
  const keys = Object.values(KEYS).flatMap(([section, , key]) => (key ? `${section} ${key}` : []));
  expect(new Set(keys).size).toBe(keys.length);
});

test("the screenshot key saves what the platform captures, and says where", async () => {
  const saved = [];
  const saveFile = async (name, bytes) => saved.push(bytes) && `/exports/${name}`;
  const { key, run, screen } = await menuStage({
    host: { saveFile },
    platform: { capture: async () => Uint8Array.of(7) },
  });
  key("s", Mod.alt);
  await run();
  expect(saved).toEqual([Uint8Array.of(7)]);
  expect(screen.layer.locate("[name=console/panel] @Textlog").find().text).toMatch(
    /^Saved \/exports\/screenshot-.*\.png$/,
  );
});

test("an addon moves the notices and the console by their regions, and notices outlive the game screen", async () => {
  const { lua, tell, find, type, screen, server } = await menuStage({ addons: {} });
  lua('S():match("hud.message"):position(40, 300) S():match("hud.cmdline"):position(100, 500)');
  await tell(1, "msg", "Hail");
  type(":");
  const panel = screen.layer.locate("[name=console/panel]").find();
  expect([find("label[text=Hail]").rootBox, panel.x, panel.y + panel.h]).toMatchObject([{ x: 40, y: 300 }, 100, 520]);
  lua('S():match("hud.message"):position(nil)');
  expect(find("label[text=Hail]").rootBox.x).toBeGreaterThan(400);
  server.destroy(1);
  await tell(0, "msg", "Farewell");
  expect(find("label[text=Farewell]").showing).toBe(true);
});
