import { createHash, createPrivateKey, createPublicKey, getDiffieHellman, verify } from "node:crypto";
import { describe, expect, test } from "vitest";
import { SigningKey } from "../../../src/host/net/signing-key.ts";
import { AuthClient } from "../../../src/protocol/auth/client.ts";
import { AuthRefusal, decodeRequest, FrameSplitter } from "../../../src/protocol/auth/frames.ts";
import { decodeHashSpec } from "../../../src/protocol/auth/hash-spec.ts";
import { prehash } from "../../../src/protocol/auth/prehash.ts";
import { srpClient, srpProof, srpServer, srpVerifier } from "../../../src/protocol/auth/srp.ts";
import { Args, decodeList } from "../../../src/protocol/values/index.ts";
import { readFixtureJson } from "../fixtures.ts";
import { fromHex, toHex, toNotation } from "./notation.ts";

const sha256 = (hex) => createHash("sha256").update(fromHex(hex)).digest("hex");

describe("auth exchanges", () => {
  const OPERATIONS = {
    password: async (client, { user, password }) => ({ account: await client.logInWithPassword(user, password) }),
    token: async (client, { user, token }) => ({ account: await client.logInWithToken(user, fromHex(token)) }),
    cookie: async (client) => ({ cookie: toHex(await client.cookie()) }),
    logalias: async (client) => ({ alias: await client.alias() }),
    mktoken: async (client, { id, desc }) => ({
      token: toHex(await client.makeToken(id ? fromHex(id) : undefined, desc || undefined)),
    }),
    hosts: async (client, { defaultHost, defaultPort }) => ({
      hosts: (await client.hosts({ host: defaultHost, port: defaultPort })).map(({ host, port }) => [host, port]),
    }),
  };
  const requestsIn = (frame) => new FrameSplitter().push(frame).map(decodeRequest);

  test.each(readFixtureJson("vectors", "auth-exchanges.json").cases)("$name", async ({ input, exchange, result }) => {
    const sent = [];
    const client = new AuthClient({
      async exchange(frame) {
        const { server } = exchange[sent.length];
        sent.push(frame);
        return new FrameSplitter().push(fromHex(server))[0];
      },
      prehash: async (password, spec) => prehash(password, spec),
      randomBytes: () => fromHex(input.a),
    });
    const outcome = await OPERATIONS[input.op](client, input).catch((error) => {
      if (error instanceof AuthRefusal) return { refused: error.message };
      throw error;
    });
    expect(outcome).toEqual(result);
    expect(sent.map(requestsIn)).toEqual(exchange.map((step) => requestsIn(fromHex(step.client))));
    expect(sent.map((frame) => frame.length)).toEqual(exchange.map((step) => step.client.length / 2));
  });
});

describe("password hashes", () => {
  test.each(readFixtureJson("vectors", "prehash.json").cases)("case %#, $spec.0", ({ password, spec, hash }) => {
    const values = spec.map((item, index) => (index > 0 && typeof item === "string" ? fromHex(item) : item));
    expect(toHex(prehash(password, decodeHashSpec(new Args(values))))).toBe(hash);
  });
});

describe("SRP", () => {
  const { N, g, k, cases, rejectedB } = readFixtureJson("vectors", "srp.json");
  const number = (hex) => BigInt(`0x${hex}`);

  test("the group and its multiplier", () => {
    expect(N).toBe(getDiffieHellman("modp16").getPrime("hex"));
    expect(number(toHex(srpVerifier(Uint8Array.of(1))))).toBe(BigInt(g));
    // With a verifier of 1 and a secret of 0, the server's public value is k + 1.
    expect(number(toHex(srpServer(Uint8Array.of(1), Uint8Array.of(0)).serverPublic))).toBe(number(k) + 1n);
  });

  test.each(cases)("client: $name", (each) => {
    const { clientPublic, key } = srpClient(fromHex(each.prehash), fromHex(each.a), fromHex(each.B));
    expect(toHex(clientPublic)).toBe(each.A);
    expect(toHex(key)).toBe(each.K);
    expect(toHex(key)).toBe(sha256(each.S));
    expect(toHex(srpProof(key, fromHex(each.challenge)))).toBe(each.proof);
  });

  test.each(cases)("server: $name", (each) => {
    const verifier = srpVerifier(fromHex(each.prehash));
    const { serverPublic, keyFor } = srpServer(verifier, fromHex(each.b));
    expect(toHex(verifier)).toBe(each.v);
    expect(number(toHex(serverPublic))).toBe(number(each.B) % number(N));
    expect(number(sha256(each.A + toHex(serverPublic)))).toBe(number(each.u));
    expect(toHex(keyFor(fromHex(each.A)))).toBe(each.K);
  });

  test.each(rejectedB)("refuses public value %#", (value) => {
    const one = Uint8Array.of(1);
    expect(() => srpClient(one, one, fromHex(value))).toThrow(/zero/);
    expect(() => srpServer(one, one).keyFor(fromHex(value))).toThrow(/zero/);
  });
});

describe("signing keys", () => {
  const { hmac, es256 } = readFixtureJson("vectors", "signatures.json");
  const padded = (part) =>
    Buffer.concat([Buffer.alloc(32), Buffer.from(part, "base64url")])
      .subarray(-32)
      .toString("base64url");
  const withPadding = (jwk) => ({ ...jwk, x: padded(jwk.x), y: padded(jwk.y), d: jwk.d && padded(jwk.d) });

  test.each(hmac)("HMAC case %#", ({ key, message, signature }) => {
    const signing = new SigningKey();
    signing.replace(fromHex(key));
    expect(toHex(signing.sign(fromHex(message)))).toBe(signature);
  });

  test.each(es256)("ES256: $name", (each) => {
    const signing = new SigningKey(createPrivateKey({ key: withPadding(each.jwk), format: "jwk" }));
    const announced = decodeList(signing.announcement);
    expect(announced.map(toNotation)).toEqual(decodeList(fromHex(each.sesskeyPayload)).map(toNotation));

    const key = createPublicKey({ key: withPadding(Object.fromEntries(announced[0].entries)), format: "jwk" });
    for (const signature of [fromHex(each.signature), signing.sign(fromHex(each.message))]) {
      const holdsFor = (message) => verify("sha256", fromHex(message), { key, dsaEncoding: "ieee-p1363" }, signature);
      expect([holdsFor(each.message), holdsFor(each.otherMessage)]).toEqual([each.valid, each.otherValid]);
    }
  });
});
