export * from "./args.ts";
export * from "./reader.ts";
export * from "./small-floats.ts";
export * from "./typed-list.ts";
export * from "./value.ts";
export * from "./wire-error.ts";
export * from "./writer.ts";
