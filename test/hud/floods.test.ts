import { expect, test } from "vitest";
import { Args } from "../../src/protocol/values/index.ts";
import { at, stage } from "../support/stage.ts";

const FIRST = 1000;

async function inGame() {
  const client = stage();
  const { session, server, tree } = await client.logIn();
  server.openGame();
  await client.run();
  /** Gives how many of them were placed. */
  const flood = async (count, parent, placement) => {
    const ids = Array.from({ length: count }, (_, index) => FIRST + index);
    for (const id of ids) server.create(id, "cnt", parent, placement, at(5, 5));
    await client.run();
    return ids.filter((id) => tree.byServerId(id).parent).length;
  };
  return { ...client, session, server, tree, flood };
}

test.each([
  ["linpack", [0, 2], []],
  ["acnt", ["!$s-", at(300, 200)], [at(0, 0)]],
  ["ui/relcnt", [], [at(0, 0)]],
])("%s takes 500 children, reports the rest, and takes them all with it", async (type, args, placement) => {
  const { server, run, tree, flood, problems } = await inGame();
  server.create(900, type, 0, [at(0, 0)], ...args);
  expect(await flood(510, 900, placement)).toBe(500);
  expect(problems()).toEqual(["cnt.placement"]);
  server.destroy(900);
  await run();
  expect([FIRST, FIRST + 509].map((id) => tree.byServerId(id))).toEqual([undefined, undefined]);
});

test.each([
  ["pol", 0],
  ["inv", 1],
])("the window for the slot %s takes 64 widgets, and reports the rest", async (slot, held) => {
  const { flood, problems } = await inGame();
  expect(await flood(70, 1, [slot])).toBe(64 - held);
  expect(problems()).toEqual(["cnt.placement"]);
});

test("a full roster refuses another animal, and still hears of those that it has", async () => {
  const { server, run, session, problems } = await inGame();
  server.create(900, "gfx/hud/rosters/cow", 1, ["abt"]);
  await run();
  const { models } = session.game;
  for (let id = 0; id <= 20_000; id++) models.deliver(900, "add", new Args([id, "Calf"]));
  models.deliver(900, "upd", new Args([7, "Daisy"]));
  const roster = models.get(900);
  expect([roster.animals.length, roster.get(7n).name]).toEqual([20_000, "Daisy"]);
  expect(problems()).toEqual(["gfx/hud/rosters/cow.add"]);
});
