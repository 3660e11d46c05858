import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, runCommand, startCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";
import { followWrites, ledgerOn } from "./ledger.ts";

const lowest = (held) => Math.min(...Object.values(held));

async function writeFor(ledger, seconds) {
  const [args, env] = ledger.login();
  return runCommand(["headless", ...args, "--for", String(seconds)], env);
}

test("two clients write on one data folder at once, and nothing of the first is harmed", async () => {
  const ledger = await ledgerOn(scratchFolder());
  const start = (account) => {
    const [args, env] = ledger.login(account);
    return startCommand(["headless", ...args, "--for", "600"], env);
  };
  const first = start(0);
  const writes = followWrites(first);
  await first.says(/(wrote 5)/);
  const second = start(1);
  await second.says(/(read-only)/);
  await expect.poll(() => second.stdout.match(/wrote/g)?.length).toBeGreaterThan(20);
  for (const client of [second, first]) {
    client.child.stdin.write(":q\n");
    await client.finished;
  }
  const { table, var: saved, map } = await ledger.reopen();
  expect([table, saved, map]).toEqual(Array(3).fill(writes.at(-1).n));
});

test.skipIf(process.platform === "win32")(
  "when files can grow no further, the client says so and plays on, and all opens whole",
  async () => {
    const ledger = await ledgerOn(scratchFolder());
    await writeFor(ledger, 2);
    const before = lowest(await ledger.reopen());
    const [args, env] = ledger.login();
    const program = [process.execPath, join(ROOT, "dist/stenness.js"), "headless", ...args, "--for", "3"];
    const child = spawn("sh", ["-c", 'ulimit -f 0 && exec "$@"', "sh", ...program], {
      env: { ...process.env, ...env },
    });
    let said = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (said += text));
    await once(child, "close");
    expect([/EFBIG/.test(said), /wrote \d+/.test(said)]).toEqual([true, true]);
    expect(lowest(await ledger.reopen())).toBeGreaterThanOrEqual(before);
    expect(before).toBeGreaterThan(0);
  },
);

/** A folder on a file system of a few megabytes, which this test fills. */
const { SMALL_DISK } = process.env;

test.runIf(SMALL_DISK)(
  "on a disk that fills up, the client says so and plays on, and saves again once there is room",
  async () => {
    const home = mkdtempSync(join(SMALL_DISK, "home-"));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const ledger = await ledgerOn(home);
    const [args, env] = ledger.login();
    const client = startCommand(["headless", ...args, "--for", "600"], env);
    const writes = followWrites(client);
    await client.says(/(wrote 30)/);
    expect(() => {
      for (;;) appendFileSync(join(home, "filler"), Buffer.alloc(4096));
    }).toThrow("ENOSPC");
    await client.says(/(ENOSPC)/);
    await client.says(/(wrote 120)/);
    rmSync(join(home, "filler"));
    await client.says(/(wrote 240)/);
    client.child.stdin.write(":q\n");
    await client.finished;
    expect(lowest(await ledger.reopen())).toBe(writes.at(-1).n);
  },
);
