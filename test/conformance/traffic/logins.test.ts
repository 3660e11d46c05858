import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { CharacterListModel } from "../../../src/game/models/character-list.ts";
import { PATIENCE_MILLISECONDS } from "../../../src/game/server/command-queue.ts";
import { loadNodeGraphics } from "../../../src/host/canvas.ts";
import { decodeServerMessage, MessageType } from "../../../src/protocol/session/index.ts";
import { decodeBundle } from "../../../src/protocol/transport/bundle.ts";
import { GRID_SIZE, TILE_SIZE } from "../../../src/protocol/units.ts";
import { Reader, Writer } from "../../../src/protocol/values/index.ts";
import { stage } from "../../support/stage.ts";
import { fixturePath } from "../fixtures.ts";
import { KNOWN_PROBLEMS } from "./known-problems.ts";
import { replay, sessionsIn } from "./recorded-login.ts";

const files = readdirSync(fixturePath("corpus", "traffic"));
const read = (file) => readFileSync(fixturePath("corpus", "traffic", file));
const named = (ending) => files.filter((file) => file.endsWith(ending));

/** A client that paints, and has only the corpus for resources. */
async function connect() {
  const fetch = async (name) =>
    readFile(fixturePath("corpus", "res", `${name}.res`)).catch(() => Promise.reject(new Error("not in the corpus")));
  const client = stage({ fetch, graphics: await loadNodeGraphics() });
  const connected = await client.logIn();
  const { pool } = connected.session.game.resources;
  async function settle() {
    do await client.run();
    while (pool.counters.queued + pool.counters.loading > 0 || client.application.pictures.busy);
  }
  async function finish() {
    await settle();
    await client.run(3 * PATIENCE_MILLISECONDS);
    await settle();
    expect([connected.session.game.commands.size, connected.session.endedBecause]).toEqual([0, undefined]);
    expect(client.problems().filter((where) => where.startsWith("frame."))).toEqual([]);
  }
  return { ...client, ...connected, settle, finish, api: client.client.session().current() };
}

function expectWidgets({ session: { game }, tree }, widgets) {
  expect(widgets.size).toBeGreaterThan(0);
  for (const [id, { parent }] of widgets) {
    expect(game.models.get(id)?.parent?.id ?? -1, `the parent of ${id}`).toBe(parent);
    expect(tree.byServerId(id), `the view of ${id}`).toBeDefined();
  }
}

function expectItems({ api }, widgets) {
  for (const [id, { type }] of widgets) {
    if (type !== "inv" && type !== "epry") continue;
    const sent = [...widgets].filter(([, child]) => child.type === "item" && child.parent === id).map(([item]) => item);
    const items = api.ui().node(id).items().list();
    expect(items.map((item) => item.handle()).sort(), `the items of ${id}`).toEqual(sent.sort());
    for (const item of items) expect(item.res()).toMatch(/^gfx\//);
  }
}

function expectWorld({ api }, { objects, grids, tilesets }) {
  const world = api.world();
  expect(world.gob().count()).toBe(objects.size);
  for (const [id, { position, name }] of objects) {
    const gob = world.gob().get(id);
    expect(gob.name()).toBe(name);
    expect(gob.position().distance(world.position(position.x, position.y))).toBeLessThan(0.05);
  }
  for (const { id, position, tiles, heights } of grids) {
    for (const [x, y] of [
      [0, 0],
      [37, 81],
      [98, 98],
    ]) {
      const place = world.position(position.x * GRID_SIZE + x * TILE_SIZE, position.y * GRID_SIZE + y * TILE_SIZE);
      expect([place.info().gridId, world.tile(place).name]).toEqual([
        String(id),
        tilesets.get(tiles[x + 100 * y]).name,
      ]);
      expect(world.height(place)).toBeCloseTo(heights[x + 100 * y], 2);
    }
  }
}

test.each(named(".jsonl"))("the real login %s gives its widgets, items, objects and grids", async (file) => {
  const problems = [];
  for (const events of sessionsIn(read(file).toString())) {
    const client = await connect();
    const expected = await replay(events, client.server, client.settle);
    await client.finish();
    expectWidgets(client, expected.widgets);
    expectItems(client, expected.widgets);
    expectWorld(client, expected);
    for (const widget of client.tree.root.descendants()) if (widget.role === "window") widget.visible = true;
    await client.finish();
    problems.push(...client.client.problems().map(({ where, message }) => `${where}: ${message}`));
  }
  const known = KNOWN_PROBLEMS[createHash("sha256").update(read(file)).digest("hex")];
  if (known) expect(problems.sort()).toEqual(known);
  else console.log(`${file} lists these problems:\n${problems.sort().join("\n")}`);
});

test.each(named(".bin"))("the real datagram %s binds its resources, and costs nothing but problems", async (file) => {
  const client = await connect();
  const { messages } = decodeBundle(read(file).subarray(1));
  for (const message of messages) client.server.client.message(message);
  await client.finish();
  const bindings = messages.filter(({ type }) => type === MessageType.resourceBinding).map(decodeServerMessage);
  expect(bindings.length).toBeGreaterThan(0);
  for (const { id, resource } of bindings) expect(client.session.game.resources.nameOf(id)).toBe(resource.name);
});

/** Widget ids had 16 bits when these datagrams were sent. */
function withWideIds({ type, payload }) {
  if (type !== MessageType.newWidget && type !== MessageType.widgetMessage && type !== MessageType.destroyWidget)
    return { type, payload };
  const reader = new Reader(payload);
  const writer = new Writer().int32(reader.uint16());
  if (type === MessageType.newWidget) writer.string(reader.string()).int32(reader.uint16());
  return { type, payload: writer.bytes(reader.rest()).finish() };
}

test.each(named(".bin"))("with today's widget ids, the real datagram %s builds its widgets", async (file) => {
  const client = await connect();
  const messages = decodeBundle(read(file).subarray(1)).messages.map(withWideIds);
  for (const message of messages) client.server.client.message(message);
  await client.finish();
  const decoded = messages.map(decodeServerMessage);
  expectWidgets(client, new Map(decoded.filter(({ kind }) => kind === "newWidget").map((made) => [made.id, made])));
  for (const { id, characters } of client.session.game.models.all(CharacterListModel)) {
    const added = decoded.filter((message) => message.id === id && message.name === "add");
    expect(characters.map(({ name }) => name)).toEqual(added.map(({ args }) => args[0]));
  }
});
