import { describe, expect, test } from "vitest";
import { WorldGlobals } from "../../../src/game/world/globals.ts";
import {
  decodeClientMessage,
  decodeServerMessage,
  encodeMessage,
  MessageType,
} from "../../../src/protocol/session/index.ts";
import { readFixtureJson } from "../fixtures.ts";
import { floatNotation, fromHex, fromNotation, sorted, toHex, toNotation } from "./notation.ts";

const noted = (values) => values.map(toNotation);

const NOTATIONS = {
  newWidget: ({ id, type, parent, placement, args }) => ({
    op: "new",
    id,
    widget: type,
    parent,
    parentArgs: noted(placement),
    args: noted(args),
  }),
  widgetMessage: ({ id, name, args }) => ({ op: "msg", id, name, args: noted(args) }),
  addWidget: ({ id, parent, placement }) => ({ op: "add", id, parent, parentArgs: noted(placement) }),
  destroyWidget: ({ id }) => ({ op: "destroy", id }),
  barrier: ({ waitsFor, holdsBack }) => ({ op: "barrier", deps: waitsFor, bars: holdsBack }),
};

const notationOf = (message) => NOTATIONS[message.kind](message);

describe("widget messages", () => {
  const { fromServer, toServer } = readFixtureJson("vectors", "widgets.json");

  test.each(fromServer)("from the server, case %#", ({ type, hex, decoded }) => {
    const message = decodeServerMessage({ type, payload: fromHex(hex) });
    const expected = { ...decoded, args: decoded.args?.map(sorted), parentArgs: decoded.parentArgs?.map(sorted) };
    expect(notationOf(message)).toEqual(expected);
    expect(notationOf(decodeServerMessage(encodeMessage(message)))).toEqual(expected);
  });

  test.each(toServer)("to the server, case %#", ({ id, name, args, type, hex }) => {
    const message = encodeMessage({ kind: "widgetMessage", id, name, args: args.map(fromNotation) });
    expect([message.type, toHex(message.payload)]).toEqual([type, hex]);
    expect(decodeClientMessage(message)).toMatchObject({ id, name, args: { length: args.length } });
  });
});

const CALENDAR_FIELDS =
  "dayFraction moonPhase yearFraction night moonColor season seasonFraction dayOfSeason years monthOfYear dayOfMonth";

/** The named fields in order, with colours as arrays. */
function row(record, fields) {
  if (!record) return null;
  return fields.split(" ").map((field) => {
    const value = record[field] ?? null;
    if (typeof value === "number") return floatNotation(value);
    return value && typeof value === "object" ? [value.r, value.g, value.b, value.a] : value;
  });
}

test("globals", () => {
  const { steps } = readFixtureJson("vectors", "globals.json");
  const faults = [];
  const globals = new WorldGlobals((_where, error) => faults.push(error));
  expect(steps).not.toEqual([]);
  for (const { hex, state } of steps) {
    globals.receive(decodeServerMessage({ type: MessageType.globals, payload: fromHex(hex) }));
    expect(faults).toEqual([]);
    expect({
      time: globals.serverTime ?? 0,
      astro: row(globals.calendar, CALENDAR_FIELDS),
      light: row(globals.lightFade?.to ?? globals.light, "ambient diffuse specular azimuth elevation"),
      lightFading: globals.lightFade !== undefined,
      sky: row(globals.sky, "first second blend"),
      weather: globals.weather
        .map(({ resource, args }) => ({ res: resource, args: noted(args) }))
        .sort((a, b) => a.res - b.res),
    }).toEqual({ ...state, weather: state.weather.map(({ res, args }) => ({ res, args: args.map(sorted) })) });
  }
});
