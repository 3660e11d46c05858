import { type Reader, readList, type Value } from "../../protocol/values/index.ts";
import { untilEnd } from "./fields.ts";

export interface MaterialPart {
  /** Such as `col` or `tex`; `resource:version` for a part that served code builds. */
  readonly name: string;
  readonly args: readonly Value[];
}

export interface MaterialLayer {
  readonly type: "mat2";
  readonly id: number;
  /** A later part replaces an earlier one of the same kind. */
  readonly parts: readonly MaterialPart[];
}

export function readMaterial(reader: Reader): MaterialLayer {
  const id = reader.uint16();
  return { type: "mat2", id, parts: untilEnd(reader, () => ({ name: reader.string(), args: readList(reader) })) };
}
