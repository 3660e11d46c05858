// Builds dist/. Arguments name the parts to build; with none, all are built.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD_STAMP, filesUnder, install, ROOT, runNode } from "./checkout.mjs";

install();
const { build } = await import("esbuild");

const common = { absWorkingDir: ROOT, bundle: true, format: "esm", sourcemap: "linked", logLevel: "warning" };
const forNode = {
  ...common,
  platform: "node",
  target: "node20",
  outdir: "dist",
  // Libraries are bundled, since finding and loading their files is most of start-up. These need their own folders,
  // or are CommonJS and imported on demand, which a bundle would leave without their named exports.
  external: ["@napi-rs/*", "@sqlite.org/sqlite-wasm", "open", "selfsigned", "tsx"],
  minifyWhitespace: true,
  lineLimit: 200,
  mainFields: ["module", "main"],
  // Those written as CommonJS require Node's modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
};
const clear = (folder) => rmSync(join(ROOT, "dist", folder), { recursive: true, force: true });

const PARTS = {
  async program() {
    clear("chunks");
    const entryPoints = { stenness: "scripts/bin.mjs", index: "src/index.ts" };
    await build({ ...forNode, entryPoints, splitting: true, chunkNames: "chunks/[name]-[hash]" });
    chmodSync(join(ROOT, "dist", "stenness.js"), 0o755);
  },

  async workers() {
    const entryPoints = filesUnder("src/host").filter((path) => path.endsWith(".worker.ts"));
    await build({ ...forNode, entryPoints, entryNames: "[name]" });
  },

  async page() {
    clear("page");
    const workers = filesUnder("src/page").filter((path) => path.endsWith(".worker.ts"));
    await build({
      ...common,
      entryPoints: [
        "src/page/main.ts",
        "src/page/index.html",
        "src/page/page.css",
        ...["ts", "html", "css"].map((kind) => `src/page/viewer.${kind}`),
        "src/page/icon.svg",
        "@sqlite.org/sqlite-wasm/sqlite3.wasm",
        ...workers,
      ],
      loader: { ".html": "copy", ".svg": "copy", ".wasm": "copy" },
      entryNames: "[name]",
      outdir: "dist/page",
      target: "es2023",
      // The glTF library names these for its Node reader, which the page never makes.
      external: ["node:fs", "node:path"],
      splitting: true,
      // Names stay, for the stack traces in bug reports.
      minifyWhitespace: true,
      minifySyntax: true,
    });
  },

  types() {
    clear("types");
    const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", "src"];
    const project = ["-p", "config/tsconfig.node.json", "--outDir", "dist/types"];
    if (runNode(["node_modules/typescript/bin/tsc", ...project, ...emit]) !== 0) throw new Error("tsc failed");
  },
};

function identity() {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const git = spawnSync("git", ["describe", "--always", "--dirty"], { cwd: ROOT, encoding: "utf8" });
  return { version, revision: git.status === 0 ? git.stdout.trim() : "unknown" };
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
try {
  const unknown = wanted.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown) throw new Error(`there is no part "${unknown}"; the parts are ${Object.keys(PARTS).join(", ")}`);
  await Promise.all(wanted.map((part) => PARTS[part]()));
  const runnable = ["program", "workers", "page"].every((part) => wanted.includes(part));
  if (runnable) writeFileSync(BUILD_STAMP, JSON.stringify(identity()));
} catch (error) {
  console.error(`The build failed: ${error.message}`);
  process.exitCode = 1;
}
