import { Socket } from "node:net";
import { describe, expect, test, vi } from "vitest";
import { covers, parseHostEntry } from "../../src/api/data/network/origins.ts";
import { GuardedNetwork } from "../../src/host/data/network/guarded-network.ts";
import { PUBLIC, PUBLIC_V6, startInternet } from "./internet.ts";

const HOSTS = ["api.example.com", "other.example.com", "http://api.example.com"];

async function guarded(answer) {
  const internet = await startInternet(answer);
  const network = new GuardedNetwork(internet.wire);
  const to = (url, more) => ({ caller: "test", hosts: HOSTS, url, headers: [], timeout: 10_000, ...more });
  const fetch = (url, { body, signal = new AbortController().signal, ...more } = {}) =>
    network.fetch(to(url, more), body && Buffer.from(body), signal);
  const connect = (url, more) => network.connect(to(url, more), undefined, new AbortController().signal);
  return { ...internet, fetch, connect };
}

function redirecting(routes) {
  return ({ url }, response) => {
    const [status, location] = routes[url] ?? [200];
    response.writeHead(status, location ? { location } : {}).end(url);
  };
}

describe("a host entry", () => {
  test.each([
    ["api.example.com", "https://API.example.com:443", true],
    ["api.example.com", "api.example.com.", true],
    ["api.example.com", "http://api.example.com", false],
    ["api.example.com", "api.example.com:8443", false],
    ["api.example.com", "x.api.example.com", false],
    ["api.example.com", "*.api.example.com", false],
    ["*.example.com", "a.b.example.com", true],
    ["*.example.com", "*.b.example.com", true],
    ["*.example.com", "example.com", false],
    ["*.example.com", "badexample.com", false],
    ["http://box.example.com:8080", "http://box.example.com:8080/", true],
    ["bücher.example", "xn--bcher-kva.example", true],
  ])("%s covers %s: %s", (granted, wanted, expected) => {
    expect(covers(parseHostEntry(granted), parseHostEntry(wanted))).toBe(expected);
  });

  test.each([
    "*",
    "*.com",
    "*.com.",
    "",
    "a.com/path",
    "me@a.com",
    "a.*.com",
    "ftp://a.com",
    "a.com:99999",
    "*.1.2.3.4",
  ])("%j is refused", (entry) => expect(() => parseHostEntry(entry)).toThrow(/is not a host|covers too much/));
});

