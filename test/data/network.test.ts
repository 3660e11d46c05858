import { describe, expect, test } from "vitest";
import { reachData, serveData } from "../../src/addons/data/remote.ts";
import { Channel } from "../../src/client/remote/channel.ts";
import { openDataServices } from "../../src/host/data/index.ts";
import { withAddon } from "../support/addon.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startInternet } from "./internet.ts";

const MAIN = `
http, websocket = hafen.http(), hafen.websocket()
API, FEED = "https://api.example.com/", "wss://api.example.com/feed"
function done(result) note{ok = result:ok(), status = result:status(), body = result:body(), error = result:error()} end
function watched(url)
  local connection = websocket:connection(url or FEED)
  connection:on("Open", function(opened) note("Open", opened:state()) end)
  connection:on("Message", function(event) note("Message", event:text()) end)
  connection:on("Close", function(event) note("Close", event:code(), event:reason(), event:connection():state()) end)
  connection:on("Error", function(event) note("Error", event:error(), event:connection() == connection) end)
  return connection
end`;

/** An addon in a page, whose host has only the pretend internet. */
async function online({ answer, permissions = ["http.*", "websocket.connect"], loggedIn = true } = {}) {
  const internet = await startInternet(answer);
  const services = openDataServices(scratchFolder(), expect.unreachable, internet.wire);
  const page = new Channel((frame) => setImmediate(() => host.receive(frame)), expect.unreachable);
  const host = new Channel((frame) => setImmediate(() => page.receive(frame)), expect.unreachable);
  serveData(host, services, expect.unreachable);
  const addon = { main: MAIN, permissions, network: { hosts: ["api.example.com"] } };
  const set = await withAddon(addon, { data: { ...reachData(page), close: services.close } });
  if (loggedIn) await set.logIn();
  const until = (condition) => expect.poll(() => set.run().then(condition), { interval: 5 }).toBeTruthy();
  /** Waits until the addon has noted that many things, and gives them. */
  const noted = (count) => until(() => set.lua("return #seen") >= count).then(() => set.lua("return taken()"));
  return { ...set, ...internet, until, noted, host };
}

