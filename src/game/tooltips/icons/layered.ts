import { allOf, mapPending, ready } from "../../../base/pending.ts";
import { Reader } from "../../../protocol/values/index.ts";
import type { Resource } from "../../../resources/resource.ts";
import type { Served } from "../../../resources/served.ts";
import { animationsOf, type IconLayer, type IconMaker, iconOf, plainIcon, still } from "./icon.ts";

/** Real icons have up to four parts. */
const MAX_PARTS = 64;

/** The state is `u16` resource ids to its end. The first one names the thing. */
export const LAYERED: Served<IconMaker> = {
  names: ["lib/layspr"],
  classes: ["haven.res.lib.layspr.BaseLayered", "haven.res.lib.layspr.Layered"],
  native(resource, state, resources) {
    const reader = new Reader(state);
    const ids = Array.from({ length: Math.min(state.length >> 1, MAX_PARTS) }, () => reader.uint16());
    if (ids.length === 0) return ready(plainIcon(resource));
    return mapPending(allOf(ids.map((id) => resources.load(id))), (parts) => ({
      ...iconOf(parts.flatMap(layersOf).sort((one, other) => depthOf(one) - depthOf(other))),
      name: parts[0]!.first("tooltip")?.text,
    }));
  },
};

function layersOf(part: Resource): IconLayer[] {
  return part.first("anim") ? animationsOf(part) : part.all("image").map(still);
}

function depthOf({ frames }: IconLayer): number {
  return frames[0]![0]!.z;
}
