/** Each part is 0..255. */
export interface Rgba {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

export function rgba(r: number, g: number, b: number, a = 255): Rgba {
  return { r, g, b, a };
}

/** From `0xRRGGBB`. */
export function hexColor(rgb: number, a = 255): Rgba {
  return { r: (rgb >> 16) & 255, g: (rgb >> 8) & 255, b: rgb & 255, a };
}

/** One number that differs for colours whose whole parts differ. */
export function packColor({ r, g, b, a }: Rgba): number {
  return (r << 24) | (g << 16) | (b << 8) | a;
}

/** From `0xRGBA`. */
export function nibbleColor(packed: number): Rgba {
  const part = (shift: number): number => ((packed >> shift) & 15) * 17;
  return { r: part(12), g: part(8), b: part(4), a: part(0) };
}
