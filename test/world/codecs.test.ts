import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rgba } from "../../src/base/color.ts";
import {
  AttributeType,
  DeltaFlag,
  DeltaReader,
  decodeDeltas,
  encodeAttribute,
  encodeDeltas,
} from "../../src/protocol/objects/index.ts";
import {
  decodeBprint,
  encodeBprint,
  formatEvent,
  parseEvent,
  readRecording,
} from "../../src/protocol/recording/index.ts";
import {
  decodeClientMessage,
  decodeServerMessage,
  encodeMessage,
  readGlobal,
  writeGlobal,
} from "../../src/protocol/session/index.ts";
import { fromWireAngle, fromWirePosition, toWireAngle, toWirePosition, WIRE_STEP } from "../../src/protocol/units.ts";
import { Coord, ResourceRef, WireError } from "../../src/protocol/values/index.ts";

const holds = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 11, numRuns: 300 },
  );
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const tagged = (key, cases) =>
  fc.oneof(...cases.map(([tag, fields]) => record({ [key]: fc.constant(tag), ...fields })));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const few = (arbitrary) => fc.array(arbitrary, { maxLength: 4 });

const text = fc.string({ unit: "grapheme" });
const bytes = fc.uint8Array({ maxLength: 200, size: "max" });
const coord = fc.tuple(fc.integer(), fc.integer()).map(([x, y]) => new Coord(x, y));
const values = few(fc.oneof(fc.integer(), text, coord, few(fc.integer())));
const id = fc.nat();

/** Decoding gives a result or a `WireError`, and nothing else. */
function refusesCleanly(decode) {
  try {
    decode();
  } catch (error) {
    expect(error).toBeInstanceOf(WireError);
  }
}

describe("session messages", () => {
  const twoWay = [
    ["widgetMessage", { id, name: text, args: values }],
    ["sessionKey", { key: bytes }],
  ];

  test("every message of the server survives the round trip", () => {
    const change = tagged("action", [
      ["refresh", { grid: coord }],
      ["keep", { min: coord, max: coord }],
      ["clear", {}],
      ["unknown", { code: fc.integer({ min: 3, max: 255 }) }],
    ]);
    const resource = fc.tuple(text, fc.nat(0xffff)).map((parts) => new ResourceRef(...parts));
    const messages = tagged("kind", [
      ...twoWay,
      ["newWidget", { id, type: text, parent: fc.integer(), placement: values, args: values }],
      ["destroyWidget", { id }],
      ["addWidget", { id, parent: id, placement: values }],
      ["barrier", { waitsFor: few(id), holdsBack: few(id) }],
      ["resourceBinding", { id: fc.nat(0xffff), resource }],
      ["globals", { incremental: fc.boolean(), entries: few(record({ name: text, args: values })) }],
      ["mapInvalidation", { change }],
    ]);
    holds(messages, (message) => expect(decodeServerMessage(encodeMessage(message))).toEqual(message));
  });

  test("every message of the client survives the round trip", () => {
    holds(tagged("kind", [...twoWay, ["userAgent", { key: text, value: text }]]), (message) =>
      expect(decodeClientMessage(encodeMessage(message))).toEqual(message),
    );
  });

  test("every global survives the round trip", () => {
    const color = rgba(1, 2, 3, 4);
    const date = { seasonFraction: 0.125, dayOfSeason: 9, years: 3, monthOfYear: 4, dayOfMonth: 5 };
    const day = { dayFraction: 0.25, moonPhase: 0.5, yearFraction: 0.75, night: true, moonColor: color, season: 2 };
    for (const global of [
      { name: "tm", seconds: 123456789.125 },
      { name: "astro", calendar: { ...day, ...date } },
      { name: "light", light: { ambient: color, diffuse: rgba(5, 6, 7), specular: color, azimuth: 1, elevation: 0.5 } },
      { name: "sky", sky: { blend: 0 } },
      { name: "sky", sky: { first: 4, blend: 0 } },
      { name: "sky", sky: { first: 4, second: 5, blend: 0.5 } },
      { name: "wth", weather: [{ resource: 7, args: [1, "x"] }] },
    ]) {
      expect(readGlobal(writeGlobal(global))).toEqual(global);
    }
  });

  test("garbage is refused cleanly, as is a retired type", () => {
    holds(record({ type: fc.nat(18), payload: bytes }), (message) => {
      refusesCleanly(() => decodeServerMessage(message));
      refusesCleanly(() => decodeClientMessage(message));
    });
    expect(() => decodeServerMessage({ type: 5, payload: Uint8Array.of() })).toThrow(/unknown message type 5/);
  });
});

test("wire positions and angles survive the trip through world units", () => {
  holds(coord, (wire) => expect(toWirePosition(fromWirePosition(wire))).toEqual(wire));
  holds(fc.nat(0xffff), (wire) => expect(toWireAngle(fromWireAngle(wire))).toBe(wire));
  expect(toWireAngle(-Math.PI / 2)).toBe(0xc000);
});

