import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AttributeType, encodeAttribute } from "../../src/protocol/objects/index.ts";
import { formatEvent, readRecording } from "../../src/protocol/recording/index.ts";
import { decodeServerMessage, encodeMessage } from "../../src/protocol/session/index.ts";
import { Coord, ResourceRef, ValueMap, Writer } from "../../src/protocol/values/index.ts";
import { runCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const utf8 = (text) => new TextEncoder().encode(text);
const say = (message) => ({ time: 1, kind: "message", message: encodeMessage(message) });
const create = (id, type, placement, ...args) => say({ kind: "newWidget", id, type, parent: 0, placement, args });
const tell = (id, name, ...args) => say({ kind: "widgetMessage", id, name, args });
const show = (type, fields) => ({
  time: 1,
  kind: "delta",
  delta: {
    flags: 0,
    id: 5,
    frame: 1,
    initFrame: 0,
    removed: false,
    attributes: [encodeAttribute({ type: AttributeType[type], ...fields })],
  },
});

async function scrubbed(text) {
  const [file, copy] = ["a.rec", "b.rec"].map((name) => join(scratchFolder(), name));
  writeFileSync(file, text);
  const result = await runCommand(["scrub", file, copy]);
  return {
    ...result,
    file,
    copy,
    events: existsSync(copy) ? [...readRecording(readFileSync(copy, "utf8"), expect.fail)] : [],
  };
}

test("no name, line of chat or key is left, wherever it stood, and the shape of each message is", async () => {
  const events = [
    say({ kind: "sessionKey", key: utf8("K3Y") }),
    say({ kind: "resourceBinding", id: 9, resource: new ResourceRef("ui/obj/buddy-n", 4) }),
    create(1, "charlist", [new Coord(0, 0)], 3),
    tell(1, "add", "Ragnhild"),
    tell(1, "srv", "Ragnhild", "$col[1,2,3]{Þórsmörk}, $a[https://Vikby.example]{here}"),
    create(2, "pmchat", ["chat"], 4),
    tell(2, "msg", "in", "meet at Eastgate"),
    create(3, "buddy", ["buddy"]),
    tell(3, "add", 4, "Ulfhedinn", 1, 0, 1, utf8("Q7")),
    create(4, "sess", [], "Realmhost", 1870, utf8("C0!")),
    create(5, "ui/unknown:3", ["contents", "Treasury"], [ValueMap.of({ Motto: utf8("Пароль") })]),
    create(6, "chr", ["chr"]),
    tell(6, "attr", "str", 10, 10),
    show("speech", { speech: { text: "Whispered", height: 1 } }),
    show("sprite", { sprite: { resource: 3, data: utf8("\x01Signpost") } }),
    show("resourceAttribute", { resource: 9, data: new Writer().string("Z9Z").int8(1).int8(0).finish() }),
  ];
  const lines = ["\ufeff# Commentary", ...events.map(formatEvent), "2.0 rmsg 99 Unreadable"];
  const { stdout, events: clean } = await scrubbed(lines.join("\r\n"));
  const payloads = clean.flatMap(
    ({ message, delta }) => message?.payload ?? delta.attributes.map(({ payload }) => payload),
  );
  const secrets =
    /K3Y|Ragnhild|Þórsmörk|Vikby|Eastgate|Ulfhedinn|Q7|Realmhost|C0!|Treasury|Motto|Пароль|Whispered|Signpost|Z9Z|Commentary|Unreadable/;
  expect(Buffer.concat(payloads).toString()).not.toMatch(secrets);
  expect([clean.length, stdout]).toEqual([events.length - 1, expect.stringContaining("1 that could not be read")]);

  const told = clean.flatMap(({ message }) => (message ? decodeServerMessage(message) : [])).filter(({ name }) => name);
  const [added, noted, line, , attribute] = told.map(({ args }) => args);
  expect([noted[0], line[0], attribute]).toEqual([added[0], "in", ["str", 10, 10]]);
  expect(noted[1]).toMatch(/^\$col\[1,2,3\]\{[a-z]{8}\}, \$a\[/);
});

test("a scrubbed session of the practice world still plays, on ground with other ids", async () => {
  const home = scratchFolder();
  const [file, copy, script] = ["a.rec", "b.rec", "look.mjs"].map((name) => join(home, name));
  writeFileSync(
    script,
    `export default async (client) => {
      const session = await client.waitFor(() => client.session().current());
      const place = await client.waitFor(() => session.player().gob()?.position()?.info() && session.player().gob().position());
      console.log(JSON.stringify({ name: session.character(), grid: place.info().gridId, tile: session.world().tile(place).id }));
    };`,
  );
  const look = async (...args) =>
    JSON.parse(/\{"name.*\}/.exec((await runCommand([...args, "--script", script, "--home", home])).stdout));
  const played = await look("headless", "--practice", "--record", file);
  expect((await runCommand(["scrub", file, copy])).stdout).not.toContain("left out");
  const replayed = await look("replay", copy, "--headless", "--speed", "0.5");
  expect([replayed.tile, replayed.name === played.name, replayed.grid === played.grid]).toEqual([
    played.tile,
    false,
    false,
  ]);
  expect(readFileSync(copy, "utf8")).not.toContain(played.name);
});

test("it writes nothing for a file that is no recording, and never over a file", async () => {
  const { status, stderr, copy, file } = await scrubbed("Dear diary\n");
  expect([status, stderr, existsSync(copy)]).toEqual([1, expect.stringContaining("not a recording"), false]);
  expect((await runCommand(["scrub", file, file])).stderr).toContain("is there already");
  expect(readFileSync(file, "utf8")).toBe("Dear diary\n");
});
