import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { PATIENCE_MILLISECONDS } from "../../../src/game/server/command-queue.ts";
import { decodeServerMessage, MessageType } from "../../../src/protocol/session/index.ts";
import { decodeBundle } from "../../../src/protocol/transport/bundle.ts";
import { Color, Coord, float32 } from "../../../src/protocol/values/index.ts";
import { stage } from "../../support/stage.ts";
import { fixturePath } from "../fixtures.ts";

const files = readdirSync(fixturePath("corpus", "traffic"));
const read = (file) => readFileSync(fixturePath("corpus", "traffic", file));
const fetch = (name) => readFile(fixturePath("corpus", "res", `${name}.res`));

const VALUES = {
  Nil: () => null,
  Float32: float32,
  Bytes: (bytes) => Uint8Array.from(bytes),
  Coord: (point) => Coord.of(point),
  Color: (color) => Color.of(color),
  List: (list) => valuesOf(list),
};
const valuesOf = (list) => list.map(({ type, value }) => (VALUES[type] ? VALUES[type](value) : value));

/** Every widget that the server made and did not destroy is there, under its parent, and no command is left waiting. */
async function expectTree(client, { game, tree }, parents) {
  await client.run(3 * PATIENCE_MILLISECONDS);
  expect(game.commands.size).toBe(0);
  expect(parents.size).toBeGreaterThan(0);
  const alive = (id) => id === 0 || (parents.has(id) && alive(parents.get(id)));
  for (const [id, parent] of parents) {
    expect(game.models.get(id)?.parent?.id, `widget ${id}`).toBe(alive(id) ? parent : undefined);
    expect(tree.byServerId(id) !== undefined, `the view of ${id}`).toBe(alive(id));
  }
  expect(client.problems().filter((where) => where.startsWith("frame."))).toEqual([]);
}

test.each(files.filter((file) => file.endsWith(".jsonl")))(
  "the widgets of the real login %s are built",
  async (file) => {
    const client = stage({ fetch });
    const { session, server } = await client.logIn();
    const events = read(file)
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).event);
    const parents = new Map();
    // What precedes the first widget is the logging client's own login screen.
    for (const event of events.slice(events.findIndex(({ type }) => type === "NewWidget"))) {
      const { type, id } = event;
      if (type === "NewWidget") {
        server.create(id, event.kind, event.parent, valuesOf(event.pargs), ...valuesOf(event.cargs));
        parents.set(id, event.parent);
      } else if (type === "Destroy") {
        server.destroy(id);
        parents.delete(id);
      } else if (type === "UIMessage") server.tell(id, event.msg, ...valuesOf(event.args));
      else if (type === "ResourceAdd") server.bind(id, event.name, event.version);
    }
    await expectTree(client, session, parents);
  },
);

// Widget ids were 16 bits wide in older versions of the protocol, so such messages can only show up as problems.
test.each(files.filter((file) => file.endsWith(".bin")))("the real datagram %s binds its resources", async (file) => {
  const client = stage({ fetch });
  const { session, server } = await client.logIn();
  const { messages } = decodeBundle(read(file).subarray(1));
  for (const message of messages) server.client.message(message);
  await client.run(3 * PATIENCE_MILLISECONDS);
  const bindings = messages.filter(({ type }) => type === MessageType.resourceBinding).map(decodeServerMessage);
  expect(bindings.length).toBeGreaterThan(0);
  for (const { id, resource } of bindings) expect(session.game.resources.nameOf(id)).toBe(resource.name);
  expect([session.game.commands.size, session.endedBecause]).toEqual([0, undefined]);
});
