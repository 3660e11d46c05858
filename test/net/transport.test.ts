import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { Backlog } from "../../src/host/net/backlog.ts";
import { FrameSplitter } from "../../src/protocol/auth/frames.ts";
import { encodeBundle } from "../../src/protocol/transport/bundle.ts";
import { ClientChannel } from "../../src/protocol/transport/client-channel.ts";
import { FragmentJoiner, MAX_MESSAGE_SIZE, splitMessage } from "../../src/protocol/transport/fragments.ts";
import { Handshake } from "../../src/protocol/transport/handshake.ts";
import {
  ObjectAcknowledger,
  readObjectAcknowledgements,
} from "../../src/protocol/transport/object-acknowledgements.ts";
import { ReliableReceiver } from "../../src/protocol/transport/reliable-receiver.ts";
import { ReliableSender } from "../../src/protocol/transport/reliable-sender.ts";
import { ServerChannel } from "../../src/protocol/transport/server-channel.ts";
import { message, recorder } from "./support.ts";

/** A fake clock, and a network that notes when each datagram was sent. */
function bench() {
  const clock = new FakeClock();
  const sent = [];
  const transmit = (datagram) => sent.push({ at: clock.now(), datagram });
  const timesOf = (type) => sent.filter(({ datagram }) => datagram[0] === type).map(({ at }) => at);
  return { clock, sent, transmit, timesOf };
}

function channel(Kind) {
  const { heard, listener } = recorder();
  const tools = bench();
  return { ...tools, heard, end: new Kind({ ...tools, cipher: undefined, report: () => {} }, listener) };
}

const ofSize = (size) => ({ type: 1, payload: new Uint8Array(size) });

test("a hello is repeated unchanged five times, and then the server counts as unreachable", () => {
  const { clock, sent, transmit, timesOf } = bench();
  const hello = {
    clientName: "a",
    version: 1,
    user: "b",
    cookie: new Uint8Array(32),
    salt: new Uint8Array(16),
    args: [],
  };
  const outcomes = [];
  new Handshake(hello, clock, transmit, ({ code }) => outcomes.push([clock.now(), code]));
  clock.advance(60_000);
  expect([timesOf(0), outcomes]).toEqual([[0, 2000, 4000, 6000, 8000], [[10_000, 3]]]);
  expect(new Set(sent.map(({ datagram }) => datagram.join())).size).toBe(1);
});

describe("a client", () => {
  test("beats after five seconds with nothing but map requests, and puts up with a quiet server", () => {
    const { end, clock, timesOf, heard } = channel(ClientChannel);
    clock.advance(7000);
    end.receive(encodeBundle(0, [message()]));
    clock.advance(3000);
    end.requestGrid({ x: 0, y: 0 });
    clock.advance(3_600_000);
    expect([timesOf(2), timesOf(3).slice(0, 3), heard.endings]).toEqual([[7030], [5000, 12_030, 17_030], []]);
  });

  test("counts its traffic, repeats and early messages, and times the round trip", async () => {
    const { end, clock, sent } = channel(ClientChannel);
    await end.send(message());
    expect(end.counters.rtt).toBeUndefined();
    clock.advance(100);
    const [first, second] = [0, 1].map((number) => encodeBundle(number, [message()]));
    const received = [Uint8Array.of(2, 0, 0), second, first, first];
    for (const datagram of received) end.receive(datagram);
    const bytes = (datagrams) => datagrams.reduce((sum, { length }) => sum + length, 0);
    expect(end.counters).toEqual({
      ...{ packetsTx: 2, bytesTx: bytes(sent.map(({ datagram }) => datagram)), packetsRx: 4, bytesRx: bytes(received) },
      ...{ resentTx: 1, resentRx: 1, reorderedRx: 1, rtt: 100, rttVar: 37.5 },
    });
  });

  test("repeats a message ever more slowly, and gives up after a minute with no answer at all", async () => {
    const { end, clock, timesOf, heard } = channel(ClientChannel);
    await end.send(message());
    clock.advance(59_000);
    expect(timesOf(1).slice(0, 11)).toEqual([0, 80, 280, 480, 1100, 1720, 2340, 2960, 3580, 4200, 6200]);
    expect(heard.endings).toEqual([]);
    clock.advance(6000);
    expect(heard.endings).toEqual([{ clean: false, reason: "The server stopped answering." }]);
  });

  test("acknowledges a repeat again", () => {
    const { end, clock, timesOf, heard } = channel(ClientChannel);
    for (let times = 0; times < 2; times++) {
      end.receive(encodeBundle(0, [message()]));
      clock.advance(100);
    }
    expect([timesOf(2), heard.messages.length]).toEqual([[30, 130], 1]);
  });

  test("closes in bounded time with no answer, and is then quiet", () => {
    const { end, clock, sent, timesOf, heard } = channel(ClientChannel);
    end.send(message());
    end.close();
    clock.advance(3500);
    expect([timesOf(8), heard.endings.length]).toEqual([[1000, 1500, 2000, 2500, 3000], 1]);
    clock.advance(60_000);
    expect(sent.at(-1).at).toBe(3000);
  });

  test("refuses a message above the limit, and ends a session whose queue is full", () => {
    const { end, heard } = channel(ClientChannel);
    expect(() => end.send(ofSize(MAX_MESSAGE_SIZE + 1))).toThrow(/longer than/);
    expect(heard.endings).toEqual([]);
    for (let count = 0; count < 20; count++) end.send(ofSize(2 ** 20));
    expect(heard.endings).toEqual([{ clean: false, reason: expect.stringMatching(/piled up/) }]);
  });

  test("does not keep what arrives without bound while nobody listens", () => {
    let isFull = false;
    const backlog = new Backlog(
      () => {},
      () => {
        isFull = true;
      },
    );
    const body = new Uint8Array(2 ** 20);
    let kept = 0;
    for (; !isFull && kept < 1000; kept++) backlog.objects(body);
    expect(kept).toBe(32);
  });
});

