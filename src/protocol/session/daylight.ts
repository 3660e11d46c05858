import { type Rgba, rgba } from "../../base/color.ts";
import { lerp, shortestTurn } from "../../base/geometry.ts";
import type { Daylight } from "./globals.ts";

export function mixLight(from: Daylight, to: Daylight, share: number): Daylight {
  const part = (a: number, b: number): number => Math.round(lerp(a, b, share));
  const color = (a: Rgba, b: Rgba): Rgba => rgba(part(a.r, b.r), part(a.g, b.g), part(a.b, b.b), part(a.a, b.a));
  const angle = (a: number, b: number): number => a + shortestTurn(a, b) * share;
  return {
    ambient: color(from.ambient, to.ambient),
    diffuse: color(from.diffuse, to.diffuse),
    specular: color(from.specular, to.specular),
    azimuth: angle(from.azimuth, to.azimuth),
    elevation: angle(from.elevation, to.elevation),
  };
}
