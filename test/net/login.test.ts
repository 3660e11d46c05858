import { connect, createServer } from "node:net";
import { describe, expect, test, vi } from "vitest";
import { TokenRefusedError } from "../../src/host/net/index.ts";
import { resolveGameServers } from "../../src/host/net/resolve.ts";
import { LoginError } from "../../src/protocol/link.ts";
import { decodeClientMessage } from "../../src/protocol/session/index.ts";
import { decodeList } from "../../src/protocol/values/index.ts";
import { closedTcpPort, LOOPBACK, listenForTest, PASSWORD, startTestNetwork, udpForTest } from "./support.ts";

const salt = Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8);
const HASHES = [
  { name: "sha256" },
  { name: "pbkdf2", roundsLog2: 4, salt },
  { name: "argon2", passes: 2, memoryLog2: 5, lanes: 2, salt },
  { name: "pfcrypt", roundsLog2: 1, memoryLog2: 1, salt },
];
const FORMS = ["srp", "prehash", "bare"];

describe.each(HASHES)("a password hashed with $name", (hash) => {
  test.each(FORMS)("logs in in the %s form, and a wrong one does not", async (form) => {
    const { enter, sessions } = await startTestNetwork({ account: { hash, form } });
    await expect(enter({ secret: { password: `${PASSWORD} ` } })).rejects.toThrow(
      "The user name or password is wrong.",
    );
    const { link, token } = await enter();
    expect([link.account, sessions[0].peer.account, token]).toEqual(["Astrid", "Astrid", undefined]);
  });
});

test("the session starts with its signing key, then the user agent, and carries the hello's arguments", async () => {
  const { enter, sessions } = await startTestNetwork();
  const steps = [];
  await enter({ helloArgs: ["char", 7], userAgent: { "ui.scale": "2" }, onProgress: (step) => steps.push(step) });
  await expect.poll(() => sessions[0].heard.messages.length).toBe(3);
  const [key, ...agent] = sessions[0].heard.messages.map(decodeClientMessage);
  expect(decodeList(key.key)[0].get("crv")).toBe("P-256");
  expect(agent.map(({ key, value }) => `${key}=${value}`)).toEqual(["conf.id=stenness", "ui.scale=2"]);
  expect(sessions[0].peer.helloArgs).toEqual(["char", 7]);
  expect(steps).toEqual(["Connecting to 127.0.0.1…", "Checking the password…", "Joining the game…"]);
});

test("a remembered login gives a token that replaces the password", async () => {
  const { enter } = await startTestNetwork();
  const first = await enter({ remember: true });
  await first.link.close();
  const second = await enter({ secret: { token: first.token }, remember: true });
  expect([first.token.length, second.link.account, second.token]).toEqual([32, "Astrid", undefined]);
});

test("the ready token works, by the name localhost too", async () => {
  const { enter, network } = await startTestNetwork();
  const secret = { token: Buffer.from(network.accounts[0].token, "hex") };
  const { link } = await enter({ secret, server: { host: "localhost", port: network.authPort } });
  expect(link.account).toBe("Astrid");
});

test("a refused token can be told from other failures", async () => {
  const { enter } = await startTestNetwork();
  const secret = { token: new Uint8Array(32) };
  await expect(enter({ secret })).rejects.toBeInstanceOf(TokenRefusedError);
  const down = await enter({ secret, server: { host: LOOPBACK, port: await closedTcpPort() } }).catch((error) => error);
  expect(down).toBeInstanceOf(LoginError);
  expect(down).not.toBeInstanceOf(TokenRefusedError);
  expect(down.message).toMatch(/could not be reached/);
});

test.each([
  [{ user: "" }, /Enter a user name/],
  [{ user: "a\0b" }, /cannot be a user name/],
  [{ user: "nobody" }, /user name or password is wrong/],
  [{ gamePort: 70000 }, /1 to 65535/],
  [{ certificate: "hello" }, /certificate to trust cannot be read/],
])("%j is refused in a sentence", async (changes, sentence) => {
  const { enter } = await startTestNetwork();
  await expect(enter(changes)).rejects.toMatchObject({ name: "LoginError", message: expect.stringMatching(sentence) });
});

