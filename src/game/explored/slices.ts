import type { Clock } from "../../base/clock.ts";

/** A millisecond or two of work on places or markers. */
const SLICE_ITEMS = 1500;

/** Works through a long list, and lets frames run between its slices. */
export async function inSlices<T>(clock: Clock, items: Iterable<T>, work: (slice: T[]) => void): Promise<void> {
  let slice: T[] = [];
  for (const item of items) {
    if (slice.push(item) < SLICE_ITEMS) continue;
    work(slice);
    slice = [];
    await new Promise<void>((resolve) => clock.after(0, resolve));
  }
  if (slice.length > 0) work(slice);
}
