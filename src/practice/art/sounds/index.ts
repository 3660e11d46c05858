import { ambienceLayer, audioLayer } from "../../../resources/write/index.ts";
import type { Entry } from "../recipes/recipe.ts";
import { CLIPS } from "./clips.ts";

type ClipName = keyof typeof CLIPS;

function clip(id: string, name: ClipName, volume: number) {
  return audioLayer({ id, volume, oggVorbis: Buffer.from(CLIPS[name], "base64") });
}

const ONE_SHOTS = { chop: 0.6, pick: 0.35, splash: 0.5, eat: 0.4, craft: 0.45, hit: 0.6, step: 0.1 };
const BIRDS = ["finch", "tit", "blackbird"] as const;

/** A source that is far off counts for little, so those that are scattered by the hundred are very quiet. */
export const SOUND_ENTRIES: readonly Entry[] = [
  ...Object.entries(ONE_SHOTS).map(
    ([name, volume]): Entry => [`sfx/practice/${name}`, () => [clip("cl", name as ClipName, volume)]],
  ),
  ["sfx/practice/fire", () => [clip("amb", "fire", 0.35)]],
  ["sfx/practice/waves", () => [clip("amb", "waves", 0.04)]],
  ["sfx/ambient/weather/wsound", () => [clip("amb", "rain", 0.3)]],
  [
    "sfx/practice/birds",
    () => [
      ...BIRDS.map((name) => clip(name, name, 1)),
      ambienceLayer({
        ...{ minClips: 0, maxClips: 2, maxSources: 20, volume: 0.025 },
        channels: BIRDS.map((clipId) => ({ clipId, interval: 11 })),
      }),
    ],
  ],
];