describe("http", () => {
  test("a GET gives any response as ok, with its headers and its text", async () => {
    const answer = (_, response) => {
      response.setHeader("Set-Cookie", ["a=1", "b=2"]).setHeader("Vary", ["x", "y"]);
      response.writeHead(404, { "Content-Type": "text/plain; charset=latin1" }).end(Buffer.from("å\0", "latin1"));
    };
    const { lua, noted, requests } = await online({ answer });
    lua(`
      request = http:get(API .. "p?q=%20"):header("X-Key", "old"):header("x-key", "new"):header("Cookie", "c"):timeout(5000)
      request:on("Done", function(result) note(result:header("SET-cookie"), result:header("vary"), result:header("none") == nil) end)
      eq(request:on("Done", done):send(), request)
      eq({request:url(), request:method(), request:timeout(), request:header("X-KEY")}, {API .. "p?q=%20", "GET", 5000, "new"})
      eq({request:header("Cookie"), request:body()}, {})
      eq(tostring(request), "Request(GET " .. API .. "p?q=%20, sent)")
      eq({http:count(), http:find("example"), http:list("none")}, {1, request, {}})`);
    expect(await noted(2)).toEqual([["a=1\nb=2", "x, y", true], { ok: true, status: 404, body: "å\0" }]);
    expect(requests[0]).toMatchObject({ method: "GET", url: "/p?q=%20", headers: { "x-key": "new" } });
    expect(lua("return http:count()")).toBe(0);
  });

  test("a POST sends a table as JSON, and a string as it is", async () => {
    const { lua, noted, requests } = await online();
    for (const request of [
      `http:post(API, {ore = "å"})`,
      `http:request(API):method("post"):header("content-type", "x/y"):body({1})`,
      `http:post(API, ("z"):rep(5e6))`,
    ]) {
      lua(`${request}:on("Done", done):send()`);
      await noted(1);
    }
    expect(
      requests.map(({ method, headers, body }) => [method, headers["content-type"], body.slice(-20), body.length]),
    ).toEqual([
      ["POST", "application/json", '{"ore":"å"}', 11],
      ["POST", "x/y", "[1]", 3],
      ["POST", undefined, "z".repeat(20), 5e6],
    ]);
  });

  test("a failure is a result that is not ok", async () => {
    const { lua, noted, addresses } = await online({ answer() {} });
    lua(`http:get(API):timeout(30):on("Done", done):send()`);
    expect(await noted(1)).toEqual([{ ok: false, error: "timeout after 30 ms" }]);
    addresses.set("api.example.com", ["10.0.0.7"]);
    lua(`http:get(API):on("Done", done):send()`);
    expect(await noted(1)).toEqual([{ ok: false, error: expect.stringContaining("blocked address") }]);
  });

  test("what is wrong is refused at the call", async () => {
    const { lua, lookups, run } = await online({ permissions: ["http.get"] });
    lua(String.raw`
      for _, url in ipairs({API .. "a b", API .. "{x}", API .. "%zz", API .. "\r\n", API .. "\\"}) do
        raises(function() http:request(url) end, "percent-encoded")
      end
      for _, url in ipairs({"api.example.com", "ftp://api.example.com/", "https:///x"}) do raises(function() http:get(url) end, "is not a URL") end
      raises(function() http:get("https://api.example.com@other.example.com/") end, "user or a password")
      raises(function() http:get(API, done) end, "at most 1")
      raises(function() http:post(API, "x"):send() end, '"http.post"')
      raises(function() watched():connect() end, '"websocket.connect"')
      raises(function() http:get("https://other.example.com/"):send() end, "is not approved")
      raises(function() http:get("http://api.example.com/"):send() end, "is not approved")
      local request = http:request(API)
      raises(function() request:method("PUT") end, "GET or POST")
      raises(function() request:timeout(60001) end, "from 1 to 60000")
      raises(function() request:timeout(nil) end, "got nil")
      raises(function() request:header("A", "1\r\nB: 2") end, "no line break")
      raises(function() request:header("A: 1", "2") end, "a token")
      raises(function() request:body({print}) end, "a function")
      raises(function() request:body(("x"):rep(9e6)) end, "at most 8 MB")
      raises(function() request:on("Failed", done) end, "only Done")
      raises(function() request:cancel():send() end, "cannot be changed")`);
    await run();
    expect(lookups).toEqual([]);
  });

  test("six are in flight and 64 pending, and none can be changed once sent", async () => {
    const { lua, noted, until, requests } = await online({ answer() {} });
    lua(`
      for index = 1, 64 do last = http:get(API .. index):on("Done", done):send() end
      raises(function() http:get(API):send() end, "64 requests are pending")
      raises(function() last:header("A", "1") end, "cannot be changed")
      raises(function() last:send() end, "cannot be changed")`);
    await until(() => requests.length === 6);
    requests[0].response.end();
    await noted(1);
    await until(() => requests.length === 7);
    expect(requests[6].url).toBe("/7");
  });

  test("cancel, off and teardown silence a request, and close its connection", async () => {
    const { lua, until, requests, opened, system, errors } = await online({ answer() {} });
    lua(`
      request = http:get(API .. "cancelled"):on("Done", error):send()
      for _ = 1, 20 do http:get(API):on("Done", error):send() end`);
    await until(() => requests.length === 6);
    lua(`eq(request:cancel(), request) eq(http:count(), 20)`);
    await until(() => requests.length === 7);
    lua(`local quiet = http:list()[1]; quiet:on("Done", error):off()`);
    await system.reload();
    await until(() => opened.every(({ destroyed }) => destroyed));
    expect([errors, opened.length]).toEqual([[], 7]);
  });

  test("an addon's request that is sent with no login never starts, and says so", async () => {
    const { lua, run, logIn, lookups, notices } = await online({ loggedIn: false });
    lua(`http:get(API):send()`);
    await logIn();
    await run(200);
    expect([lookups, lua("return http:count()"), notices.join()]).toEqual([
      [],
      1,
      expect.stringContaining("never starts"),
    ]);
  });
});