describe("the guard", () => {
  test("a request reaches the very address that was checked, after one look-up", async () => {
    const { fetch, lookups, dialled, requests } = await guarded();
    expect(await fetch("https://api.example.com/a?b=1#c")).toMatchObject({ status: 200, body: "hello" });
    expect([lookups, dialled]).toEqual([["api.example.com"], [`${PUBLIC} 443`]]);
    expect(requests[0]).toMatchObject({ url: "/a?b=1", headers: { host: "api.example.com" } });
  });

  test("a host that is not approved is not even looked up", async () => {
    const { fetch, connect, lookups } = await guarded();
    await expect(fetch("https://a.b.example.com/")).rejects.toThrow("is not approved");
    await expect(fetch("http://other.example.com/")).rejects.toThrow("is not approved");
    await expect(connect("wss://api.example.com:8443/feed")).rejects.toThrow("is not approved");
    expect(lookups).toEqual([]);
  });

  const SPECIAL =
    `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.255.0.9 169.254.7.7 172.16.0.1 172.31.255.255 192.0.0.8
    192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1
    ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:a00:1 ::ffff:0:a00:1 64:ff9b::7f00:1 64:ff9b:1::a00:1 100::1 2001::1 2001:db8::1
    2002:7f00:1::1 3fff::1 fc00::1 fd12::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1 nonsense`.split(/\s+/);

  test("a name with any special address among its answers is never dialled", async () => {
    const { fetch, connect, addresses, dialled } = await guarded();
    for (const address of SPECIAL) {
      addresses.set("api.example.com", [PUBLIC, address]);
      await expect(fetch("https://api.example.com/"), address).rejects.toThrow("blocked address");
      await expect(connect("wss://api.example.com/feed"), address).rejects.toThrow("blocked address");
    }
    expect(dialled).toEqual([]);
  });

  test("a special address is refused however it is spelled, even when it is listed", async () => {
    const { fetch, dialled, lookups } = await guarded();
    const spellings =
      "127.0.0.1 127.1 2130706433 0x7f.1 0177.0.0.1 0 127.0.0.1. ①②⑦.0.0.1 [::1] [::ffff:7f00:1] [0:0::1]";
    for (const host of spellings.split(" ")) {
      await expect(fetch(`http://${host}/`, { hosts: [`http://${host}`] }), host).rejects.toThrow("blocked address");
    }
    expect([dialled, lookups]).toEqual([[], []]);
  });

  test("an address that cannot be reached gives way to the next", async () => {
    const { fetch, wire, addresses, dialled } = await guarded();
    const reach = wire.connect;
    wire.connect = (address, port) =>
      address === PUBLIC ? reach(address, port) : new Socket().destroy(new Error("down"));
    addresses.set("api.example.com", [PUBLIC_V6, PUBLIC]);
    expect((await fetch("https://api.example.com/")).status).toBe(200);
    expect(dialled).toEqual([`${PUBLIC} 443`]);
  });

  test("a certificate for another name, or from an unknown authority, is refused before anything is sent", async () => {
    const { fetch, wire, addresses, requests } = await guarded();
    addresses.set("wrong.example.com", [PUBLIC]);
    await expect(fetch("https://wrong.example.com/", { hosts: undefined })).rejects.toThrow(/altnames/);
    await expect(fetch(`https://${PUBLIC}/`, { hosts: undefined })).rejects.toThrow(/altnames/);
    wire.authorities = undefined;
    await expect(fetch("https://api.example.com/")).rejects.toThrow(/self.signed/);
    expect(requests).toEqual([]);
  });

  test("a name that does not resolve says so", async () => {
    const { fetch } = await guarded();
    await expect(fetch("https://none.example.com/", { hosts: undefined })).rejects.toThrow("could not be resolved");
  });

  test("the transport's headers cannot be set, and a line break cannot add one", async () => {
    const { fetch, requests } = await guarded();
    const headers = Object.entries({ host: "x", Cookie: "a=1", "Content-Length": "99", "X-Name": "Åsa" });
    await fetch("http://api.example.com/", { headers });
    expect(requests[0].headers).toEqual({
      host: "api.example.com",
      "user-agent": "stenness-addon/1",
      "accept-encoding": "identity",
      connection: "close",
      "x-name": Buffer.from("Åsa").toString("latin1"),
    });
    await expect(fetch("http://api.example.com/", { headers: [["A", "1\r\nB: 2"]] })).rejects.toThrow(
      "Invalid character",
    );
    expect(requests).toHaveLength(1);
  });
});

describe("a redirect", () => {
  test("is checked like the first request", async () => {
    const routes = {
      "/away": [302, "https://a.b.example.com/"],
      "/inside": [302, "https://other.example.com/"],
      "/literal": [302, "http://10.0.0.1/"],
      "/file": [302, "file:///notes.txt"],
    };
    const { fetch, addresses, dialled } = await guarded(redirecting(routes));
    addresses.set("other.example.com", ["192.168.0.1"]);
    await expect(fetch("https://api.example.com/away")).rejects.toThrow("is not approved");
    await expect(fetch("https://api.example.com/inside")).rejects.toThrow("blocked address");
    await expect(fetch("https://api.example.com/literal", { hosts: undefined })).rejects.toThrow("blocked address");
    await expect(fetch("https://api.example.com/file")).rejects.toThrow("is not a URL that starts with");
    expect(new Set(dialled)).toEqual(new Set([`${PUBLIC} 443`]));
  });

  test("to the same name is looked up afresh, so a name that turns private reaches nothing", async () => {
    const { fetch, addresses, dialled } = await guarded((_, response) => {
      addresses.set("api.example.com", ["10.1.1.1"]);
      response.writeHead(307, { location: "/again" }).end();
    });
    await expect(fetch("https://api.example.com/")).rejects.toThrow("blocked address");
    expect(dialled).toHaveLength(1);
  });

  test("keeps the caller's headers only within one origin, and the body only for 307 and 308", async () => {
    const routes = {
      "/1": [307, "/2"],
      "/2": [308, "https://other.example.com/3"],
      "/3": [303, "https://api.example.com/4"],
    };
    const { fetch, requests } = await guarded(redirecting(routes));
    const answer = await fetch("https://api.example.com/1", { body: "ore", headers: [["Authorization", "key"]] });
    expect(answer.body).toBe("/4");
    expect(requests.map(({ method, body, headers }) => [method, body, headers.authorization])).toEqual([
      ["POST", "ore", "key"],
      ["POST", "ore", "key"],
      ["POST", "ore", undefined],
      ["GET", "", undefined],
    ]);
  });

  test("is followed five times and no more", async () => {
    const { fetch, requests } = await guarded(redirecting({ "/": [301, "/"] }));
    await expect(fetch("http://api.example.com/")).rejects.toThrow("more than 5 redirects");
    expect(requests).toHaveLength(6);
  });
});

