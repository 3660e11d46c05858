import fc from "fast-check";
import { expect, test } from "vitest";
import { STORY } from "../../src/practice/art/catalogue/index.ts";
import { MAX_CHARACTERS } from "../../src/practice/players/roster.ts";
import { ArgumentError, Coord } from "../../src/protocol/values/index.ts";
import { parseResource } from "../../src/resources/resource.ts";
import { alone, art, fightOn, guideOf, simulate } from "./simulation.ts";

const OFFICIAL = "Hafen/unknown";
const button = (client, label) => client.all("btn").find(({ args }) => args[1].startsWith(label));

/** Does what the quests say, with only what a new character has and finds. */
async function playStory(set, client) {
  const { until, run } = set;
  const reach = (index) => until(() => client.find("quest")?.args[2] === STORY[index]?.title);
  const having = (title, count = 1) =>
    until(() => Object.values(client.items).filter((each) => each === title).length >= count);
  const get = async (part, label, title, count) =>
    client.use(client.object(part), label).then(() => having(title, count));
  const guide = (label) => client.use(guideOf(set, client), label);

  await get("lingonberry", "Pick berries", "Lingonberries");
  await client.use("Lingonberries", "Eat");
  await guide("Talk");
  await reach(1);
  await get("harebell", "Pick", "Harebell");
  await client.use("Harebell", "Study");
  client.find("skill").send("buy", "lumberjacking");
  await reach(2);
  await client.use("Axe", "Wield");
  await client.use(client.object("rowan"), "Chop");
  await until(() => client.object("rowanfall"));
  await until(() => !client.object("rowanfall"));
  await get("log", "Make boards", "Board", 3);
  client.act("drink");
  await reach(3);
  await get("log", "Chop into blocks", "Block of Wood");
  client.find("skill").send("buy", "carpentry");
  client.act("bp", "cupboard");
  await client.place({ x: 0, y: 22 });
  (await until(() => button(client, "Build"))).send("activate");
  await until(() => !button(client, "Build"));
  await run();
  client.rightClick(client.object("cupboard"));
  await until(() => client.find("wnd"));
  client.named("Board").send("transfer", new Coord(0, 0), 1);
  client.rightClick(client.object("stockpile"));
  const box = await until(() => client.find("isbox"));
  for (const direction of [-1, -1, -1, 1]) box.send("xfer2", direction, 0);
  await reach(4);
  for (const label of ["Add as kin", "Invite to party", "Join the village", "Chat"]) await guide(label);
  client.find("pmchat").send("msg", "Hello");
  client.rightClick(client.object("barterstand"));
  await until(() => client.find("ui/barterbox") ?? button(client, "Buy"));
  client.find("ui/barterbox")?.send("buy");
  button(client, "Buy")?.send("activate");
  await reach(5);
  client.act("craft", "spear");
  (await until(() => client.find("make"))).send("make", 0);
  await having("Boar Spear");
  await client.use("Boar Spear", "Wield");
  client.find("skill").send("buy", "hunting");
  await client.use(client.object("kritter/boar"), "Attack");
  await fightOn(set, client);
  await get("kritter/boar", "Butcher", "Raw Meat");
  await client.use(client.object("firepit"), "Warm hands");
  await until(() => client.find("buff"));
  client.act("craft", "roast");
  await until(() => client.find("make").args[0] === "Roast Meat");
  client.find("make").send("make", 0);
  await reach(6);
  client.find("sattr").send("sattr", "melee", 2);
  client.find("credo").send("crpursue", "forager");
  client.click({ x: -110, y: 16 });
  await having("Wooden Horse");
}

test("a new character can play the whole story on the homestead, and is never refused", async () => {
  const set = await alone("homestead");
  await playStory(set, set.client);
  expect(set.client.errors).toEqual([]);
  expect(set.client.find("schan").heard("msg")).toHaveLength(STORY.length);
});

