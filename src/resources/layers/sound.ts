import { type Reader, ResourceRef } from "../../protocol/values/index.ts";
import { type Properties, readProperties, readVersion, repeat } from "./fields.ts";
import { NamedArguments } from "./named-arguments.ts";

/** Clips that share an id are alternatives. */
export interface AudioLayer {
  readonly type: "audio2";
  /** `cl` is a one-shot; `beg`, `rep` and `end` start, loop and finish; `amb` is an ambient loop. */
  readonly id: string;
  readonly volume: number;
  readonly oggVorbis: Uint8Array;
  readonly properties: Properties;
}

/** Clips that start at random. */
export interface AmbienceLayer {
  readonly type: "clamb";
  /** Resources with the same parent share one mixer, and the parent's limits. Without one it is its own. */
  readonly parent: ResourceRef | undefined;
  readonly minClips: number;
  readonly maxClips: number;
  readonly maxSources: number;
  readonly volume: number;
  /** `interval` is the mean time between starts, in seconds. */
  readonly channels: readonly { readonly clipId: string; readonly interval: number }[];
}

interface MidiLayer {
  readonly type: "midi";
  readonly file: Uint8Array;
}

export function readAudio(reader: Reader): AudioLayer {
  const version = readVersion(reader, 1, 2, 3);
  const id = reader.string();
  const properties = version === 3 ? readProperties(reader) : new Map();
  const volume = version === 2 ? reader.uint16() / 1000 : new NamedArguments(properties).real("vol", 1);
  properties.delete("vol");
  return { type: "audio2", id, volume, oggVorbis: reader.rest(), properties };
}

export function readAmbience(reader: Reader): AmbienceLayer {
  const parentName = readVersion(reader, 1, 2) === 2 ? reader.string() : "";
  return {
    type: "clamb",
    parent: parentName === "" ? undefined : new ResourceRef(parentName, reader.uint16()),
    minClips: reader.uint8(),
    maxClips: reader.uint8(),
    maxSources: reader.uint16(),
    volume: reader.float32(),
    channels: repeat(reader.uint8(), () => ({ clipId: reader.string(), interval: reader.float32() })),
  };
}

export function readMidi(reader: Reader): MidiLayer {
  return { type: "midi", file: reader.rest() };
}
