import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../base/errors.ts";
import { readFileIfPresent } from "../host/atomic-file.ts";
import { parseResource, type Resource } from "../resources/resource.ts";
import { describeEntry } from "./res/describe.ts";
import { filesOf } from "./res/files.ts";
import { readResourceFile } from "./res/read.ts";

/** Keeps a layer to a line or two on a terminal. The JSON has everything. */
const MAX_SUMMARY_LENGTH = 160;

export async function resInfo(file: string, { json = false }: { readonly json?: boolean } = {}): Promise<void> {
  const resource = await readResource(file);
  const layers = resource.entries.map(describeEntry);
  if (json) return print(JSON.stringify({ version: resource.version, layers }, undefined, 2));
  print(`${file}: version ${resource.version}, ${layers.length} ${layers.length === 1 ? "layer" : "layers"}`);
  for (const [index, { type, bytes, ...facts }] of layers.entries()) {
    const summary = Object.entries(facts)
      .filter(([, value]) => value !== undefined && !/^(\[\]|\{\})$/.test(JSON.stringify(value)))
      .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
      .join(" ");
    const shown = summary.length > MAX_SUMMARY_LENGTH ? `${summary.slice(0, MAX_SUMMARY_LENGTH)}…` : summary;
    const name = JSON.stringify(type).slice(1, -1);
    print(`${String(index).padStart(4)}  ${name.padEnd(10)}${String(bytes).padStart(9)} B  ${shown}`.trimEnd());
  }
}

/** Writes nothing if any file that it would write is there already with other content. */
export async function resExtract(file: string, folder: string): Promise<void> {
  const resource = await readResource(file);
  const files = filesOf(resource);
  await mkdir(folder, { recursive: true });
  const present = new Set<string>();
  for (const { name, content } of files) {
    const existing = await readFileIfPresent(join(folder, name));
    if (existing?.equals(Buffer.from(content()))) present.add(name);
    else if (existing) throw new Error(`${join(folder, name)} already exists and is different. Choose another folder.`);
  }
  for (const { name, content } of files) {
    // "wx" also refuses to write through a link that points nowhere yet.
    if (!present.has(name)) await writeFile(join(folder, name), content(), { flag: "wx" });
    print(join(folder, name));
  }
  for (const { index, error } of resource.failures) {
    process.stderr.write(`${printable(`Layer ${index} could not be read, and is written raw: ${messageOf(error)}`)}\n`);
  }
}

async function readResource(file: string): Promise<Resource> {
  return parseResource(file, await readResourceFile(file));
}

function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** A file's text must not drive the terminal. The escapes are JSON's, so JSON stays valid. */
function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
