import { Reader, type ResourceRef } from "../../protocol/values/index.ts";
import { expectBytes, readChoice, readRef, readVector, unknown } from "./fields.ts";
import { readPackedTurn, readTurn } from "./skeleton.ts";

/** In the order of their numbers. `pong` plays there and back. */
export const PLAY_MODES = ["once", "loop", "pong", "pongLoop"] as const;

export type PlayMode = (typeof PLAY_MODES)[number];

/** One bone's keys, as offsets from the bind pose. */
export interface Track {
  readonly bone: string;
  /** In seconds. */
  readonly times: Float32Array;
  /** x, y, z for each key. */
  readonly translations: Float32Array;
  /** A quaternion, x, y, z, w, for each key. */
  readonly rotations: Float32Array;
}

export type Cue =
  | {
      readonly kind: "spawn";
      readonly resource: ResourceRef;
      readonly data: Uint8Array;
      /** A bone offset of the animation's resource, or of the spawned one. */
      readonly at?: { readonly boneOffset: string; readonly ofSpawned: boolean };
    }
  | { readonly kind: "trigger"; readonly id: string }
  | { readonly kind: "addOverlay"; readonly id: string; readonly resource: ResourceRef; readonly data: Uint8Array }
  | { readonly kind: "removeOverlay"; readonly id: string };

export interface SkeletalAnimationLayer {
  readonly type: "skan";
  readonly id: number;
  readonly mode: PlayMode;
  /** In seconds. */
  readonly length: number;
  /** The object's speed, in world units a second, at which it plays in real time. None if speed does not matter. */
  readonly nominalSpeed: number | undefined;
  readonly tracks: readonly Track[];
  readonly events: readonly (Cue & { readonly time: number })[];
}

const EVENT_TRACK = "{ctl}";
const SIZED_EVENT = 0x80;
const PACKED_KEY_BYTES = 14;

export function readSkeletalAnimation(reader: Reader): SkeletalAnimationLayer {
  const id = reader.int16();
  const flags = reader.uint8();
  const format = (flags >> 1) & 3;
  if (format > 1) throw unknown("format", format);
  const packed = format === 1;
  const mode = readChoice(reader, "mode", PLAY_MODES);
  const real = packed ? "float32" : "cpfloat";
  const length = reader[real]();
  const nominalSpeed = flags & 1 ? reader[real]() : undefined;
  const readTime = (): number => (packed ? reader.unorm(16) * length : reader.cpfloat());
  const tracks: Track[] = [];
  const events: (Cue & { time: number })[] = [];
  while (!reader.atEnd) {
    const bone = reader.string();
    const count = reader.uint16();
    if (bone !== EVENT_TRACK) tracks.push({ bone, ...readKeys(reader, count, packed, readTime) });
    else {
      for (let left = count; left > 0; left--) {
        const time = readTime();
        const cue = readCue(reader);
        if (cue) events.push({ time, ...cue });
      }
    }
  }
  return { type: "skan", id, mode, length, nominalSpeed, tracks, events };
}

function readKeys(reader: Reader, count: number, packed: boolean, readTime: () => number): Omit<Track, "bone"> {
  expectBytes(reader, count * PACKED_KEY_BYTES);
  const times = new Float32Array(count);
  const translations = new Float32Array(count * 3);
  const rotations = new Float32Array(count * 4);
  for (let key = 0; key < count; key++) {
    times[key] = readTime();
    translations.set(readVector(reader, packed ? "float16" : "cpfloat"), key * 3);
    const { angle, axis } = packed ? readPackedTurn(reader) : readTurn(reader);
    const sine = Math.sin(angle / 2);
    rotations.set([axis[0] * sine, axis[1] * sine, axis[2] * sine, Math.cos(angle / 2)], key * 4);
  }
  return { times, translations, rotations };
}

/** An event of an unknown type is skipped if it states its length. */
function readCue(outer: Reader): Cue | undefined {
  const lead = outer.uint8();
  const reader = lead & SIZED_EVENT ? new Reader(outer.bytes(outer.uint16())) : outer;
  const readSprite = () => ({ resource: readRef(reader), data: reader.bytes(reader.uint8()) });
  switch (lead & ~SIZED_EVENT) {
    case 0:
      return { kind: "spawn", ...readSprite() };
    case 1:
      return { kind: "trigger", id: reader.string() };
    case 2: {
      const sprite = readSprite();
      const flags = reader.uint8();
      const at = flags & 1 ? { boneOffset: reader.string(), ofSpawned: (flags & 2) !== 0 } : undefined;
      return { kind: "spawn", ...sprite, at };
    }
    case 3:
      reader.skip(1);
      return { kind: "addOverlay", id: reader.string(), ...readSprite() };
    case 4:
      return { kind: "removeOverlay", id: reader.string() };
    default:
      if (reader === outer) throw unknown("event", lead);
      return undefined;
  }
}
