import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { FakeClock, LoginError, startClient, startPractice } from "../../src/index.ts";
import { ROOT } from "../support/command.ts";
import { startLossyProxy } from "../support/lossy-proxy.ts";
import { scratchFolder } from "../support/scratch.ts";

async function start(serverOptions, clientOptions) {
  const home = scratchFolder();
  const practice = await startPractice({ home, scenario: "meadow", ...serverOptions });
  const client = await startClient({ home, ...clientOptions });
  onTestFinished(async () => {
    await client.close();
    await practice.close();
  });
  const { authPort, certificate, resourceUrl, accounts } = practice;
  const login = { server: `127.0.0.1:${authPort}`, certificate, resources: resourceUrl, user: accounts[0].name };
  return { practice, client, login };
}

test("a program imports the package by name, plays, closes, and ends by itself", () => {
  const env = { ...process.env, STENNESS_HOME: scratchFolder() };
  const { status, stdout } = spawnSync(process.execPath, ["examples/two-friends.mjs"], {
    cwd: ROOT,
    env,
    encoding: "utf8",
    timeout: 100_000,
  });
  expect([status, stdout]).toEqual([0, "Leif heard: Good morning!\n"]);
});

test("logs in by password, and a wrong one is a LoginError that leaves no session", async () => {
  const { practice, client, login } = await start();
  await expect(client.logIn({ ...login, password: "wrong" })).rejects.toBeInstanceOf(LoginError);
  await expect(client.logIn({ ...login, token: practice.accounts[0].token, character: "Loki" })).rejects.toThrow(
    "no character named Loki",
  );
  await expect(client.logIn({ practice, timeout: 0.0001 })).rejects.toThrow("The login took longer than 0.0001 s.");
  expect(client.session().count()).toBe(0);
  const session = await client.logIn({ ...login, password: practice.accounts[0].password, character: "Sigrid" });
  expect([session.user(), session.character(), client.problems()]).toEqual(["Astrid", "Sigrid", []]);
});

test("a whole game loses and reorders nothing through 20% loss, duplication and reordering", async () => {
  const { practice, client, login } = await start();
  const proxy = await startLossyProxy(practice.gamePort, { seed: 3 });
  const cookie = Buffer.from(practice.issueCookie(login.user)).toString("hex");
  const session = await client.logIn({ ...login, server: `127.0.0.1:${proxy.port}`, cookie });
  const channel = await client.waitFor(() => session.chat().find("Area"));
  const lines = Array.from({ length: 40 }, (_, index) => `line ${index}`);
  await Promise.all(lines.map((line) => channel.send(line)));
  await client.waitFor(() => channel.message().count() >= lines.length);
  expect(
    channel
      .message()
      .list()
      .map((message) => message.raw()),
  ).toEqual(lines);

  session.world().click(await client.waitFor(() => session.world().gob().nearest("/bushes/")), 3);
  await client.waitFor(() => session.flowermenu().count());
  await session.flowermenu().select(1);
  await client.waitFor(() => session.ui().inventory().items().find("berries"));
  expect([session.ui().inventory().items().count(), client.problems()]).toEqual([3, []]);
  expect(Math.min(proxy.counts.dropped, proxy.counts.duplicated, proxy.counts.delayed)).toBeGreaterThan(10);
});

test("actions are awaited, have a deadline, can be cancelled, and fail when the session ends", async () => {
  const { practice, client } = await start();
  const session = await client.logIn({ practice });
  const here = session.player().gob().position();
  expect(await session.player().move(here.offset(0, 11))).toBe(true);
  expect(here.distance()).toBeCloseTo(11, 0);

  const far = here.offset(0, 400);
  await expect(session.player().move(far, { timeout: 0.05 })).rejects.toThrow("Gave up after 0.05 s");
  const controller = new AbortController();
  const cancelled = session.player().move(far, { signal: controller.signal });
  controller.abort(new Error("changed my mind"));
  await expect(cancelled).rejects.toThrow("changed my mind");
  const orphaned = expect(session.player().move(far)).rejects.toThrow(/session|logged/);
  await session.close();
  await orphaned;
  const outlived = expect(client.waitFor(() => false)).rejects.toThrow("The client quit");
  await client.close();
  await outlived;
});

test("with a fake clock, the world and the deadlines move only when told to", async () => {
  const clock = new FakeClock();
  const { practice, client } = await start({ clock }, { clock });
  const ticking = setInterval(() => clock.advance(50), 5);
  const session = await client.logIn({ practice }).finally(() => clearInterval(ticking));
  const waiting = expect(client.waitFor(() => false, { timeout: 3600 })).rejects.toThrow("Gave up after 3600 s");
  clock.advance(3_600_000);
  await waiting;
  expect(session.exists()).toBe(true);
});
