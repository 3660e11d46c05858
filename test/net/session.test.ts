import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { Random } from "../../src/base/random.ts";
import { encodeDeltas } from "../../src/protocol/objects/index.ts";
import { encodeMessage, MessageType } from "../../src/protocol/session/index.ts";
import { encodeHello, PROTOCOL_VERSION } from "../../src/protocol/transport/hello.ts";
import { startLossyProxy } from "../support/lossy-proxy.ts";
import { enter, LOOPBACK, message, recorder, startTestNetwork, udpForTest, widgetMessages } from "./support.ts";

const delta = (id, frame) => encodeDeltas([{ flags: 0, id, frame, initFrame: 0, removed: false, attributes: [] }]);
const noise = (random, length) => Uint8Array.from({ length }, () => random.below(256));
const byCookieTo = ({ port }) => ({
  server: { host: LOOPBACK, port },
  gamePort: port,
  user: "astrid",
  secret: { cookie: new Uint8Array(32) },
});

describe.each([
  ["a plain session", false],
  ["an encrypted session", true],
])("%s", (_name, encrypt) => {
  async function open(options = {}) {
    const server = await startTestNetwork(options);
    const client = await server.enter({ ...server.byCookie(), encrypt });
    return { server, client, ...server.sessions[0] };
  }

  test("loses and reorders nothing through a loopback proxy with 20% loss, duplication and reordering", async () => {
    const server = await startTestNetwork();
    const proxy = await startLossyProxy(server.network.gamePort, { seed: 2 });
    const client = await server.enter({ ...server.byCookie(), gamePort: proxy.port, encrypt });
    client.listen();
    const [{ peer, heard }] = server.sessions;

    // Each end cuts the longest of these into fragments.
    const random = new Random(7);
    const sizes = Array.from({ length: 300 }, (_, index) =>
      index % 150 === 70 ? 70_000 : random.below(2) * 1500 + index,
    );
    const messages = () => sizes.map((size) => ({ type: MessageType.widgetMessage, payload: noise(random, size) }));
    const [up, down] = [messages(), messages()];
    for (const each of up) client.link.send(each);
    for (const each of down) peer.send(each);

    await expect.poll(() => [heard, client.heard].map((end) => widgetMessages(end).length)).toEqual([300, 300]);
    const digests = (list) => list.map(({ payload }) => createHash("sha1").update(payload).digest("hex"));
    expect(digests(widgetMessages(heard))).toEqual(digests(up));
    expect(digests(client.heard.messages)).toEqual(digests(down));
    expect([server.faults, client.faults]).toEqual([[], []]);
    const { seen, ...harmed } = proxy.counts;
    for (const count of Object.values(harmed)) expect(count / seen).toBeGreaterThan(0.1);
    proxy.chances.loss = 0;
  });

  test("keeps what came before there was a listener, and acknowledges objects itself", async () => {
    const { client, peer, heard } = await open();
    peer.send(message(1));
    peer.send(encodeMessage({ kind: "sessionKey", key: Uint8Array.of(9) }));
    peer.sendMapPiece(Uint8Array.of(2));
    peer.sendObjects(delta(0xfffffff0, 4));
    client.link.requestGrid({ x: -3, y: 5 });
    await expect.poll(() => heard).toMatchObject({ acknowledged: [[0xfffffff0, 4]], grids: [{ x: -3, y: 5 }] });
    client.listen();
    expect(client.heard).toMatchObject({
      messages: [message(1)],
      mapPieces: [Uint8Array.of(2)],
      objects: [delta(0xfffffff0, 4)],
    });
  });

  test("is closed by the client, after its last words", async () => {
    const { client, heard } = await open();
    client.listen();
    for (let count = 0; count < 500; count++) client.link.send(message(count));
    await Promise.all([client.link.close(), client.link.close()]);
    client.link.send(message(0));
    client.link.requestGrid({ x: 0, y: 0 });
    expect([widgetMessages(heard).length, heard.endings.length]).toEqual([500, 1]);
    expect(client.heard.endings).toEqual([{ clean: true, reason: "You logged out." }]);
  });

  test("is closed by the server, after its last words", async () => {
    const { client, peer, heard } = await open();
    peer.send(message(1));
    peer.close();
    await expect.poll(() => heard.endings.length).toBe(1);
    client.listen();
    expect(client.heard).toMatchObject({ messages: [message(1)], endings: [{ clean: true }] });
  });

  test("ends when the server shuts down", async () => {
    const { server, client, heard } = await open();
    client.listen();
    await server.network.close();
    expect(heard.endings.length).toBe(1);
    await expect.poll(() => client.heard.endings.length).toBe(1);
  });

  test("keeps a second login out until it has ended", async () => {
    const { server, client } = await open();
    await expect(server.enter({ encrypt })).rejects.toMatchObject({ code: 2 });
    await client.link.close();
    expect((await server.enter({ encrypt })).link.account).toBe("Astrid");
  });

  test("needs a cookie that is real, unused and fresh", async () => {
    const clock = new FakeClock();
    const server = await startTestNetwork({ clock });
    const [used, stale] = [server.byCookie(), server.byCookie()];
    const client = await server.enter({ ...used, encrypt });
    clock.advance(10 * 60_000);
    const attempt = (login) => server.enter({ ...login, encrypt }).catch(({ code }) => code);
    expect(await attempt({ ...used, secret: { cookie: new Uint8Array(32) } })).toBe(1);
    expect([await attempt(used), await attempt(stale)]).toEqual([1, 5]);
    client.listen();
    // On the way, the server dropped the first client for its silence.
    expect([server.sessions[0].heard.endings.length, client.heard.endings.length]).toEqual([1, 1]);
  });

  test("is handed over to the server that its own server names", async () => {
    const { client, peer } = await open();
    const other = await startTestNetwork();
    const cookie = other.network.issueCookie("Astrid");
    const args = [LOOPBACK, other.network.gamePort, encrypt ? cookie : Buffer.from(cookie).toString("hex"), "north"];
    const offer = (id, type) => encodeMessage({ kind: "newWidget", id, type, parent: 0, placement: [], args });
    const withdrawal = encodeMessage({ kind: "destroyWidget", id: 6 });
    for (const each of [offer(5, "sess"), offer(6, "sess"), offer(7, "session"), withdrawal]) peer.send(each);
    client.listen();
    await expect.poll(() => client.heard.messages.length).toBe(4);

    for (const id of [6, 7, 8]) await expect(client.link.handOver(id)).rejects.toThrow(/offers no other server/);
    const next = await client.link.handOver(5);
    await client.link.close();
    const { heard, listener } = recorder();
    next.listen(listener);
    other.sessions[0].peer.send(message(1));
    await expect.poll(() => heard.messages).toEqual([message(1)]);
    await next.close();
    expect(other.sessions[0].peer.helloArgs).toEqual(["north"]);
    expect(other.sessions[0].heard.messages[0].type).toBe(MessageType.sessionKey);
  });

  describe("at the server", () => {
    async function rawClient(version) {
      const server = await startTestNetwork();
      const socket = await udpForTest();
      const cookie = server.network.issueCookie("Astrid");
      const salt = encrypt ? new Uint8Array(16) : undefined;
      const { datagram, cipher } = encodeHello({
        clientName: "Hafen",
        version,
        user: "Astrid",
        cookie,
        salt,
        args: [],
      });
      const send = (bytes) => socket.send(bytes, server.network.gamePort);
      return { server, socket, hello: datagram, cipher, send };
    }

    test("is accepted again for a repeated hello, without starting anew", async () => {
      const { server, socket, hello, cipher, send } = await rawClient(PROTOCOL_VERSION);
      send(hello);
      send(hello);
      await expect.poll(() => socket.received.length).toBe(2);
      const replies = socket.received.map((reply) => [...(cipher ? cipher.openDatagram(reply) : reply)]);
      expect([replies.flat(), server.sessions.length]).toEqual([[0, 0, 0, 0], 1]);
    });

    test("is refused to another version of the protocol", async () => {
      const { socket, hello, send } = await rawClient(PROTOCOL_VERSION - 1);
      send(hello);
      await expect.poll(() => socket.received.map((reply) => [...reply])).toEqual([[0, 4]]);
    });

    test("outlives garbage", async () => {
      const { server, hello, cipher, send } = await rawClient(PROTOCOL_VERSION);
      const sendSealed = (bytes) => send(cipher ? cipher.seal(bytes) : bytes);
      const random = new Random(3);
      send(hello);
      for (let length = 0; length < hello.length; length++) send(hello.subarray(0, length));
      for (const type of [2, 4, 5, 6, 7, 9, 200]) {
        for (const length of [0, 1, 7, 30]) sendSealed(Uint8Array.of(type, ...noise(random, length)));
      }
      sendSealed(Uint8Array.of(1, 0, 0, 0x81, 99, 0));
      sendSealed(Uint8Array.of(1, 0, 0, 1, 42));
      await expect.poll(() => server.sessions[0]?.heard).toMatchObject({ messages: [message(42)], endings: [] });
    });
  });
});

