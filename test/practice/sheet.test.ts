import { describe, expect, test } from "vitest";
import { BASE_ATTRIBUTES } from "../../src/practice/art/catalogue/index.ts";
import { Coord } from "../../src/protocol/values/index.ts";
import { alone } from "./simulation.ts";
import { plain } from "./support.ts";

const words = (args) => args.filter((arg) => typeof arg === "string");

test("eating fills the bar of food events until an attribute rises, and sates", async () => {
  const { client, run } = await alone();
  const tab = client.find("battr");
  await client.use("Blueberries", "Eat");
  const [needed, event, amount] = plain(tab.last("food"));
  expect([needed, client.nameOf(event)]).toEqual([10, "gfx/hud/chr/fev/int"]);
  expect(amount).toBeCloseTo(2 * Math.sqrt(2.2) * 3);
  expect(plain(tab.last("const"))[1]).toBeCloseTo(0.93);

  await client.use("Roast Meat", "Eat");
  const raised = Object.keys(BASE_ATTRIBUTES).filter((key) => client.attribute(key)[0] === 11);
  expect([tab.heard("lvl"), plain(tab.last("food"))]).toEqual([[raised], [11]]);
  expect([client.meter("Energy"), client.nameOf(client.find("buff").args[0])]).toEqual([
    "10000%",
    "gfx/hud/buffs/hearty",
  ]);
  expect(plain(tab.last("glut"))[0]).toBeCloseTo(0.17);
  await run(100);
  expect([plain(tab.last("glut"))[0], client.find("buff")]).toEqual([0, undefined]);
});

describe("learning", () => {
  test("a curiosity is studied for its time, and gives its points", async () => {
    const { client, until } = await alone();
    await client.use("Harebell", "Study");
    const studied = client.named("Harebell");
    await until(() => !client.named("Harebell"));
    expect([studied.heard("meter").length, client.learning]).toEqual([14, 5190]);
  });

  test("the study takes only curiosities, one of a kind, within one's attention", async () => {
    const { client, player, run } = await alone();
    for (const kind of ["harebell", "horse", "tusk"]) player.inventory.add(kind);
    await run();
    await client.use("Harebell", "Study");
    await client.use("Wooden Horse", "Study");
    expect(await client.refusal(() => client.use("Harebell", "Study"))).toMatch(/already/);
    expect(await client.refusal(() => client.use("Boar Tusk", "Study"))).toMatch(/attention/);
    await client.take("Stone");
    const study = client.find("sattr").children[0];
    expect(await client.refusal(() => study.send("drop", new Coord(3, 3)))).toMatch(/nothing to learn/);
  });

  test("abilities cost what the client works out, and are never lowered or had on credit", async () => {
    const { client } = await alone();
    client.find("sattr").send("sattr", "melee", 3, "lore", 2, "cooking", -5, "str", 50);
    expect(await client.refusal(() => client.find("sattr").send("sattr", "sewing", 2 ** 31 - 1))).toMatch(/costs/);
    expect(["melee", "lore", "cooking", "str"].map((key) => client.attribute(key)[0])).toEqual([3, 2, 1, 10]);
    expect(client.learning).toBe(5000 - 700);
  });

  test("a skill that is bought brings its actions to the menu, marked as new", async () => {
    const { client, sheet, run } = await alone("meadow");
    const tab = client.find("skill");
    expect(await client.refusal(() => tab.send("buy", "hunting"))).toMatch(/200 learning points/);
    sheet.learning = 250;
    for (const name of ["hunting", "hunting", "constructor"]) tab.send("buy", name);
    await run();
    expect([words(tab.last("csk")), client.learning]).toEqual([["foraging", "hunting"], 50]);
    const [bits, action] = client.find("scm").last("fill");
    expect([bits & 8, client.nameOf(action)]).toEqual([8, "paginae/act/aggro"]);
  });

  test("a credo sets a quest for each level, counts only what is done after, and gives its bonus", async () => {
    const { client, player, run } = await alone();
    const tab = client.find("credo");
    player.did("fell");
    tab.send("crpursue", "woodsman");
    expect(await client.refusal(() => tab.send("crpursue", "forager"))).toMatch(/only one/);
    client.find("quests").send("qsel", tab.last("pcr").at(-1));
    await run();
    player.did("fell");
    await run();
    expect(client.find("quest").last("conds")).toEqual(["Fell trees", 0, "1/2"]);
    for (const deed of ["fell", "split", "split", "split", "split"]) player.did(deed);
    await run();
    expect([words(tab.last("ccr")), tab.last("pcr"), client.attribute("str")]).toEqual([["woodsman"], [], [10, 14]]);
  });

  test("an experience is gained once, with a window", async () => {
    const { client, player, run } = await alone();
    player.did("fell");
    player.did("fell");
    await run(3);
    expect([client.all("ui/expwnd").length, client.find("expls").last("exps").length]).toEqual([1, 3]);
    expect(client.find("chr").last("enc")).toEqual([30]);
    client.find("ui/expwnd").send("close");
    await run();
    expect(client.find("ui/expwnd")).toBeUndefined();
  });
});

