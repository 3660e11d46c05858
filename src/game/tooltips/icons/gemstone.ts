import { allOf, mapPending, ready } from "../../../base/pending.ts";
import { Reader } from "../../../protocol/values/index.ts";
import type { Served } from "../../../resources/served.ts";
import { type IconMaker, iconOf, still } from "./icon.ts";

const NO_TEXTURE = 65535;

/** The ids of a cut's images. */
const Part = { outline: 0, body: 1, highlight: 2 } as const;

/** The state is `u16 cut`, `u16 texture`. */
export const GEMSTONE: Served<IconMaker> = {
  names: ["gfx/invobjs/gems/gemstone"],
  native(_resource, state, resources) {
    if (state.length === 0) return ready({ ...iconOf([]), name: "Broken gem" });
    const reader = new Reader(state);
    const [cutId, kindId] = [reader.uint16(), reader.uint16()];
    const ids = kindId === NO_TEXTURE ? [cutId] : [cutId, kindId];
    return mapPending(allOf(ids.map((id) => resources.load(id))), ([cut, kind]) => {
      const body = cut!.require("image", Part.body);
      return {
        ...body.drawnCanvas,
        layers: [still(cut!.require("image", Part.outline))],
        stone: { body, highlight: cut!.require("image", Part.highlight), texture: kind?.first("tex") },
        name: `${cut!.first("tooltip")?.text ?? ""} ${kind?.first("tooltip")?.text ?? "Gemstone"}`.trim(),
      };
    });
  },
};
