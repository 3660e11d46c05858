#!/usr/bin/env node
// The entry of the `stenness` command. The program is loaded only once Node is known to be new enough to parse it.
import "./check-node.mjs";

import("../src/cli/main.ts").then((cli) => cli.main(process.argv));
