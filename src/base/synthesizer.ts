import { FULL_TURN } from "./geometry.ts";

/** A sine at a multiple of a note's pitch, which fades to 1/e in `decay` seconds. */
export type Overtone = readonly [multiple: number, volume: number, decay: number];

export const TIMBRES = {
  bell: [
    [1, 0.7, 0.3],
    [2.01, 0.2, 0.16],
    [2.76, 0.1, 0.08],
  ],
  wood: [
    [1, 0.75, 0.035],
    [2.57, 0.25, 0.015],
  ],
  harp: [
    [1, 0.65, 0.9],
    [2, 0.25, 0.45],
    [3, 0.1, 0.25],
  ],
  horn: [
    [1, 0.55, 2],
    [2, 0.28, 1.5],
    [3, 0.17, 1],
  ],
} as const satisfies Record<string, readonly Overtone[]>;

/** Times are in seconds. */
export interface Note {
  readonly start: number;
  readonly length: number;
  readonly hertz: number;
  readonly volume: number;
  readonly timbre: readonly Overtone[];
}

/** A note rises and falls away over these times, so that it does not click. */
const ATTACK_SECONDS = 0.003;
const RELEASE_SECONDS = 0.05;

export function endOfNotes(notes: readonly Note[]): number {
  return notes.reduce((end, { start, length }) => Math.max(end, start + length), 0);
}

/** The samples of a stretch of some notes. Stretches that follow one another join without a seam. */
export function synthesize(
  notes: readonly Note[],
  rate: number,
  from = 0,
  to = endOfNotes(notes),
): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round((to - from) * rate));
  for (const { start, length, hertz, volume, timbre } of notes) {
    const first = Math.max(0, Math.ceil((start - from) * rate));
    const end = Math.min(samples.length, (start + length - from) * rate);
    const age = from + first / rate - start;
    for (const [multiple, share, decay] of timbre) {
      const turn = (FULL_TURN * hertz * multiple) / rate;
      if (turn >= Math.PI) continue;
      // A point that circles and shrinks by the same step at each sample costs no sine.
      const shrink = Math.exp(-1 / (decay * rate));
      const [stepX, stepY] = [shrink * Math.cos(turn), shrink * Math.sin(turn)];
      const size = volume * share * Math.exp(-age / decay);
      let x = size * Math.cos(turn * age * rate);
      let y = size * Math.sin(turn * age * rate);
      for (let index = first, time = age; index < end; index++, time += 1 / rate) {
        samples[index]! += y * Math.min(1, time / ATTACK_SECONDS, (length - time) / RELEASE_SECONDS);
        const turned = x * stepX - y * stepY;
        y = x * stepY + y * stepX;
        x = turned;
      }
    }
  }
  return samples;
}
