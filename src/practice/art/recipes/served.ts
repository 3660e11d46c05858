import type { Value } from "../../../protocol/values/index.ts";
import type { RawLayer } from "../../../resources/container.ts";
import { codeEntryLayer } from "../../../resources/write/index.ts";
import { plainFormOf, SERVED, SITE_PARTS, TIPS } from "../catalogue/index.ts";
import { signpost, stake } from "../models/stores.ts";
import { modelLayers, substanceLayers } from "./model.ts";
import type { Entry, Refer } from "./recipe.ts";

/** The entry of a resource that is drawn by the class in a library. */
export function borrowing(refer: Refer, library: keyof typeof SERVED, args?: readonly Value[]): RawLayer {
  const { name, role, className } = SERVED[library];
  return codeEntryLayer(role, className, [refer(name)], args);
}

export const SERVED_ENTRIES: readonly Entry[] = [
  ...[...Object.values(TIPS), ...Object.values(SERVED)].map(
    (code): Entry => [
      code.name,
      // A building site's own material is that of the ribbon round it.
      () => [codeEntryLayer(code.role, code.className), ...(code === SERVED.site ? substanceLayers("red") : [])],
    ],
  ),
  ...[SITE_PARTS.sign, plainFormOf(SERVED.site.name)].map(
    (name): Entry => [name, (refer) => modelLayers(refer, [{ shape: signpost() }])],
  ),
  [SITE_PARTS.pole, (refer) => modelLayers(refer, [{ shape: stake() }])],
];