describe("websocket", () => {
  async function opened(setUp = "") {
    const set = await online({ loggedIn: false });
    set.lua(
      `connection = watched()${setUp}; eq(connection:state(), "new") eq(connection:connect():state(), "connecting")`,
    );
    expect(await set.noted(1)).toEqual([["Open", "open"]]);
    return { ...set, peer: set.peers[0] };
  }

  test("text goes both ways in order, and a close follows what was sent", async () => {
    const { lua, noted, peer, until } = await opened(
      `:header("X-Key", "k"):header("Sec-WebSocket-Key", "x"):protocol("feed.v1"):timeout(9000)`,
    );
    expect(peer.headers).toMatchObject({ "x-key": "k", "sec-websocket-protocol": "feed.v1" });
    peer.socket.send("å\0");
    peer.socket.send("two");
    expect(await noted(2)).toEqual([
      ["Message", "å\0"],
      ["Message", "two"],
    ]);
    lua(`
      eq({connection:url(), connection:protocol(), connection:timeout(), connection:header("x-key")}, {FEED, "feed.v1", 9000, "k"})
      eq({websocket:count(), websocket:find("feed"), tostring(connection)}, {1, connection, "Connection(" .. FEED .. ", open)"})
      eq(connection:send("bye"):send({n = 1}):pending(), 2)
      eq(connection:close(4000, "done"):close():state(), "closing")`);
    expect(await noted(1)).toEqual([["Close", 4000, "done", "closed"]]);
    await until(() => peer.closed);
    expect([peer.heard, peer.closed]).toEqual([
      ["bye", '{"n":1}'],
      [4000, "done"],
    ]);
    lua("eq(connection:pending(), 0) eq(websocket:list(), {})");
  });

  test.each([
    ["a Close", (socket) => socket.close(4001, "later"), [4001, "later"]],
    ["going silent", (socket) => socket.terminate(), [1006, ""]],
    ["a binary frame", (socket) => socket.send(Buffer.of(1)), [1008, "only text messages are taken"]],
    ["a long message", (socket) => socket.send("x".repeat(2 ** 20 + 1)), [1008, "a message is at most 1 MB"]],
    ["a huge message", (socket) => socket.send("x".repeat(2 ** 22)), [1008, "a message is at most 1 MB"]],
  ])("a peer ends it by %s", async (_, end, pair) => {
    const { noted, peer } = await opened();
    end(peer.socket);
    expect(await noted(1)).toEqual([["Close", ...pair, "closed"]]);
  });

  test("one that never opens ends in Error", async () => {
    const { lua, noted, addresses } = await online();
    lua(`watched("wss://api.example.com/missing"):connect()`);
    expect(await noted(1)).toEqual([["Error", expect.stringContaining("400"), true]]);
    addresses.set("api.example.com", ["::1"]);
    lua(`websocket:connection(FEED):on("Open", error):on("Error", function(event) note(event:error()) end):connect()`);
    expect(await noted(1)).toEqual([expect.stringContaining("blocked address")]);
  });

  test("closing a new one is silent, and closing a connecting one gives Close and no Open", async () => {
    const { lua, noted, run } = await online();
    lua(`eq(watched():close():state(), "closed") eq(watched():connect():close(3000):state(), "closing")`);
    expect(await noted(1)).toEqual([["Close", 3000, "", "closed"]]);
    await run(200);
    expect(lua("return taken()")).toEqual([]);
  });

  test("what is wrong, or past a cap, is refused at the call", async () => {
    const { lua } = await opened();
    lua(`
      raises(function() websocket:connection("ws://api.example.com/") end, "wss://")
      raises(function() websocket:connection(FEED .. "#x") end, "fragment")
      raises(function() watched("wss://other.example.com/"):connect() end, "is not approved")
      raises(function() watched():protocol("two words") end, "a token")
      raises(function() watched():send("early") end, "is new, not open")
      raises(function() watched():on("Ping", print) end, "Open, Message, Close, Error")
      raises(function() connection:connect() end, "cannot be changed")
      raises(function() connection:protocol("late") end, "cannot be changed")
      raises(function() connection:close(1001) end, "3000 to 4999")
      raises(function() connection:close(1000, ("å"):rep(62)) end, "123 bytes")
      raises(function() connection:send(5) end, "a string or a table")
      raises(function() connection:send(("x"):rep(2^20 + 1)) end, "at most 1 MB")
      for _ = 1, 64 do connection:send("") end
      raises(function() connection:send("") end, "64 messages are pending")
      for _ = 1, 7 do watched():connect() end
      raises(function() watched():connect() end, "8 are live")`);
    expect(lua("return websocket:count()")).toBe(8);
  });

  test.each([
    ["a reload", ({ system }) => system.reload()],
    ["the page's death", ({ host }) => host.dispose()],
  ])("%s closes it as going away, and no handler runs", async (_, end) => {
    const set = await opened();
    set.lua(`connection:on("Close", error)`);
    await end(set);
    await set.until(() => set.peer.closed);
    expect(set.peer.closed).toEqual([1001, ""]);
  });
});
