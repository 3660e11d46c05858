import { asReal, Reader } from "../../../protocol/values/index.ts";
import type { Resource } from "../../../resources/resource.ts";
import { ServedRegistry } from "../../../resources/served.ts";
import { CRAFTING } from "./crafting.ts";
import { FOOD } from "./food.ts";
import { GEAR } from "./gear.ts";
import { GILDING } from "./gilding.ts";
import { HOLDING } from "./holding.ts";
import type { LineReader } from "./line.ts";
import { NAMING } from "./naming.ts";
import { PROGRESS } from "./progress.ts";

export const TOOLTIPS = new ServedRegistry("tt", [
  ...NAMING,
  ...HOLDING,
  ...PROGRESS,
  ...FOOD,
  ...GEAR,
  ...GILDING,
  ...CRAFTING,
]);

/** A wound's own entry, whose resource is not known by name: its first number or string is what the list shows. */
export const readSeverity: LineReader = ({ values }) => {
  const first = values.find((value) => typeof value === "string" || asReal(value) !== undefined);
  return first === undefined ? {} : { severity: String(asReal(first) ?? first) };
};

/** Entries that are known only by the class of the official client that their code names. */
const BY_MENTION: Readonly<Record<string, LineReader>> = {
  "haven/Makewindow$Optional": () => ({ optional: true }),
  "haven/WoundWnd$QuickInfo": readSeverity,
};

/** For a resource that is not known by name. The libraries that it uses say nothing of its arguments. */
export function recognise(resource: Resource): LineReader | undefined {
  const entry = resource.all("codeentry").flatMap(({ entries }) => entries.get(TOOLTIPS.role) ?? [])[0];
  const known = entry && TOOLTIPS.entries.find(({ classes }) => classes?.includes(entry.className));
  if (known) return known.native;
  const code = resource.all("code").map(({ classFile }) => new Reader(classFile).restAsText());
  return Object.entries(BY_MENTION).find(([name]) => code.some((text) => text.includes(name)))?.[1];
}