describe("limits", () => {
  test("a response of 8 MB passes, and an endless one is cut off", async () => {
    const megabyte = Buffer.alloc(2 ** 20, "a");
    const { fetch, opened } = await guarded(({ url }, response) => {
      if (url === "/fits") return response.end(Buffer.concat(Array(8).fill(megabyte)));
      const more = () => response.write(megabyte, (error) => error || more());
      return more();
    });
    expect((await fetch("http://api.example.com/fits")).body).toHaveLength(8 * 2 ** 20);
    await expect(fetch("http://api.example.com/endless")).rejects.toThrow("too large");
    expect(opened.every(({ destroyed }) => destroyed)).toBe(true);
  });

  test("one deadline covers the look-up, the answer and the body", async () => {
    const { fetch, wire, opened } = await guarded(({ url }, response) => url === "/body" && response.write("a start"));
    await expect(fetch("https://api.example.com/silent", { timeout: 150 })).rejects.toThrow("timeout");
    await expect(fetch("http://api.example.com/body", { timeout: 150 })).rejects.toThrow("timeout");
    wire.resolve = () => new Promise(() => {});
    await expect(fetch("https://api.example.com/", { timeout: 10 })).rejects.toThrow("timeout");
    expect(opened.every(({ destroyed }) => destroyed)).toBe(true);
  });

  test("a body that is cut short is a failure", async () => {
    const { fetch } = await guarded((_, response) => {
      response.writeHead(200, { "content-length": 100 }).write("half", () => response.destroy());
    });
    await expect(fetch("http://api.example.com/")).rejects.toThrow("aborted");
  });

  test("cancelling closes the connection", async () => {
    const { fetch, requests, opened } = await guarded(() => {});
    const cancel = new AbortController();
    const outcome = fetch("https://api.example.com/", { signal: cancel.signal });
    await vi.waitUntil(() => requests.length === 1, 5000);
    cancel.abort();
    await expect(outcome).rejects.toThrow("cancelled");
    await vi.waitUntil(() => opened[0].destroyed, 5000);
  });

  test("a caller that floods is refused, and others are not", async () => {
    const { fetch } = await guarded();
    const outcomes = await Promise.allSettled(Array.from({ length: 400 }, () => fetch("https://a.b.example.com/")));
    expect(outcomes[255].reason.message).toContain("is not approved");
    expect(outcomes.at(-1).reason.message).toContain("too many calls");
    expect((await fetch("https://api.example.com/", { caller: "another" })).status).toBe(200);
  });

  test("a peer that sends faster than it is read is made to wait, and nothing is lost", async () => {
    const { connect, peers } = await guarded();
    const socket = await connect("wss://api.example.com/feed");
    const sent = Array.from({ length: 2000 }, (_, index) => `${index}`.padEnd(1000));
    for (const message of sent) peers[0].socket.send(message);
    peers[0].socket.close(4001, "all sent");
    const received = [];
    let news = { messages: [] };
    while (!news.ending) {
      news = await socket.receive();
      expect(news.messages.length).toBeLessThanOrEqual(64);
      received.push(...news.messages);
    }
    expect([received, news.ending]).toEqual([sent, { code: 4001, reason: "all sent" }]);
  });
});
