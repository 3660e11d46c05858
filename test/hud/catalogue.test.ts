import fc from "fast-check";
import { expect, test } from "vitest";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { createArt } from "../../src/practice/art/index.ts";
import { encodeMessage } from "../../src/protocol/session/index.ts";
import { Color, FloatCoord, float32 } from "../../src/protocol/values/index.ts";
import { DisplayList } from "../../src/ui/index.ts";
import { at, ScriptedServer, stage } from "../support/stage.ts";
import { CATALOGUE, RES } from "./catalogue.ts";

const TYPES = Object.keys(CATALOGUE);
const idOf = (type) => 1 + TYPES.indexOf(type);
const art = createArt();

const ODD_VALUE = fc.constantFrom(
  ...[null, 0, -1, 3, RES, 2 ** 31 - 1, "", "$b{", Uint8Array.of(), [], [[], null], new Color(1, 2, 3, 4)],
  ...[at(0, 0), at(-5, -5), at(1e9, 1e9), new FloatCoord(0.5, 0.5), float32(Number.NaN), float32(-1e30)],
);

/** The same arguments cut short at each place, with an odd value at each place, and with more after them. */
function damaged(args, seed) {
  const odd = fc.sample(ODD_VALUE, { seed, numRuns: 4 * args.length + 4 });
  const changed = args.flatMap((_, index) => [0, 1, 2, 3].map(() => args.with(index, odd.pop())));
  return [...args.map((_, length) => args.slice(0, length)), ...changed, [...args, ...odd]];
}

async function logIn() {
  const client = stage({ fetch: async (name) => art.get(name).bytes, graphics: await loadNodeGraphics() });
  const { session, server, tree } = await client.logIn();
  server.bind(RES, "gfx/invobjs/apple", art.get("gfx/invobjs/apple").version);
  server.handOver = () => Promise.reject(new Error("refused"));
  server.next = new ScriptedServer("other");
  const create = (type, args = CATALOGUE[type][2], placement = CATALOGUE[type][1]) =>
    server.create(idOf(type), type, idOf(CATALOGUE[type][0]), placement, ...args);
  // Recording what is drawn runs the same code of the widgets as painting it, at a fraction of the cost.
  client.window.visible = false;
  async function run(milliseconds) {
    await client.run(milliseconds);
    DisplayList.record(tree.toolkit.text, tree.root, 1, (painter) => painter.widget(tree.root, 0, 0));
  }
  return { ...client, session, server, tree, create, run };
}

test("all 57 types are made under their parents, and take each of their messages", async () => {
  const { server, tree, create, run, application } = await logIn();
  const shown = TYPES.filter((type) => type !== "sess");
  for (const type of shown) create(type);
  await run(500);
  await expect
    .poll(() => run().then(() => shown.filter((type) => !tree.byServerId(idOf(type)))), { timeout: 20000 })
    .toEqual([]);
  for (const type of shown) {
    for (const [name, args] of Object.entries(CATALOGUE[type][3])) server.tell(idOf(type), name, ...args);
  }
  await run(500);
  expect([TYPES.length, application.faults.list().map(({ where, message }) => `${where}: ${message}`)]).toEqual([
    57,
    [],
  ]);
});

test.each(TYPES)("%s survives creations and messages that are damaged or cut short", async (type) => {
  const { server, session, tree, create, run, problems } = await logIn();
  const [id, [parent, placement, args, messages]] = [idOf(type), CATALOGUE[type]];
  const lineOf = (each) => (each === "root" ? [] : [...lineOf(CATALOGUE[each][0]), each]);
  for (const ancestor of lineOf(parent)) create(ancestor);
  for (const each of [
    ...damaged(args, id).map((list) => [list]),
    ...damaged(placement, id).map((list) => [args, list]),
  ]) {
    create(type, ...each);
    await run(0);
    server.destroy(id);
  }
  create(type);
  for (const [name, sound] of Object.entries(messages)) {
    for (const each of [...damaged(sound, id), sound]) {
      server.tell(id, name, ...each);
      await run(0);
    }
    const { type: kind, payload } = encodeMessage({ kind: "widgetMessage", id, name, args: sound });
    for (const length of payload.keys()) server.client.message({ type: kind, payload: payload.slice(0, length) });
  }
  server.create(100, "lbl", 0, [at(0, 0)], "Still here");
  while (!tree.byServerId(100) && !session.endedBecause) await run(500);
  expect(session.endedBecause).toBeUndefined();
  expect(problems().filter((where) => /^frame\.|\.(draw|tick)$/.test(where))).toEqual([]);
});
