import { describe, expect, test } from "vitest";
import { alone, guideOf, simulate } from "./simulation.ts";

async function twoPlayers(scenario = "meadow") {
  const set = simulate(scenario);
  return { ...set, astrid: await set.enter(0), leif: await set.enter(1) };
}

const answer = async (client, label) =>
  (await client.until(() => client.all("btn").find(({ args }) => args[1] === label))).send("activate");
const kinOf = (client) => client.find("buddy").messages.findLast(({ name }) => name === "add" || name === "upd").args;

describe("kin", () => {
  test("are made by asking, see each other come and go, and part together", async () => {
    const { astrid, leif, until, run } = await twoPlayers();
    await astrid.use(leif.body, "Add as kin");
    await answer(leif, "Decline");
    await run();
    expect(astrid.find("buddy").heard("add")).toEqual([]);
    await astrid.use(leif.body, "Add as kin");
    await answer(leif, "Accept");
    await run();
    const [id] = kinOf(astrid);
    expect([kinOf(astrid).slice(1, 3), kinOf(leif).slice(1, 3)]).toEqual([
      ["Leif", 1],
      ["Astrid", 1],
    ]);

    leif.find("gameui").send("act", "lo", "cs");
    await until(() => leif.find("charlist"));
    await leif.play();
    expect(astrid.find("buddy").heard("chst")).toEqual([
      [id, 0],
      [id, 1],
    ]);
    astrid.find("buddy").send("rm", id);
    await run();
    expect([kinOf(astrid)[2], kinOf(leif)[2]]).toEqual([-1, -1]);
    astrid.find("buddy").send("rm", id);
    await until(() => astrid.find("buddy").last("rm"));
  });

  test("are made by a secret, can be renamed and grouped, and write privately unless muted", async () => {
    const { astrid, leif, until, run } = await twoPlayers();
    const list = astrid.find("buddy");
    expect(await astrid.refusal(() => list.send("bypwd", ""))).toMatch(/Nobody/);
    leif.find("buddy").send("pwd", "herring");
    leif.find("buddy").send("pname", "Leif the Lucky");
    await run();
    list.send("bypwd", "herring");
    await run();
    const [id, name] = kinOf(astrid);
    list.send("nick", id, "Cousin");
    list.send("grp", id, 99);
    list.send("ch", id);
    list.send("chat", id);
    (await until(() => astrid.find("pmchat"))).send("msg", "Psst");
    const heard = await until(() => leif.find("pmchat"));
    expect([name, kinOf(astrid), list.last("i-set")]).toEqual(["Leif the Lucky", [id, "Cousin", 1, 7, 1], [id]]);
    heard.send("mute", 1);
    await run();
    astrid.find("pmchat").send("msg", "Psst!");
    await run();
    expect([heard.heard("msg"), astrid.find("pmchat").heard("msg").length]).toEqual([[["in", "Psst"]], 2]);
  });
});

test("a party has a leader, positions and a chat, and ends when all but one have left", async () => {
  const { astrid, leif, until, run } = await twoPlayers();
  const ids = [astrid.body.id, leif.body.id];
  await astrid.use(leif.body, "Invite to party");
  await answer(leif, "Accept");
  (await until(() => leif.find("pchat"))).send("msg", "This way");
  leif.click({ x: 200, y: 0 });
  await run(8);
  expect([leif.find("pv").last("list"), leif.find("pv").last("ldr")]).toEqual([ids, [ids[0]]]);
  expect(astrid.find("pchat").last("msg").slice(1)).toEqual([ids[1], "This way"]);
  expect(astrid.find("pv").last("m")[1].x).toBeGreaterThan(17_000);
  astrid.find("gameui").send("act", "lo");
  await until(() => !leif.find("pchat"));
  expect(leif.find("pv").last("list")).toEqual([ids[1]]);
});

test("one player alone can be the guide's kin by her secret, hear her answer, and take her in a party", async () => {
  const set = await alone();
  const { client, until } = set;
  client.find("buddy").send("bypwd", "embers");
  await client.use(guideOf(set, client), "Chat");
  const chat = client.find("pmchat");
  chat.send("msg", "How do I fight?");
  await until(() => chat.last("msg")?.[0] === "in");
  expect(chat.last("msg")[1]).toMatch(/guard/);
  client.find("buddy").send("inv", chat.args[0]);
  (await until(() => client.find("pchat"))).send("msg", "Hello");
  await until(() => client.find("pchat").last("msg")?.[0] === chat.args[0]);
  client.find("pv").send("leave");
  await until(() => !client.find("pchat"));
});

test("villagers have a panel and a chat, until they leave", async () => {
  const set = await twoPlayers("village");
  const { astrid, leif, until, run } = set;
  for (const client of [astrid, leif]) await client.use(guideOf(set, client), "Join the village");
  leif.all("mchat")[1].send("msg", "Neighbour!");
  await run();
  const panel = astrid.find("ui/vlg");
  const [speaker] = astrid.all("mchat")[1].last("msg");
  expect(panel.heard("add").flat()).toEqual([set.game.village.guide.character.id, null, speaker]);
  leif.find("ui/vlg").send("sel");
  await answer(leif, "Leave the village");
  await until(() => !leif.find("ui/vlg"));
  expect([panel.last("rm"), leif.all("mchat").length]).toEqual([[speaker], 1]);
});

test("the village's border is announced, its landmarks are marked, and the map's icons are listed", async () => {
  const { client } = await alone();
  const screen = client.find("gameui");
  screen.send("map-icons", 0);
  await client.walk({ x: 400, y: 0 });
  await client.until(() => screen.heard("polowner").length === 2);
  expect(screen.heard("polowner")).toEqual([
    [1, "Stenness", 0],
    [1, null, 1],
  ]);
  expect(screen.heard("map-mark").map((args) => args[3])).toEqual(["Stenness", "The Old Stones"]);
  expect(screen.last("map-icons")[1]).toContain("gfx/terobjs/mm/boar");
});
