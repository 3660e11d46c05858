import { Writer } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import type { AmbienceLayer, AudioLayer } from "../layers/sound.ts";
import { rawLayer, within } from "./fields.ts";

export function audioLayer({ id, volume, oggVorbis }: Pick<AudioLayer, "id" | "volume" | "oggVorbis">): RawLayer {
  const thousandths = within(0xffff, Math.round(1000 * volume), "a clip's volume");
  return rawLayer("audio2", new Writer().int8(2).string(id).int16(thousandths).bytes(oggVorbis));
}

export function ambienceLayer(ambience: Omit<AmbienceLayer, "type" | "parent">): RawLayer {
  const { minClips, maxClips, maxSources, volume, channels } = ambience;
  const writer = new Writer().int8(1).int8(minClips).int8(maxClips).int16(maxSources).float32(volume);
  writer.int8(within(0xff, channels.length, "the number of channels"));
  for (const { clipId, interval } of channels) writer.string(clipId).float32(interval);
  return rawLayer("clamb", writer);
}
