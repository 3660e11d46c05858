import { quat, vec3 } from "gl-matrix";
import { clamp, lerp } from "../../base/geometry.ts";
import type { Cue, PlayMode, SkeletalAnimationLayer, Track } from "../layers/skeletal-animation.ts";
import type { SkeletonLayer } from "../layers/skeleton.ts";
import type { Pose } from "./pose.ts";

interface PlaybackOptions {
  /** The skeleton in the animation's own resource, for which its translations were measured. */
  readonly madeFor?: SkeletonLayer | undefined;
  /** In place of the animation's own. */
  readonly mode?: PlayMode;
}

/** One animation playing on one skeleton. Tracks for bones that the skeleton lacks are left out. */
export class Playback {
  readonly #tracks: readonly { readonly bone: number; readonly track: Track }[];
  readonly #mode: PlayMode;
  readonly #scale: number;
  readonly #single: boolean;
  readonly #from = quat.create();
  readonly #to = quat.create();
  /** The animation's own seconds since the start, not wrapped. */
  #elapsed = 0;

  constructor(
    readonly animation: SkeletalAnimationLayer,
    skeleton: SkeletonLayer,
    { madeFor, mode = animation.mode }: PlaybackOptions = {},
  ) {
    this.#tracks = animation.tracks.flatMap((track) => {
      const bone = skeleton.boneIndex.get(track.bone);
      return bone === undefined || track.times.length === 0 ? [] : { bone, track };
    });
    this.#mode = mode;
    this.#single = animation.events.length === 0 && this.#tracks.every(({ track }) => track.times.length === 1);
    this.#scale = madeFor ? sizeRatio(animation, madeFor, skeleton) : 1;
  }

  /** The place in the animation, in seconds. */
  get time(): number {
    const { length } = this.animation;
    if (!(length > 0)) return 0;
    if (this.#mode === "once") return Math.min(this.#elapsed, length);
    if (this.#mode === "loop") return this.#elapsed % length;
    const along = this.#mode === "pong" ? Math.min(this.#elapsed, 2 * length) : this.#elapsed % (2 * length);
    return length - Math.abs(along - length);
  }

  /** Whether it has come to rest for good. */
  get done(): boolean {
    if (this.#mode === "loop" || this.#mode === "pongLoop") return false;
    return this.#elapsed >= this.animation.length * (this.#mode === "once" ? 1 : 2);
  }

  /** Whether playing on changes nothing: it has come to rest, or is a single pose. */
  get still(): boolean {
    return this.#single || this.done;
  }

  /** `speed` is the object's, in world units a second. `cue` hears of each event that is passed, once at most. */
  advance(seconds: number, speed = 0, cue?: (cue: Cue) => void): void {
    const { nominalSpeed = 0, events, length } = this.animation;
    const before = this.#elapsed;
    const wasDone = this.done;
    this.#elapsed += nominalSpeed > 0 ? (seconds * speed) / (nominalSpeed * this.#scale) : seconds;
    if (!cue || wasDone || events.length === 0) return;
    const there = this.#mode === "once" || this.#mode === "loop";
    const period = there ? length : 2 * length;
    const repeats = period > 0 && (this.#mode === "loop" || this.#mode === "pongLoop");
    const passed = (time: number): boolean => {
      const next = repeats ? time + period * Math.ceil((before - time) / period) : time;
      return next >= before && next < this.#elapsed;
    };
    for (const event of events) if (passed(event.time) || (!there && passed(period - event.time))) cue(event);
  }

  /** Jumps to a place in the animation. */
  seek(seconds: number): void {
    this.#elapsed = seconds;
  }

  /** Adds its offsets to the pose, on top of those of other animations. */
  applyTo(pose: Pose): void {
    const { time } = this;
    for (const { bone, track } of this.#tracks) {
      const { times, translations, rotations } = track;
      const { position, rotation } = pose.bones[bone]!;
      const key = keyAt(times, time);
      // The last key blends towards the first.
      const next = (key + 1) % times.length;
      const span = (next === 0 ? this.animation.length : times[next]!) - times[key]!;
      const share = span > 0 ? clamp((time - times[key]!) / span, 0, 1) : 0;
      for (let axis = 0; axis < 3; axis++) {
        position[axis]! += this.#scale * lerp(translations[key * 3 + axis]!, translations[next * 3 + axis]!, share);
      }
      for (let part = 0; part < 4; part++) {
        this.#from[part] = rotations[key * 4 + part]!;
        this.#to[part] = rotations[next * 4 + part]!;
      }
      quat.multiply(rotation, rotation, quat.slerp(this.#from, this.#from, this.#to, share));
    }
  }
}

/** The last key that is not after `time`, or else the first. */
function keyAt(times: Float32Array, time: number): number {
  let low = 0;
  let high = times.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle]! <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The mean ratio of the lengths of the animated bones' offsets; 1 if `from` does not have them all. */
function sizeRatio({ tracks }: SkeletalAnimationLayer, from: SkeletonLayer, to: SkeletonLayer): number {
  if (!tracks.every(({ bone }) => from.boneIndex.has(bone))) return 1;
  const ratios = tracks
    .map(({ bone }) => offsetLength(to, bone) / offsetLength(from, bone))
    .filter((ratio) => ratio > 0 && Number.isFinite(ratio));
  return ratios.reduce((sum, ratio) => sum + ratio, 0) / ratios.length || 1;
}

function offsetLength(skeleton: SkeletonLayer, name: string): number {
  const bone = skeleton.bones[skeleton.boneIndex.get(name) ?? -1];
  return bone ? vec3.length(bone.position) : 0;
}
