import { installAndBuild, runNode } from "./checkout.mjs";

installAndBuild();
process.exitCode = runNode(["--expose-gc", "--import", "tsx", "bench/run.ts", ...process.argv.slice(2)]);
