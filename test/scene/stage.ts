import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchBrowser } from "../support/browser.ts";

const PAGE = `<!doctype html><body style="margin:0"><canvas style="width:100vw;height:100vh;display:block"></canvas>
<script src="/stage.js"></script>`;

/** A browser with the global `stage` of stage-page.ts. `resource` gives the bytes for a name, if there are any. */
export async function openStage(resource, { quality, width = 480, height = 320, entry } = {}) {
  const source = (path) => fileURLToPath(new URL(path, import.meta.url));
  const entryPoints = {
    stage: entry ?? source("stage-page.ts"),
    "mesher.worker": source("../../src/page/mesher.worker.ts"),
  };
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, outdir: "memory" });
  const script = (url) => outputFiles.find(({ path }) => path.endsWith(url.slice(1)))?.contents;
  const server = createServer(({ url }, response) => {
    if (url === "/") return response.end(PAGE);
    const body = url.startsWith("/res/") ? resource(decodeURI(url.slice("/res/".length))) : script(url);
    response.writeHead(body ? 200 : 404, { "content-type": "text/javascript" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width, height } });
  /** What the page threw, and what WebGL or three.js complained of. */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on(
    "console",
    (message) =>
      /THREE(?!.*Context (Lost|Restored))|GL_INVALID|WebGL: INVALID/.test(message.text()) &&
      errors.push(message.text()),
  );
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.evaluate((chosen) => Object.assign(globalThis, { stage: new Stage(chosen) }) && undefined, quality);
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { page, errors, close };
}
