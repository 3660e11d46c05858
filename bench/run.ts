// Runs the workloads named by id, or all of them. Each file in workloads/ exports `workloads`.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { calibrate } from "./calibration.ts";

const { values, positionals: ids } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });

const folder = new URL("workloads/", import.meta.url);
const files = readdirSync(folder).filter((name) => name.endsWith(".ts"));
const modules = await Promise.all(files.map((name) => import(new URL(name, folder).href)));
const all = modules.flatMap((module) => module.workloads ?? []);

const unknown = ids.find((id) => !all.some((workload) => workload.id === id));
if (unknown) {
  console.error(`There is no workload "${unknown}". The workloads are ${all.map(({ id }) => id).join(", ")}.`);
  process.exit(1);
}

const short = (value) => String(Number(value.toPrecision(3)));
const row = (id, ours, java, ratio, title) =>
  console.log(`${id.padEnd(22)} ${ours.padStart(12)} ${java.padStart(12)} ${ratio.padStart(9)}  ${title}`);

const scale = values.json ? 1 : calibrate();
if (!values.json) {
  console.log(`Java's figures are multiplied by ${short(scale)}, this machine's calibration.`);
  row("id", "Stenness", "Java", "Java/ours", "workload");
}

/** As Java's were measured: what one workload teaches the JIT compiler must not change the next one's time. */
function inFreshProcess(id) {
  const args = [...process.execArgv, process.argv[1], "--json", id];
  const output = execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  return JSON.parse(output.trim().split("\n").at(-1)).value;
}

for (const { id, title, unit, baseline, run } of all.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  const value = ids.length === 1 ? await run() : inFreshProcess(id);
  const java = baseline && baseline * scale;
  if (values.json) console.log(JSON.stringify({ id, value, unit }));
  else
    row(
      id,
      `${short(value)} ${unit}`,
      java ? `${short(java)} ${unit}` : "",
      java && value ? short(java / value) : "",
      title,
    );
}
