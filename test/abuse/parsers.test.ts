import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { Replay } from "../../src/client/recording/replay.ts";
import { Channel } from "../../src/client/remote/channel.ts";
import { servePage } from "../../src/client/remote/serve-page.ts";
import { openServices } from "../../src/host/services.ts";
import { AttributeType, encodeAttribute, encodeDeltas } from "../../src/protocol/objects/index.ts";
import { formatEvent, parseEvent, Scrubber } from "../../src/protocol/recording/index.ts";
import { decodeServerMessage, encodeMessage } from "../../src/protocol/session/index.ts";
import { ClientChannel } from "../../src/protocol/transport/client-channel.ts";
import { ServerChannel } from "../../src/protocol/transport/server-channel.ts";
import {
  Color,
  Coord,
  decodeList,
  encodeList,
  FloatCoord,
  float32,
  ResourceRef,
  Uid,
  ValueMap,
} from "../../src/protocol/values/index.ts";
import { Label, Selector } from "../../src/ui/index.ts";
import { scratchFolder } from "../support/scratch.ts";
import { stage } from "../support/stage.ts";
import { damagedBytes, damagedText, FUZZ, isSlip, slipOf } from "./damage.ts";

// Map data, resources, .hmap files, JSON and Lua are fuzzed beside their other tests.

const VALUES = [
  7,
  -70_000,
  2n ** 40n,
  "Þórr",
  null,
  float32(0.5),
  new Coord(1, -2),
  new FloatCoord(0.5, 1),
  new Color(1, 2, 3, 4),
  Uint8Array.of(1, 2),
  new Uid(5n),
  ["a", [1]],
  ValueMap.of({ a: 1 }),
  new ResourceRef("gfx/a", 1),
];
const MESSAGES = [
  { kind: "newWidget", id: 1, type: "wnd", parent: 0, placement: [new Coord(1, 1)], args: VALUES },
  { kind: "widgetMessage", id: 1, name: "cap", args: ["Chest"] },
  { kind: "barrier", waitsFor: [1], holdsBack: [2] },
  { kind: "resourceBinding", id: 3, resource: new ResourceRef("gfx/a", 2) },
  { kind: "globals", incremental: true, entries: [{ name: "tm", args: [5] }] },
].map(encodeMessage);
const DELTA = {
  flags: 0,
  id: 4,
  frame: 2,
  initFrame: 0,
  removed: false,
  attributes: [
    { type: AttributeType.move, position: { x: 1, y: 2 }, angle: 1 },
    { type: AttributeType.speech, speech: { text: "Hail", height: 3 } },
  ].map(encodeAttribute),
};

test("a damaged typed list or message is read or refused with a reason", () => {
  fc.assert(
    fc.property(damagedBytes([encodeList(VALUES)]), (bytes) => {
      expect(slipOf(() => decodeList(bytes))).toBeUndefined();
    }),
    FUZZ,
  );
  const payloads = damagedBytes(MESSAGES.map(({ payload }) => payload));
  fc.assert(
    fc.property(fc.nat(20), payloads, (type, payload) => {
      expect(slipOf(() => decodeServerMessage({ type, payload }))).toBeUndefined();
    }),
    FUZZ,
  );
});

test.each([ClientChannel, ServerChannel])("damaged datagrams cost %o nothing but themselves", async (End) => {
  const open = (Kind, transmit, report) => {
    const clock = new FakeClock();
    const listener = new Proxy({}, { get: () => () => {} });
    return { clock, channel: new Kind({ clock, transmit, cipher: undefined, report }, listener) };
  };
  const samples = [
    Uint8Array.of(6, ...encodeDeltas([DELTA])),
    Uint8Array.of(2, 0, 0),
    Uint8Array.of(4, 0, 0, 0, 0, 0, 0, 0, 0),
    Uint8Array.of(7, 4, 0, 0, 0, 2, 0, 0, 0),
  ];
  const sender = open(ServerChannel, (datagram) => samples.push(datagram.slice()), expect.fail);
  for (const message of [...MESSAGES, { type: 1, payload: new Uint8Array(3000) }]) sender.channel.send(message);
  await Promise.resolve();
  expect(samples.length).toBeGreaterThan(6);
  const property = fc.property(fc.array(damagedBytes(samples), { maxLength: 8 }), (datagrams) => {
    const slips = [];
    const { clock, channel } = open(
      End,
      () => {},
      (_, error) => isSlip(error) && slips.push(error),
    );
    for (const datagram of datagrams) channel.receive(datagram);
    clock.advance(1000);
    expect(slips).toEqual([]);
  });
  fc.assert(property, FUZZ);
});

