import assert from "node:assert/strict";
import { systemClock } from "../../src/base/clock.ts";
import { WorldMap } from "../../src/game/world/map.ts";
import { WorldObjects } from "../../src/game/world/objects.ts";
import { compressedLayer, encodeGrid, idLayer, splitGrid, tileLayer } from "../../src/protocol/map/index.ts";
import { AttributeType } from "../../src/protocol/objects/index.ts";
import { ClientChannel } from "../../src/protocol/transport/client-channel.ts";
import { DatagramType, startDatagram } from "../../src/protocol/transport/datagram.ts";
import { GRID_CELLS, GRID_TILES } from "../../src/protocol/units.ts";
import {
  Color,
  Coord,
  float32,
  Reader,
  ResourceRef,
  readList,
  Writer,
  writeClosedList,
} from "../../src/protocol/values/index.ts";
import { median } from "../measure.ts";

const report = (_where, error) => assert.fail(error);
const range = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

function decodeLists() {
  const writer = new Writer();
  for (const i of range(10_000)) {
    const [name, color] = [`gfx/invobjs/item${i % 100}`, new Color(i % 256, 1, 2, 255)];
    const rest = [float32(i / 4), null, [1000 + i, "x"], new Uint8Array(8)];
    writeClosedList(writer, [100_000 + i, i % 256, name, new Coord(i, -i), color, ...rest]);
  }
  const bytes = writer.finish();
  assert.equal(bytes.length, 659_000);
  const run = () => {
    let values = 0;
    for (const reader = new Reader(bytes); !reader.atEnd; ) values += readList(reader).length;
    assert.equal(values, 90_000);
  };
  return median(run, { repeats: 41, warmUp: 20 });
}

function motionOf(id, frame) {
  const phase = frame % 10;
  const here = new Writer().int32(id * 1024).int32(frame * 1024);
  if (phase === 1) return [AttributeType.move, here.int16(id)];
  if (phase === 2) return [AttributeType.lineBegin, here.int32(1024).int32(512)];
  return [AttributeType.lineStep, new Writer().int32(phase === 0 ? -1 : 100 * phase)];
}

/** The workload has attributes in the long form, which our own writer would shorten. */
function objectDatagram(frame, firstId) {
  const datagram = startDatagram(DatagramType.objectData, 1024);
  for (const id of range(25, firstId)) {
    const [type, payload] = motionOf(id, frame);
    datagram.int8(0).int32(id).int32(frame);
    datagram.int8(type | 0x80).sizedBytes(payload.finish());
    datagram.int8(0xff);
  }
  return datagram.finish();
}

function applyDeltas() {
  const datagrams = range(100, 1).flatMap((frame) => range(40).map((index) => objectDatagram(frame, 1 + 25 * index)));
  return median(() => {
    const objects = new WorldObjects(report);
    const listener = { objects: (body) => objects.receive(body), ended: () => {} };
    const channel = new ClientChannel({ clock: systemClock(globalThis), report, transmit: () => {} }, listener);
    for (const datagram of datagrams) channel.receive(datagram);
    channel.abandon("closed here");
    assert.deepEqual(objects.get(1000).position, { x: 11_000, y: 1001 });
  });
}

async function decodeGrid() {
  const tiles = new Uint16Array(GRID_CELLS);
  const heights = new Writer().int8(2).float32(0).float32(0.01);
  for (const cell of range(GRID_CELLS)) {
    const [x, y] = [cell % GRID_TILES, Math.floor(cell / GRID_TILES)];
    tiles[cell] = (Math.floor(x / 7) + 2 * Math.floor(y / 5)) % 3;
    heights.int16(3 * x + 2 * y + ((31 * x * x + 17 * y * y + 7 * x * y) % 23));
  }
  const tilesets = new Map(["grass", "dirt", "heath"].map((name, id) => [id, new ResourceRef(`gfx/tiles/${name}`, 1)]));
  const layers = [idLayer(1n), tileLayer(tiles, tilesets), { name: "h", body: heights.finish() }];
  const pieces = splitGrid(1, encodeGrid({ x: 0, y: 0 }, [compressedLayer(layers)]));
  const map = new WorldMap({ requestGrid: () => {}, report, acceptEveryGrid: true });
  const batch = 100;
  const time = await median(() => {
    for (let round = 0; round < batch; round++) for (const piece of pieces) map.receive(piece);
  });
  assert.deepEqual(map.grid({ x: 0, y: 0 }).tiles, tiles);
  return time / batch;
}

export const workloads = [
  { id: "L1", title: "Decode 659,000 bytes of typed lists", unit: "ms", baseline: 1.71, run: decodeLists },
  { id: "O1", title: "Parse, acknowledge and apply 100,000 object deltas", unit: "ms", baseline: 72, run: applyDeltas },
  { id: "M1", title: "Join and decode one map grid", unit: "ms", baseline: 0.19, run: decodeGrid },
];
