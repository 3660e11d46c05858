import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { build } from "esbuild";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ClientData } from "../../src/addons/data/client-data.ts";
import { STORE_LIMITS } from "../../src/addons/data/connection.ts";
import { FileImage } from "../../src/addons/data/file-image.ts";
import { reachData, serveData } from "../../src/addons/data/remote.ts";
import { Sqlite } from "../../src/addons/data/sqlite.ts";
import { Channel } from "../../src/client/remote/channel.ts";
import { openDataServices } from "../../src/host/data/index.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { scratchFolder } from "../support/scratch.ts";

const sqlite = await Sqlite.load();
const pathIn = (home, id = "ledger") => join(home, "savedata", id, `${id}.sqlite`);
const beside = (home) => fs.readdirSync(dirname(pathIn(home)));

const folded = (home) => vi.waitUntil(() => fs.existsSync(pathIn(home)) && beside(home).length === 1, 10_000);

/** What any SQLite program would see in the file by itself. */
function readAlone(bytes, sql) {
  const database = sqlite.open(new FileImage(bytes));
  try {
    expect(database.selectValue("PRAGMA integrity_check")).toBe("ok");
    return database.selectValues(sql);
  } finally {
    database.close();
  }
}

function clientOn(home, { limits = STORE_LIMITS, through = (services) => services } = {}) {
  const complaints = [];
  const services = openDataServices(home, (_where, error) => complaints.push(error.message));
  const data = new ClientData(through(services), limits);
  onTestFinished(() => services.close());
  async function open(id = "ledger") {
    const store = await data.loadStore(id, (error) => complaints.push(error.message));
    const database = store.database();
    return { ...database.trusted, database, close: store.close };
  }
  return { services, data, complaints, open };
}

/** The file and the log of a store with ten commits, as they stand before anything is folded. */
async function tenLoggedCommits() {
  const home = scratchFolder();
  const image = new FileImage(new Uint8Array());
  const database = sqlite.open(image);
  database.exec("PRAGMA journal_mode = MEMORY; PRAGMA page_size = 4096; CREATE TABLE t (n, filler)");
  const before = image.toBytes();
  fs.mkdirSync(dirname(pathIn(home)), { recursive: true });
  fs.writeFileSync(pathIn(home), before);
  const file = await clientOn(home).services.stores.open("ledger");
  const writes = [];
  const ends = [];
  for (let n = 1; n <= 10; n++) {
    image.markSaved();
    database.exec(`INSERT INTO t VALUES (${n}, randomblob(3000))`);
    writes.push(file.write(image.changes()));
    ends.push(fs.statSync(`${pathIn(home)}.log`).size);
  }
  const log = fs.readFileSync(`${pathIn(home)}.log`);
  database.close();
  await Promise.all(writes);
  await file.close();
  return { home, before, after: fs.readFileSync(pathIn(home)), log, ends };
}

function lay(home, file, log) {
  fs.writeFileSync(pathIn(home), file);
  fs.writeFileSync(`${pathIn(home)}.log`, log);
}

