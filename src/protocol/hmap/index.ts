export * from "./ground.ts";
export * from "./records.ts";
