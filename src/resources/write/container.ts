import { Writer } from "../../protocol/values/index.ts";
import { type Container, SIGNATURE } from "../container.ts";
import { within } from "./fields.ts";

export const MAX_VERSION = 0xffff;

/** The bytes of a `.res` file. */
export function writeContainer({ version, layers }: Container): Uint8Array<ArrayBuffer> {
  const writer = new Writer().text(SIGNATURE).int16(within(MAX_VERSION, version, "a version"));
  for (const { type, data } of layers) writer.string(type).int32(data.length).bytes(data);
  return writer.finish();
}
