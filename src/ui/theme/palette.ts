import { hexColor, type Rgba } from "../../base/color.ts";
import { lerp } from "../../base/geometry.ts";

/** The theme's colours, for whatever is painted by hand. */
export const Palette = {
  pitch: hexColor(0x0f0a06),
  soot: hexColor(0x1b130c),
  darkWood: hexColor(0x2c1d11),
  wood: hexColor(0x4d321b),
  lightWood: hexColor(0x7a522b),
  darkIron: hexColor(0x242426),
  iron: hexColor(0x4a4a4d),
  steel: hexColor(0x9a9892),
  parchment: hexColor(0xeddfbe),
  oldParchment: hexColor(0xc9ae78),
  faded: hexColor(0x9a8a6e),
  ink: hexColor(0x2e1a0b),
  bronze: hexColor(0x94692c),
  gold: hexColor(0xe0b356),
  paleGold: hexColor(0xffe6a6),
  ember: hexColor(0xe4762b),
  blood: hexColor(0x9c2f1c),
  moss: hexColor(0x93b863),
  frost: hexColor(0x93c3dc),
  white: hexColor(0xffffff),
} as const;

/** `alpha` is 0..1. */
export function faint(color: Rgba, alpha: number): Rgba {
  return { ...color, a: Math.round(alpha * 255) };
}

export function mix(from: Rgba, to: Rgba, share: number): Rgba {
  const part = (channel: keyof Rgba): number => Math.round(lerp(from[channel], to[channel], share));
  return { r: part("r"), g: part("g"), b: part("b"), a: part("a") };
}
