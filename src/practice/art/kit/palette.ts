import { hexColor, type Rgba, rgba } from "../../../base/color.ts";
import { clamp } from "../../../base/geometry.ts";

/** Every colour that a model may have. Each is one row of a shared texture, which runs from shadow to highlight. */
export const PALETTE = {
  spruce: 0x3d7f55,
  pine: 0x569459,
  birchLeaf: 0x9cbf4e,
  autumnLeaf: 0xe2b23e,
  oakLeaf: 0x639a40,
  appleLeaf: 0x7aab4a,
  bush: 0x4b8a48,
  grass: 0x82ad4e,
  turf: 0x5f8438,
  moss: 0x7f9a48,
  sage: 0x8fbf86,
  bark: 0x6b4a35,
  pineBark: 0xa5663f,
  birchBark: 0xeee8da,
  darkWood: 0x573a2b,
  wood: 0x9a6a41,
  paleWood: 0xc39a63,
  cutWood: 0xe5c58d,
  earth: 0x5f4632,
  straw: 0xe0b957,
  stone: 0x9b9a94,
  slate: 0x7c838b,
  iron: 0x5b626c,
  steel: 0xc3ccd3,
  soot: 0x2a2422,
  water: 0x3d8fa6,
  flame: 0xf58a2a,
  red: 0xb9412f,
  berryRed: 0xe03a32,
  berryBlue: 0x5566d0,
  blue: 0x3f6c9e,
  teal: 0x3b8583,
  yellow: 0xdba335,
  gold: 0xf6c945,
  violet: 0x8f86e0,
  heather: 0xb873b0,
  white: 0xf6f1e4,
  linen: 0xe3d5b5,
  leather: 0x7a4e30,
  charcoal: 0x4a4542,
  skin: 0xf0bd96,
  pink: 0xe59a8c,
  ginger: 0xc7662c,
  flaxen: 0xecc976,
  auburn: 0x8a3d24,
  grey: 0xc9c6c0,
  hide: 0xb0713f,
  crust: 0xc98a45,
} as const;

export type Paint = keyof typeof PALETTE;

/** A paint at a shade from -1 to 1. Shadows lean towards blue and highlights towards yellow. */
export function shadeOf(paint: Paint, shade: number): Rgba {
  const { r, g, b } = hexColor(PALETTE[paint]);
  const part = (value: number, gain: number): number => clamp(Math.round(value * (1 + gain * shade)), 0, 255);
  return shade < 0
    ? rgba(part(r, 0.52), part(g, 0.46), part(b, 0.34))
    : rgba(part(r, 0.42), part(g, 0.32), part(b, 0.16));
}
