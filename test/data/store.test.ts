import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ClientData } from "../../src/addons/data/client-data.ts";
import { STORE_LIMITS } from "../../src/addons/data/connection.ts";
import { openDataServices } from "../../src/host/data/index.ts";
import { withAddon } from "../support/addon.ts";
import { scratchFolder } from "../support/scratch.ts";

const MAIN = `
store = hafen.store()
function declareNodes()
  return store:table("nodes"):column("grid", "text"):column("x", "integer"):column("kind", "text")
    :column("seen", "boolean"):column("weight", "real"):column("flags", "json"):key("grid", "x"):index("kind")
end`;

async function withStore(main = MAIN, home = scratchFolder()) {
  const set = await withAddon(main, { data: openDataServices(home, expect.unreachable) });
  const said = () => set.notices.join("\n");
  return { ...set, home, said, reload: () => set.system.reload() };
}

async function withNodes() {
  const set = await withStore();
  set.lua(`
    nodes = declareNodes():create()
    for x, kind in ipairs({"fir", "oak", "fir"}) do nodes:put{grid = "g", x = x, kind = kind} end`);
  return set;
}

/** Runs SQL on the closed store, as another program would. */
async function tamper(home, sql, id = "sample") {
  const store = await new ClientData(openDataServices(home, expect.unreachable)).loadStore(id, expect.unreachable);
  const result = store.database().trusted[sql.startsWith("SELECT") ? "query" : "exec"](sql);
  await store.close();
  return result;
}

