// Runs the tests of test/abuse at full length, which takes about an hour. Arguments go to Vitest.
import { installAndBuild, runNode } from "./checkout.mjs";

installAndBuild();
const env = { SOAK_MINUTES: "30", KILLS: "100", FUZZ_RUNS: "100000", ...process.env };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ["test/abuse"];
process.exitCode = runNode(["node_modules/vitest/vitest.mjs", "run", "--testTimeout=1800000", ...chosen], { env });
