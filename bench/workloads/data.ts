import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "../../src/api/client.ts";
import { SCRIPT } from "../../src/api/core/permissions.ts";
import { openHeadless } from "../../src/host/headless.ts";
import { median } from "../measure.ts";

// Each job is written twice, to the same effect. Every put is a commit of its own, on its way to a real disk.

const LUA = `
local store, json = hafen.store(), hafen.json()
local nodes = store:table("nodes"):column("id", "integer"):column("kind", "text"):column("note", "text"):key("id"):create()
local note, document, text = ("x"):rep(200)
jobs = {}
function jobs.clear() store:exec("DELETE FROM nodes") end
function jobs.put(count) for id = 1, count do nodes:put{id = id, kind = "fir", note = note} end return nodes:count() end
function jobs.batch(count) return store:transaction(jobs.put, count) end
function jobs.get(count) local id; for each = 1, count do id = nodes:get(each).id end return id end
function jobs.build(count)
  document = {}
  for id = 1, count do document[id] = {id = id, name = "Birch " .. id, quality = id / 7, tags = {"tree", "wood"}} end
  text = json:encode(document)
end
function jobs.encode(count) return #json:encode(document) == #text and count end
function jobs.keep(count) jobs.build(count) store:var("v").document = document store:flush() end
function jobs.idle(count) store:flush() return count end
function jobs.change(count) document[count].quality = math.random() store:flush() return count end
function jobs.parse() return #json:parse(text) end
hafen.console():on("job", function(words) assert((jobs[words[1]](tonumber(words[2])) or 0) == tonumber(words[3])) end)
`;

async function typescriptJobs({ application }) {
  const client = new Client(application, SCRIPT);
  const [store, json] = [await client.store().ready(), client.json()];
  const columns = store.table("nodes").column("id", "integer").column("kind", "text").column("note", "text");
  const nodes = columns.key("id").create();
  const note = "x".repeat(200);
  let document = [];
  let text = "";
  const jobs = {
    clear: () => void store.exec("DELETE FROM nodes"),
    put(count) {
      for (let id = 1; id <= count; id++) nodes.put({ id, kind: "fir", note });
      return nodes.count();
    },
    batch: (count) => store.transaction(jobs.put, count),
    get(count) {
      let id = 0;
      for (let each = 1; each <= count; each++) id = nodes.get(each).id;
      return id;
    },
    build(count) {
      const entry = (id) => ({ id, name: `Birch ${id}`, quality: id / 7, tags: ["tree", "wood"] });
      document = Array.from({ length: count }, (_, index) => entry(index + 1));
      text = json.encode(document);
    },
    encode: (count) => json.encode(document).length === text.length && count,
    keep(count) {
      jobs.build(count);
      store.var("v").document = document;
      store.flush();
    },
    idle: (count) => store.flush() && count,
    change(count) {
      document[count - 1].quality = Math.random();
      return jobs.idle(count);
    },
    parse: () => json.parse(text).length,
  };
  return (job, count, expected) => assert.equal(jobs[job](count) ?? 0, expected);
}

function luaJobs({ application }) {
  const { scope } = application.addons.system.addons.get("bench");
  let failure: unknown;
  scope.onFailure((error) => {
    failure = error;
  });
  return (job, count, expected) => {
    void application.console.run(`job ${job} ${count} ${expected}`);
    assert.ifError(failure);
  };
}

async function time(openJobs, job, count) {
  const home = await mkdtemp(join(tmpdir(), "stenness-bench-"));
  const folder = join(home, "addons", "bench");
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, "manifest.json"),
    JSON.stringify({ id: "bench", api_version: "1.9", files: ["main.lua"] }),
  );
  await writeFile(join(folder, "main.lua"), LUA);
  const headless = await openHeadless({ home, log() {} });
  try {
    const run = await openJobs(headless);
    run(job === "idle" || job === "change" ? "keep" : "build", count, 0);
    run("batch", count, count);
    const prepare = () => (job === "put" || job === "batch") && run("clear", 0, 0);
    return await median(() => run(job, count, count), { prepare, repeats: 11 });
  } finally {
    await headless.close();
    await rm(home, { recursive: true, force: true });
  }
}

const JOBS = [
  ["store-put", "put", "rows put, each committed by itself"],
  ["store-batch", "batch", "rows put in one transaction"],
  ["store-get", "get", "rows looked up by key"],
  ["var-idle", "idle", "records in a var, looked over for changes"],
  ["var-change", "change", "records in a var, saved after one has changed"],
  ["json-encode", "encode", "records encoded as JSON"],
  ["json-parse", "parse", "records parsed from JSON"],
];

const LANGUAGES = [
  ["lua", "Lua", luaJobs],
  ["ts", "TypeScript", typescriptJobs],
];

export const workloads = JOBS.flatMap(([id, job, title]) =>
  LANGUAGES.flatMap(([suffix, language, openJobs]) =>
    [1000, 10_000].map((count) => ({
      id: `${id}-${count / 1000}k-${suffix}`,
      title: `${count.toLocaleString("en")} ${title}, from ${language}`,
      unit: "ms",
      run: () => time(openJobs, job, count),
    })),
  ),
);