describe("a store on disk", () => {
  test("is one ordinary file once closed, and nothing at all if it was never used", async () => {
    const home = scratchFolder();
    const { open, data } = clientOn(home);
    await (await data.loadStore("idle", () => {})).close();
    const store = await open();
    store.exec("CREATE TABLE t (n)");
    store.exec("INSERT INTO t VALUES (?), (?)", ["ore", 7]);
    await store.close();
    expect([fs.readdirSync(join(home, "savedata")), beside(home)]).toEqual([["ledger"], ["ledger.sqlite"]]);
    expect(readAlone(fs.readFileSync(pathIn(home)), "SELECT n FROM t")).toEqual(["ore", 7]);
  });

  test("is brought up to date while it stays open", async () => {
    const home = scratchFolder();
    (await clientOn(home).open()).exec("CREATE TABLE t AS SELECT 5 AS n");
    await folded(home);
    expect(readAlone(fs.readFileSync(pathIn(home)), "SELECT n FROM t")).toEqual([5]);
  });

  test("can be opened again while it is still closing, as on a reload", async () => {
    const { open } = clientOn(scratchFolder());
    const first = await open();
    first.exec("CREATE TABLE t AS SELECT 1 AS n");
    void first.close();
    const second = await open();
    expect([second.database.readOnly, second.query("SELECT n FROM t")]).toEqual([false, [{ n: 1 }]]);
  });

  test("has one writer: a second client reads what is there, and changes nothing", async () => {
    const home = scratchFolder();
    const writer = await clientOn(home).open();
    writer.exec("CREATE TABLE t AS SELECT 1 AS n");
    await folded(home);
    const second = clientOn(home);
    const reader = await second.open();
    expect([reader.database.readOnly, reader.query("SELECT n FROM t")]).toEqual([true, [{ n: 1 }]]);
    expect(() => reader.exec("DELETE FROM t")).toThrow("read-only, because another client");
    expect(await second.data.command.run([], {})).toContain("read-only");
    await Promise.all([reader.close(), writer.close()]);
    expect((await second.open()).database.readOnly).toBe(false);
  });

  test("of several clients that start together, at most one writes", async () => {
    const home = scratchFolder();
    const files = await Promise.all([1, 2, 3, 4].map(() => clientOn(home).services.stores.open("ledger")));
    expect(files.filter(({ readOnly }) => !readOnly).length).toBeLessThanOrEqual(1);
  });

  test("a writer that has long been silent is replaced, and then writes no more", async () => {
    const home = scratchFolder();
    const sleeper = clientOn(home);
    const old = await sleeper.open();
    const [claim] = fs.readdirSync(join(home, "locks", "ledger"));
    await folded(home);
    fs.utimesSync(join(home, "locks", "ledger", claim), 1, 1);
    const fresh = await clientOn(home).open();
    fresh.exec("CREATE TABLE t AS SELECT 'new' AS n");
    await fresh.close();
    old.exec("CREATE TABLE t AS SELECT 'old' AS n");
    await expect(old.close()).rejects.toThrow("another client has taken over");
    expect(readAlone(fs.readFileSync(pathIn(home)), "SELECT n FROM t")).toEqual(["new"]);
  });

  test("a file that is no database, is newer, or is in another program's hands is refused and left alone", async () => {
    const home = scratchFolder();
    const { open, data } = clientOn(home);
    const store = await open();
    store.exec("PRAGMA user_version = 5");
    await store.close();
    for (const [bytes, reason] of [
      [fs.readFileSync(pathIn(home)), "newer version of Stenness"],
      [Buffer.from("my notes ".repeat(100)), "file is not a database"],
    ]) {
      fs.writeFileSync(pathIn(home), bytes);
      const loaded = await data.loadStore("ledger", () => {});
      expect(() => loaded.database()).toThrow(reason);
      await loaded.close();
      expect([fs.readFileSync(pathIn(home)), beside(home)]).toEqual([bytes, ["ledger.sqlite"]]);
    }
    fs.writeFileSync(`${pathIn(home)}-wal`, "frames");
    await expect(open()).rejects.toThrow("unfinished work in ledger.sqlite-wal");
    await expect(open("../elsewhere")).rejects.toThrow("cannot be the name");
  });

  test("a file that another program left in WAL mode opens", async () => {
    const { home, after } = await tenLoggedCommits();
    fs.writeFileSync(pathIn(home), after.fill(2, 18, 20));
    const store = await clientOn(home).open();
    store.exec("DELETE FROM t WHERE n > 1");
    await store.close();
    expect(readAlone(fs.readFileSync(pathIn(home)), "SELECT n FROM t")).toEqual([1]);
  });

  test("a write that fails is told, and is saved once the disk works again", async () => {
    const home = scratchFolder();
    const { open, complaints } = clientOn(home);
    fs.writeFileSync(join(home, "savedata"), "a file where the folder should be");
    await expect(open()).rejects.toThrow("cannot be opened");
    fs.rmSync(join(home, "savedata"));
    const store = await open();
    await folded(home);
    fs.mkdirSync(`${pathIn(home)}.log.tmp`);
    store.exec("CREATE TABLE t AS SELECT 1 AS n");
    await vi.waitUntil(() => complaints.length > 0);
    expect(complaints[0]).toContain("could not be saved");
    fs.rmdirSync(`${pathIn(home)}.log.tmp`);
    await store.close();
    expect(readAlone(fs.readFileSync(pathIn(home)), "SELECT n FROM t")).toEqual([1]);
  });

  test("a full store refuses more, and goes on working", async () => {
    const limits = { ...STORE_LIMITS, storeBytes: 2 ** 20 };
    const { exec, query, database } = await clientOn(scratchFolder(), { limits }).open();
    exec("CREATE TABLE t AS SELECT 1 AS n");
    expect(() => exec("INSERT INTO t VALUES (randomblob(2000000))")).toThrow(
      "the store is full. It holds at most 1 MB",
    );
    exec("INSERT INTO t VALUES (2)");
    expect([query("SELECT sum(n) AS n FROM t"), database.bytes < 2 ** 20]).toEqual([[{ n: 3 }], true]);
  });
});

