export type * from "./facts.ts";
export type { Icon } from "./icons/icon.ts";
export { Info } from "./info.ts";
export { readSeverity } from "./lines/index.ts";
export { Thing } from "./thing.ts";
