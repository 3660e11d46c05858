// Runs the workloads named by id, or all of them. Each file in workloads/ exports `workloads`.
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

for (const { id, title, unit, baseline, run } of all.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  globalThis.gc?.();
  const value = await run();
  const java = baseline && baseline * scale;
  if (values.json) console.log(JSON.stringify({ id, value, unit }));
  else row(id, `${short(value)} ${unit}`, java ? `${short(java)} ${unit}` : "", java ? short(java / value) : "", title);
}
