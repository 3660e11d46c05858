import { describe, expect, test } from "vitest";
import { deriveKey, SessionCipher, sealDatagram } from "../../../src/protocol/transport/cipher.ts";
import { decodeHello, encodeHello } from "../../../src/protocol/transport/hello.ts";
import { ReliableReceiver } from "../../../src/protocol/transport/reliable-receiver.ts";
import { readFixtureJson } from "../fixtures.ts";
import { fromHex, fromNotation, sorted, toHex, toNotation } from "./notation.ts";

describe("hello", () => {
  const { cases } = readFixtureJson("vectors", "hello.json");

  test.each(cases)("case %# is written", ({ encrypted, cookie, salt, args, datagram, ...names }) => {
    const hello = { ...names, cookie: fromHex(cookie), args: args.map(fromNotation) };
    expect(toHex(encodeHello(encrypted ? { ...hello, salt: fromHex(salt) } : hello).datagram)).toBe(datagram);
  });

  test.each(cases)("case %# is read", ({ encrypted, user, cookie, clientName, version, args, datagram }) => {
    const hello = decodeHello(fromHex(datagram));
    const greeting = hello.openWith(fromHex(cookie));
    expect({ user: hello.user, ...greeting }).toMatchObject({ user, clientName, version });
    expect(greeting.args.map(toNotation)).toEqual(args.map(sorted));
    expect(greeting.cipher !== undefined).toBe(encrypted);
    expect(hello.openWith(fromHex(cookie).map((byte) => byte ^ 1))).toBeUndefined();
  });
});

describe("encryption", () => {
  const { keys, receive } = readFixtureJson("vectors", "crypto.json");

  test.each(keys)("keys and packets, case %#", ({ cookie, salt, clientKey, serverKey, packets }) => {
    const keyOf = (side) => deriveKey(fromHex(cookie), fromHex(salt), side);
    expect([toHex(keyOf("client")), toHex(keyOf("server"))]).toEqual([clientKey, serverKey]);
    for (const { from, counter, plain, datagram } of packets) {
      expect(toHex(sealDatagram(keyOf(from), counter, fromHex(plain)))).toBe(datagram);

      // A receiver follows the counter only in steps below 2²³.
      const receiver = new SessionCipher(fromHex(cookie), fromHex(salt), from === "client" ? "server" : "client");
      for (let passed = 2 ** 22; passed < counter; passed += 2 ** 22) {
        receiver.openDatagram(sealDatagram(keyOf(from), passed, Uint8Array.of(3)));
      }
      expect(toHex(receiver.openDatagram(fromHex(datagram)))).toBe(plain);
    }
  });

  test.each(receive)("receives: $name", ({ cookie, salt, steps }) => {
    const cipher = new SessionCipher(fromHex(cookie), fromHex(salt), "client");
    const opened = steps.map(({ datagram }) => cipher.openDatagram(fromHex(datagram)));
    expect(opened.map((plain) => (plain ? toHex(plain) : null))).toEqual(steps.map(({ plain }) => plain));
  });
});

describe("the reliable stream", () => {
  test.each(readFixtureJson("vectors", "reliable.json").cases)("$name", ({ firstSeq, steps }) => {
    const delivered = [];
    const faults = [];
    const listener = {
      message: ({ type, payload }) => delivered.push({ type, hex: toHex(payload) }),
      fault: (error) => faults.push(error),
    };
    const receiver = new ReliableReceiver(listener, firstSeq);
    let lastAck = (firstSeq - 1) & 0xffff;
    for (const step of steps) {
      let ack: number | undefined;
      try {
        ack = receiver.receive(fromHex(step.datagram).subarray(1));
      } catch (error) {
        faults.push(error);
      }
      const outcome = { delivered: delivered.splice(0), error: faults.splice(0).length > 0 };
      expect(outcome).toMatchObject(step.error ? { error: true } : { delivered: step.delivered, error: false });
      if (!step.error) expect(step.ack === null ? [undefined, lastAck] : [step.ack]).toContain(ack);
      lastAck = ack ?? lastAck;
    }
  });
});
