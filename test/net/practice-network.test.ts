import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "node:tls";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { AuthClient } from "../../src/protocol/auth/client.ts";
import { FrameSplitter } from "../../src/protocol/auth/frames.ts";
import { prehash } from "../../src/protocol/auth/prehash.ts";
import { scratchFolder } from "../support/scratch.ts";
import { LOOPBACK, PASSWORD, startTestNetwork } from "./support.ts";

describe("the certificate", () => {
  const certificateIn = async (certificateFolder) =>
    (await startTestNetwork({ certificateFolder })).network.certificate;

  test("is made once, with a key that only its owner can read", async () => {
    const certificateFolder = join(scratchFolder(), "new");
    const { network } = await startTestNetwork({ certificateFolder });
    expect(await certificateIn(certificateFolder)).toBe(network.certificate);
    expect(readFileSync(network.certificateFile, "utf8")).toBe(network.certificate);
    expect(network.certificate).not.toContain("PRIVATE");
    if (process.platform !== "win32") expect(statSync(join(certificateFolder, "identity.pem")).mode & 0o077).toBe(0);
  });

  test("is made anew when damaged or expired", async () => {
    const folder = scratchFolder();
    const first = await certificateIn(folder);
    writeFileSync(join(folder, "identity.pem"), first);
    const second = await certificateIn(folder);
    vi.useFakeTimers({ toFake: ["Date"], now: new Date().setFullYear(new Date().getFullYear() + 11) });
    onTestFinished(() => vi.useRealTimers());
    expect(new Set([first, second, await certificateIn(folder)]).size).toBe(3);
  });

  test("serves each of several servers that start at once on one folder", async () => {
    const certificateFolder = scratchFolder();
    for (const { network, enter } of await Promise.all([1, 2, 3].map(() => startTestNetwork({ certificateFolder })))) {
      const { link } = await enter({ certificate: readFileSync(network.certificateFile, "utf8") });
      expect(link.account).toBe("Astrid");
    }
  });
});

test("a port in use is named, and the other ports are given back", async () => {
  const [{ network }, { network: gone }] = [await startTestNetwork(), await startTestNetwork()];
  await gone.close();
  await expect(startTestNetwork({ ports: { game: network.gamePort } })).rejects.toThrow(/game server .* in use/);
  const ports = { game: gone.gamePort, auth: network.authPort };
  await expect(startTestNetwork({ ports })).rejects.toThrow(`login server cannot listen on port ${ports.auth}`);
  expect((await startTestNetwork({ ports: { game: ports.game } })).network.gamePort).toBe(ports.game);
});

test("the login server gives nothing before a login, and takes an SRP proof only once", async () => {
  const { network } = await startTestNetwork();
  const socket = connect({ host: LOOPBACK, port: network.authPort, ca: network.certificate });
  onTestFinished(() => void socket.destroy());
  const sent = [];
  const exchange = async (frame) => {
    sent.push(frame);
    socket.write(frame);
    return new FrameSplitter().push((await once(socket, "data"))[0])[0];
  };
  const statusOf = async (frame) => Buffer.from(await exchange(frame)).toString("latin1", 0, 2);
  const client = new AuthClient({ exchange, prehash, randomBytes: (count) => new Uint8Array(count).fill(1) });

  for (const command of ["cookie", "alias", "makeToken"])
    await expect(client[command]()).rejects.toThrow("Log in first.");
  for (const body of ["dance*\0", "pw*\0", "pw*\0user"]) {
    expect(await statusOf(Uint8Array.of(0, body.length, ...Buffer.from(body)))).toBe("no");
  }
  expect(await client.logInWithPassword("ASTRID", PASSWORD)).toBe("Astrid");
  expect(await statusOf(sent.at(-1))).toBe("no");
});

test("resources are served by name", async () => {
  const resources = (name) => {
    if (name === "broken") throw new Error("no art");
    return name === "gfx/a b" ? Uint8Array.of(1, 2) : undefined;
  };
  const { network, faults } = await startTestNetwork({ resources });
  const get = (path, options) => fetch(network.resourceUrl + path, options);
  expect(new Uint8Array(await (await get("gfx/a b.res")).arrayBuffer())).toEqual(Uint8Array.of(1, 2));
  const replies = [get("gfx/a b"), get("other.res"), get("%ff.res"), get("broken.res"), get("", { method: "POST" })];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([404, 404, 404, 500, 405]);
  expect(faults.length).toBe(1);
});
