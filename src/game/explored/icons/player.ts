import { rgba } from "../../../base/color.ts";
import type { Served } from "../../../resources/served.ts";
import type { IconKind, IconVariant } from "./kinds.ts";

const LIVING: IconVariant = { key: "0" };
const DEAD: IconVariant = { key: "dead", suffix: ", dead", tint: rgba(70, 60, 60) };

/** A character. Its data is one byte, which is not zero for the dead. */
export const PLAYER_ICON: Served<IconKind> = {
  names: ["gfx/hud/mmap/plo"],
  classes: ["haven.res.gfx.hud.mmap.plo.Factory"],
  native: { variants: [LIVING, DEAD], variantOf: (data) => (data[0] ? DEAD : LIVING) },
};
