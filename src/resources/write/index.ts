export * from "./container.ts";
export * from "./geometry.ts";
export * from "./light.ts";
export * from "./pictures.ts";
export * from "./properties.ts";
export * from "./skeleton.ts";
export * from "./sound.ts";
export * from "./terrain.ts";
