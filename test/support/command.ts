import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");

/** Whether these lines come depends on the machine's speed. */
const PROGRESS = /^Loading resources: .*\n/gm;

/** Runs the built `stenness` command. It is killed when the test ends. */
export function startCommand(args, env = {}) {
  const child = spawn(process.execPath, [join(ROOT, "dist/stenness.js"), ...args], {
    cwd: ROOT,
    // Without a session bus there is no keychain on Linux, so a test leaves nothing in the user's.
    env: { ...process.env, DBUS_SESSION_BUS_ADDRESS: "disabled:", ...env },
  });
  const command = { child, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      command[stream] += text;
    });
  }
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await closed;
  });
  return Object.assign(command, {
    finished: closed.then(([status]) => ({
      status,
      stdout: command.stdout,
      stderr: command.stderr.replace(PROGRESS, ""),
    })),
    /** Waits for the pattern on either stream, and gives its first group. */
    async says(pattern) {
      const said = () => command.stdout + command.stderr;
      await expect.poll(said).toMatch(pattern);
      return pattern.exec(said())[1];
    },
  });
}

export function runCommand(args, env) {
  return startCommand(args, env).finished;
}

/** `stenness practice`, with what it printed. */
export async function startPracticeCommand(home, ...args) {
  const command = startCommand(["practice", "--json", "--home", home, ...args]);
  const facts = JSON.parse(await command.says(/^(\{.*\})\n/));
  return { ...facts, command, address: `${facts.host}:${facts.authPort}` };
}