describe("vars", () => {
  test("are live tables that are there in the file body, and last through a reload", async () => {
    const { lua, reload, home } = await withStore(`${MAIN}
      seen = store:var("seen"); seen.launches = (seen.launches or 0) + 1`);
    lua(`
      eq(store:var("seen") == seen, true)
      seen.mixed = {list = {"å", true, 1.5}, [7] = "seven"}
      store:var("only read")
      eq(store:list(), {"only read", "seen"})
      raises(function() store:var("") end, '"name"')`);
    await reload();
    lua(`eq(seen, {launches = 2, mixed = {list = {"å", true, 1.5}, ["7"] = "seven"}}) eq(store:list(), {"seen"})`);
    expect(lua("return store:info()")).toEqual({ file: join(home, "savedata/sample/sample.sqlite"), bytes: 8192 });
  });

  test("reach the disk within a second, with no flush", async () => {
    const { lua, run, home } = await withStore();
    lua(`store:var("v").n = 1`);
    // Looking costs no part of any budget, however little the last call left.
    expect(() => lua("while true do end")).toThrow();
    await run(600);
    const fromAnotherClient = () => tamper(home, "SELECT scope, name, json FROM hafen_vars");
    await expect.poll(fromAnotherClient).toEqual([{ scope: "", name: "v", json: '{"n":1}' }]);
  });

  test("a large one is saved as soon as a small one", async () => {
    const { lua, run, home } = await withStore();
    const saved = async () =>
      (await tamper(home, "SELECT json ->> 'n' AS n FROM hafen_vars ORDER BY name")).map(({ n }) => n);
    lua(`large, small = store:var("large"), store:var("small") large.text = ("a"):rep(4e6) store:flush()
      large.n, small.n = 1, 1`);
    await run(600);
    await expect.poll(saved).toEqual([1, 1]);
  });

  test("what is saved after any run of changes, at any depth, is what the var then holds", async () => {
    const { lua, run, reload } = await withStore();
    const change = `
      local keys = {1, 2, 3, 7, 0.5, "a", "b", "c"}
      local function pick(list) seed = (seed * 1103 + 12345) % 65521 return list[seed % #list + 1] end
      function change(at, depth)
        local key = pick(keys)
        if type(at[key]) == "table" and pick{true, true, false} then return change(at[key], depth + 1) end
        at[key] = pick{seed, "x", {}, {seed}, depth == 0 and shared or true, false} or nil
        if pick{true, false} then shared[pick(keys)] = seed end
      end`;
    for (let seed = 1; seed <= 5; seed++) {
      lua(`seed, shared = ${seed}, {} ${change}`);
      for (let round = 0; round < 25; round++) {
        lua(`for _ = 1, 3 do change(store:var("v${seed}"), 0) end`);
        await run(500);
      }
      const held = JSON.parse(lua(`return hafen.json():encode(store:var("v${seed}"))`));
      await reload();
      expect(JSON.parse(lua(`return hafen.json():encode(store:var("v${seed}"))`))).toEqual(held);
    }
  });

  test("flush raises with the path, while an automatic save writes a placeholder and says so once", async () => {
    const { lua, run, reload, said } = await withStore();
    lua(`
      local v = store:var("v")
      v.kept = 1
      eq(store:flush(), store)
      v.inner = {call = print, ring = v}
      raises(function() store:flush() end, "v.inner.call is a function")`);
    await run(2000);
    await reload();
    lua(`eq(store:var("v"), {kept = 1, inner = {call = "<a function>", ring = "<cycle>"}})`);
    expect(said().match(/placeholder/g)).toHaveLength(1);
  });

  test("a flush that is rolled back is made up for", async () => {
    const { lua, reload } = await withStore();
    lua(`store:var("v").n = 1; pcall(store.transaction, store, function() store:flush(); error("no") end)`);
    await reload();
    expect(lua(`return store:var("v").n`)).toBe(1);
  });

  test("a row that cannot be read makes its scope read-only, so it is not lost", async () => {
    const home = scratchFolder();
    await tamper(home, `INSERT INTO hafen_vars VALUES ('', 'v', '{"cut":')`);
    const { lua, system, said } = await withStore(MAIN, home);
    lua(`eq(store:var("v"), {}) store:var("v").n = 1; store:var("other").n = 2; store:flush()`);
    await system.close();
    expect(said()).toContain("The var v cannot be read");
    expect(await tamper(home, "SELECT json FROM hafen_vars")).toEqual([{ json: '{"cut":' }]);
  });

  test("a character's are its own, and are refilled in place when the session plays another", async () => {
    const { lua, logIn, run, reload } = await withStore();
    const { server, session } = await logIn();
    lua(`s = hafen.session():current(); raises(function() s:store():var("v") end, "is not in the world")`);
    server.openGame("Sigrid");
    // A scripted server sends no ground.
    vi.spyOn(session.game, "inWorld", "get").mockImplementation(() => session.game.screen !== undefined);
    await run();
    lua(
      `v = s:store():var("v"); v.who = "Sigrid"; eq(s:store():list(), {"v"}) eq(store:list(), {}) eq(store:var("v"), {})`,
    );
    server.destroy(1);
    await run();
    server.openGame("Björn");
    await run();
    lua(`eq(v, {}) eq(s:store():var("v") == v, true) v.who = "Björn"; eq(s:store():flush(), s:store())`);
    server.destroy(1);
    await run();
    server.openGame("Sigrid");
    await run();
    lua(`eq(v, {who = "Sigrid"}) v.last = true`);
    await server.close();
    await run();
    lua(`raises(function() s:store():list() end, "is not logged in")`);
    await reload();
    (await logIn()).server.openGame("Sigrid");
    await run();
    expect(lua(`return hafen.session():current():store():var("v")`)).toEqual({ who: "Sigrid", last: true });
  });
});

