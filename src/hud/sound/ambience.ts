import { appendTo } from "../../base/collections.ts";
import { clamp, clampShare } from "../../base/geometry.ts";
import type { Disposable } from "../../base/owner.ts";
import { ready } from "../../base/pending.ts";
import type { AmbienceLayer } from "../../resources/layers/sound.ts";
import type { Resource } from "../../resources/resource.ts";
import type { Sounds } from "../sounds.ts";
import { looped, once } from "./tracks.ts";
import type { Voice } from "./voice.ts";

/** Of the full volume, in a second. */
const FADE_RATE = 0.5;
/** Sounds that play at once. A real scene has about ten. */
const MAX_BEDS = 24;
/** Of one of them that is made of random clips. */
const MAX_CLIPS = 8;

/** How much of one resource's ambient sound there is round the listener. */
export interface Presence {
  /** The sum, over its sources, of how near each is. One that is close by counts 1. */
  nearness: number;
  sources: number;
}

/** All the sources of one sound are one voice, or for random clips one mixer, whose volume glides. */
interface Bed {
  volume: number;
  loop?: Voice;
  /** The channels that are playing a clip. */
  readonly clips: Map<object, Voice>;
}

type Member = readonly [resource: Resource, presence: Presence];

/** The sounds that fill a place: loops such as wind and water, and clips such as birds' that start at random. */
export class Ambience implements Disposable {
  readonly #beds = new Map<string, Bed>();

  /** `parentOf` gives the layer whose limits a mixer has, once that has loaded. */
  constructor(
    private readonly sounds: Sounds,
    private readonly parentOf: (layer: AmbienceLayer) => AmbienceLayer | undefined,
  ) {}

  update(present: ReadonlyMap<Resource, Presence>, seconds: number): void {
    const groups = new Map<string, Member[]>([...this.#beds.keys()].map((name) => [name, []]));
    for (const member of present) {
      const name = member[0].first("clamb")?.parent?.name ?? member[0].name;
      if (groups.has(name) || groups.size < MAX_BEDS) appendTo(groups, name, member);
    }
    for (const [name, members] of groups) {
      const bed: Bed = this.#beds.get(name) ?? { volume: 0, clips: new Map() };
      this.#beds.set(name, bed);
      const wanted = members.reduce((sum, [resource, { nearness }]) => sum + nearness * volumeOf(resource), 0);
      const step = FADE_RATE * seconds;
      const volume = clamp(clampShare(wanted), bed.volume - step, bed.volume + step);
      for (const [channel, voice] of bed.clips) if (!voice.playing) bed.clips.delete(channel);
      if (volume !== bed.volume)
        for (const voice of [bed.loop, ...bed.clips.values()]) voice?.remix({ volume, pan: 0 });
      bed.volume = volume;
      if (volume <= 0 && !(wanted > 0)) this.#end(name);
      else this.#play(bed, members, seconds);
    }
  }

  dispose(): void {
    for (const name of this.#beds.keys()) this.#end(name);
  }

  #play(bed: Bed, members: readonly Member[], seconds: number): void {
    const options = { channel: "ambientVolume", mix: { volume: bed.volume, pan: 0 } } as const;
    const first = members[0]?.[0];
    const layer = first?.first("clamb");
    const limits = layer?.parent ? this.parentOf(layer) : layer;
    if (first && !layer && !bed.loop) {
      // Its volume is counted in the bed's.
      const track = looped(first, "amb");
      bed.loop = this.sounds.start(ready(track && { ...track, volume: 1 }), options);
    }
    if (!limits) return;
    const sources = members.reduce((sum, [, presence]) => sum + presence.sources, 0);
    const crowding = Math.min(1, sources / Math.max(1, limits.maxSources));
    const idle = members.flatMap(([resource]) =>
      (resource.first("clamb")?.channels ?? []).flatMap((channel) =>
        bed.clips.has(channel) ? [] : { resource, channel },
      ),
    );
    // Each channel waits a time drawn at random from its own interval, and the first to be due starts.
    const waits = idle.map(({ channel }) => -Math.log(1 - Math.random()) * channel.interval);
    const shortest = waits.reduce((least, wait) => Math.min(least, wait), Infinity);
    const due = idle[waits.indexOf(shortest)];
    const isWanted =
      bed.clips.size < limits.minClips || (bed.clips.size < limits.maxClips && shortest < seconds * crowding);
    if (due && isWanted && bed.clips.size < MAX_CLIPS) {
      bed.clips.set(due.channel, this.sounds.start(ready(once(due.resource, due.channel.clipId)), options));
    }
  }

  #end(name: string): void {
    const bed = this.#beds.get(name)!;
    this.#beds.delete(name);
    for (const voice of [bed.loop, ...bed.clips.values()]) voice?.stop();
  }
}

function volumeOf(resource: Resource): number {
  return resource.first("clamb")?.volume ?? resource.find("audio2", "amb")?.volume ?? 0;
}
