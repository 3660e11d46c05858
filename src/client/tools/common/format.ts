import { printable } from "../../../base/faults.ts";

export function milliseconds(ms: number): string {
  return `${ms.toFixed(2)} ms`;
}

export function byteSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${(bytes / 2 ** 10).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

/** A name and what there is to say of it. */
export type Field = readonly [name: string, value: string];

/** As lines, with the values in a column. */
export function listFields(fields: readonly Field[]): string {
  const width = Math.max(...fields.map(([name]) => name.length));
  return fields.map(([name, value]) => printable(`${name.padEnd(width)}  ${value}`)).join("\n");
}
