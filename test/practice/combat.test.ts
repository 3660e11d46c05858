import { expect, test } from "vitest";
import { distance } from "../../src/base/geometry.ts";
import { alone, fightOn } from "./simulation.ts";

async function facingTheBoar() {
  const set = await alone();
  const boar = set.client.object("kritter/boar");
  await set.client.use(boar, "Attack");
  return { ...set, boar, view: set.client.find("frv"), keys: set.client.find("fsess") };
}

const openingsOf = (client, whose) => client.all("buff").filter(({ placement }) => placement[1] === whose);

test("a punch waits until the foe is caught, opens it, gains initiative and then cools down", async () => {
  const { client, boar, view, keys, until, run } = await facingTheBoar();
  expect([view.heard("new"), view.last("cur"), keys.heard("act").length]).toEqual([[[boar.id, 0, 0, 0]], [boar.id], 7]);
  keys.send("use", 0, 1, 0);
  await until(() => view.last("used"));
  expect(distance(client.body.position, boar.position)).toBeLessThan(20);
  expect(client.tooltip(openingsOf(client, boar.id)[0]).ameter).toEqual([28]);
  expect([view.last("upd")[2], view.last("atkc"), keys.heard("acool")[0]]).toEqual([1, [22], [0, 22]]);
  await until(() => [...boar.overlays.values()].length > 0);
  await run(1);
  expect(view.heard("used")).toHaveLength(1);
  await run(0.6);
  keys.send("rel", 0);
  await run(4);
  expect(view.heard("used")).toHaveLength(2);
});

test("the boar opens the player up, a defence closes that, and a chop needs a weapon and initiative", async () => {
  const { client, keys, until } = await facingTheBoar();
  const opening = await until(() => openingsOf(client, null)[0]);
  keys.send("use", 3, 1, 0);
  keys.send("rel", 3);
  await until(() => client.tooltip(opening).ameter[0] < 13);
  expect(await client.refusal(() => keys.send("use", 2, 1, 0))).toMatch(/weapon/);
  await client.use("Axe", "Wield");
  expect(await client.refusal(() => keys.send("use", 2, 1, 0))).toMatch(/2 initiative/);
});

test("a beaten boar asks for peace and runs, and slain it gives loot and comes back", async () => {
  const set = await facingTheBoar();
  const { client, boar, view, player, until } = set;
  await client.use("Axe", "Wield");
  await fightOn(set, client);
  expect([view.heard("upd").some(([, peace]) => peace === 2), view.last("del")]).toEqual([true, [boar.id]]);
  expect(client.all("buff")).toEqual([]);
  for (const item of player.character.pack.items) item.remove();
  await client.use(boar, "Butcher");
  await until(() => !client.object("kritter/boar"));
  expect(["meat", "tusk", "hide"].map((kind) => player.inventory.count(kind))).toEqual([2, 1, 1]);
  await until(() => client.object("kritter/boar"));
});

test("an unhurt animal agrees to peace, and one can also run away", async () => {
  const { client, boar, view, until } = await facingTheBoar();
  view.send("give", boar.id, 1);
  await until(() => !client.find("fsess"));
  await client.use(boar, "Attack");
  await until(() => view.last("ruse"));
  client.click({ x: 900, y: 88 });
  await until(() => !client.find("fsess"));
  expect(client.find("gameui").heard("msg").flat().slice(-2)).toEqual(["You part in peace.", "The fight is over."]);
});

test("losing costs nothing but wounds, which heal", async () => {
  const { client, sheet, until, run } = await facingTheBoar();
  const { items } = client;
  await until(() => !client.find("fsess"));
  expect([client.items, [...sheet.wounds.keys()]]).toEqual([items, ["gash", "concussion"]]);
  await run(190);
  await until(() => client.meter("Health") === "100/100/100");
});

test("an animal fights one player at a time, and is free again when that one leaves", async () => {
  const { client, boar, enter, until } = await facingTheBoar();
  const other = await enter(1);
  expect(await other.refusal(() => other.use(boar, "Attack"))).toMatch(/Somebody else/);
  client.find("gameui").send("act", "lo", "cs");
  await other.use(boar, "Attack");
  await until(() => other.find("fsess"));
});

test("a saved school puts its moves on the keys, and one with too many points is refused", async () => {
  const { client, run } = await alone();
  const tab = client.find("fmg");
  const [, , kick] = tab.last("avail");
  const tooMany = Array.from({ length: 7 }, () => [kick, 5]).flat();
  expect(await client.refusal(() => tab.send("save", 1, ...tooMany))).toMatch(/at most 30/);
  tab.send("save", 1, "Mule", null, kick, 5);
  tab.send("use", 1);
  tab.send("load", 1);
  await run();
  expect([tab.last("saved").slice(0, 3), tab.last("use"), tab.last("used").slice(0, 4)]).toEqual([
    [3, "Brawler", "Mule"],
    [1],
    [-1, kick, 5, -1],
  ]);
  await client.use(client.object("kritter/boar"), "Attack");
  expect(client.find("fsess").heard("act")).toEqual([[1, kick]]);
});
