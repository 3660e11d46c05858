import { describe, expect, test } from "vitest";
import { distance } from "../../src/base/geometry.ts";
import { Item } from "../../src/practice/items/item.ts";
import { MAX_BUILT } from "../../src/practice/work/sites.ts";
import { Coord } from "../../src/protocol/values/index.ts";
import { alone } from "./simulation.ts";

const FREE = { x: 0, y: 22 };

describe("chopping", () => {
  test("needs the skill, an axe in the hand and stamina", async () => {
    const { client, sheet } = await alone("meadow");
    const chop = () => client.refusal(() => client.use(client.object("birch"), "Chop"));
    expect(await chop()).toMatch(/Lumberjacking/);
    sheet.skills.add("lumberjacking");
    expect(await chop()).toMatch(/axe in your hand/);
    await client.use("Axe", "Wield");
    sheet.stamina = 0;
    expect(await chop()).toMatch(/too tired/);
  });

  test("a tree falls and becomes logs, which become blocks, and its stump grows into a tree again", async () => {
    const { client, player, until } = await alone();
    for (const item of player.character.pack.items.slice(1)) item.remove();
    const tree = client.object("rowan");
    const sapling = () =>
      [...client.world.objects].find(
        (each) => distance(each.position, tree.position) < 1 && client.world.nameOf(each).endsWith("rowan"),
      );
    await client.use("Axe", "Wield");
    await client.use(tree, "Chop");
    await until(() => client.object("rowanfall"));
    expect([client.meter("Stamina"), client.tooltip(client.named("Axe")).wear]).toEqual(["75%", [1, 40]]);
    const log = await until(() => client.object("log"));
    expect(client.object("rowanfall")).toBeUndefined();
    await client.use(log, "Chop into blocks");
    await until(() => !client.world.objects.get(log.id));
    expect(player.inventory.count("block")).toBe(3);
    expect((await until(sapling)).appearance.data[1]).toBe(30);
    await until(() => sapling().appearance.data[1] === 100);
  });

  test("an axe wears out", async () => {
    const { client, player } = await alone();
    player.inventory.all("axe")[0].wear = 39;
    await client.use("Axe", "Wield");
    expect(await client.refusal(() => client.use(client.object("rowan"), "Chop"))).toMatch(/worn out/);
    expect(client.named("Axe")).toBeUndefined();
  });
});

test("drinking empties the waterskin and restores stamina, and the well fills the skin", async () => {
  const { client, sheet, until } = await alone();
  const litres = () => client.tooltip(client.named("Waterskin")).level[1];
  sheet.stamina = 0.6;
  client.act("drink");
  await until(() => litres() < 3 && client.meter("Stamina") === "100%");
  expect(litres()).toBe(2.25);
  await client.use(client.object("well"), "Fill waterskin");
  await until(() => litres() === 3);
});

describe("crafting", () => {
  test("uses up its inputs, wears its tool, and is held back by an attribute", async () => {
    const { client, player, until } = await alone();
    client.act("craft", "spear");
    const window = await until(() => client.find("make"));
    expect(window.last("inpop").map(([id, count]) => [client.nameOf(id), count])).toEqual([
      ["gfx/invobjs/branch", 2],
      ["gfx/invobjs/stone", 1],
    ]);
    expect([window.last("qmod"), window.last("tool")].flat().map((id) => client.nameOf(id))).toEqual([
      "gfx/hud/chr/survive",
      "gfx/invobjs/axe",
    ]);
    window.send("make", 0);
    const spear = await until(() => client.named("Boar Spear"));
    expect(client.tooltip(spear).quality[0]).toBeCloseTo(((12 + 17 + 31.5) / 3 + 1) / 2);
    expect([player.inventory.count("branch"), client.tooltip(client.named("Axe")).wear[0]]).toEqual([0, 1]);
    expect(await client.refusal(() => window.send("make", 0))).toBe("You need 2 × Branch.");
    window.send("close");
    await until(() => !client.find("make"));
  });

  test("cooking needs a fire, goes on for all, and takes the berries that are chosen", async () => {
    const { client, player, until, run } = await alone();
    for (const kind of ["barley", "barley", "barley", "lingonberries", "lingonberries"]) player.inventory.add(kind);
    client.act("craft", "porridge");
    const window = await until(() => client.find("make"));
    expect(await client.refusal(() => window.send("make", 1))).toMatch(/by a fire/);
    await client.use(client.object("firepit"), "Warm hands");
    await until(() => client.find("buff"));
    window.send("choose", 1, 0);
    window.send("make", 1);
    await run(8);
    expect(["porridge", "blueberries", "barley"].map((kind) => player.inventory.count(kind))).toEqual([2, 1, 1]);
  });

  test("a recipe whose skill is unknown does not open, even from the console", async () => {
    const { client } = await alone("meadow");
    expect(await client.refusal(() => client.find("gameui").send("act", "craft", "horse"))).toMatch(/Carpentry/);
    expect(client.find("make")).toBeUndefined();
  });
});

