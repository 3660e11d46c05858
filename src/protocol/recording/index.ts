export * from "./bprint.ts";
export * from "./lines.ts";
