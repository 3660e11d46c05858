import { type Note, type Overtone, synthesize, TIMBRES } from "../../base/synthesizer.ts";
import { SAMPLE_RATE, type Track } from "./audio.ts";

const { bell, wood, horn } = TIMBRES;

/** Notes that start `gap` seconds apart. */
function run(timbre: readonly Overtone[], gap: number, length: number, ...pitches: number[]): Note[] {
  return pitches.map((hertz, index) => ({ start: index * gap, length, hertz, volume: 0.3, timbre }));
}

/** The sounds that need no server. All but the last have the names of those that the official client carries. */
const BUILT_IN: Readonly<Record<string, readonly Note[]>> = {
  "sfx/msg": run(bell, 0.14, 0.9, 587.33, 880),
  "sfx/error": run(bell, 0.11, 0.45, 311.13, 220),
  "sfx/hud/mmap/bell1": run(bell, 0, 1.2, 1046.5),
  "sfx/hud/mmap/bell2": run(bell, 0.16, 1.2, 783.99, 1174.66),
  "sfx/hud/mmap/bell3": run(bell, 0.12, 1.2, 659.26, 783.99, 987.77),
  "sfx/hud/mmap/wood1": run(wood, 0, 0.25, 620),
  "sfx/hud/mmap/wood2": run(wood, 0.11, 0.25, 620, 620),
  "sfx/hud/mmap/wood3": run(wood, 0.1, 0.25, 830, 620, 830),
  "sfx/hud/mmap/wood4": run(wood, 0.07, 0.25, 470, 560, 660, 790),
  "sfx/stenness/alarm": run(horn, 0.24, 0.22, 440, 587.33, 440, 587.33),
};

export const BUILT_IN_SOUNDS = Object.keys(BUILT_IN);

export function builtInTrack(name: string): Track | undefined {
  function* clips() {
    yield { samples: synthesize(BUILT_IN[name]!, SAMPLE_RATE) };
  }
  return Object.hasOwn(BUILT_IN, name) ? { volume: 1, clips: clips() } : undefined;
}
