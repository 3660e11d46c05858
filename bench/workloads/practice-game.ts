import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { Game } from "../../src/practice/game/game.ts";
import { routeTo } from "../../src/practice/game/ground/paths.ts";
import { TICK_MILLISECONDS } from "../../src/practice/game/objects/realm.ts";
import { homestead } from "../../src/practice/scenarios/homestead.ts";
import { startPractice } from "../../src/practice/server.ts";
import { DeltaReader } from "../../src/protocol/objects/index.ts";
import { decodeServerMessage, encodeMessage } from "../../src/protocol/session/index.ts";
import { median } from "../measure.ts";

const PLAYERS = 200;
const FEW = { repeats: 7, warmUp: 2 };

async function startAndStop() {
  const certificateFolder = mkdtempSync(join(tmpdir(), "stenness-"));
  try {
    return await median(async () => (await startPractice({ certificateFolder })).close(), FEW);
  } finally {
    rmSync(certificateFolder, { recursive: true });
  }
}

/** Enters with no socket, and gives a function that acknowledges the objects sent so far. */
function enter(game, account) {
  const messages = [];
  const bodies = [];
  const listener = game.welcome({
    account,
    send: (message) => messages.push(message),
    sendObjects: (body) => bodies.push(body),
  });
  const { id } = messages.map(decodeServerMessage).find(({ type }) => type === "charlist");
  listener.message(encodeMessage({ kind: "widgetMessage", id, name: "play", args: [account] }));
  return () => {
    for (const body of bodies.splice(0)) {
      for (const delta = new DeltaReader(body); delta.next(); ) listener.objectAcknowledged(delta.id, delta.frame);
    }
  };
}

function openGame(clock) {
  const report = (_where, error) => assert.fail(error);
  return new Game({ scenario: homestead, seed: 1, accounts: PLAYERS, clock, report, versionOf: () => 1 });
}

function admit(count) {
  return median(() => {
    const game = openGame(new FakeClock());
    for (const account of game.roster.accounts.slice(0, count)) enter(game, account);
    assert.equal(game.players.length, count);
  }, FEW);
}

function serveCrowd() {
  const clock = new FakeClock();
  const game = openGame(clock);
  const acknowledgers = game.roster.accounts.map((account) => enter(game, account));
  const { terrain, random, players } = game;
  assert.equal(players.length, PLAYERS);
  return median(() => {
    for (let passed = 0; passed < 1000; passed += TICK_MILLISECONDS) {
      for (const { body } of [random.pick(players), random.pick(players)]) {
        body.walk(routeTo(terrain, body.position, terrain.freeSpot(terrain.land.spawn, 200, random)));
      }
      clock.advance(TICK_MILLISECONDS);
      for (const acknowledge of acknowledgers) acknowledge();
    }
  }, FEW);
}

export const workloads = [
  { id: "practice-start", title: "Start and stop the practice server", unit: "ms", run: startAndStop },
  ...[PLAYERS / 10, PLAYERS].map((count) => ({
    id: `practice-logins-${count}`,
    title: `Make the homestead, and send ${count} players their whole game screens`,
    unit: "ms",
    run: () => admit(count),
  })),
  {
    id: "practice-players",
    title: "Serve one second to 200 players who walk in sight of one another",
    unit: "ms",
    run: serveCrowd,
  },
];
