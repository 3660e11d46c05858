import type { Resource } from "../../../resources/resource.ts";
import type { Choice } from "../model.ts";

/**
 * The counterpart of `lib/tree`; `undefined` for a resource that does not use it. The data is a byte with the season
 * plus one above a mask of hidden parts, and then a size in percent. An id has four nibbles, lowest first: the part's
 * number, its group of seasonal materials, a mask of its seasons, and a mask of its levels of detail.
 */
export function chooseTreeParts(resource: Resource, data: Uint8Array): Choice | undefined {
  if (!resource.first("codeentry")?.libraries.some(({ name }) => name === "lib/tree")) return undefined;
  const [state = 0, percent = 100] = data;
  const season = (state >> 4) - 1;
  const nibble = (id: number, place: number): number => (Math.max(0, id) >> (4 * place)) & 15;
  const allows = (mask: number, bit: number): boolean => mask === 0 || bit < 0 || (mask & (1 << bit)) !== 0;
  return {
    shows: (id) =>
      (((state & 15) << 1) & (1 << nibble(id, 0))) === 0 && allows(nibble(id, 2), season) && allows(nibble(id, 3), 0),
    materialOf({ id, materialId }) {
      if (season < 0 || nibble(id, 1) === 0) return materialId;
      return resource.find("mat2", 4 * nibble(id, 1) + season)?.id ?? -1;
    },
    scale: percent / 100,
  };
}