const rawAttribute = record({ type: fc.integer({ min: 1, max: 126 }), payload: bytes });
const delta = record({
  flags: fc.constantFrom(0, DeltaFlag.virtual, DeltaFlag.old).map((flags) => flags | DeltaFlag.initFrame),
  id: fc.nat(0xffffffff),
  frame: fc.integer(),
  initFrame: fc.integer({ min: 1 }),
  removed: fc.boolean(),
  attributes: few(rawAttribute),
});

describe("object data", () => {
  const position = coord.map(fromWirePosition);
  const resource = fc.nat(0x7ffe);
  const sprite = record({ resource, data: bytes });
  const scaled = (steps) => fc.integer({ min: -0x8000, max: 0x7fff }).map((count) => Math.fround(count / steps));
  const seconds = fc.nat(2 ** 30).map((count) => count / 1024);
  const offset = fc.tuple(scaled(1000), scaled(1000), scaled(1000));
  const once = record({ poses: few(sprite), seconds: fc.nat(255).map((count) => Math.fround(count / 10)) });
  const speed = id.map((steps) => steps * WIRE_STEP);
  const attributes = tagged(
    "type",
    Object.entries({
      move: { position, angle: fc.nat(0xffff).map(fromWireAngle) },
      sprite: { sprite },
      lineBegin: { start: position, velocity: position },
      lineStep: { time: seconds, end: optional(seconds) },
      speech: { speech: record({ height: scaled(100), text }) },
      composite: { base: resource },
      zOffset: { offset: scaled(100) },
      light: { light: record({ offset: coord, size: fc.nat(0xffff), strength: fc.nat(255) }) },
      avatar: { layers: few(resource) },
      follow: { following: optional(record({ target: id, resource, at: text })) },
      homing: { chase: optional(record({ target: id, position, speed })) },
      overlay: { id, persistent: fc.boolean(), sprite: optional(sprite) },
      health: { health: fc.nat(255).map((count) => count / 4) },
      poses: { sequence: fc.nat(255), blend: fc.boolean(), standing: optional(few(sprite)), once: optional(once) },
      models: { models: few(record({ resource, materials: few(sprite) })) },
      equipment: { equipment: few(record({ kind: fc.nat(126), at: text, resource, data: bytes, offset })) },
      icon: { icon: optional(sprite) },
      resourceAttribute: { resource, data: bytes },
    }).map(([name, fields]) => [AttributeType[name], fields]),
  );

  function decodeAttribute(raw) {
    const reader = new DeltaReader(encodeDeltas([{ flags: 0, id: 1, frame: 1, attributes: [raw, raw] }]));
    reader.next();
    reader.nextAttribute();
    return reader.attribute();
  }

  test("deltas survive the round trip", () => {
    holds(few(delta), (deltas) => expect(decodeDeltas(encodeDeltas(deltas))).toEqual(deltas));
  });

  test("every attribute survives the round trip", () => {
    holds(attributes, (attribute) => expect(decodeAttribute(encodeAttribute(attribute))).toEqual(attribute));
  });

  test("a short attribute never reads on into the next", () => {
    expect(() => decodeAttribute({ type: AttributeType.move, payload: new Uint8Array(9) })).toThrow(/only 9 bytes/);
  });

  test("what the format cannot carry is refused", () => {
    const show = (resource, data) => () => encodeAttribute({ type: AttributeType.sprite, sprite: { resource, data } });
    expect(show(0x7fff, Uint8Array.of(1))).toThrow(/too high/);
    expect(show(1, new Uint8Array(256))).toThrow(/more than 255/);
  });

  test("garbage is refused cleanly", () => {
    holds(record({ type: fc.nat(21), payload: bytes }), (raw) => {
      refusesCleanly(() => decodeDeltas(raw.payload));
      refusesCleanly(() => decodeAttribute(raw));
    });
  });
});

describe("recordings", () => {
  test("bytes survive bprint, as one word of ASCII", () => {
    holds(bytes, (data) => {
      expect(encodeBprint(data)).toMatch(/^[!-~]*$/);
      expect(decodeBprint(encodeBprint(data))).toEqual(data);
    });
    for (const bad of ["\\", "\\4", "\\zz", "é"]) expect(() => decodeBprint(bad)).toThrow(WireError);
  });

  test("every event survives its line", () => {
    const time = fc.nat().map((count) => count / 64);
    const events = tagged("kind", [
      ["message", { time, message: record({ type: fc.nat(127), payload: bytes }) }],
      ["delta", { time, delta }],
      ["mapPiece", { time, body: bytes }],
      ["close", { time }],
    ]);
    holds(events, (event) => expect(parseEvent(formatEvent(event))).toEqual(event));
  });

  test("a file from Notepad is read, and a bad line costs only itself", () => {
    const faults = [];
    const lines = [
      "\uFEFF0.5 rmsg 2",
      "# note",
      "",
      "1 dance",
      "soon close",
      "1.5 objd n 1",
      "1.7 map !",
      "2\tclose",
      "",
    ];
    const events = [...readRecording(lines.join("\r\n"), (_where, error) => faults.push(error.message))];
    expect(events).toEqual([
      { time: 0.5, kind: "message", message: { type: 2, payload: Uint8Array.of() } },
      { time: 2, kind: "close" },
    ]);
    expect(faults.map((fault) => fault.split(":")[0])).toEqual(["line 4", "line 5", "line 6", "line 7"]);
  });
});
