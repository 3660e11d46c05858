import type { AudioLayer } from "../../resources/layers/sound.ts";
import type { Resource } from "../../resources/resource.ts";
import type { Clip, Track } from "./audio.ts";

/** Clips that share an id are alternatives. */
function pickClip(resource: Resource, id: string): AudioLayer | undefined {
  const clips = resource.all("audio2").filter((clip) => clip.id === id);
  return clips[Math.floor(Math.random() * clips.length)];
}

/** One of a resource's clips with that id, once. */
export function once(resource: Resource, id = "cl"): Track | undefined {
  const clip = pickClip(resource, id);
  return clip && { volume: clip.volume, clips: [clip].values() };
}

/** Its clips with that id for ever, after one with the id `opening` if it has any. */
export function looped(resource: Resource, id: string, opening?: string): Track | undefined {
  const volume = pickClip(resource, id)?.volume;
  function* clips(): Generator<Clip, void> {
    const first = opening === undefined ? undefined : pickClip(resource, opening);
    if (first) yield first;
    for (;;) yield pickClip(resource, id)!;
  }
  return volume === undefined ? undefined : { volume, clips: clips() };
}