test.each([
  [[1], /did not accept this login/],
  [[2], /already logged in/],
  [[3], /could not be reached/],
  [[4], /another version/],
  [[5], /login expired/],
  [[6, ...Buffer.from("Back at noon.\0")], /refused the login: Back at noon\.$/],
  [[77], /refused the login \(error 77\)/],
])("session error %j is a sentence", async (answer, sentence) => {
  const game = await udpForTest((_hello, reply) => reply([0, ...answer]));
  const message = expect.stringMatching(sentence);
  await expect(enter(byCookieTo(game))).rejects.toMatchObject({ name: "LoginError", code: answer[0], message });
});

test("an encrypted session does not open on an acceptance that anyone could have sent", async () => {
  const game = await udpForTest((_hello, reply) => [[0, 0], [], [0], [0, 4]].map(reply));
  await expect(enter(byCookieTo(game))).rejects.toMatchObject({ code: 4 });
});

test("the client drops malformed datagrams, reports them and goes on", async () => {
  const garbage = [[], [1], [1, 0, 0, 0x81, 9, 0], [2], [6, ...delta(1, 1), 0], [9, 1], [99], [1, 0, 0, 14, 0x81]];
  const game = await udpForTest(([type], reply) => {
    if (type === 0) [[0, 0], ...garbage, [1, 1, 0, 1, 42]].map(reply);
    if (type === 1) reply([2, 1, 0]);
    if (type === 8) reply([8]);
  });
  const client = await enter({ ...byCookieTo(game), encrypt: false });
  client.listen();
  await expect.poll(() => client.heard).toMatchObject({ messages: [message(42)], objects: [], endings: [] });
  expect(client.faults.map(({ name }) => name)).toEqual(Array(5).fill("WireError"));
});

test("a session ends when its server's port closes", async () => {
  const game = await udpForTest((_hello, reply) => reply([0, 0]));
  const client = await enter({ ...byCookieTo(game), encrypt: false });
  client.listen();
  game.close();
  await expect.poll(() => client.heard.endings).toEqual([{ clean: false, reason: expect.stringMatching(/was lost/) }]);
});

test("a listener that throws costs only that message", async () => {
  const server = await startTestNetwork();
  const { link, faults } = await server.enter();
  link.listen({
    ...recorder().listener,
    message({ payload }) {
      throw payload[0];
    },
  });
  for (const byte of [1, 2]) server.sessions[0].peer.send(message(byte));
  await expect.poll(() => faults).toEqual([1, 2]);
});
