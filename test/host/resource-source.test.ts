import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { promisify } from "node:util";
import { deflateSync, gzipSync } from "node:zlib";
import { generate } from "selfsigned";
import { describe, expect, onTestFinished, test } from "vitest";
import { authoritiesFromPem } from "../../src/host/net/trust.ts";
import { createResourceSource } from "../../src/host/resources/source.ts";
import { file, text } from "../resources/bytes.ts";
import { scratchFolder } from "../support/scratch.ts";

const NAME = ["tooltip", text("Oak")];
const OAK = Buffer.from(file(1, NAME, ["pagina", text("A tree.")]));

async function serve(answer = (_, response) => response.end(OAK), tls = undefined) {
  const paths = [];
  const handle = (request, response) => answer(request, response, paths.push(request.url));
  const server = tls ? createSecureServer(tls, handle) : createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { paths, baseUrl: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}/res` };
}

function sourceOf({ baseUrl }, options = {}) {
  const source = createResourceSource({ baseUrl, retryMilliseconds: [0, 0], ...options });
  onTestFinished(() => source.dispose());
  return source;
}

/** Fetches in another process, which prints the length of all that it got. */
async function fetchElsewhere(options, requests, env = {}) {
  const script = `
    import { createResourceSource } from ${JSON.stringify(new URL("../../src/host/resources/source.ts", import.meta.url))};
    const source = createResourceSource({ ...${JSON.stringify(options)}, report: (_, error) => console.log(error.code) });
    let total = 0;
    for (const [name, version] of ${JSON.stringify(requests)}) total += (await source.fetch(name, version)).length;
    console.log(total);
    source.dispose();`;
  const flags = ["--import", "tsx", "--input-type=module", "-e", script];
  return (await promisify(execFile)(process.execPath, flags, { env: { ...process.env, ...env } })).stdout;
}

describe("downloads", () => {
  test("names are percent-encoded under the base", async () => {
    const server = await serve();
    const source = sourceOf(server);
    for (const name of ["gfx/blåbär", "a b?c#d", "%2e%2e/x", "http:/x"]) expect(await source.fetch(name)).toEqual(OAK);
    expect(server.paths).toEqual([
      "/res/gfx/bl%C3%A5b%C3%A4r.res",
      "/res/a%20b%3Fc%23d.res",
      "/res/%252e%252e/x.res",
      "/res/http%3A/x.res",
    ]);
  });

  test("a name that could mean another path is refused without a request", async () => {
    const server = await serve();
    const source = sourceOf(server);
    for (const name of ["", "../x", "a/../../x", "/x", "//x/y", "a/./b", "..\\x", "a\0b", "\ud800", "a".repeat(5000)]) {
      await expect(source.fetch(name)).rejects.toThrow(/not a valid resource name/);
    }
    expect(server.paths).toEqual([]);
  });

  test.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
  ])("a %s body is unpacked, up to the size limit", async (encoding, compress) => {
    const server = await serve(({ url }, response) => {
      response.setHeader("content-encoding", encoding).end(compress(url.includes("bomb") ? Buffer.alloc(1e5) : OAK));
    });
    const source = sourceOf(server, { maxBytes: 1000 });
    expect(await source.fetch("oak")).toEqual(OAK);
    await expect(source.fetch("bomb")).rejects.toThrow(/cannot be unpacked/);
  });

  test("a body over the limit is refused before it ends", async () => {
    const server = await serve((_, response) => response.write(Buffer.alloc(2000)));
    await expect(sourceOf(server, { maxBytes: 1000 }).fetch("oak")).rejects.toThrow(/over 1000 bytes/);
  });

  test("a broken connection and a busy server are tried again, but a missing file is not", async () => {
    const server = await serve((request, response, count) => {
      if (count === 1) response.setHeader("content-length", 999).write(OAK, () => request.socket.destroy());
      else response.writeHead([503, 200, 404][count - 2]).end(OAK);
    });
    const source = sourceOf(server);
    expect(await source.fetch("oak")).toEqual(OAK);
    await expect(source.fetch("elm")).rejects.toThrow(/^elm could not be had.*404/);
    expect(server.paths).toHaveLength(4);
  });

  test("a server that stalls runs into the deadline", async () => {
    const server = await serve((_, response) => response.write("Haven"));
    await expect(sourceOf(server, { deadlineMilliseconds: 30 }).fetch("oak")).rejects.toThrow(/too long/);
  });

  test("disposing ends a download", async () => {
    const server = await serve(() => source.dispose());
    const source = sourceOf(server);
    await expect(source.fetch("oak")).rejects.toThrow(/oak could not be had/);
    expect(server.paths).toHaveLength(1);
  });

  test("redirects are followed only on the same server", async () => {
    const other = await serve();
    const moves = {
      "/res/near.res": "oak.res",
      "/res/far.res": `${other.baseUrl}/oak.res`,
      "/res/loop.res": "loop.res",
    };
    const server = await serve(({ url }, response) =>
      moves[url] ? response.writeHead(302, { location: moves[url] }).end() : response.end(OAK),
    );
    const source = sourceOf(server);
    expect(await source.fetch("near")).toEqual(OAK);
    await expect(source.fetch("far")).rejects.toThrow(/another host/);
    await expect(source.fetch("loop")).rejects.toThrow(/without end/);
    expect(other.paths).toEqual([]);
  });
});

describe("HTTPS", () => {
  async function serveSecurely(ip) {
    const extensions = [{ name: "subjectAltName", altNames: [{ type: 7, ip }] }];
    const pair = await generate([{ name: "commonName", value: "test" }], {
      keyType: "ec",
      algorithm: "sha256",
      extensions,
    });
    return { cert: pair.cert, ...(await serve(undefined, { key: pair.private, cert: pair.cert })) };
  }

  test("a pinned authority is trusted under any name, and a stranger is sent nothing", async () => {
    const server = await serveSecurely("127.0.0.2");
    await expect(sourceOf(server).fetch("oak")).rejects.toThrow(/not issued by a trusted authority/);
    expect(server.paths).toEqual([]);
    expect(await sourceOf(server, { authorities: authoritiesFromPem(server.cert) }).fetch("oak")).toEqual(OAK);
  });

  test("the system's trust counts only with the right name", async () => {
    const [named, misnamed] = [await serveSecurely("127.0.0.1"), await serveSecurely("127.0.0.2")];
    const fetchTrusting = ({ baseUrl, cert }) => {
      const path = join(scratchFolder(), "trusted.pem");
      writeFileSync(path, cert);
      return fetchElsewhere({ baseUrl }, [["oak", 1]], { NODE_EXTRA_CA_CERTS: path });
    };
    expect(await fetchTrusting(named)).toBe(`${OAK.length}\n`);
    await expect(fetchTrusting(misnamed)).rejects.toThrow(/certificate/);
  });
});

describe("the disk cache", () => {
  test("an entry serves its own version and any version, and is replaced when stale", async () => {
    const server = await serve((_, response, count) => response.end(file(count)));
    const cacheFolder = scratchFolder();
    const versions = [];
    for (const wanted of [1, 1, undefined, 2, undefined]) {
      versions.push((await sourceOf(server, { cacheFolder }).fetch("oak", wanted))[16]);
    }
    expect([versions, server.paths.length]).toEqual([[1, 1, 1, 2, 2], 2]);
  });

  test.each([
    ["empty", () => ""],
    ["cut at a layer boundary", (entry) => entry.subarray(0, file(1, NAME).length - OAK.length)],
    ["one bit off", (entry) => entry.with(-1, entry.at(-1) ^ 1)],
  ])("an entry that is %s is fetched again", async (_, damage) => {
    const server = await serve();
    const cacheFolder = scratchFolder();
    const source = sourceOf(server, { cacheFolder });
    await source.fetch("oak", 1);
    const path = join(cacheFolder, readdirSync(cacheFolder)[0]);
    writeFileSync(path, damage(readFileSync(path)));
    expect([await source.fetch("oak", 1), await source.fetch("oak", 1)]).toEqual([OAK, OAK]);
    expect(server.paths).toHaveLength(2);
  });

  test("an answer that is no resource is an error, and is not kept", async () => {
    const cacheFolder = scratchFolder();
    const server = await serve((_, response) => response.end("<html>"));
    await expect(sourceOf(server, { cacheFolder }).fetch("oak")).rejects.toThrow(/signature/);
    expect(readdirSync(cacheFolder)).toEqual([]);
  });

  test("no name has a say in a file's name, and servers do not share entries", async () => {
    const cacheFolder = scratchFolder();
    const names = ["C:/Windows/x", "CON", "nul.txt", "oak", "OAK", "oak ", "x".repeat(1000)];
    for (const server of [await serve(), await serve()]) {
      for (const name of names) await sourceOf(server, { cacheFolder }).fetch(name);
    }
    expect(readdirSync(cacheFolder)).toEqual(Array(names.length * 2).fill(expect.stringMatching(/^[0-9a-f]{64}$/)));
  });

  test("a cache that cannot be used is reported, and the load succeeds", async () => {
    const cacheFolder = join(scratchFolder(), "a file");
    writeFileSync(cacheFolder, "");
    const reports = [];
    const source = sourceOf(await serve(), { cacheFolder, report: (where) => reports.push(where) });
    expect(await source.fetch("oak")).toEqual(OAK);
    expect(reports).toContain("resource cache");
  });

  test("it stays within its limit, and leaves other files alone", async () => {
    const cacheFolder = scratchFolder();
    writeFileSync(join(cacheFolder, "notes.txt"), "x".repeat(1000));
    const source = sourceOf(await serve(), { cacheFolder, maxCacheBytes: 3 * (OAK.length + 32) });
    for (const name of "abcdef") await source.fetch(name);
    expect(readdirSync(cacheFolder)).toHaveLength(4);
    expect(readdirSync(cacheFolder)).toContain("notes.txt");
  });

  test("two processes that keep replacing one entry always get a whole file", async () => {
    const large = (version) => file(version, ["filler", new Uint8Array(200_000).fill(version)]);
    const { baseUrl } = await serve((_, response, count) => response.end(large(1 + (count % 2))));
    const cacheFolder = scratchFolder();
    const requests = Array.from({ length: 60 }, (_, index) => ["oak", 1 + (index % 3)]);
    const outputs = await Promise.all([1, 2].map(() => fetchElsewhere({ baseUrl, cacheFolder }, requests)));
    expect(outputs).toEqual(Array(2).fill(expect.stringMatching(`^(EPERM\n)*${60 * large(1).length}\n$`)));
    expect(readdirSync(cacheFolder)).toHaveLength(1);
  });
});
