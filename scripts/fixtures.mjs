import { join, resolve } from "node:path";
import { ROOT } from "./checkout.mjs";

/** The folder of outside data that the conformance tests replay. */
export const FIXTURES = resolve(process.env.STENNESS_FIXTURES || join(ROOT, "..", "shared"));
