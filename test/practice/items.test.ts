import { expect, test } from "vitest";
import { Item } from "../../src/practice/items/item.ts";
import { Coord } from "../../src/protocol/values/index.ts";
import { alone } from "./simulation.ts";

const GRIP = new Coord(5, 6);

test("tooltips give quality, wear, food, study, bonuses, amounts and contents", async () => {
  const { client } = await alone();
  const tips = (title) => client.tooltip(client.named(title));
  expect(tips("Stone Knife")).toEqual({ defn: [], quality: [18], wear: [19, 25], dmg: [19] });
  expect(tips("Harebell").curio).toEqual([190, 2, 0, 45]);
  expect(tips("Silver Coins")).toEqual({ defn: [], amount: [12] });
  expect(tips("Waterskin").level.slice(0, 2)).toEqual([3, 3]);
  expect(tips("Waterskin").cont[0][0][1]).toBe("3.00 l of Water");
  const [energy, , [event, amount]] = tips("Bread").food;
  expect([energy, client.nameOf(event), amount]).toEqual([20, "gfx/hud/chr/fev/con", 2]);
  const [attribute, change] = tips("Hammer Amulet").attrmod;
  expect([client.nameOf(attribute), change]).toEqual(["gfx/hud/chr/wil", 2]);
});

test("a long item goes only where it fits, and changes places with one item but not with two", async () => {
  const { client, player, run } = await alone("meadow");
  player.inventory.add("board");
  await run();
  await client.take("Bread");
  client.find("inv").send("drop", new Coord(0, 1));
  await client.take("Board");
  client.find("inv").send("drop", new Coord(4, 2));
  client.find("inv").send("drop", new Coord(0, 0));
  await run();
  expect(client.items).toEqual({ "0,0": "Axe", "0,1": "Bread", hand: "Board" });
  client.find("inv").send("drop", new Coord(0, 1));
  await run();
  expect(client.items).toEqual({ "0,0": "Axe", "0,1": "Board", hand: "Bread" });
});

test("items of a kind stack, up to a limit, and the last one left is a plain item again", async () => {
  const { client, player, run } = await alone("meadow");
  for (let count = 0; count < 6; count++) player.inventory.add("stone");
  for (const place of ["3,0", "4,0", "5,0", "0,1", "1,1"]) {
    await run();
    client.item(place).send("take", GRIP);
    client.item("2,0").send("itemact", 0);
  }
  await run();
  expect(client.tooltip(client.item("2,0"))).toEqual({ stackn: [], amount: [5] });
  expect([client.items.hand, client.errors]).toEqual(["Stone", ["There is no room for that."]]);

  const stack = client.find("ui/stackinv");
  for (let count = 0; count < 4; count++) stack.send("invxf", client.find("inv").id, 1);
  await run();
  expect([client.find("ui/stackinv"), player.inventory.count("stone")]).toEqual([undefined, 6]);
  expect(client.tooltip(client.item("2,0")).quality).toEqual([10]);
});

test("gear changes the look and the attributes, and a spear takes both hands", async () => {
  const { client, player, run } = await alone();
  const names = (list) => list.map(({ resource }) => client.nameOf(resource));
  await client.use("Harebell Wreath", "Wear");
  await client.take("Axe");
  client.find("epry").send("drop", 6);
  await run();
  const { figure } = client.body.appearance;
  expect(names(figure.models)).toContain("gfx/borka/wreath");
  expect([names(figure.equipment), figure.equipment[0].at]).toEqual([["gfx/terobjs/items/axe"], "leftForearm"]);
  expect(client.attribute("csm")).toEqual([10, 13]);

  player.inventory.spend("board", 1);
  player.inventory.add("spear");
  await run();
  await client.use("Boar Spear", "Wield");
  await client.use("Harebell Wreath", "Take off");
  await run();
  expect(client.named("Boar Spear").placement).toEqual([7, 6]);
  expect(Object.values(client.items)).toContain("Axe");
  expect(client.attribute("csm")).toEqual([10, 10]);
  await client.take("Bread");
  expect(await client.refusal(() => client.find("epry").send("drop", 0))).toMatch(/cannot be worn/);
});