test("any markup is laid out, in a box of bounded size", () => {
  const { screen, problems } = stage();
  const samples = [
    "$col[255,0,0]{red $b{bold $size[20]{big}}} \\$ $font[serif,12]{a}\n$bg[1,2,3,4]{$u{$i{x}}} $img[gfx/a,h=2ln]",
  ];
  const property = fc.property(
    damagedText(samples, ["$", "{", "}", "[", "]", ",", "-1", "1e99", "$size[9999]{", "$img["]),
    (markup) => {
      const label = new Label(screen.layer, markup, { markup: true, width: 200 });
      expect(Math.max(label.w, label.h)).toBeLessThan(100_000);
      label.dispose();
    },
  );
  fc.assert(property, FUZZ);
  expect(problems()).toEqual([]);
});

test("a damaged selector matches or is refused with a reason", async () => {
  const { logIn, run } = stage();
  const { server, tree } = await logIn();
  server.openGame();
  await run();
  const samples = ["window[title=Inventory] @Inventory[res^=gfx/] item", "@GameUI button[text*=Log out][name$=/a] *"];
  const selectors = damagedText(samples, ["[", "]", "=", "@", " ", "*", "^=", "__proto__", "constructor"]);
  fc.assert(
    fc.property(selectors, (selector) => {
      expect(slipOf(() => new Selector(selector).allIn(tree.root))).toBeUndefined();
    }),
    FUZZ,
  );
});

test("a damaged recording is played and scrubbed, or its lines are refused with a reason", () => {
  const events = [
    ...MESSAGES.map((message) => ({ kind: "message", message })),
    { kind: "delta", delta: DELTA },
    { kind: "mapPiece", body: Uint8Array.of(1, 0, 0, 0, 0, 0, 2, 0, 9, 9) },
    { kind: "close" },
  ];
  const recording = events.map((event, time) => formatEvent({ ...event, time })).join("\n");
  const property = fc.property(
    damagedText([recording], ["\n", " ", "\\", "-1", "1e999", "99999999999", "\\ff", ":"]),
    (text) => {
      const scrubber = new Scrubber();
      expect(slipOf(() => new Replay(text, () => {}))).toBeUndefined();
      for (const line of text.split("\n"))
        expect(slipOf(() => parseEvent(line) && scrubber.scrub(parseEvent(line)))).toBeUndefined();
    },
  );
  fc.assert(property, FUZZ);
});

test("after damaged frames from the page, the host still answers, and has written only inside its data folder", async () => {
  const outer = scratchFolder();
  const services = await openServices({ home: join(outer, "home"), log() {} }, () => {});
  // A damaged address must lead nowhere.
  const refuse = () => Promise.reject(new Error("no network"));
  const offline = {
    ...services,
    gateway: { logIn: refuse, forget: refuse, remembered: async () => [], resources: () => ({ fetch: refuse }) },
    data: { ...services.data, network: { fetch: refuse, connect: refuse } },
    maps: undefined,
  };
  const page = new Channel(
    (frame) => host.receive(frame),
    () => {},
  );
  const host = new Channel(
    (frame) => page.receive(frame),
    () => {},
  );
  const served = servePage(host, offline);
  const calls = [
    ["hello"],
    ["saveFile", "a.json", Uint8Array.of(1)],
    ["logIn", "password", "s", "u", "p", 1],
    ["resource", "set", "gfx/a", 1],
    ["store.open", "ledger"],
    ["store.write", "ledger", Uint8Array.of(1, 2)],
    ["store.close", "ledger"],
    ["store.list"],
    ["addons.list"],
    ["addons.read", "sample"],
    ["addons.inspect", Uint8Array.of(80, 75)],
    ["addons.install", Uint8Array.of(80, 75)],
    ["http.fetch", "{}"],
    ["socket.send", 1, "x"],
    ["close", 1],
  ];
  const notices = [
    ["prefer", "key", "value"],
    ["log", "line"],
    ["listen", 1],
    ["send", 1, 1, Uint8Array.of(1)],
    ["data.piece", Uint8Array.of(1)],
    ["cancel", 1],
    ["socket.close", 1, 1000, '""'],
  ];
  const samples = [...calls.map((call) => ["call", -1, ...call]), ...notices].map((frame) => encodeList(frame));
  const paths = ["saveFile", "store.open", "addons.read"].map((call) =>
    encodeList(["call", -1, call, "../../escaped", Uint8Array.of(1)]),
  );
  for (const frame of [...fc.sample(damagedBytes([...samples, ...paths]), FUZZ), ...paths]) host.receive(frame);
  expect((await page.call("hello")).length).toBeGreaterThan(0);
  host.dispose();
  await served;
  await services.close();
  expect(readdirSync(outer)).toEqual(["home"]);
});
