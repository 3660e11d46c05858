import { describe, expect, test } from "vitest";
import { FakeClock } from "../../../src/base/fake-clock.ts";
import { DeltaFlag, decodeDeltas } from "../../../src/protocol/objects/index.ts";
import { decodeBprint, encodeBprint, formatEvent, readRecording } from "../../../src/protocol/recording/index.ts";
import { ClientChannel } from "../../../src/protocol/transport/client-channel.ts";
import { readFixtureJson } from "../fixtures.ts";
import { deltaNotation } from "./delta-notation.ts";
import { fromHex, toHex } from "./notation.ts";

describe("bprint", () => {
  const { cases, decodeOnly } = readFixtureJson("vectors", "bprint.json");

  test.each(cases)("writes case %#", ({ hex, text }) => expect(encodeBprint(fromHex(hex))).toBe(text));
  test.each([...cases, ...decodeOnly])("reads case %#", ({ hex, text }) => expect(toHex(decodeBprint(text))).toBe(hex));
});

const NOTATIONS = {
  message: ({ message }) => ({ rmsg: { type: message.type, hex: toHex(message.payload) } }),
  delta: ({ delta }) => ({ objd: deltaNotation(delta) }),
  mapPiece: ({ body }) => ({ map: toHex(body) }),
  close: () => ({ close: true }),
};

const notationOf = (event) => NOTATIONS[event.kind](event);

/** The text does not say which flag brought an init frame. */
function asRecorded(event) {
  if (!event.objd) return event;
  return { objd: { ...event.objd, flags: event.objd.flags & (DeltaFlag.virtual | DeltaFlag.old) } };
}

describe("a recording", () => {
  const { datagrams, events, text, officialPlayback } = readFixtureJson("vectors", "recording.json");
  const report = (_where, error) => expect.unreachable(String(error));
  const read = () => [...readRecording(text, report)];

  test("is written from the datagrams as the official client wrote it", () => {
    const received = [];
    const channel = new ClientChannel(
      { clock: new FakeClock(), report, transmit: () => {} },
      {
        message: (message) => received.push({ kind: "message", message }),
        objects: (body) => received.push(...decodeDeltas(body).map((delta) => ({ kind: "delta", delta }))),
        mapPiece: (body) => received.push({ kind: "mapPiece", body }),
      },
    );
    for (const datagram of datagrams) channel.receive(fromHex(datagram));
    received.push({ kind: "close" });
    expect(received.map(notationOf)).toEqual(events);

    const lines = text.split("\n").filter(Boolean);
    expect(received.map((event, index) => formatEvent({ ...event, time: parseFloat(lines[index]) }))).toEqual(lines);
  });

  test("is read back as the events that were seen", () => {
    expect(read().map(notationOf).map(asRecorded)).toEqual(events.map(asRecorded));
    expect(`${read().map(formatEvent).join("\n")}\n`).toBe(text);
  });

  test("plays as in the official client, but for the removals that it loses", () => {
    const losingRemovals = (event) => (event.objd ? { objd: { ...event.objd, removed: false } } : event);
    expect(read().map(notationOf).map(asRecorded).map(losingRemovals)).toEqual(officialPlayback);
  });
});
