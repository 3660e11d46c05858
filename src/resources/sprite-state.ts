/** What a sprite with no data shows. */
const EMPTY_DATA_MASK = 0xffff0000;

/** A sprite's data as a little-endian mask. Only its first four bytes count. */
export function maskOf(data: Uint8Array): number {
  return data.subarray(0, 4).reduce((mask, byte, index) => mask | (byte << (8 * index)), 0);
}

/** The mask that chooses the parts of a default sprite. */
export function partsMaskOf(data: Uint8Array): number {
  return data.length === 0 ? EMPTY_DATA_MASK : maskOf(data);
}

/** A shift counts its bits modulo 32, as the game does. */
export function isActive(id: number, mask: number): boolean {
  return id < 0 || (mask & (1 << id)) !== 0;
}