describe("a store that cannot be written", () => {
  test("an addon that never uses its store leaves nothing, and one that never names it loads nothing", async () => {
    const idle = await withStore();
    await idle.system.close();
    const silent = await withStore("");
    silent.lua(`raises(function() hafen.store():var("v") end, "it was not loaded")`);
    expect([existsSync(join(idle.home, "savedata")), existsSync(join(silent.home, "locks"))]).toEqual([false, false]);
  });

  test("with a file that is no database, vars are empty and the other verbs raise", async () => {
    const home = scratchFolder();
    mkdirSync(join(home, "savedata/sample"), { recursive: true });
    writeFileSync(join(home, "savedata/sample/sample.sqlite"), "notes ".repeat(200));
    const { lua, said } = await withStore(MAIN, home);
    lua(`
      store:var("v").n = 1
      for _, verb in ipairs({"flush", "info", "vacuum"}) do raises(function() store[verb](store) end, "not a database") end
      raises(function() store:query("SELECT 1") end, "unavailable")
      raises(function() store:table("t") end, "unavailable")`);
    expect(said()).toContain("sample.sqlite cannot be opened");
  });

  test("a second client reads it, cannot write it, and says so", async () => {
    const first = await withNodes();
    await expect.poll(() => tamper(first.home, "SELECT count(*) AS n FROM nodes").catch(String)).toEqual([{ n: 3 }]);
    const { lua, said } = await withStore(MAIN, first.home);
    lua(`
      local nodes = declareNodes():create()
      eq(nodes:count(), 3)
      raises(function() nodes:put{grid = "g", x = 9} end, "read-only")
      store:var("v").n = 1
      raises(function() store:flush() end, "read-only")`);
    expect(said()).toContain("read-only here");
  });
});

describe("tables", () => {
  test("rows go in and come out typed, and put replaces the whole row", async () => {
    const { lua } = await withNodes();
    lua(`
      local row = {grid = "å\\0b", x = 2^53, kind = "", seen = false, weight = 0.5, flags = {a = {1, 2}}}
      eq(nodes:put(row), row)
      eq(nodes:get("å\\0b", 2^53), row)
      eq(nodes:put{grid = "å\\0b", x = 2^53, seen = true}, {grid = "å\\0b", x = 2^53, seen = true})
      eq(nodes:remove("å\\0b", 2^53):remove("none", 0), nodes)
      eq(nodes:get("å\\0b", 2^53), nil)`);
    expect(lua("return nodes:count()")).toBe(3);
  });

  test("a bad row or key is refused by name", async () => {
    const { lua } = await withNodes();
    lua(`
      raises(function() nodes:put{grid = "g", x = "1"} end, "the integer column x")
      raises(function() nodes:put{grid = "g", x = 1.5} end, "the integer column x")
      raises(function() nodes:put{grid = "g", x = 1, seen = 1} end, "the boolean column seen")
      raises(function() nodes:put{grid = "g", x = 1, flags = "{}"} end, "the json column flags")
      raises(function() nodes:put{grid = "g", x = 1, flags = {print}} end, "flags[1] is a function")
      raises(function() nodes:put{grid = "g", x = 1, Kind = "fir"} end, "no column Kind, only grid, x, kind")
      raises(function() nodes:put{grid = "g"} end, "key (grid, x)")
      raises(function() nodes:get("g") end, "is (grid, x)")
      raises(function() nodes:get("g", nil) end, "column x")
      raises(function() nodes:list(function() end) end, "SQL")`);
    expect(lua(`return nodes:get("g", 1)`)).toEqual({ grid: "g", x: 1, kind: "fir" });
  });

  test("list, count and find take a clause and its values", async () => {
    const { lua } = await withNodes();
    lua(`
      eq(#nodes:list(), 3)
      eq(nodes:list("WHERE kind = ?", "x' OR 1 --"), {})
      eq(nodes:count("WHERE kind = ? -- firs", "fir"), 2)
      eq(nodes:count("LIMIT 1;"), 1)
      eq(nodes:find("ORDER BY x DESC").x, 3)
      eq(nodes:find("WHERE x > ?", 3), nil)
      raises(function() nodes:list("; DROP TABLE nodes") end, "Table.list: a call runs one statement")
      raises(function() nodes:count("JOIN hafen_vars") end, "hafen_")`);
    expect(lua(`return nodes:list("WHERE kind = ? ORDER BY x", "fir")`).map(({ x }) => x)).toEqual([1, 3]);
  });

  test("a declaration refuses what cannot be", async () => {
    const { lua } = await withStore();
    lua(`
      for _, name in ipairs({"", "1st", 'a"b', "hafen_mine", "SQLITE_x"}) do raises(function() store:table(name) end, "a name") end
      local t = store:table("order"):column("group", "text"):column("j", "json")
      raises(function() t:column("GROUP", "text") end, "declared already")
      raises(function() t:column("b", "blob") end, '"text", "integer"')
      raises(function() t:create() end, "has no key")
      raises(function() t:key("none") end, "no column none")
      raises(function() t:key("j") end, "json column")
      raises(function() t:index("j", "j") end, "named twice")
      raises(function() t:index("j"):index("j") end, "indexed already")
      raises(function() t:key("group"):key("group") end, "declared already")
      order = t:create()
      raises(function() t:column("late", "text") end, "has been created")`);
    expect(lua("return order:info()")).toEqual({
      name: "order",
      columns: [
        { name: "group", type: "text" },
        { name: "j", type: "json" },
      ],
      key: ["group"],
      indexes: [["j"]],
    });
  });

  test("declaring again adds columns and indexes, keeps the rest, and cannot change the key", async () => {
    const { lua, reload } = await withNodes();
    await reload();
    lua(`
      local first = declareNodes():create()
      eq(first:get("g", 2).kind, "oak")
      local again = store:table("Nodes"):column("Grid", "text"):column("x", "integer"):column("quality", "integer")
        :key("Grid", "x"):index("quality"):create()
      eq(again, first)
      eq(first:put{Grid = "g", x = 2, quality = 31}, {Grid = "g", x = 2, quality = 31, kind = "oak"})
      raises(function() store:table("nodes"):column("x", "integer"):key("x"):create() end, "key (grid, x), not (x)")
      local pairs = store:table("a"):column("b", "text"):column("c", "text"):column("b_c", "text"):key("b", "c", "b_c")
      pairs:index("b", "c"):index("b_c"):create():put{b = "", c = "", b_c = ""}`);
    const names = lua(`return store:query("SELECT name FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL")`);
    expect(names.map(({ name }) => name)).toEqual(["nodes_kind", "Nodes_quality", "a_b_c", "a_b_c_"]);
  });
});

