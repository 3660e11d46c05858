// Runs dependency-cruiser, and fails too if it passed over any module: with a TypeScript version that it does not
// know, it reads nothing and reports success.
import { sep } from "node:path";
import { cruise } from "dependency-cruiser";
import layers from "../config/layers.cjs";
import { filesUnder, ROOT } from "./checkout.mjs";

process.chdir(ROOT);
const { forbidden, options } = layers;
const { output } = await cruise(
  ["src"],
  { ...options, validate: true, ruleSet: { forbidden } },
  options.enhancedResolveOptions,
);

const read = new Set(output.modules.map((module) => module.source));
const sources = filesUnder("src")
  .filter((path) => path.endsWith(".ts"))
  .map((path) => path.replaceAll(sep, "/"));
const problems = [
  ...sources.filter((path) => !read.has(path)).map((path) => `not read: ${path}`),
  ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} -> ${to}`),
];
if (output.summary.totalDependenciesCruised === 0) problems.push("no import was read");

for (const problem of problems) console.error(problem);
console.log(
  `Layers: ${sources.length} modules, ${output.summary.totalDependenciesCruised} imports, ${problems.length} problems.`,
);
process.exitCode = problems.length === 0 ? 0 : 1;
