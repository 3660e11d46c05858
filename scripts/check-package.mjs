// Installs the package outside the checkout, as a user would, and plays the practice world with it.
// By default from `npm pack`. With --git, from the checkout's last commit, by a git URL.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { filesUnder, ROOT } from "./checkout.mjs";

const PROGRAM = `import { type Channel, type Gob, type Item, type Marker, startClient, startPractice } from "stenness";

const practice = await startPractice({ scenario: "meadow" });
const client = await startClient();
const session = await client.logIn({ practice });
const bush: Gob = await client.waitFor(() => session.world().gob().nearest("/bushes/"));
const item: Item = await client.waitFor(() => session.ui().inventory()?.items().list()[0]);
const channel: Channel = await client.waitFor(() => session.chat().list()[0]);
const markers: Marker[] = client.map().marker().list();
console.log(item.exists(), channel.exists(), markers.length >= 0);
// @ts-expect-error A place is a Position.
const misuse = () => session.player().move({ x: 0, y: 0 });
console.log(await session.player().walkTo(bush), misuse.length);
console.log((await client.command("exportmap"))?.text.split(" ")[0]);
await client.close();
await practice.close();
`;

const folder = mkdtempSync(join(tmpdir(), "stenness-package-"));
const env = { ...process.env, STENNESS_HOME: join(folder, "home") };
// A shell finds npm.cmd on Windows. Paths reach npm through the environment or a file, never through the command.
const run = (command, options) =>
  execSync(command, { cwd: folder, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], ...options });
const write = (name, value) =>
  writeFileSync(join(folder, name), typeof value === "string" ? value : JSON.stringify(value));

function source() {
  if (process.argv.includes("--git")) return `git+${pathToFileURL(ROOT)}`;
  run("npm pack --loglevel=error", { cwd: ROOT, env: { ...env, npm_config_pack_destination: folder } });
  return `file:${readdirSync(folder).find((name) => name.endsWith(".tgz"))}`;
}

/** Workers and addons are found by their paths, so no import shows that one is missing. */
function hasEveryFile() {
  const workers = (from, to) =>
    filesUnder(from)
      .filter((path) => path.endsWith(".worker.ts"))
      .map((path) => join(to, `${basename(path, ".ts")}.js`));
  const addons = filesUnder("addons").filter((path) => /\.(lua|json)$/.test(path));
  const wanted = [...workers("src/host", "dist"), ...workers("src/page", "dist/page"), ...addons];
  const missing = wanted.filter((path) => !existsSync(join(folder, "node_modules", "stenness", path)));
  assert.deepEqual(missing, [], "The package lacks files.");
}

async function servesThePage() {
  const program = join(folder, "node_modules", "stenness", "dist", "stenness.js");
  const host = spawn(process.execPath, [program, "--no-open"], { env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [line] = await once(createInterface(host.stdout), "line", { signal: AbortSignal.timeout(60_000) });
    const [address] = /http:\S+/.exec(line);
    for (const path of ["/", "/main.js"]) assert.equal((await fetch(new URL(path, address))).status, 200, path);
  } finally {
    host.kill();
    await once(host, "close");
  }
}

try {
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const { typescript, "@types/node": nodeTypes } = devDependencies;
  write("package.json", { type: "module", dependencies: { stenness: source(), typescript, "@types/node": nodeTypes } });
  write("tsconfig.json", {
    compilerOptions: { strict: true, module: "nodenext", target: "es2023", types: ["node"] },
    files: ["bot.ts"],
  });
  write("bot.ts", PROGRAM);
  write("hello.lua", 'print("here: " .. hafen.session():current():character())');
  console.error("Installing the package. This takes some minutes...");
  run("npm install --no-audit --no-fund --loglevel=error");

  hasEveryFile();
  assert.match(run("npx --no stenness headless --practice --lua hello.lua"), /here: \w+/);
  assert.match(run("npx --no stenness addon test node_modules/stenness/addons/hide-objects"), / 0 failed/);
  await servesThePage();
  run("npx --no tsc", { stdio: "inherit" });
  assert.equal(run("node bot.js").trim(), "true true true\ntrue 0\nExported");
  console.log("The installed package plays, serves its page, and type-checks and runs a TypeScript program.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
