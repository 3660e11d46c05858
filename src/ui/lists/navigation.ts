import { clamp } from "../../base/geometry.ts";
import type { KeyInput } from "../input/events.ts";

export interface Strides {
  /** Items that Up and Down pass. Default: 1. */
  readonly line?: number;
  /** Items that PageUp and PageDown pass. Default: all. */
  readonly page?: number;
  /** Whether Left and Right move by one. */
  readonly sideways?: boolean;
}

/** Where a key moves a choice among `count` items, or `undefined` for any other key. `index` is -1 for no choice. */
export function steppedIndex(input: KeyInput, index: number, count: number, strides: Strides = {}): number | undefined {
  const { line = 1, page = count, sideways = false } = strides;
  const steps = new Map([
    ["ArrowUp", -line],
    ["ArrowDown", line],
    ["PageUp", -page],
    ["PageDown", page],
    ["Home", -count],
    ["End", count],
  ]);
  if (sideways) steps.set("ArrowLeft", -1).set("ArrowRight", 1);
  const step = steps.get(input.key);
  if (step === undefined || input.mods !== 0 || count === 0) return undefined;
  return index < 0 && input.key !== "End" ? 0 : clamp(index + step, 0, count - 1);
}
