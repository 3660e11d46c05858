import { rgba } from "../../../base/color.ts";
import type { Served } from "../../../resources/served.ts";
import { GROUP_COLORS, KinModel } from "../../models/social/kin.ts";
import { servedAttributesOf } from "../../world/served-attributes.ts";
import type { IconKind, IconVariant } from "./kinds.ts";

const COLOR_NAMES = ["white", "green", "red", "blue", "cyan", "yellow", "purple", "pink"];

const STRANGER: IconVariant = { key: "stranger", suffix: ", unknown" };
const DEAD: IconVariant = { key: "dead", suffix: ", dead", tint: rgba(70, 60, 60) };
const KIN: readonly IconVariant[] = GROUP_COLORS.map((tint, group) => ({
  key: String(group),
  suffix: `, ${COLOR_NAMES[group]} kin`,
  tint,
}));

/** A character, in the colour of its group of kin. Its data is one byte, which is not zero for the dead. */
export const PLAYER_ICON: Served<IconKind> = {
  names: ["gfx/hud/mmap/plo"],
  classes: ["haven.res.gfx.hud.mmap.plo.Factory"],
  native: {
    variants: [STRANGER, ...KIN, DEAD],
    variantOf(data, object, { resources, models }) {
      if (data[0]) return DEAD;
      const { kinId } = object ? servedAttributesOf(object, resources) : {};
      return kinId === undefined ? STRANGER : (KIN[models.newest(KinModel)?.get(kinId)?.group ?? 0] ?? KIN[0]!);
    },
  },
};
