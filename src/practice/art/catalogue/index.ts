export * from "./creatures.ts";
export * from "./items.ts";
export * from "./things.ts";
export * from "./tiles.ts";