test("a wound lowers health and an attribute, and heals with time or a harebell", async () => {
  const { client, sheet, until, run } = await alone();
  const tab = client.find("wounds");
  sheet.wound("gash", 14);
  await run();
  const [[id]] = tab.last("wounds");
  expect([client.meter("Health"), client.attribute("agi")]).toEqual(["86/86/100", [10, 9]]);
  tab.send("wsel", id);
  await client.take("Harebell");
  tab.send("wiact", id, 0);
  await run();
  expect([tab.last("wounds")[0][2], client.find("wound").args]).toEqual([4, [id]]);
  await until(() => client.meter("Health") === "100/100/100");
  expect([tab.last("wounds"), client.find("wound")]).toEqual([[[id, null]], undefined]);
});

test("sprinting is faster, and ends when the stamina does", async () => {
  const { client, sheet, until, run } = await alone("meadow");
  const selector = client.find("speedget");
  client.click({ x: 5.5, y: 1000 });
  selector.send("set", 3);
  await run(2);
  expect(client.body.position.y).toBeGreaterThan(90);
  sheet.stamina = 0.25;
  await until(() => selector.last("max"));
  expect([selector.last("max"), selector.last("cur")]).toEqual([[2], [2]]);
});

test("a toggle shows in the menu and as a buff, and does its work", async () => {
  const { client, sheet, until, run } = await alone();
  client.act("sipping");
  sheet.stamina = 0.1;
  await run(6);
  expect([sheet.stamina > 0.7, client.find("scm").last("fill").at(-1)]).toEqual([true, Uint8Array.of(1)]);
  client.act("tracking");
  const pointsAtBoar = () =>
    client.all("ui/locptr").some((arrow) => arrow.last("upd")[1] === client.object("kritter/boar").id);
  await until(pointsAtBoar);
  for (const buff of client.all("buff")) buff.send("cl", new Coord(0, 0), 1, 0);
  await until(() => !client.find("buff") && !pointsAtBoar());
});

test("the action bar holds actions and items, and keeps them for the next login", async () => {
  const { client, until, run } = await alone("meadow");
  const screen = client.find("gameui");
  screen.send("setbelt", 5, "res", "paginae/act/help");
  screen.send("setbelt", 6, "pag", 2);
  screen.send("setbelt", 144, "pag", 2);
  screen.send("setbelt", 0, null);
  await client.take("Bread");
  screen.send("setbelt", 7, 0);
  screen.send("belt", 5, 1, 0);
  screen.send("belt", 7, 1, 0);
  await client.choose("Eat");
  expect([client.items.hand, client.nameOf(screen.last("showhelp")[0])]).toEqual([undefined, "paginae/help/practice"]);

  screen.send("act", "lo", "cs");
  await until(() => client.find("charlist"));
  await client.play();
  await run();
  expect(
    client
      .find("gameui")
      .heard("setbelt2")
      .map(([slot, kind]) => slot + kind),
  ).toEqual(["1p", "9r", "5r", "6p", "7d"]);
});

test("a rested player who does nothing is sent no widget messages", async () => {
  const { client, run } = await alone("meadow");
  await run(2);
  const { length } = client.log;
  await run(60);
  expect(client.log.slice(length).filter(({ kind }) => kind === "widgetMessage")).toEqual([]);
});
