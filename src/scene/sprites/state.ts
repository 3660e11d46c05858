import type { Resource } from "../../resources/resource.ts";
import type { Clip } from "./animator.ts";

/** A sprite's data as a little-endian mask. Only its first four bytes count. */
export function maskOf(data: Uint8Array): number {
  return data.subarray(0, 4).reduce((mask, byte, index) => mask | (byte << (8 * index)), 0);
}

/** A shift counts its bits modulo 32, as the game does. */
export function isActive(id: number, mask: number): boolean {
  return id < 0 || (mask & (1 << id)) !== 0;
}

export function clipsOf(resource: Resource, mask: number): Clip[] {
  const active = resource.all("skan").filter(({ id }) => isActive(id, mask));
  return active.map((animation) => ({ animation, madeFor: resource.first("skel") }));
}