describe("statements", () => {
  test("exec counts, query reads, and values bind by their kind", async () => {
    const { lua } = await withNodes();
    lua(String.raw`
      eq(store:exec("UPDATE nodes SET seen = ? WHERE kind = ?; -- done", true, "fir"), 2)
      eq(store:query("SELECT kind, count(*) AS n, max(seen) AS seen FROM nodes GROUP BY kind"), {{kind = "fir", n = 2, seen = 1}, {kind = "oak", n = 1}})
      eq(store:query("SELECT typeof(?) || typeof(?) || typeof(?) || typeof(?) || typeof(?) AS t", "1", 2^40, 0.5, false, nil),
        {{t = "textintegerrealintegernull"}})
      eq(store:query("SELECT x'00ff' AS b, 1 AS n, 2 AS n, 'hafen_;' AS __proto__"), {{b = "\0\255", n = 2, __proto__ = "hafen_;"}})
      raises(function() store:exec("SELECT 1") end, "Use query")
      raises(function() store:query("DELETE FROM nodes") end, "Use exec")
      raises(function() store:query("SELECT ?, ?", 1, 2, 3) end, "takes 2 values, but was given 3")
      raises(function() store:query("SELECT ?", {}) end, "a string, a finite number")
      raises(function() store:exec("INSERT INTO nodes (grid, x) VALUES ('g', 1)") end, "UNIQUE constraint")`);
    expect(lua("return nodes:count()")).toBe(3);
  });

  test("exec does not count what a trigger or a full-text index changes", async () => {
    const { lua } = await withNodes();
    lua(`
      store:exec("CREATE VIRTUAL TABLE notes USING fts5(body)")
      eq(store:exec("INSERT INTO notes VALUES ('tall fir')"), 1)
      eq(store:exec("CREATE TRIGGER felled AFTER DELETE ON nodes BEGIN INSERT INTO notes VALUES (old.kind); END"), 0)
      eq(store:exec("DELETE FROM nodes WHERE kind = 'fir'"), 2)`);
  });

  test("views, triggers, full-text search, recursion and RETURNING work, also after a reload", async () => {
    const { lua, reload } = await withNodes();
    lua(`
      store:exec("CREATE VIEW firs AS SELECT * FROM nodes WHERE kind = 'fir'")
      store:exec("CREATE VIRTUAL TABLE notes USING fts5(body)")
      store:exec("CREATE TRIGGER noted AFTER DELETE ON nodes BEGIN INSERT INTO notes VALUES ('felled ' || old.kind); END")
      eq(store:query("DELETE FROM nodes WHERE x = 2 RETURNING kind"), {{kind = "oak"}})
      eq(store:query("WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c LIMIT 4) SELECT sum(n) AS s FROM c"), {{s = 10}})
      eq(store:query("PRAGMA foreign_keys"), {{foreign_keys = 1}})
      store:exec("ANALYZE") store:exec("REINDEX")`);
    await reload();
    lua(`eq(#store:query("SELECT * FROM firs"), 2)`);
    expect(lua(`return store:query("SELECT body FROM notes WHERE notes MATCH ?", "oak")`)).toEqual([
      { body: "felled oak" },
    ]);
  });

  test("what would leave the sandbox or undo the client's settings is refused", async () => {
    const { lua, home } = await withNodes();
    const refused = {
      "CREATE TABLE t (a)": "table(name)",
      "CREATE TEMP TABLE t AS SELECT 1": "table(name)",
      "CREATE UNIQUE INDEX i ON nodes (x)": "index(column",
      "DELETE FROM hafen_vars": "hafen_",
      "DROP TABLE 'hafen_vars'": "hafen_",
      "UPDATE main.'HAFEN_vars' SET json = ''": "hafen_",
      "ALTER TABLE nodes RENAME TO hafen_nodes": "hafen_",
      "CREATE TRIGGER t AFTER INSERT ON 'hafen_vars' BEGIN SELECT 1; END": "hafen_",
      [`ATTACH '${join(home, "other.sqlite")}' AS other`]: "one file",
      "DETACH main": "one file",
      [`/* */ vacuum INTO '${join(home, "other.sqlite")}'`]: "vacuum()",
      "DELETE FROM nodes WHERE load_extension('x')": "load_extension",
      "UPDATE sqlite_dbpage SET data = zeroblob(4096)": "",
      "UPDATE sqlite_schema SET sql = ''": "may not be modified",
      BEGIN: "transaction(fn)",
      END: "transaction(fn)",
      "SAVEPOINT s": "transaction(fn)",
      "RELEASE work": "transaction(fn)",
      "PRAGMA user_version = 9": "set by the client",
      "PRAGMA main.Journal_Mode('off')": "set by the client",
      "PRAGMA synchronous = 0": "set by the client",
      "PRAGMA foreign_keys = 0": "set by the client",
      "PRAGMA max_page_count = 999999": "set by the client",
      "DELETE FROM nodes; DELETE FROM nodes": "one statement",
      " -- nothing": "no statement",
    };
    for (const [sql, reason] of Object.entries(refused)) {
      expect(lua(`return select(2, pcall(store.exec, store, [[${sql}]]))`), sql).toContain(reason);
    }
    expect([lua("return nodes:count()"), existsSync(join(home, "other.sqlite"))]).toEqual([3, false]);
  });

  test("a read is capped, and a write that passes the cap is undone", async () => {
    const { lua } = await withNodes();
    lua(`
      local counting = "WITH RECURSIVE c(n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM c LIMIT ?) "
      eq(#store:query(counting .. "SELECT n FROM c", 50000), 50000)
      raises(function() store:query(counting .. "SELECT n FROM c", -1) end, "LIMIT")
      raises(function() store:query(counting .. "SELECT zeroblob(3e7) FROM c", -1) end, "LIMIT")
      raises(function() store:query("SELECT zeroblob(1e9)") end, "too big")
      raises(function() store:query(counting .. "INSERT INTO nodes (grid, x) SELECT 'g', n FROM c RETURNING x", 50001) end, "LIMIT")`);
    expect(lua("return nodes:count()")).toBe(3);
  });

  test("an endless statement is stopped, ends its transaction, and cannot be retried for ever", async () => {
    const { lua } = await withNodes();
    // Each look at the time finds it much later.
    let now = Date.now();
    const time = vi.spyOn(Date, "now").mockImplementation(() => {
      now += STORE_LIMITS.statementMilliseconds / 50;
      return now;
    });
    onTestFinished(() => time.mockRestore());
    lua(`endless = "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT count(*) FROM c"`);
    lua(`raises(function() store:query(endless) end, "timeout")`);
    lua(`
      raises(function()
        store:transaction(function()
          nodes:remove("g", 1)
          pcall(store.exec, store, "UPDATE nodes SET weight = (" .. endless .. ")")
          raises(function() nodes:remove("g", 2) end, "rolled back")
        end)
      end, "rolled back: timeout")`);
    expect(() => lua("while true do pcall(store.query, store, endless) end")).toThrow(/budget/);
    expect(lua("return nodes:count()")).toBe(3);
  });

  test("a transaction gives its function's results, or is undone and raises what was raised", async () => {
    const { lua } = await withNodes();
    lua(`
      local mine = {}
      local function add(x, none, same) nodes:put{grid = "g", x = x}; return x, none, same == mine end
      eq({store:transaction(add, 4, nil, mine)}, {4, nil, true})
      eq(select(2, pcall(store.transaction, store, function() add(5) error(mine) end)) == mine, true)
      store:transaction(function()
        raises(function() store:transaction(add, 6) end, "inside a transaction")
        raises(function() store:vacuum() end, "inside a transaction")
      end)`);
    expect(() => lua(`store:transaction(function() nodes:remove("g", 1) while true do end end)`)).toThrow(/budget/);
    expect(lua("return nodes:list()").map(({ x }) => x)).toEqual([1, 2, 3, 4]);
  });

  test("vacuum gives back the room of deleted rows", async () => {
    const { lua, reload } = await withNodes();
    lua(`nodes:put{grid = "big", x = 1, kind = ("x"):rep(1e6)}; nodes:remove("big", 1)`);
    expect(lua("return store:info().bytes")).toBeGreaterThan(1e6);
    lua("eq(store:vacuum(), store)");
    await reload();
    expect(lua("return store:info().bytes")).toBeLessThan(1e5);
    expect(lua("return declareNodes():create():count()")).toBe(3);
  });
});

test("a script and the console each have a store of their own", async () => {
  const { client, command, application, home } = await withStore();
  expect(() => client.store().var("v")).toThrow("awaits store():ready()");
  const store = await client.store().ready();
  Object.assign(store.var("v"), { list: [1, null], empty: {} });
  const rows = store.flush().table("t").column("id", "integer").column("data", "json").key("id").create();
  expect(rows.put({ id: 1, data: store.var("v") })).toEqual({ id: 1, data: { list: [1, null], empty: {} } });
  expect(() => store.transaction(async () => rows.remove(1))).toThrow("cannot be asynchronous");
  expect(rows.count()).toBe(1);
  expect(await command(`lua #hafen.store():list()`)).toBe("lua= 0");
  expect(await command("store")).toContain("script");
  store.var("late").n = 1;
  await application.quit();
  expect(await tamper(home, "SELECT json FROM hafen_vars WHERE name = 'late'", "script")).toEqual([
    { json: '{"n":1}' },
  ]);
});