test("an encrypted hello shows neither the account's name nor its arguments", async () => {
  const game = await udpForTest((_hello, reply) => reply([0, 2]));
  const { enter } = await startTestNetwork({ hosts: () => [{ port: game.port }] });
  await expect(enter({ helloArgs: ["hidden"] })).rejects.toMatchObject({ code: 2 });
  await expect(enter({ helloArgs: ["hidden"], encrypt: false })).rejects.toMatchObject({ code: 2 });
  expect(game.received.map((hello) => /Astrid|hidden/.test(hello.toString()))).toEqual([false, true]);
});

describe("the game servers that the login names", () => {
  test("are tried in order, going on only from one that cannot be reached", async () => {
    const [gone, busy, never] = [await udpForTest(), await udpForTest((_, reply) => reply([0, 3])), await udpForTest()];
    const { enter } = await startTestNetwork({
      hosts: (port) => [{ port: gone.port }, { port: 0 }, { port: busy.port }, { port }, { port: never.port }],
    });
    gone.close();
    await enter();
    expect([busy.received.length, never.received.length]).toEqual([1, 0]);
  });

  test("end at a refusal", async () => {
    const refusing = await udpForTest((_, reply) => reply([0, 5]));
    const { enter, sessions } = await startTestNetwork({ hosts: (port) => [{ port: refusing.port }, { port }] });
    await expect(enter()).rejects.toMatchObject({ code: 5 });
    expect(sessions).toEqual([]);
  });

  test("default to the login's host and the game port", async () => {
    const { enter, network } = await startTestNetwork({ hosts: () => [] });
    expect((await enter({ gamePort: network.gamePort })).link.account).toBe("Astrid");
  });

  test("put the login server's own address first", async () => {
    const [a, b, c] = [
      { host: "::1", port: 1 },
      { host: LOOPBACK, port: 2 },
      { host: LOOPBACK, port: 3 },
    ];
    expect(await resolveGameServers([a, b, c, b], LOOPBACK)).toEqual([b, c, a]);
  });
});

test("a network that breaks TLS is passed by obfuscation", async () => {
  const { enter, network } = await startTestNetwork();
  const starts = [];
  const meddler = createServer((client) =>
    client.once("data", (start) => {
      starts.push(start[0] === 0x16 ? "TLS" : start.toString("latin1", 0, 4));
      if (start[0] === 0x16) return client.destroy();
      const server = connect(network.authPort, LOOPBACK).on("error", () => client.destroy());
      server.write(start);
      return client.pipe(server).pipe(client);
    }),
  );
  const { link } = await enter({ server: { host: LOOPBACK, port: await listenForTest(meddler) } });
  expect([link.account, starts]).toEqual(["Astrid", ["TLS", "HOBF"]]);
});

test("a port that does not speak TLS is named as such", async () => {
  const { enter, network } = await startTestNetwork();
  const server = { host: LOOPBACK, port: Number(new URL(network.resourceUrl).port) };
  await expect(enter({ server })).rejects.toThrow(/secure connection to 127.0.0.1:\d+ could not be made/);
});

describe("a login that is kept waiting", () => {
  async function silentServer() {
    const sockets = [];
    const port = await listenForTest(createServer((socket) => sockets.push(socket.resume())));
    return { sockets, server: { host: LOOPBACK, port } };
  }

  test("can be cancelled, and hangs up", async () => {
    const { enter } = await startTestNetwork();
    const { sockets, server } = await silentServer();
    const controller = new AbortController();
    const login = enter({ server, signal: controller.signal });
    await expect.poll(() => sockets.length).toBe(1);
    controller.abort(new Error("never mind"));
    await expect(login).rejects.toThrow("never mind");
    await expect.poll(() => sockets.map((socket) => socket.destroyed)).toEqual([true]);
  });

  test("gives up by itself", async ({ onTestFinished }) => {
    const { enter } = await startTestNetwork();
    const { server } = await silentServer();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const hurry = setInterval(() => vi.advanceTimersByTime(1000), 5);
    await expect(enter({ server }).finally(() => clearInterval(hurry))).rejects.toBeInstanceOf(LoginError);
  });

  test("by the game server can be cancelled, and says goodbye", async () => {
    const controller = new AbortController();
    const game = await udpForTest(() => controller.abort(new Error("never mind")));
    const { enter, byCookie } = await startTestNetwork();
    const login = enter({ ...byCookie(), gamePort: game.port, encrypt: false, signal: controller.signal });
    await expect(login).rejects.toThrow("never mind");
    await expect.poll(() => game.received.map((datagram) => datagram[0])).toEqual([0, 8]);
  });
});
