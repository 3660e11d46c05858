import { createServer } from "node:tls";
import { generate } from "selfsigned";
import { describe, expect, test } from "vitest";
import { logIn } from "../../src/host/net/index.ts";
import { AuthRefusal, encodeReply } from "../../src/protocol/auth/frames.ts";
import { encodeList } from "../../src/protocol/values/index.ts";
import { LOOPBACK, listenForTest } from "./support.ts";

const DAY = 24 * 60 * 60 * 1000;
const EXPIRED = { from: -20, to: -10 };

async function certify(name, { by, authority = false, names = [{ type: 7, ip: LOOPBACK }], from = -1, to = 1, usage }) {
  const made = await generate([{ name: "commonName", value: name }], {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(Date.now() + from * DAY),
    notAfterDate: new Date(Date.now() + to * DAY),
    extensions: [
      { name: "basicConstraints", cA: authority },
      ...(names.length > 0 ? [{ name: "subjectAltName", altNames: names }] : []),
      ...(usage ? [{ name: "extKeyUsage", ...usage }] : []),
    ],
    ...(by && { ca: by }),
  });
  return { key: made.private, cert: `${made.cert}\n` };
}

const root = await certify("Root", { authority: true });
/** Like the official one: an intermediate that has expired. */
const anchor = await certify("Issuing", { by: root, authority: true, ...EXPIRED });

/** Logs in to a TLS server with this chain, which answers every request with `reply`. */
async function tryServer(chain, { reply = new AuthRefusal("Heard you."), host = LOOPBACK, ...options } = {}) {
  const seen = { bytes: 0, open: 0 };
  const server = createServer({ key: chain[0].key, cert: chain.map(({ cert }) => cert).join("") }, (socket) => {
    socket.on("error", () => {});
    socket.on("data", (chunk) => {
      seen.bytes += chunk.length;
      if (reply === "hang up") socket.destroy();
      else socket.write(encodeReply(reply));
      options.onRequest?.();
    });
  });
  server.on("connection", (socket) => {
    seen.open++;
    socket.on("close", () => seen.open--);
  });
  const port = await listenForTest(server);
  const login = { server: { host, port }, certificate: anchor.cert, user: "astrid", secret: { password: "secret" } };
  const error = await logIn({ ...login, ...options }).catch((failure) => failure);
  await expect.poll(() => seen.open).toBe(0);
  return { sentence: error.message, bytes: seen.bytes };
}

const leaf = (options = {}) => certify("Server", { by: anchor, ...options });

describe("a server is spoken to if", () => {
  const HEARD = { sentence: "Heard you.", bytes: 23 };

  test("its leaf is signed by an anchor that is an expired intermediate", async () => {
    expect(await tryServer([await leaf()])).toEqual(HEARD);
    expect(await tryServer([await leaf(), anchor, root])).toEqual(HEARD);
  });

  test("an authority stands between", async () => {
    const middle = await certify("Middle", { by: anchor, authority: true });
    expect(await tryServer([await leaf({ by: middle }), middle])).toEqual(HEARD);
  });

  test("its authority is one of several given", async () => {
    expect(await tryServer([await leaf()], { certificate: root.cert + anchor.cert })).toEqual(HEARD);
  });
});

describe("not one byte is sent to a server whose certificate", () => {
  const refused = (reason) => ({ sentence: expect.stringMatching(reason), bytes: 0 });
  const UNTRUSTED = refused(/not issued by a trusted authority/);

  test("comes from another authority of the same name", async () => {
    const impostor = await certify("Issuing", { authority: true });
    expect(await tryServer([await leaf({ by: impostor }), impostor])).toEqual(UNTRUSTED);
    expect(await tryServer([await leaf({ by: impostor }), anchor])).toEqual(UNTRUSTED);
  });

  test("hangs on a real authority's certificate without being signed by it", async () => {
    const middle = await certify("Middle", { by: anchor, authority: true });
    const impostor = await certify("Middle", { authority: true });
    expect(await tryServer([await leaf({ by: impostor }), middle])).toEqual(UNTRUSTED);
  });

  test("is not from the official authority, when no other is given", async () => {
    expect(await tryServer([await leaf(), anchor], { certificate: undefined })).toEqual(UNTRUSTED);
  });

  test("was issued by a leaf, even by the very one that is trusted", async () => {
    const issuer = await certify("Another server", { by: anchor });
    const chain = [await leaf({ by: issuer }), issuer];
    expect(await tryServer(chain)).toEqual(UNTRUSTED);
    expect(await tryServer(chain, { certificate: issuer.cert })).toEqual(UNTRUSTED);
  });

  test("has another name, or has the name only as its subject", async () => {
    const other = await leaf({ names: [{ type: 2, value: "other.test" }] });
    expect(await tryServer([other])).toEqual(refused(/not for 127.0.0.1/));
    const subjectOnly = await certify("localhost", { by: anchor, names: [] });
    expect(await tryServer([subjectOnly], { host: "localhost" })).toEqual(refused(/not for localhost/));
  });

  test("is out of date, or has an issuer that is", async () => {
    expect(await tryServer([await leaf(EXPIRED)])).toEqual(refused(/has expired/));
    expect(await tryServer([await leaf({ from: 1, to: 2 })])).toEqual(refused(/not valid yet/));
    expect(await tryServer([await leaf(), anchor], { certificate: root.cert })).toEqual(refused(/has expired/));
  });

  test("is meant for a client", async () => {
    expect(await tryServer([await leaf({ usage: { clientAuth: true } })])).toEqual(refused(/not meant for a server/));
  });
});

describe("a trusted server gets no password hash if it", () => {
  const salt = new Uint8Array(16);
  const endsWith = async (reply, reason, options = {}) =>
    expect(await tryServer([await leaf()], { reply, ...options })).toEqual({
      sentence: expect.stringMatching(reason),
      bytes: 23,
    });

  test.each([
    ["pbkdf2", 40, salt],
    ["argon2", 1, 30, 1, salt],
    ["argon2", 2 ** 31 - 1, 10, 1, salt],
    ["pfcrypt", 30, 0, salt],
    ["pfcrypt", 0, 24, salt],
  ])("asks for too dear a hash: %s %s %s", (...spec) => endsWith(encodeList(spec), /too much time or memory/));

  test("hides a cost behind a negative one", () => endsWith(encodeList(["pfcrypt", 60, -50, salt]), /negative/));
  test("asks for an unknown hash", () => endsWith(encodeList(["prehash", "md5"]), /"md5" is unknown/));
  test("asks for an impossible one", () => endsWith(encodeList(["argon2", 0, 1, 0, salt]), /could not be hashed/));
  test("offers an SRP value of zero", () => endsWith(encodeList(["srp", ["sha256"], salt, salt]), /is zero/));
  test("answers nonsense", () => endsWith(Uint8Array.of(200), /could not go on/));
  test("hangs up", () => endsWith("hang up", /closed the connection/));

  test("asks for a long one and the player cancels", async () => {
    const controller = new AbortController();
    // The thread is free while the hash runs, and the login ends only once the worker has stopped.
    const onRequest = () => process.once("worker", () => controller.abort(new Error("never mind")));
    await endsWith(encodeList(["pbkdf2", 23, salt]), /never mind/, { signal: controller.signal, onRequest });
  });
});
