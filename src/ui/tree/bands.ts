/** Siblings are stacked by band, and within a band by when they were added or raised. Addons use -9 to 9. */
export const Band = { windowFrame: -100, normal: 0, popup: 10, hoveringContents: 90, dragged: 100 } as const;

interface Banded {
  readonly band: number;
}

/** The index at which a newcomer stands in front of everything else in its band. */
export function frontOfBand(siblings: readonly Banded[], band: number): number {
  let index = siblings.length;
  while (index > 0 && siblings[index - 1]!.band > band) index--;
  return index;
}

export function backOfBand(siblings: readonly Banded[], band: number): number {
  let index = 0;
  while (index < siblings.length && siblings[index]!.band < band) index++;
  return index;
}
