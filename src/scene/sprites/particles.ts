import { Box3 } from "three";
import { Random } from "../../base/random.ts";
import type { Vector } from "../../resources/layers/fields.ts";
import { type Piece, UNCLICKABLE } from "../drawing/piece.ts";
import { BY_ALPHA, type Look, type Particles, Stage } from "../materials/look.ts";
import { stillSprite } from "./compose.ts";
import type { Sprite } from "./sprite.ts";

/** A kiln's smoke has about a hundred. */
const MAX_PARTICLES = 256;
const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

interface Swarm extends Particles {
  /** How many are alive at a time. */
  readonly count: number;
  readonly look: Look;
  /** Where one sets out, and its velocity. */
  launch(random: Random): readonly [start: Vector, velocity: Vector];
}

/** Particles that live their lives over and over. The GPU moves them, so they cost no ticks. */
export function swarmSprite({ count: wanted, look, launch, life, size, fading, wind }: Swarm): Sprite {
  const count = life > 0 ? Math.min(MAX_PARTICLES, Math.ceil(wanted)) : 0;
  const random = new Random(count);
  const particles = Array.from({ length: count }, () => [...launch(random), random.next()] as const);
  const perCorner = (values: (particle: (typeof particles)[number]) => readonly number[]): Float32Array =>
    Float32Array.from(particles.flatMap((particle) => [0, 1, 2, 3].flatMap(() => values(particle))));
  const piece: Piece = {
    shape: {
      attributes: {
        position: perCorner(([start]) => start),
        flight: perCorner(([, velocity, phase]) => [...velocity, phase]),
        uv: Float32Array.from(particles.flatMap(() => CORNERS)),
      },
      indices: Uint16Array.from(particles.flatMap((_, index) => TRIANGLES.map((corner) => 4 * index + corner))),
    },
    look: {
      ...look,
      ...(!look.clips && { stage: Stage.translucent, blend: look.blend ?? BY_ALPHA, writesDepth: false }),
      particles: { life, size, fading, wind },
      twoSided: true,
      castsShadow: false,
    },
    order: 1,
  };
  const ends = particles.flatMap(([start, velocity]) => [
    ...start,
    ...start.map((at, axis) => at + velocity[axis]! * life),
  ]);
  return stillSprite(new Box3().setFromArray(ends), (sink, matrix) => sink.add(piece, matrix, UNCLICKABLE));
}

/** Of the standard normal distribution. */
export function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
}
