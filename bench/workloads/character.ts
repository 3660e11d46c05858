import assert from "node:assert/strict";
import { createSheet, FIGHT, invent, LORE, QUESTS, ROW, SHEET, SKILLS } from "../../test/support/sheet.ts";
import { FRAME, stage } from "../../test/support/stage.ts";
import { median } from "../measure.ts";

const FIRST_RESOURCE = 100;
const OPENINGS = ["offbalance", "dizzy", "reeling", "cornered"];

async function inGame(resourceNames) {
  const set = stage({ fetch: invent });
  const { server, tree, session } = await set.logIn();
  server.openGame();
  createSheet(server);
  const ids = resourceNames.map((name, index) => {
    server.bind(FIRST_RESOURCE + index, name);
    return FIRST_RESOURCE + index;
  });
  await set.run();
  await Promise.all(ids.map((id) => session.game.resources.load(id).promise));
  return { ...set, server, tree, ids };
}

/** The server lists all afresh, as it does when one is gained. */
async function relist(count) {
  const names = Array.from({ length: count }, (_, index) => `lore/entry${(index * 7919) % count}`);
  const { server, tree, ids, clock, problems } = await inGame(names);
  const sheet = tree.byServerId(SHEET);
  sheet.visible = true;
  for (const tab of ["Quests", "Skills"]) sheet.showTab(tab);
  const time = await median(() => {
    server.tell(SKILLS, "csk", ...ids.flatMap((id) => [`skill${id}`, id, 100]));
    server.tell(LORE, "exps", ...ids.flatMap((id) => [id, id, 100]));
    server.tell(QUESTS, "quests", ...ids.flatMap((id) => [id, id, id % 2, id]));
    clock.advance(FRAME);
  });
  assert.deepEqual(problems(), []);
  return time;
}

async function fightFrame(opponents) {
  const set = await inGame(["ui/tt/ameter", ...OPENINGS.map((name) => `paginae/atk/${name}`)]);
  const { server, clock, run, problems } = set;
  const [meter, ...openings] = set.ids;
  const buffOf = (opponent, index) => 1000 + opponent * OPENINGS.length + index;
  server.create(ROW, "fsess", 1, ["fsess"], 10);
  for (let opponent = 0; opponent < opponents; opponent++) {
    server.tell(FIGHT, "new", opponent, 0, 0, 0);
    for (const [index, id] of openings.entries())
      server.create(buffOf(opponent, index), "buff", FIGHT, ["buff", opponent], id);
  }
  server.tell(FIGHT, "cur", 0);
  server.tell(FIGHT, "atkc", 100);
  await run(200);
  let round = 0;
  const time = await median(() => {
    server.tell(FIGHT, "upd", 0, 0, ++round, 0);
    server.tell(buffOf(0, 0), "tt", [meter, round]);
    clock.advance(FRAME);
  });
  assert.deepEqual(problems(), []);
  return time;
}

const workload = (id, title, run) => ({ id, title, unit: "ms", run });

export const workloads = [
  workload("sheet-200", "200 skills, pieces of lore and quests are listed afresh in the open sheet", () => relist(200)),
  workload("sheet-2000", "the same with 2,000 of each", () => relist(2000)),
  workload("fight-10", "the script of a frame with 10 opponents, as an opening changes", () => fightFrame(10)),
  workload("fight-100", "the same with 100 opponents", () => fightFrame(100)),
];