describe("a server", () => {
  test("drops a client after thirty seconds of silence, but not for an unconfirmed message", async () => {
    const { end, clock, heard } = channel(ServerChannel);
    await end.send(message());
    for (let beats = 0; beats < 20; beats++) {
      clock.advance(5000);
      end.receive(Uint8Array.of(3));
    }
    clock.advance(29_000);
    expect(heard.endings.length).toBe(0);
    clock.advance(3000);
    expect(heard.endings.length).toBe(1);
  });

  test("bundles small messages, cuts up large ones, and keeps datagrams small", async () => {
    const { end, sent } = channel(ServerChannel);
    for (let count = 0; count < 100; count++) end.send(message(count));
    await end.send(ofSize(5000));
    expect(sent.length).toBe(6);
    expect(Math.max(...sent.map(({ datagram }) => datagram.length))).toBeLessThanOrEqual(1180);
  });
});

describe("the reliable stream", () => {
  /** `answers(number)` decides whether an acknowledgement gets back. */
  function carry(count, answers) {
    const clock = new FakeClock();
    const delivered = [];
    const receiver = new ReliableReceiver({ message: ({ payload }) => delivered.push(payload[0]), fault: expect.fail });
    const transmit = (datagram) => {
      const number = receiver.receive(datagram.subarray(1));
      if (number !== undefined && answers(number)) clock.after(1, () => sender.confirm(number));
    };
    const sender = new ReliableSender(clock, transmit, { payloadSize: 1000, bundleSize: 1000 });
    for (let index = 0; index < count; index++) sender.enqueue(message(index % 251));
    sender.flush();
    clock.advance(10_000);
    return {
      count: delivered.length,
      inOrder: delivered.every((byte, index) => byte === index % 251),
      idle: sender.idle,
    };
  }

  test("goes on past the wrap of its numbers", () => {
    expect(carry(70_000, () => true)).toEqual({ count: 70_000, inOrder: true, idle: true });
  });

  test("does not stall when a full window's only acknowledgement is lost, as can be with the official client", () => {
    const answered = new Set();
    const firstIsLost = (number) => !answered.has(number) && answered.add(number).size > 1;
    expect(carry(1000, firstIsLost)).toEqual({ count: 1000, inOrder: true, idle: true });
  });

  test("holds only so much behind a gap", () => {
    let delivered = 0;
    const receiver = new ReliableReceiver({ message: () => delivered++, fault: expect.fail });
    for (let number = 200; number >= 0; number--) receiver.receive(encodeBundle(number, [ofSize(60_000)]).subarray(1));
    expect(delivered).toBe(1);
  });

  test("joins whatever it cuts", () => {
    const joins = (payload, size) => {
      const joiner = new FragmentJoiner();
      const results = splitMessage({ type: 6, payload }, size).map((piece) => joiner.add(piece));
      expect(results.filter(Boolean)).toEqual([{ type: 6, payload }]);
    };
    fc.assert(fc.property(fc.uint8Array({ maxLength: 60 }), fc.integer({ min: 2, max: 12 }), joins), { seed: 1 });
  });

  test("skips a fragmented message above the limit, and goes on", () => {
    const joiner = new FragmentJoiner();
    const piece = (marker, size) => ({ type: 14, payload: new Uint8Array(1 + size).fill(marker, 0, 1) });
    joiner.add(piece(1, MAX_MESSAGE_SIZE));
    expect(() => joiner.add(piece(0x80, 1))).toThrow(/longer than/);
    const rest = [piece(0x81, 1), piece(1, 1), piece(0x81, 1)].map((each) => joiner.add(each));
    expect(rest).toEqual([undefined, undefined, message(0, 0)]);
  });
});

test("an object is acknowledged once, with its highest frame, when it rests or after half a second", () => {
  const { clock, sent, transmit } = bench();
  const acknowledger = new ObjectAcknowledger(clock, transmit);
  for (const frame of [5, 7, 6]) acknowledger.add(1, frame);
  for (let frame = 1; frame <= 9; frame++) {
    acknowledger.add(2, frame);
    clock.advance(60);
  }
  const acknowledged = [];
  for (const { at, datagram } of sent) {
    readObjectAcknowledgements(datagram.subarray(1), (id, frame) => acknowledged.push({ at, id, frame }));
  }
  expect(acknowledged).toEqual([
    { at: 80, id: 1, frame: 7 },
    { at: 500, id: 2, frame: 9 },
  ]);

  for (let id = 0; id < 130; id++) acknowledger.add(id, 1);
  clock.advance(1000);
  expect(sent.slice(2).map(({ datagram }) => (datagram.length - 1) / 8)).toEqual([125, 5]);
});

test("login frames are found however TCP cuts them", () => {
  const finds = (bodies, size) => {
    const stream = Uint8Array.from(bodies.flatMap((body) => [body.length >> 8, body.length, ...body]));
    const splitter = new FrameSplitter();
    const found = [];
    for (let at = 0; at < stream.length; at += size) found.push(...splitter.push(stream.subarray(at, at + size)));
    expect(found).toEqual(bodies);
  };
  const bodies = fc.array(fc.uint8Array({ maxLength: 300, size: "max" }), { maxLength: 4 });
  fc.assert(fc.property(bodies, fc.integer({ min: 1, max: 400 }), finds), { seed: 1 });
});
