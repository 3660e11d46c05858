import { readFile } from "node:fs/promises";
import { arch, availableParallelism, release, totalmem, type } from "node:os";
import { packageFile } from "./package-files.ts";

/** What this client is and what it runs on. Nothing in it names the user or the machine. */
export async function describeHost(): Promise<Record<string, string>> {
  const { version, revision } = JSON.parse(await readFile(packageFile("dist", "build.json"), "utf8"));
  return {
    version,
    revision,
    runtime: `Node ${process.versions.node}`,
    os: `${type()} ${release()} ${arch()}`,
    memory: `${Math.round(totalmem() / 2 ** 30)} GiB`,
    cores: String(availableParallelism()),
  };
}
