// A process that commits for ever, to be killed. It prints the time and number of each commit once it has been made.
import { writeSync } from "node:fs";
import { setImmediate as turn } from "node:timers/promises";
import { ClientData } from "../../src/addons/data/client-data.ts";
import { openDataServices } from "../../src/host/data/index.ts";

const [home, manner] = process.argv.slice(2);
const fail = (error) => writeSync(2, `${error}\n`);
const services = openDataServices(home, (_where, error) => fail(error));
const database = (await new ClientData(services).loadStore("ledger", fail)).database();
const { exec, query } = database.trusted;
exec("CREATE TABLE IF NOT EXISTS entries (slot INTEGER PRIMARY KEY, commit_number INTEGER, filler BLOB)");
exec("CREATE INDEX IF NOT EXISTS by_commit ON entries (commit_number)");

for (let number = 1 + (query("SELECT max(commit_number) AS n FROM entries")[0].n ?? 0); ; number++) {
  // Three rows to a commit, on pages far apart, so that half of one would show.
  database.atomically(() => {
    for (const third of [0, 1, 2]) {
      const slot = 1000 * third + (number % 200);
      exec("INSERT OR REPLACE INTO entries VALUES (?, ?, randomblob(?))", [slot, number, (number * 37) % 6000]);
    }
  });
  if (number % 701 === 0) database.vacuum();
  writeSync(1, `${Date.now()} ${number}\n`);
  if (manner === "yielding") await turn();
}