test("a client that would run served Java plays it too, and meets nothing that needs a class", async () => {
  const set = simulate("homestead");
  const client = await set.enter(0, OFFICIAL);
  await playStory(set, client);
  const names = client.log.flatMap(({ kind, resource }) => (kind === "resourceBinding" ? resource.name : []));
  const classes = names
    .flatMap((name) => parseResource(name, art.get(name).bytes).all("codeentry"))
    .flatMap(({ entries }) => [...entries.values()]);
  expect(classes.map(({ className }) => className)).toEqual(["defn"]);
  expect(client.log.filter(({ type }) => type?.includes("/"))).toEqual([]);
  expect(client.named("Axe").last("tt")).toContain("Quality: 10.0");
});

test("a quest points at its next step, gives hints, can be skipped, and is there at the next login", async () => {
  const { client, until, run } = await alone("homestead");
  const box = client.find("quest");
  expect(client.find("ui/locptr").last("upd")[1]).toBe(client.object("lingonberry").id);
  await client.pick(client.object("lingonberry"));
  box.send("opt", "hint");
  await run();
  expect(box.last("conds").filter(Number.isInteger)).toEqual([1, 0, 0]);
  expect([client.find("ui/locptr"), client.find("gameui").last("msg")[0]]).toEqual([undefined, STORY[0].steps[1].hint]);
  box.send("opt", "skip");
  client.find("gameui").send("act", "lo", "cs");
  await until(() => client.find("charlist"));
  await client.play();
  expect([client.find("quests").last("quests")[2], client.find("quest").args[2]]).toEqual([2, STORY[1].title]);
});

test.for([undefined, OFFICIAL])("an account with no characters makes one, as client %s", async (clientName) => {
  const { game, connect, until, run } = simulate("newcomer");
  const client = await connect(0, clientName);
  expect(client.find("charlist").heard("add")).toEqual([]);
  button(client, "New character").send("activate");
  (await until(() => button(client, "Another look"))).send("activate");
  const name = (text) =>
    clientName ? client.find("text").send("activate", text) : client.find("ui/chnm").send("nm", text);
  for (const bad of ["", "x".repeat(25), "$b{Loki}"]) name(bad);
  await run();
  const [first, second] = client.find("av").heard("pop");
  expect([client.find("root").heard("err").length, second]).toEqual([3, expect.not.arrayContaining([first[1]])]);
  name(" Åsa the Bold ");
  await client.arrival();
  expect(client.find("gameui").args[0]).toBe("Åsa the Bold");

  const create = (text) => game.roster.create(game.roster.accounts[0], text, 0);
  expect(create("åsa the bold")).toMatch(/already/);
  for (let count = 1; count < MAX_CHARACTERS; count++) create("a".repeat(1 + count));
  expect(create("Onemore")).toMatch(/at most 10/);
});

test("whatever a client sends to whatever widget, only bad arguments are faults, and no item is in two places", async () => {
  const NAMES =
    "take drop transfer iact itemact invxf xfer xfer2 click cl act use rel make choose findrcps close activate buy sattr crpursue wsel wiact qsel opt save load give prs bump set setbelt belt place sel gsel rm ch chat inv desc nick grp mute muted leave msg";
  const small = fc.integer({ min: -2, max: 9 });
  const value = fc.oneof(
    small,
    fc.constantFrom(null, "drink", "bp", "bench", "skip"),
    fc.tuple(small, small).map(([x, y]) => new Coord(x, y)),
  );
  const message = fc.tuple(fc.nat(), fc.constantFrom(...NAMES.split(" ")), fc.array(value, { maxLength: 4 }));
  const faults = [];
  const set = simulate("village", { faults });
  const client = await set.enter();
  await client.use(client.object("kritter/boar"), "Attack");
  for (const [index, [which, name, args]] of fc.sample(message, { seed: 6, numRuns: 20_000 }).entries()) {
    const widgets = [...client.widgets.values()];
    widgets[which % widgets.length].send(name, ...args);
    if (index % 1000 === 0) client.rightClick(client.object(index % 2000 ? "cupboard" : "stockpile") ?? client.body);
    if (index % 1000 === 500) client.act("craft", "porridge");
    if (index % 25 === 0) await set.run(0.1);
  }
  await set.run();
  expect(faults.splice(0).filter((error) => !(error instanceof ArgumentError))).toEqual([]);
  const { widgets } = set.game.players[0].inventory;
  expect(client.all("item")).toHaveLength(widgets.size);
  expect([...widgets.keys()].filter((item) => !item.store?.places.has(item))).toEqual([]);
});
