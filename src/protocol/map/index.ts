export * from "./decode-grid.ts";
export * from "./encode-grid.ts";
export type { GridUpdate, GroundOverlay } from "./grid.ts";
export * from "./pieces.ts";
