import { describe, expect, test } from "vitest";
import { WorldObjects } from "../../../src/game/world/objects.ts";
import {
  AttributeType,
  DeltaReader,
  decodeDeltas,
  encodeAttribute,
  encodeDeltas,
} from "../../../src/protocol/objects/index.ts";
import { readFixtureJson } from "../fixtures.ts";
import { deltaNotation } from "./delta-notation.ts";
import { fromHex, toHex } from "./notation.ts";

const bodyOf = (datagram) => fromHex(datagram).subarray(1);

function firstDelta(body) {
  const reader = new DeltaReader(body);
  reader.next();
  return reader;
}

describe("object packets", () => {
  const { framing, frames } = readFixtureJson("vectors", "object-packets.json");

  test.each(framing)("framing, case %#", ({ datagram, deltas }) => {
    const decoded = decodeDeltas(bodyOf(datagram));
    expect(decoded.map(deltaNotation)).toEqual(deltas);
    expect(decodeDeltas(encodeDeltas(decoded)).map(deltaNotation)).toEqual(deltas);
  });

  test.each(frames)("frames: $name", ({ id, steps }) => {
    const objects = new WorldObjects((_where, error) => expect.unreachable(String(error)));
    for (const { datagram, ...expected } of steps) {
      const before = objects.get(id);
      const outcome = objects.apply(firstDelta(bodyOf(datagram)));
      const after = objects.get(id);
      expect({ outcome, alive: after !== undefined, storedFrame: objects.storedFrame(id) ?? null }).toEqual(expected);
      expect(after !== undefined && after !== before).toBe(outcome === "created");
    }
  });
});

const pair = ({ x, y }) => [x, y];
const sprite = ({ resource, data }) => ({ res: resource, data: toHex(data) });

const MOTIONS = {
  linear: ({ start, velocity, time, serverTime, end }) => ({
    start: pair(start),
    velocity: pair(velocity),
    t: time,
    serverT: serverTime,
    end: end ?? null,
  }),
  homing: ({ chase }) => ({ target: chase.target, targetPos: pair(chase.position), speed: chase.speed }),
  follow: ({ target, resource, at }) => ({ target, res: resource, name: at }),
};

function compositeNotation({ figure, poseSequence, blend, once }) {
  return {
    base: figure.base,
    poseSeq: poseSequence,
    poses: figure.poses.map(sprite),
    blend,
    oncePoses: once?.poses.map(sprite),
    onceTime: once?.seconds,
    models: figure.models.map(({ resource, materials }) => ({ res: resource, textures: materials.map(sprite) })),
    equipment: figure.equipment.map(({ kind, at, offset, ...rest }) => ({ kind, at, offset, ...sprite(rest) })),
  };
}

function stateOf({ anchor, angle, appearance, motion, speech, zOffset, light, avatar, health, icon, overlays }) {
  return {
    pos: pair(anchor),
    angle,
    sprite: appearance?.kind === "sprite" ? sprite(appearance) : undefined,
    composite: appearance?.kind === "composite" ? compositeNotation(appearance) : undefined,
    motion: motion && { kind: motion.kind, ...MOTIONS[motion.kind](motion) },
    speech: speech && { z: speech.height, text: speech.text },
    zOffset,
    light: light && { ...light, offset: pair(light.offset) },
    avatar,
    health,
    icon: icon && sprite(icon),
    overlays: [...overlays.values()]
      .map(({ id, persistent, ...rest }) => ({ id, persistent, ...sprite(rest) }))
      .sort((a, b) => a.id - b.id),
  };
}

/** The files leave out what was never set, where an object has a zero or an empty list. */
function withDefaults({ composite, ...state }) {
  const bare = { poses: [], blend: false, models: [], equipment: [] };
  return { zOffset: 0, overlays: [], ...state, composite: composite && { ...bare, ...composite } };
}

const deltaWith = (frame, attribute) => encodeDeltas([{ flags: 0, id: 1, frame, attributes: [attribute] }]);

function decodeAttribute(attribute) {
  const reader = firstDelta(deltaWith(1, attribute));
  reader.nextAttribute();
  return reader.attribute();
}

test.each(readFixtureJson("vectors", "object-attrs.json").cases)("attributes: $name", ({ steps }) => {
  const faults = [];
  const objects = new WorldObjects((_where, error) => faults.push(error));
  steps.forEach(({ type, hex, state, resAttr, error = false }, index) => {
    const attribute = { type, payload: fromHex(hex) };
    objects.receive(deltaWith(index + 1, attribute));
    expect(faults.splice(0).length > 0).toBe(error);
    if (error) return;
    const object = objects.get(1);
    expect(stateOf(object)).toEqual(withDefaults(state));
    const decoded = decodeAttribute(attribute);
    expect(decodeAttribute(encodeAttribute(decoded))).toEqual(decoded);
    if (type !== AttributeType.resourceAttribute) return;
    const data = object.resourceAttributes.get(decoded.resource);
    expect({ res: decoded.resource, data: data ? toHex(data) : null }).toEqual(resAttr);
  });
});
