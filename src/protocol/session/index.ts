export * from "./daylight.ts";
export * from "./decode.ts";
export * from "./encode.ts";
export * from "./globals.ts";
export { MessageType, NO_PARENT, ROOT_WIDGET } from "./message-type.ts";
export * from "./messages.ts";
