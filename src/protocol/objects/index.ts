export * from "./attributes.ts";
export * from "./delta.ts";
export * from "./delta-reader.ts";
export * from "./write-attribute.ts";
