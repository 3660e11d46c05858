import type { Vector3 } from "three";

/** Each costs every lit vertex or pixel a little. A village square at night has about this many in sight. */
export const MAX_LAMPS = 12;
/** Three vectors: the place and the constant attenuation; diffuse and the linear one; ambient and the quadratic one. */
export const FLOATS_PER_LAMP = 12;

type Triple = readonly [number, number, number];

/** A point light. Colours are 0..1. */
export interface Lamp {
  /** In scene space. */
  readonly position: Vector3;
  readonly ambient: Triple;
  readonly diffuse: Triple;
  /** Its light is divided by the sum of these times 1, the distance, and the distance squared. */
  readonly attenuation: Triple;
}

/** Writes the lamps nearest to `focus` as the shaders read them, and gives their number. */
export function packLamps(lamps: Iterable<Lamp>, focus: Vector3, packed: Float32Array): number {
  const nearest = [...lamps]
    .sort((a, b) => a.position.distanceToSquared(focus) - b.position.distanceToSquared(focus))
    .slice(0, MAX_LAMPS);
  for (const [index, { position, ambient, diffuse, attenuation }] of nearest.entries()) {
    const [constant, linear, quadratic] = attenuation;
    packed.set([...position, constant, ...diffuse, linear, ...ambient, quadratic], index * FLOATS_PER_LAMP);
  }
  return nearest.length;
}
