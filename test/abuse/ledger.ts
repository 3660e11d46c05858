import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { runCommand, startPracticeCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

/** An addon that, once in the world, writes the next number to a table, a var, an option and a marker, twenty times a second. */
const MAIN = `
local store = hafen.store()
local entries = store:table("entries"):column("n", "integer"):column("part", "integer"):column("pad", "text"):key("n", "part"):create()
local option = hafen.client():options():addon():number("last"):range(0, 1000000):default(0):add()

function holdings()
  local markers = 0
  for _, marker in ipairs(hafen.map():marker():list("ledger ")) do markers = math.max(markers, tonumber(marker:name():sub(8))) end
  return {
    table = store:query("SELECT coalesce(max(n), 0) AS n FROM entries")[1].n,
    var = store:var("v").n or 0,
    option = option:value(),
    map = markers,
    torn = #store:query("SELECT n FROM entries GROUP BY n HAVING count(*) != 3"),
  }
end

local n
hafen.timer():every(0.05, function()
  local session = hafen.session():current()
  local place = session and session:player():gob() and session:player():gob():position()
  if not (place and hafen.map():segment():current()) then return end
  if not n then
    local held = holdings()
    print("holds " .. hafen.json():encode(held))
    n = math.max(held.table, held.var, held.option, held.map)
  end
  if CHECK_ONLY then return end
  n = n + 1
  pcall(store.transaction, store, function()
    for part = 1, 3 do entries:put({ n = n, part = part, pad = ("x"):rep(2000) }) end
  end)
  store:var("v").n = n
  option:value(n)
  hafen.map():marker():add("ledger " .. n, place)
  print("wrote " .. n)
end)`;

/** A practice server whose resources are cached, and the arguments and environment of a client that keeps the ledger on `home`. */
export async function ledgerOn(home) {
  const startServer = () => startPracticeCommand(scratchFolder(), "--scenario", "meadow");
  let server = await startServer();
  const folderFor = (main) => {
    const folder = scratchFolder();
    const manifest = { id: "ledger", api_version: "1.9", files: ["main.lua"], permissions: ["map.marker"] };
    mkdirSync(join(folder, "ledger"));
    writeFileSync(join(folder, "ledger", "manifest.json"), JSON.stringify(manifest));
    writeFileSync(join(folder, "ledger", "main.lua"), main);
    return folder;
  };
  const [writing, checking] = [MAIN, `CHECK_ONLY = true ${MAIN}`].map(folderFor);
  writeFileSync(
    join(home, "preferences.json"),
    JSON.stringify({ format: 1, values: { "addons/keys/ledger": "map.marker" } }),
  );

  const login = (account, addons) => {
    const { name, token } = server.accounts[account];
    const args = [
      "--home",
      home,
      "--server",
      server.address,
      "--certificate",
      server.certificateFile,
      "--resources",
      server.resourceUrl,
      "--user",
      name,
      "--addons",
      addons,
    ];
    return [args, { STENNESS_TOKEN: token }];
  };

  return {
    login: (account = 0) => login(account, writing),
    /** A killed client's account stays logged in for half a minute. A new server also gives the cache more to write. */
    async replaceServer() {
      server.command.child.kill();
      server = await startServer();
    },
    /** Opens everything afresh, expects no complaint, and gives the last number that each kind of data holds. */
    async reopen() {
      const [args, env] = login(3, checking);
      const { stdout, stderr, status } = await runCommand(["headless", ...args, "--for", "2"], env);
      expect([status, stderr.replace(/.* is in the world as .*\n/, "")]).toEqual([0, ""]);
      const { torn, ...held } = holdingsIn(stdout);
      expect(torn).toBe(0);
      return held;
    },
  };
}

export function holdingsIn(output) {
  return JSON.parse(/holds (\{.*\})/.exec(output)[1]);
}

/** The numbers that a running client has said it wrote, each with the time at which it did. */
export function followWrites({ child }) {
  const writes = [];
  child.stdout.on("data", (text) => {
    for (const [, n] of text.matchAll(/wrote (\d+)\n/g)) writes.push({ n: Number(n), at: performance.now() });
  });
  return writes;
}