describe("a log", () => {
  test("that is torn or damaged anywhere gives exactly the commits before that place", async () => {
    const { home, before, log, ends } = await tenLoggedCommits();
    const { stores } = clientOn(home).services;
    const places = fc.oneof(fc.nat(log.length - 1), fc.nat(80), fc.constantFrom(...ends.map((end) => end - 1)));
    const holds = fc.asyncProperty(places, fc.boolean(), async (place, torn) => {
      // The byte after the signature is the version, and a higher one is another matter.
      fc.pre(torn || place !== 19);
      lay(home, before, torn ? log.subarray(0, place) : Buffer.from(log).fill(log[place] ^ 0x10, place, place + 1));
      await (await stores.open("ledger")).close();
      const count = readAlone(fs.readFileSync(pathIn(home)), "SELECT count(*) FROM t");
      expect([count, beside(home)]).toEqual([[ends.filter((end) => end <= place).length], ["ledger.sqlite"]]);
    });
    await fc.assert(holds, { seed: 5, numRuns: 60 });
  });

  test("is never applied to another file than its own", async () => {
    const { home, after, log } = await tenLoggedCommits();
    const backup = Buffer.from(after).fill(7, 68, 69);
    lay(home, backup, log);
    const { services, complaints } = clientOn(home);
    await (await services.stores.open("ledger")).close();
    expect([fs.readFileSync(pathIn(home)), complaints]).toEqual([backup, [expect.stringContaining("set aside")]]);
    expect(beside(home)).toEqual(["ledger.sqlite", expect.stringMatching(/\.unused$/)]);
  });

  test("from a newer version is refused, and both files are left alone", async () => {
    const { home, before, log } = await tenLoggedCommits();
    lay(home, before, log.fill(2, 19, 20));
    await expect(clientOn(home).open()).rejects.toThrow("log is from a newer version");
    expect([fs.readFileSync(`${pathIn(home)}.log`), fs.statSync(pathIn(home)).size]).toEqual([log, before.length]);
  });

  test("that a killed client left is listed by :store and folded in by :store sweep", async () => {
    const { home, before, after, log } = await tenLoggedCommits();
    lay(home, before, log);
    const run = (...words) => clientOn(home).data.command.run(words, {});
    expect(await run()).toMatch(/^ledger: 8 kB and a log of \d+ kB, not open here/);
    expect(await run("sweep")).toContain("ledger: tidied up");
    expect([fs.readFileSync(pathIn(home)), beside(home)]).toEqual([after, ["ledger.sqlite"]]);
    expect(await run("sweep")).toBe("There was nothing to sweep.");
    await expect(run("all")).rejects.toThrow("Usage");
  });
});

describe("a kill", () => {
  test("of the page in the middle of a large batch leaves the commit before it, and frees the store", async () => {
    const home = scratchFolder();
    let framesLeft = Number.POSITIVE_INFINITY;
    const page = new Channel((frame) => (framesLeft-- > 0 ? host.receive(frame) : host.dispose()), expect.unreachable);
    const host = new Channel((frame) => page.receive(frame), expect.unreachable);
    const through = (services) => {
      serveData(host, services, expect.unreachable);
      return reachData(page);
    };
    const { open, services } = clientOn(home, { through });
    const store = await open();
    store.exec("CREATE TABLE t AS SELECT randomblob(5000000) AS n");
    await vi.waitUntil(() => fs.existsSync(pathIn(home)), 10_000);
    framesLeft = 2;
    store.exec("INSERT INTO t VALUES (randomblob(6000000))");
    await vi.waitUntil(() => framesLeft < 0, 10_000);
    const { bytes, readOnly } = await services.stores.open("ledger");
    expect([readOnly, readAlone(bytes, "SELECT length(n) FROM t")]).toEqual([false, [5_000_000]]);
  });

  test("of the process at any moment loses at most a second, and never half a commit", {
    timeout: 90_000,
  }, async () => {
    const home = scratchFolder();
    // Inside the package, where the program finds its dependencies.
    const program = packageFile("node_modules", ".cache", `store-writer-${process.pid}.mjs`);
    onTestFinished(() => fs.rmSync(program, { force: true }));
    const entryPoints = [packageFile("test", "data", "writer.ts")];
    await build({ entryPoints, outfile: program, bundle: true, format: "esm", platform: "node", packages: "external" });
    const lifetimes = fc.sample(fc.noBias(fc.nat(1600)), { seed: 11, numRuns: Number(process.env.STORE_KILLS ?? 6) });
    let survivor = 0;

    for (const [round, lifetime] of lifetimes.entries()) {
      const manner = round % 3 === 2 ? "busy" : "yielding";
      const child = spawn(process.execPath, [program, home, manner], { stdio: ["ignore", "pipe", "inherit"] });
      onTestFinished(() => void child.kill("SIGKILL"));
      const commits = [];
      createInterface(child.stdout).on("line", (line) => {
        commits.push(line.split(" ").map(Number));
        if (commits.at(-1)[0] - commits[0][0] >= lifetime) child.kill("SIGKILL");
      });
      expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
      expect(commits[0][1], "a dead writer's lock blocks nothing").toBe(survivor + 1);

      if (fs.existsSync(pathIn(home))) readAlone(fs.readFileSync(pathIn(home)), "SELECT 1");
      const copy = scratchFolder();
      fs.cpSync(home, copy, { recursive: true });
      const { query, exec, close } = await clientOn(copy).open();
      exec("CREATE TABLE IF NOT EXISTS entries (commit_number)");
      expect(query("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
      expect(query("SELECT commit_number FROM entries GROUP BY 1 HAVING count(*) != 3")).toEqual([]);
      survivor = query("SELECT max(commit_number) AS n FROM entries")[0].n ?? 0;
      const overASecondOld = commits.findLast(([time]) => time < commits.at(-1)[0] - 1000)?.[1] ?? commits[0][1] - 1;
      expect(survivor).toBeGreaterThanOrEqual(overASecondOld);
      await close();
    }
    expect(survivor).toBeGreaterThan(0);
  });
});
