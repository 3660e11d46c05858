import { readFile } from "node:fs/promises";
import { compileFile } from "../../addons/lua/runner.ts";
import { declaredKeys } from "../../addons/manifest/manifest.ts";
import { whyOutdated } from "../../addons/manifest/versions.ts";
import { MANIFEST_FILE } from "../../addons/source.ts";
import { messageOf } from "../../base/errors.ts";
import { packageFile } from "../../host/package-files.ts";
import { parseFile } from "../../lua/index.ts";
import { findCalls } from "./calls.ts";
import { openProject, type Project } from "./project.ts";

export async function checkCommand(folder: string): Promise<void> {
  const project = await openProject(folder);
  await check(project);
  console.log(`${project.addon.id}: no problems found.`);
}

/** Prints each problem as `file:line: what`, and throws if there was one. */
export async function check(project: Project): Promise<void> {
  const problems = await problemsOf(project);
  for (const problem of problems) console.error(problem);
  const { length } = problems;
  if (length > 0) throw new Error(`${project.addon.id} has ${length} problem${length === 1 ? "" : "s"}.`);
}

async function problemsOf({ addon, files, tests }: Project): Promise<string[]> {
  const { manifest } = addon;
  if (!manifest) return [`${MANIFEST_FILE}: ${addon.reason}`];
  const outdated = whyOutdated(manifest.apiVersion);
  const problems = outdated === undefined ? [] : [`${MANIFEST_FILE}: ${outdated}`];
  const compiles = (path: string): boolean => {
    try {
      compileFile(path, files);
      return true;
    } catch (error) {
      problems.push(files.has(path) ? messageOf(error) : `${MANIFEST_FILE}: ${messageOf(error)}`);
      return false;
    }
  };
  const programs = new Map(manifest.files.filter(compiles).map((path) => [path, parseFile(files.get(path)!, path)]));
  tests.forEach(compiles);

  const shape = JSON.parse(await readFile(packageFile("docs", "api", "verbs.json"), "utf8"));
  const keys: ReadonlySet<string> = declaredKeys(manifest);
  for (const { file, line, verb, needs } of findCalls(shape, programs)) {
    if (needs.some((key) => keys.has(key))) continue;
    const wanted = needs.map((key) => `"${key}"`).join(" or ");
    problems.push(`${file}:${line}: ${verb} needs the permission ${wanted}, which the manifest does not declare`);
  }
  return problems;
}
