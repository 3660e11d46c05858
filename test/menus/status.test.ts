import { expect, test } from "vitest";
import { writeGlobal } from "../../src/protocol/session/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { real } from "../items/support.ts";
import { at } from "../support/stage.ts";
import { BLUE, menuStage, RED } from "./support.ts";

const painted = { addons: { painted: true } };
const strongest = (pixel) => "rgb"[pixel.indexOf(Math.max(...pixel.slice(0, 3)))];

test("a status meter fills with its segments, and takes both kinds of tip", async () => {
  const { server, id, tell, widget, pixel, hover } = await menuStage(painted);
  server.create(30, "im", 1, ["meter"], id("meter/hp"), 90, RED, real(0.3), BLUE);
  await tell(30, "tip", "Health: 30/90");
  const { x, y } = widget(30).rootBox;
  const colors = () => [30, 85].map((across) => strongest(pixel(x + across, y + 12)));
  expect([colors(), await hover(30)]).toEqual([["b", "r"], ["Health: 30/90"]]);
  await tell(30, "set", 100);
  expect(colors()).toEqual(["r", "r"]);
  await tell(30, "col", BLUE);
  await tell(30, "tip", ["Hale"]);
  expect([colors(), await hover(30)]).toEqual([["b", "b"], ["Hale"]]);
  await tell(30, "set", -5, RED, real(Number.NaN), RED);
  expect(pixel(x + 30, y + 12)[0]).toBeLessThan(60);
});

test("a vertical meter fills from its foot", async () => {
  const { inWindow, tell, widget, pixel } = await menuStage(painted);
  inWindow("Kiln", "vm", 10, BLUE);
  await tell(11, "set", real(0.5));
  const { x, y, w, h } = widget(11).rootBox;
  expect([w, h, pixel(x + 7, y + 70)[2] > 150, pixel(x + 7, y + 20)[2] > 150]).toEqual([15, 93, true, false]);
});

test("meters stand beside the portrait three to a row, with the buffs under them, and close up when one goes", async () => {
  const { server, id, settle, widget, find } = await menuStage();
  for (const meter of [30, 31, 32]) server.create(meter, "im", 1, ["meter"], id("meter/hp"));
  server.create(33, "speedget", 1, ["meter"], 1, 2);
  for (const buff of [40, 41]) server.create(buff, "buff", 1, ["buff"], id("buff/rest"));
  await settle();
  const [first, second, third, fourth, buff] = [30, 31, 32, 33, 40].map((each) => widget(each).rootBox);
  const portrait = find("@Avaview").rootBox;
  expect([first.x > portrait.x + portrait.w, second.y, third.y, fourth.x]).toEqual([true, first.y, first.y, first.x]);
  expect([fourth.y > first.y, buff.y > fourth.y, buff.x]).toEqual([true, true, first.x]);
  server.destroy(30);
  server.destroy(40);
  await settle();
  expect([widget(33).rootBox, widget(41).rootBox.x]).toEqual([third, first.x]);
});

test("meters and buffs past what a screen can hold are reported, and the rest still show", async () => {
  const { server, id, settle, widget, problems } = await menuStage();
  for (let each = 1000; each < 1300; each++) {
    server.create(each, "im", 1, ["meter"], id("meter/hp"));
    server.create(each + 1000, "buff", 1, ["buff"], id("buff/rest"));
  }
  await settle();
  expect([1000, 1299, 2000, 2299].map((each) => widget(each).attached)).toEqual([true, false, true, false]);
  expect(problems().sort()).toEqual(["buff.placement", "im.placement"]);
});

test("the speed is asked for by click, wheel and key, within what the server allows", async () => {
  const { server, tell, widget, press, roll, key, sent, hover } = await menuStage();
  server.create(30, "speedget", 1, ["meter"], -1, -1);
  await tell(30, "cur", 2);
  key("r", Mod.ctrl);
  expect(sent()).toEqual([]);
  await tell(30, "max", 2);
  const { x, y } = widget(30).rootBox;
  press({ x: x + 5, y: y + 5 });
  roll(30, -1);
  key("r", Mod.ctrl);
  key("R", Mod.ctrl | Mod.shift);
  expect(sent()).toEqual([0, 1, 2, 1].map((speed) => [30, "set", speed]));
  expect(await hover({ x: x + 95, y: y + 5 })).toEqual(["Sprint (not possible now)"]);
});

test("a buff shows its resource and its tooltip, and reports a click", async () => {
  const { server, id, tt, tell, widget, hover, press, sent, pixel } = await menuStage(painted);
  server.create(30, "buff", 1, ["buff"], id("buff/rest"));
  await tell(30, "ch", id("buff/poison"));
  await tell(30, "tt", "It burns", tt("ameter", 50));
  const { x, y } = widget(30).rootBox;
  expect([await hover(30), strongest(pixel(x + 10, y + 10))]).toEqual([["Poison (50%)", "It burns"], "g"]);
  expect([10, 30].map((across) => pixel(x + across, y + 39)[0] > 150)).toEqual([true, false]);
  press({ x: x + 10, y: y + 12 }, 3, Mod.shift);
  expect(sent()).toEqual([[30, "cl", at(7, 9), 3, 1]]);
});

test("a realm's buff and an opening are buffs too", async () => {
  const { server, id, tell, tree, problems } = await menuStage();
  server.create(30, "ui/rbuff:21", 1, ["buff"], id("buff/rest"));
  server.create(31, "paginae/atk/reeling:1", 1, ["buff"]);
  await tell(30, "tt", "From the realm");
  expect([
    tree
      .locate("@Bufflist @Buff")
      .all()
      .map(({ text }) => text),
    problems(),
  ]).toEqual([["Rested", "Reeling"], []]);
});

test("the calendar shows once the server has said the date, with a sky that follows the hour", async () => {
  const { server, settle, find, pixel } = await menuStage(painted);
  const date = {
    yearFraction: 0,
    night: false,
    moonColor: RED,
    season: 2,
    seasonFraction: 0,
    dayOfSeason: 4,
    years: 2,
  };
  const skyAt = async (dayFraction) => {
    const calendar = { ...date, dayFraction, moonPhase: 0.5, monthOfYear: 0, dayOfMonth: 11.5 };
    server.say({ kind: "globals", incremental: false, entries: [writeGlobal({ name: "astro", calendar })] });
    await settle();
    const { x, y } = find("@Cal").rootBox;
    return pixel(x + 12, y + 22)[2];
  };
  expect(find("@Cal").w).toBe(0);
  expect((await skyAt(0)) + 80).toBeLessThan(await skyAt(0.53125));
  expect([find("@Cal").text, find("@Cal").tooltipAt().split("\n")]).toEqual([
    "12:45",
    ["Day 12 of month 1, year 3", "Autumn, day 5", "Full moon"],
  ]);
});
