import { clamp } from "../../../base/geometry.ts";
import type { HAIRSTYLES, OUTFITS } from "../catalogue/index.ts";
import {
  ball,
  bough,
  box,
  join,
  lathe,
  loft,
  type Paint,
  rod,
  type Shape,
  type Vector,
  type Weights,
} from "../kit/index.ts";
import { limbs } from "./person.ts";

const WAIST = 8.8;

/** The lower a point of a skirt lies, the more it follows the thigh on its side. */
function drape([, y, z]: Vector): Weights {
  const leg = clamp((WAIST - 0.8 - z) / 3.5, 0, 0.75);
  return { hips: 1 - leg, [y > 0 ? "leftThigh" : "rightThigh"]: leg };
}

function garment(cloth: Paint, trim: Paint, sleeve: Paint, hem: number): Shape {
  const flare = 2.3 + (WAIST - hem) * 0.17;
  const skirt = lathe(cloth, 8, [flare, hem], [flare - 0.1, hem + 0.6], [2.05, WAIST]).paint(
    trim,
    (_, index) => index < 8,
  );
  const bodice = lathe(cloth, 8, [2.05, WAIST - 0.3], [2.45, 12.1], [1.5, 13], [1, 13.2]).paint(
    trim,
    ([, , z]) => z > 13,
  );
  return join(
    skirt.scale(0.85, 1, 1).shade(-0.2, 0).bind(drape),
    join(bodice.shade(-0.1, 0.2), lathe("darkWood", 8, [2.25, WAIST - 0.3], [2.25, WAIST + 0.45]))
      .scale(0.78, 1, 1)
      .bind("chest"),
    box("gold", 0.3, 0.8, 0.8)
      .move(1.65, 0, WAIST - 0.33)
      .bind("chest"),
    limbs("Arm", rod(sleeve, [0, 2.4, 12.6], [0, 3, 9.6], 0.95, 0.82, 5).shade(0, 0.15)),
    limbs("Forearm", rod(sleeve, [0, 3, 10.1], [0.1, 3.15, 7.8], 0.8, 0.72, 5)),
  );
}

function legwear(trousers: Paint): Shape {
  return join(
    limbs("Thigh", rod(trousers, [0, 1.1, 7], [0, 1.1, 3.6], 1.05, 0.95, 5)),
    limbs(
      "Shin",
      join(
        rod("linen", [0, 1.1, 4], [0, 1.1, 1.2], 0.9, 0.72, 5).shade(-0.35, -0.15),
        lathe("leather", 4, [1.1, 0], [1.1, 0.7], [0.8, 1.4]).warp(([x, y, z]) => [
          x > 0 && z < 1 ? x + 1 : x,
          y + 1.1,
          z,
        ]),
      ),
    ),
  );
}

function tunic(cloth: Paint, trim: Paint, trousers: Paint): Shape {
  return join(garment(cloth, trim, cloth, 5.4), legwear(trousers));
}

/** An apron dress over a linen shift, with two brooches. */
function dress(cloth: Paint, trim: Paint): Shape {
  const brooches = ball("gold", 0.5, 4, 1).move(1.75, 0.9, 11.7).paired();
  return join(garment(cloth, trim, "white", 2.6), legwear("linen"), brooches.bind("chest"));
}

/** Hangs from the shoulders, under a collar of fur. */
export function cape(cloth: Paint, fur: Paint): Shape {
  const fold = (back: number, half: number, z: number): Vector[] => [
    [back + 1, half, z],
    [back, half * 0.5, z],
    [back, -half * 0.5, z],
    [back + 1, -half, z],
    [back + 0.7, 0, z],
  ];
  const folds = loft(cloth, [fold(-3.7, 3.1, 4.4), fold(-2.3, 2.6, 12.2)]).shade(-0.3, 0.15);
  const collar = lathe(fur, 7, [2.9, 11.9], [2.6, 12.9], [1.2, 13.5]).scale(0.8, 1.05, 1).rough(0.12).mottle(0.15);
  return join(folds, collar).bind("chest");
}

function cloak(cloth: Paint, under: Paint): Shape {
  return join(tunic(under, cloth, "charcoal"), cape(cloth, "grey"));
}

export const OUTFIT_MODELS: Readonly<Record<(typeof OUTFITS)[number], () => Shape>> = {
  "gfx/borka/tunic-red": () => tunic("red", "yellow", "blue"),
  "gfx/borka/dress-blue": () => dress("blue", "yellow"),
  "gfx/borka/cloak-blue": () => cloak("blue", "linen"),
  "gfx/borka/dress-red": () => dress("red", "linen"),
  "gfx/borka/tunic-yellow": () => tunic("yellow", "red", "leather"),
  "gfx/borka/cloak-brown": () => cloak("leather", "teal"),
};

/** Covers the skull, and falls as far as `nape` at the back. */
function scalp(paint: Paint, nape: number): Shape {
  return lathe(paint, 8, [2.4, 16.2], [2.45, 16.9], [1.7, 17.9], [0, 18.3])
    .warp(([x, y, z]) => [x, y, z > 16.3 || x > 1.5 ? z : x > 0 ? 15.4 : nape])
    .shade(-0.25, 0.2)
    .mottle(0.08);
}

function beard(paint: Paint, length: number): Shape {
  return lathe(paint, 6, [0.3, 13.4 - length], [1.5, 13.3], [1.85, 14.5])
    .scale(0.8, 1.1, 1)
    .warp(([x, y, z]) => [x + 1 + (14.5 - z) * 0.4, y, z])
    .shade(-0.2, 0.1);
}

function braids(paint: Paint): Shape {
  return join(
    bough(paint, 0.7, 0.4, [0.2, 2.1, 15.6], [1.1, 2.1, 13.4], [2, 1.7, 11]),
    ball("red", 0.5, 4, 1).move(2, 1.7, 11),
  ).paired();
}

export const HAIR_MODELS: Readonly<Record<(typeof HAIRSTYLES)[number], () => Shape>> = {
  "gfx/borka/hair-beard-ginger": () => join(scalp("ginger", 13.9), beard("ginger", 1.2)),
  "gfx/borka/hair-braids-flaxen": () => join(scalp("flaxen", 13.9), braids("flaxen")),
  "gfx/borka/hair-short-dark": () => scalp("darkWood", 14.4),
  "gfx/borka/hair-long-auburn": () => scalp("auburn", 11.8),
  "gfx/borka/hair-cap": () =>
    join(
      scalp("flaxen", 14),
      lathe("teal", 8, [2.7, 16.3], [2.7, 17.2], [2.2, 17.3], [1.3, 18.8], [0, 19.6]).paint(
        "linen",
        ([, , z]) => z < 17.3,
      ),
    ),
  "gfx/borka/hair-beard-grey": () => join(scalp("grey", 13.4), beard("grey", 2.4)),
};