describe("building", () => {
  test("a site takes its materials a piece at a time, and then becomes the building", async () => {
    const { client, player, until } = await alone();
    client.act("bp", "cupboard");
    await client.place(FREE);
    const build = await until(() => client.find("btn"));
    expect(client.all("isbox").map(({ args }) => args.slice(1))).toEqual([
      [2, 0, 0],
      [1, 0, 0],
    ]);
    expect(await client.refusal(() => build.send("activate"))).toBe("It still needs 1 × Board.");
    expect(client.find("isbox").last("chnum")).toEqual([1, 0, 1]);
    await until(() => client.object("consobj").appearance.data[5] === 170);
    player.inventory.add("board");
    build.send("activate");
    await until(() => !client.object("consobj") && !client.find("isbox"));
    expect(distance(client.object("cupboard").position, FREE)).toBeLessThan(0.1);
  });

  test("a place that is taken is refused, and so is one building too many", async () => {
    const { client, player } = await alone();
    const attempt = (position) => client.refusal(() => client.act("bp", "bench") ?? client.place(position));
    expect(await attempt(client.object("well").position)).toMatch(/no room/);
    for (let count = 0; count < MAX_BUILT; count++) player.character.built.add({});
    expect(await attempt(FREE)).toMatch(/at most 30/);
  });

  test("only one's own things can be destroyed, and only empty", async () => {
    const { client, until } = await alone();
    const destroy = ({ id, position }) =>
      client.act("destroy") ?? client.click(position, 1, 0, id, new Coord(0, 0), 0, -1);
    expect(await client.refusal(() => destroy(client.object("well")))).toMatch(/only what you have built/);
    client.act("bp", "firePit");
    await client.place(FREE);
    const box = await until(() => client.find("isbox"));
    box.send("xfer2", 1, 0);
    expect(await client.refusal(() => destroy(client.object("consobj")))).toBe("Empty it first.");
    box.send("xfer");
    destroy(client.object("consobj"));
    await until(() => !client.object("consobj"));
    expect(client.find("root").last("curs")).toEqual([]);
  });
});

test("inspecting tells the quality of what is clicked", async () => {
  const { client, until } = await alone();
  const { id, position } = client.object("well");
  client.act("inspect");
  client.click(position, 1, 0, id, new Coord(0, 0), 0, -1);
  const said = await until(() =>
    client
      .find("gameui")
      .last("msg")
      ?.find((text) => text.includes("Quality")),
  );
  expect(said).toMatch(/^Well. Quality: \d+$/);
});

test("reaping harvests the selected tiles, and the barley grows back through its stages", async () => {
  const { client, player, until } = await alone();
  const view = client.find("mapview");
  client.act("reap");
  await until(() => view.last("sel"));
  view.send("sel", new Coord(1, 9), new Coord(0, 9), 0);
  await until(() => player.inventory.count("barley") === 2);
  const crop = client.object("barley");
  const stages = new Set();
  await until(() => crop.appearance.data[0] === 0);
  await until(() => stages.add(crop.appearance.data[0]).size === 4);
  expect([[...stages], view.last("sel"), player.inventory.count("barley")]).toEqual([[0, 1, 2, 3], [0], 2]);
});

test("Escape stops a walk and the work", async () => {
  const { client, player, until, run } = await alone("meadow");
  await client.use(client.object("bush"), "Pick berries");
  await until(() => client.find("gameui").last("prog"));
  client.find("root").send("gk", 27, 0);
  client.click({ x: 0, y: 500 });
  await run(1);
  client.find("root").send("gk", 27, 0);
  await run(2);
  expect([player.inventory.count("lingonberries"), player.body.moving]).toEqual([0, false]);
  expect(player.body.position.y).toBeLessThan(50);
});

test("what does not fit in the pack is laid on the ground, with its quality", async () => {
  const { client, player, until, run } = await alone("meadow");
  while (player.inventory.add("stone"));
  player.inventory.give(new Item("tusk", 42));
  const bundle = await until(() => client.object("bundle"));
  await client.use("Bread", "Eat");
  client.rightClick(bundle);
  await run(1);
  expect(client.tooltip(client.named("Boar Tusk")).quality).toEqual([42]);
});
