import { Color, FloatColor } from "../../../protocol/values/index.ts";
import type { RawLayer } from "../../../resources/container.ts";
import { lightLayer, materialLayer, overlayLayer, tooltipLayer } from "../../../resources/write/index.ts";
import { MINE_FIXTURES, OVERLAYS, SKY_EFFECTS } from "../catalogue/tiles.ts";
import { ladder, mineMouth, torchFlame, torchPost } from "../models/mine.ts";
import { modelLayers } from "./model.ts";
import type { Entry } from "./recipe.ts";

/** The glow of an open flame, which halves about two tiles away. */
export function firelight(): RawLayer {
  const glow = (share: number): FloatColor => new FloatColor(share, 0.66 * share, 0.32 * share, 1);
  return lightLayer({ ambient: glow(0.9), diffuse: glow(1), specular: glow(0), attenuation: [0.55, 0, 0.0011] });
}

function overlay(tag: string, r: number, g: number, b: number): RawLayer[] {
  const film = (id: number, alpha: number): RawLayer =>
    materialLayer({
      id,
      parts: [
        { name: "maskdepth", args: [] },
        { name: "vcol", args: [new Color(r, g, b, alpha)] },
      ],
    });
  return [overlayLayer({ tags: [tag], fillMaterialId: 0, outlineMaterialId: 1 }), film(0, 44), film(1, 210)];
}

/** What marks the land, leads under it and falls on it. */
export const LAND_ENTRIES: readonly Entry[] = [
  [OVERLAYS.claim, () => overlay("cplot", 255, 60, 130)],
  [OVERLAYS.village, () => overlay("vlg", 70, 110, 255)],
  [OVERLAYS.province, () => overlay("prov", 255, 200, 60)],
  [OVERLAYS.realm, () => overlay("realm", 170, 90, 255)],
  [MINE_FIXTURES.mouth, (refer) => [tooltipLayer("Mine"), ...modelLayers(refer, [{ shape: mineMouth() }])]],
  [MINE_FIXTURES.ladder, (refer) => [tooltipLayer("Ladder"), ...modelLayers(refer, [{ shape: ladder() }])]],
  [
    MINE_FIXTURES.torch,
    (refer) => [
      tooltipLayer("Torch"),
      ...modelLayers(refer, [{ shape: torchPost() }, { shape: torchFlame(), finish: "glowing" }]),
      firelight(),
    ],
  ],
  ...Object.entries(SKY_EFFECTS).map(([title, name]): Entry => [name, () => [tooltipLayer(title)]]),
];
