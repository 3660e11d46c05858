import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { build } from "esbuild";
import { dependencyFile } from "../../../src/host/package-files.ts";
import { FONT_FILES } from "../../../src/ui/text/font.ts";

const PAGE = `<!doctype html><meta charset="utf-8"><body style="margin:0">
<canvas style="position:fixed;width:100vw;height:100vh"></canvas><script type="module" src="/main.js"></script>`;

/** Serves a page with one full-window canvas, the fonts and the bundle of `entry`, on loopback. */
export async function serveHarness(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    external: ["node:*"],
    format: "esm",
    target: "es2023",
    write: false,
  });
  const files = new Map([
    ["/", ["text/html", PAGE]],
    ["/main.js", ["text/javascript", outputFiles[0].text]],
    ...FONT_FILES.map((font) => [
      `/fonts/${font.fileName}`,
      ["font/woff2", readFileSync(dependencyFile(font.specifier))],
    ]),
  ]);
  // Isolation gives the page a clock that is fine enough to time a frame.
  const isolation = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  const server = createServer((request, response) => {
    const [type, body] = files.get(request.url) ?? ["text/plain"];
    response.writeHead(body ? 200 : 404, { "content-type": type, ...isolation }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    /** The entry sets `window.harness` once it is ready. */
    async open(browser, contextOptions = {}) {
      const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, ...contextOptions });
      const page = await context.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await page.waitForFunction("window.harness");
      return page;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
