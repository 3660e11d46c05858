import { QUARTER_TURN } from "../../../base/geometry.ts";
import type { GEAR_MODELS } from "../catalogue/index.ts";
import { ball, join, lathe, type Shape } from "../kit/index.ts";
import { axe, knife, pendant, spear, wreath } from "../models/goods.ts";
import { cape } from "./wardrobe.ts";

/** Takes an upright tool, and puts it edge forward in the hand of a forearm whose joint is the origin. */
function gripped(tool: Shape, grip: number, lean: number): Shape {
  return tool.move(0, 0, -grip).yaw(QUARTER_TURN).pitch(lean).move(0.15, 0, -2.6);
}

export const GEAR_SHAPES: Readonly<Record<keyof typeof GEAR_MODELS, () => Shape>> = {
  axe: () => gripped(axe().scale(0.7), -2.8, 1.75),
  knife: () => gripped(knife().scale(0.45), -1, 1.6),
  spear: () => gripped(spear(), -3.5, 0.75),
  belt: () =>
    join(
      lathe("leather", 8, [2.4, 8.1], [2.4, 8.7]).scale(0.82, 1, 1),
      ball("hide", 0.95).scale(0.8, 1, 1.15).move(1.4, 1.7, 7.4),
    ).bind("hips"),
  amulet: () => pendant().scale(0.3).move(2, 0, 12.3).bind("chest"),
  wreath: () => wreath().move(0, 0, 17).bind("head"),
  cloak: () => cape("bark", "linen").scale(1.15, 1.1, 1.01),
};
