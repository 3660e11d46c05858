import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TokenStore } from "../../src/host/net/index.ts";
import { scratchFolder } from "../support/scratch.ts";

const SERVER = { host: "example.org", port: 1871 };
const token = (byte) => new Uint8Array(32).fill(byte);
const filesIn = (folder) => readdirSync(join(folder, "tokens")).map((name) => join(folder, "tokens", name));

function fakeKeychain() {
  const secrets = new Map();
  return {
    secrets,
    get: async (name) => secrets.get(name),
    set: async (name, secret) => void secrets.set(name, secret),
    delete: async (name) => void secrets.delete(name),
  };
}

function noKeychain() {
  const fail = () => Promise.reject(new Error("no keychain"));
  return { get: fail, set: fail, delete: fail };
}

describe.each([
  ["with a keychain", fakeKeychain],
  ["without one", noKeychain],
])("%s", (_name, makeKeychain) => {
  test("tokens are kept by server and account until deleted", async () => {
    const [folder, keychain] = [join(scratchFolder(), "new"), makeKeychain()];
    const store = new TokenStore(folder, keychain);
    const other = { ...SERVER, port: 1 };
    await store.delete(SERVER, "Astrid");
    expect([await store.list(), await store.get(SERVER, "Astrid")]).toEqual([[], undefined]);
    await store.set(SERVER, "Astrid", token(9));
    await store.set(SERVER, "Astrid", token(1));
    await store.set(other, "Astrid", token(2));
    await store.set(SERVER, "../Björn", token(3));

    const later = new TokenStore(folder, keychain);
    expect([await later.get(SERVER, "astrid"), await later.get(other, "Astrid")]).toEqual([token(1), token(2)]);
    await later.delete(other, "Astrid");
    expect(await store.get(other, "Astrid")).toBeUndefined();
    expect(await store.list()).toEqual(["../Björn", "Astrid"].map((account) => ({ server: SERVER, account })));
    expect(readdirSync(folder)).toEqual(["tokens"]);
  });

  test("stores that write to one folder at once lose nothing", async () => {
    const [folder, keychain] = [scratchFolder(), makeKeychain()];
    const bytes = Array.from({ length: 20 }, (_, byte) => byte);
    const store = () => new TokenStore(folder, keychain);
    await Promise.all(bytes.map((byte) => store().set(SERVER, `user${byte}`, token(byte))));
    expect(await Promise.all(bytes.map((byte) => store().get(SERVER, `user${byte}`)))).toEqual(bytes.map(token));
  });

  test("a newer format is refused and left alone, and a damaged entry can be replaced", async () => {
    const folder = scratchFolder();
    const store = new TokenStore(folder, makeKeychain());
    await store.set(SERVER, "Astrid", token(1));
    const [file] = filesIn(folder);
    writeFileSync(file, '{"version":2}');
    for (const action of ["get", "set", "delete"]) {
      await expect(store[action](SERVER, "Astrid", token(2))).rejects.toThrow(/newer Stenness/);
    }
    expect([await store.list(), readFileSync(file, "utf8")]).toEqual([[], '{"version":2}']);

    writeFileSync(file, '{"version":1,"serv');
    expect(await store.get(SERVER, "Astrid")).toBeUndefined();
    await store.set(SERVER, "Astrid", token(3));
    expect(await store.get(SERVER, "Astrid")).toEqual(token(3));
  });
});

test("a token in the keychain is in no file, and belongs to one data folder", async () => {
  const keychain = fakeKeychain();
  const folders = [scratchFolder(), scratchFolder()];
  const [first, second] = folders.map((folder) => new TokenStore(folder, keychain));
  await first.set(SERVER, "Astrid", token(0xab));
  await second.set(SERVER, "Astrid", token(2));
  await second.delete(SERVER, "Astrid");
  expect([await first.get(SERVER, "Astrid"), keychain.secrets.size]).toEqual([token(0xab), 1]);
  expect(readFileSync(filesIn(folders[0])[0], "utf8")).not.toContain("abab");
});

test("a token in a file has this format, and only its owner can read it", async () => {
  const folder = scratchFolder();
  await new TokenStore(folder, noKeychain()).set(SERVER, "Astrid", Uint8Array.of(1, 255));
  const [file] = filesIn(folder);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({
    version: 1,
    server: SERVER,
    account: "Astrid",
    token: "01ff",
  });
  if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);
});