test("a belt has pockets, in which coins merge and no belt goes", async () => {
  const { client, player, run } = await alone("meadow");
  player.inventory.add("belt");
  player.inventory.add(Object.assign(new Item("silver"), { amount: 5 }));
  await run();
  const worn = client.find("epry").children[0];
  worn.send("iact", GRIP, 0);
  await client.take("Silver Coins");
  worn.children[0].children[1].send("itemact", 0);
  await run();
  expect([worn.heard("contopen"), client.tooltip(client.named("Silver Coins")).amount]).toEqual([[[null]], [17]]);
  await client.take("Leather Belt");
  expect(await client.refusal(() => worn.send("itemact", 0))).toMatch(/pocket/);
});

test("two players share a cupboard, whose doors stand open until the last walks away", async () => {
  const { client, enter, until, run } = await alone();
  const other = await enter(1);
  const cupboard = client.object("cupboard");
  const closed = String(cupboard.appearance.data);
  const shelves = (who) => who.all("inv").find(({ args: [size] }) => size.x === 8);
  const stored = (who) =>
    who
      .all("item")
      .filter(({ parent }) => parent === shelves(who).id)
      .map((item) => who.titleOf(item));
  for (const who of [client, other]) who.rightClick(cupboard);
  await until(() => shelves(client) && shelves(other));
  client.named("Stone").send("transfer", GRIP, -1);
  await run();
  expect(Object.values(client.items)).not.toContain("Stone");
  expect(stored(other).filter((title) => title === "Stone")).toHaveLength(3);
  other.named("Apple").send("transfer", GRIP, 1);
  await run();
  expect([stored(client).includes("Apple"), Object.values(other.items).includes("Apple")]).toEqual([false, true]);

  client.find("wnd").send("close");
  await run();
  expect(String(cupboard.appearance.data)).not.toBe(closed);
  other.click({ x: 30, y: 30 });
  await until(() => !other.find("wnd") && String(cupboard.appearance.data) === closed);
});

test("a held item starts a stockpile, which takes and gives only its kind, and goes when empty", async () => {
  const { client, until, run } = await alone();
  await client.take("Stone");
  client.find("mapview").send("itemact", new Coord(0, 0), new Coord(0, 0), 0);
  await client.place({ x: 0, y: 22 });
  const box = await until(() => client.find("isbox"));
  expect(box.args.slice(1)).toEqual([1, 30, -1]);
  box.send("xfer2", 1, 0);
  expect(await client.refusal(() => client.named("Bread").send("transfer", GRIP, 1))).toMatch(/Only this.*Stone/);
  expect(box.last("chnum")[0]).toBe(2);
  box.send("xfer");
  box.send("click");
  await run();
  expect([client.find("isbox"), client.object("stockpile-stone"), client.items.hand]).toEqual([
    undefined,
    undefined,
    "Stone",
  ]);
});

test("the barter stand sells for silver and buys boards, and says what is lacking", async () => {
  const { client, player, until, run } = await alone();
  client.rightClick(client.object("barterstand"));
  await until(() => client.find("ui/barterbox"));
  const [knife, cloak, silver] = client.all("ui/barterbox");
  knife.send("buy");
  expect(await client.refusal(() => cloak.send("buy"))).toBe("That costs 15 × Silver Coins.");
  player.inventory.spend("block", 1);
  player.inventory.spend("branch", 2);
  player.inventory.spend("stone", 2);
  player.inventory.add("board");
  silver.send("buy");
  await run();
  expect(["knife", "board", "silver"].map((kind) => player.inventory.count(kind))).toEqual([2, 0, 11]);
  expect(knife.last("n")).toEqual([4]);
  await until(() => knife.last("n")[0] === 5);
});
