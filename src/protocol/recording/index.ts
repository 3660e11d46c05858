export * from "./bprint.ts";
export * from "./lines.ts";
export * from "./scrub.ts";
