import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { startClient, startPractice } from "../../src/index.ts";
import { createArt } from "../../src/practice/art/index.ts";
import { ROOT } from "../support/command.ts";
import { startLossyProxy } from "../support/lossy-proxy.ts";
import { scratchFolder } from "../support/scratch.ts";

const MINUTES = Number(process.env.SOAK_MINUTES ?? 0.15);
const SESSIONS = 10;
const SAMPLES = 6;
/** World units from home within which the characters roam, which takes them across grids and in and out of sight. */
const RANGE = 700;

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

function liveMebibytes() {
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 2 ** 20);
}

/** Of its answers, one in ten each stalls, is cut short, is an error, or is a dropped connection. */
async function startUnreliableResources(random) {
  const art = createArt();
  const server = createServer((request, response) => {
    const bytes = art.get(decodeURIComponent(request.url.slice(1, -".res".length)))?.bytes;
    const fate = Math.floor(random.next() * 10);
    if (!bytes || fate === 0) response.writeHead(bytes ? 503 : 404).end();
    else if (fate === 1) response.destroy();
    else if (fate === 2)
      response
        .writeHead(200, { "content-length": bytes.length })
        .write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
    else if (fate === 3) setTimeout(() => response.end(bytes), random.between(1, MINUTES * 3000)).unref();
    else response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test(
  "ten sessions play with the bundled addons, through 10% loss and a failing resource server",
  async () => {
    const random = new Random(4);
    const home = scratchFolder();
    const practice = await startPractice({ home, accounts: SESSIONS });
    const proxy = await startLossyProxy(practice.gamePort, { loss: 0.1, duplication: 0.02, reordering: 0.05 });
    const resources = await startUnreliableResources(random);
    const lines = [];
    const log = (line) => /error|disabled/.test(line) && lines.push(line);
    const client = await startClient({ home, drawing: true, addonsFolder: join(ROOT, "addons"), approve: true, log });
    onTestFinished(async () => {
      await client.close();
      await practice.close();
    });
    const sessions = await Promise.all(
      practice.accounts.map(({ name: user }) =>
        client.logIn({
          server: `127.0.0.1:${proxy.port}`,
          user,
          resources,
          timeout: 600,
          cookie: Buffer.from(practice.issueCookie(user)).toString("hex"),
        }),
      ),
    );
    for (const line of ["footprints", "radii", "stages", "alarm", "hide"])
      expect((await client.command(line))?.isError).not.toBe(true);
    const homes = sessions.map((session) => session.player().gob().position());

    const memory = [];
    let actions = 0;
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const end = performance.now() + (MINUTES * 60_000) / SAMPLES; performance.now() < end; await pause(250)) {
        const index = Math.floor(random.next() * SESSIONS);
        const session = sessions[index];
        const chance = random.next();
        actions++;
        if (chance < 0.1) client.session().current(session);
        else if (chance < 0.12) await client.screenshot();
        else if (chance < 0.2) session.chat().find("Area")?.send(`Line ${actions}`).catch(log);
        else if (!session.player().walking()) {
          const goal = homes[index].offset(random.between(-RANGE, RANGE), random.between(-RANGE, RANGE));
          session
            .player()
            .walkTo(goal)
            .catch(() => {});
        }
      }
      memory.push(liveMebibytes());
    }

    console.log(
      `${actions} actions, ${proxy.counts.dropped} datagrams lost. Live MiB, with the server's: ${memory.join(", ")}.`,
    );
    expect(sessions.map((session) => session.player().gob()?.exists())).toEqual(sessions.map(() => true));
    expect([lines, client.problems().filter(({ message }) => !/could not be had/.test(message))]).toEqual([[], []]);
    expect(memory.at(-1)).toBeLessThan(1.25 * memory[SAMPLES / 2 - 1]);
  },
  (MINUTES + 5) * 60_000,
);
