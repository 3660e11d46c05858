// Runs the workloads named by id, or all of them. Each file in workloads/ exports `workloads`.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { calibrate } from "./calibration.ts";
import { LIMITS, TIMES_JAVA } from "./targets.ts";

const options = { json: { type: "boolean" }, targets: { type: "boolean" } };
const { values, positionals: wanted } = parseArgs({ options, allowPositionals: true });

const folder = new URL("workloads/", import.meta.url);
const files = readdirSync(folder).filter((name) => name.endsWith(".ts"));
const modules = await Promise.all(files.map((name) => import(new URL(name, folder).href)));
const all = modules.flatMap((module) => module.workloads ?? []);

const matches = (id, name) => (name.endsWith("-") ? id.startsWith(name) : id === name);
const unknown = wanted.find((name) => !all.some(({ id }) => matches(id, name)));
if (unknown) {
  console.error(`There is no workload "${unknown}". The workloads are ${all.map(({ id }) => id).join(", ")}.`);
  process.exit(1);
}
const chosen = all
  .filter(({ id }) => wanted.length === 0 || wanted.some((name) => matches(id, name)))
  .filter(({ id }) => !values.targets || id in TIMES_JAVA || id in LIMITS);

const short = (value) => String(Number(value.toPrecision(3)));
const row = (id, ours, java, ratio, target, title) =>
  console.log(
    [id.padEnd(26), ours.padStart(12), java.padStart(12), ratio.padStart(9), target.padStart(17), title].join("  "),
  );

function targetOf(id, value, java) {
  const verdict = (met) => (met ? "met" : "MISSED");
  if (id in TIMES_JAVA) return `${TIMES_JAVA[id]}×, ${verdict(java / value >= TIMES_JAVA[id])}`;
  return id in LIMITS ? `< ${LIMITS[id]}, ${verdict(value < LIMITS[id])}` : "";
}

const scale = values.json ? 1 : calibrate();
if (!values.json) {
  console.log(`Java's figures are multiplied by ${short(scale)}, this machine's calibration.`);
  row("id", "Stenness", "Java", "Java/ours", "target", "workload");
}

/** As Java's were measured: what one workload teaches the JIT compiler must not change the next one's time. */
function inFreshProcess(id) {
  const args = [...process.execArgv, process.argv[1], "--json", id];
  const output = execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  return JSON.parse(output.trim().split("\n").at(-1)).value;
}

for (const { id, title, unit, baseline, run } of chosen) {
  const value = chosen.length === 1 ? await run() : inFreshProcess(id);
  const java = baseline && baseline * scale;
  const [theirs, ratio] = java ? [`${short(java)} ${unit}`, value > 0 ? short(java / value) : ""] : ["", ""];
  if (values.json) console.log(JSON.stringify({ id, value, unit }));
  else row(id, `${short(value)} ${unit}`, theirs, ratio, targetOf(id, value, java), title);
}
