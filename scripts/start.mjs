import { installAndBuild } from "./checkout.mjs";

installAndBuild();
// npm moves to the package's root, but relative paths in the arguments are meant from where it was run.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
import("../dist/stenness.js");
