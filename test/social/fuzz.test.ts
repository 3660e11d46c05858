import fc from "fast-check";
import { expect, test } from "vitest";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { SERVED } from "../../src/hud/served/index.ts";
import { SOCIAL } from "../../src/hud/social/index.ts";
import { Color, float32, Uid } from "../../src/protocol/values/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { at } from "../support/stage.ts";
import { inGame } from "./support.ts";

const MESSAGES =
  `msg log err sel dsp mutable muted add upd rm chst pwd pname i-set i-ava i-atime list ldr m pid auth authn
  cnt srv pack shared entime ppower data lock aim addto inp pop cur curs ext tip show`.split(/\s+/);
const SLOTS = [["chat"], ["buddy"], ["pol"], ["party"], ["abt"], ["misc", at(9, 9)]];

const plain = fc.oneof(
  fc.integer({ min: -1, max: 3 }),
  fc.constantFrom(null, "", "in", "$b{\n", 2 ** 31 - 1, float32(Number.NaN), new Uid(5n), Uint8Array.of(1)),
  fc.constantFrom(at(0, 0), at(3, 3), at(-1e9, 1e9), new Color(0, 0, 0, 0)),
);
const values = fc.array(fc.oneof(plain, plain, fc.array(plain, { maxLength: 3 })), { maxLength: 6 });
const messages = fc.array(fc.tuple(fc.constantFrom(...MESSAGES), values), { minLength: 40, maxLength: 40 });

/** Arguments that each type accepts, so that its messages are reached. */
function creationOf(type) {
  if (/land|surv/.test(type)) return [at(0, 0), at(2, 2), 11];
  return /^(pv|pchat|pmchat|grp)$|fade|relcnt/.test(type) ? [1, 1] : ["Name", 1];
}

test("whatever these widgets are told, in whichever slot, only that message fails", { timeout: 60_000 }, async () => {
  const { server, run, tree, problems, key, session } = await inGame({ graphics: await loadNodeGraphics() });
  key("b", Mod.ctrl);
  for (const id of [0, 1, 2, 3, 2 ** 31 - 1]) server.bind(id, "missing");
  const types = Object.keys({ ...SOCIAL.types, ...SERVED.types });
  const samples = fc.sample(fc.tuple(fc.constantFrom(...SLOTS), messages), { seed: 6, numRuns: 2 * types.length });
  for (const [index, [slot, said]] of samples.entries()) {
    const type = types[index % types.length];
    server.create(20 + index, type, 1, slot, ...creationOf(type));
    for (const [name, args] of said) server.tell(20 + index, name, ...args);
    session.game.commands.drain();
    await run();
    if (index >= 3) server.destroy(17 + index);
  }
  server.destroy(1);
  session.game.commands.drain();
  await run();
  expect([session.endedBecause, tree.byServerId(1)?.type]).toEqual([undefined, undefined]);
  expect(
    problems().filter((where) => /listener|\.(draw|tick|destroy|dispose|change|childChanged|row|cell)$/.test(where)),
  ).toEqual([]);
});
