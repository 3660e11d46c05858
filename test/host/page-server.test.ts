import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Channel } from "../../src/client/remote/channel.ts";
import { reachHost } from "../../src/client/remote/reach-host.ts";
import { runCommand, startCommand, startPracticeCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

async function startHost(args = ["--no-open"], env = {}, home = scratchFolder()) {
  const command = startCommand([...args, "--home", home], env);
  const url = new URL(await command.says(/is at (\S+)\n/));
  return { command, home, url, secret: url.hash.slice(1) };
}

async function status({ url }, path, options = {}) {
  const [response] = await once(request({ host: url.hostname, port: url.port, path, ...options }).end(), "response");
  response.resume();
  return response.statusCode;
}

/** Gives the open socket, or the status of the refusal. */
function dial({ url, secret }, { protocols = ["stenness", secret], origin = url.origin, headers } = {}) {
  const socket = new WebSocket(`ws://${url.host}/socket`, protocols, { origin, headers });
  onTestFinished(() => socket.terminate());
  socket.on("error", () => {});
  return new Promise((resolve) => {
    socket.on("open", () => resolve(socket));
    socket.on("unexpected-response", (_, response) => resolve(response.statusCode));
  });
}

/** What a page does, without a browser. */
async function actAsPage(host) {
  const socket = await dial(host);
  const channel = new Channel(
    (frame) => socket.send(frame),
    (_, error) => expect.unreachable(String(error)),
  );
  socket.on("message", (frame) => channel.receive(frame));
  const services = await reachHost(channel);
  const logIn = (login) => services.gateway.logIn(login, { signal: new AbortController().signal, onProgress() {} });
  return { socket, channel, logIn, ...services };
}

describe("the host", () => {
  test("serves its own files on loopback, under its own name, and nothing else", async () => {
    const host = await startHost();
    expect(host.url.hostname).toBe("127.0.0.1");
    expect(await status(host, "/")).toBe(200);
    expect(await status(host, "/", { headers: { host: `rebound.invalid:${host.url.port}` } })).toBe(403);
    expect(await status(host, "/", { method: "POST" })).toBe(405);
    for (const path of ["/../build.json", "/%2e%2e/stenness.js", "/fonts/../../package.json"])
      expect(await status(host, path)).toBe(404);
  });

  test("lets the page show the server's cursors, and no picture from another site", async () => {
    const { headers } = await fetch((await startHost()).url);
    expect(headers.get("content-security-policy")).toContain("img-src 'self' data:;");
  });

  test("is driven only with this launch's secret, from its own origin", async () => {
    const [host, other] = await Promise.all([startHost(), startHost()]);
    const rebound = `rebound.invalid:${host.url.port}`;
    const attempts = [
      { protocols: [] },
      { protocols: ["stenness", other.secret] },
      { origin: other.url.origin },
      { origin: "" },
      { origin: `http://${rebound}`, headers: { host: rebound } },
    ];
    expect(await Promise.all(attempts.map((attempt) => dial(host, attempt)))).toEqual([403, 403, 403, 403, 403]);
    expect(await dial(host)).toBeInstanceOf(WebSocket);
  });

  test("goes nowhere that the player or their server did not name, and survives nonsense", async () => {
    const page = await actAsPage(await startHost(["--no-open", "--scenario", "meadow"]));
    page.socket.send(Uint8Array.of(255, 1, 2));
    const { link, resourceSet } = await page.logIn({ kind: "practice" });
    await expect(link.handOver(1)).rejects.toThrow("move to another server failed");
    await expect(page.gateway.resources("http://127.0.0.1:9/").fetch("gfx/x")).rejects.toThrow("No session has named");
    await expect(page.gateway.resources(resourceSet).fetch("../../secret")).rejects.toThrow(
      "not a valid resource name",
    );
    await expect(page.saveFile("../outside", Uint8Array.of(1))).rejects.toThrow("not a plain file name");
  });

  test("says what it is", async () => {
    const { about } = await actAsPage(await startHost());
    expect(Object.keys(about)).toEqual(["version", "revision", "runtime", "os", "memory", "cores"]);
    expect(about.runtime).toBe(`Node ${process.versions.node}`);
  });

  test("closes the sessions of a page that dies, saves its preferences, and exits", async () => {
    const home = scratchFolder();
    const { address, accounts } = await startPracticeCommand(home, "--scenario", "meadow");
    const [{ name, token }] = accounts;
    const launch = ["--server", address, "--user", name];
    const host = await startHost(["--no-open", ...launch], { STENNESS_TOKEN: token }, home);
    const page = await actAsPage(host);
    await page.logIn({ kind: "launch" });
    page.preferences.set("mark", "kept");
    await page.gateway.remembered();
    page.socket.terminate();
    expect((await host.command.finished).status).toBe(0);
    // A session that had only been abandoned would still hold the account.
    expect(
      await runCommand(["headless", "--home", home, ...launch, "--for", "0"], { STENNESS_TOKEN: token }),
    ).toMatchObject({ status: 0 });
    expect((await actAsPage(await startHost(undefined, {}, home))).preferences.get("mark")).toBe("kept");
  });

  test("names a port that is taken", async () => {
    const { url, home } = await startHost();
    const { status: exit, stderr } = await runCommand(["--no-open", "--home", home, "--port", url.port]);
    expect([exit, stderr]).toEqual([1, expect.stringContaining(`Port ${url.port} is in use`)]);
  });

  test.skipIf(process.platform === "win32")(
    "opens the window where it was, and keeps the secret out of the browser's arguments, which others can read",
    async () => {
      const folder = scratchFolder();
      const [browser, record] = [join(folder, "browser"), join(folder, "arguments")];
      writeFileSync(browser, '#!/bin/sh\nprintf "%s\\n" "$@" > "$RECORD.new" && mv "$RECORD.new" "$RECORD"\n');
      chmodSync(browser, 0o700);
      writeFileSync(
        join(folder, "preferences.json"),
        JSON.stringify({ format: 1, values: { "window-bounds": "-5 40 900 700" } }),
      );
      const host = await startHost([], { STENNESS_BROWSER: browser, RECORD: record }, folder);
      await expect.poll(() => existsSync(record)).toBe(true);
      const args = readFileSync(record, "utf8");
      const launcher = fileURLToPath(/^--app=(.*)$/m.exec(args)[1]);
      expect(args).not.toContain(host.secret);
      expect(args).toContain("--window-size=900,700\n--window-position=-5,40\n");
      expect([statSync(launcher).mode & 0o777, readFileSync(launcher, "utf8")]).toEqual([
        0o600,
        expect.stringContaining(host.url.href),
      ]);
      await dial(host);
      await expect.poll(() => existsSync(launcher)).toBe(false);
    },
  );
});
