import { clamp } from "./geometry.ts";

/** 0 up to `from`, 1 from `to` on, and a smooth rise between. */
export function ramp(value: number, from: number, to: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}
