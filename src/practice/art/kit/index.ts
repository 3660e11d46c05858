export * from "./icon.ts";
export * from "./palette.ts";
export * from "./picture.ts";
export * from "./primitives.ts";
export * from "./rig.ts";
export * from "./shape.ts";
