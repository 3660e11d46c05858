import { mat4 } from "gl-matrix";
import { ramp } from "../../base/ramp.ts";
import type { Cue, PlayMode, SkeletalAnimationLayer } from "../../resources/layers/skeletal-animation.ts";
import type { SkeletonLayer } from "../../resources/layers/skeleton.ts";
import { Playback } from "../../resources/posing/playback.ts";
import { Pose } from "../../resources/posing/pose.ts";
import type { Resource } from "../../resources/resource.ts";
import { isActive } from "../../resources/sprite-state.ts";
import { type Bend, FLOATS_PER_BONE } from "../drawing/piece.ts";
import { Memo } from "../memo.ts";
import type { Site } from "./sprite.ts";

export interface Clip {
  readonly animation: SkeletalAnimationLayer;
  readonly resource: Resource;
  /** Gives its time, for one that keeps in step with something else. */
  readonly timeAt?: (site: Site) => number;
}

export function clipsOf(resource: Resource, mask: number): Clip[] {
  return resource.all("skan").flatMap((animation) => (isActive(animation.id, mask) ? { animation, resource } : []));
}

/** A clip that an animator has started. */
export interface Playing extends Clip {
  readonly playback: Playback;
  readonly animator: Animator;
  readonly cue: (cue: Cue) => void;
}

const ONE_OFF_BLEND_SECONDS = 0.2;

/** From model space to each bone's, in the bind pose. */
const unbindings = new Memo<readonly mat4[]>();

/** Plays animations on a skeleton. Time passes with each tick, but bones are only worked out when asked for. */
export class Animator implements Bend {
  readonly #pose: Pose;
  readonly #unbind: readonly mat4[];
  readonly #bones: Float32Array;
  #standing: readonly Playing[] = [];
  #oneOff: { readonly playing: readonly Playing[]; secondsLeft: number } | undefined;
  /** The pose that is being blended out. */
  #before: Pose | undefined;
  #blendSeconds = 0;
  #blendLeft = 0;
  #stale = true;

  constructor(
    readonly skeleton: SkeletonLayer,
    private readonly site: Site,
  ) {
    this.#pose = new Pose(skeleton);
    this.#unbind = unbindings.get([skeleton], () =>
      this.#pose.bones.map(({ matrix }) => mat4.invert(mat4.create(), matrix) ?? mat4.create()),
    );
    this.#bones = new Float32Array(skeleton.bones.length * FLOATS_PER_BONE);
  }

  /** The previous sprite's if that has the same skeleton, and otherwise a new one. */
  static after(previous: Animator | undefined, skeleton: SkeletonLayer, site: Site): Animator {
    return previous?.skeleton === skeleton ? previous : new Animator(skeleton, site);
  }

  /** What moves the bones now. */
  get playing(): readonly Playing[] {
    return this.#oneOff?.playing ?? this.#standing;
  }

  /** Whether it has played something, and all of it has come to rest. */
  get done(): boolean {
    return this.#standing.length > 0 && this.#standing.every(({ playback }) => playback.done);
  }

  /** Whether further ticks can change anything. */
  get moving(): boolean {
    return this.#blendLeft > 0 || this.#oneOff !== undefined || this.#standing.some(isMoving);
  }

  /** The furthest that the standing animations slide a bone along any axis. */
  get travel(): number {
    const tracks = this.#standing.flatMap(({ animation }) => animation.tracks);
    return tracks.reduce((most, { translations }) => translations.reduce((a, b) => Math.max(a, Math.abs(b)), most), 0);
  }

  get bones(): Float32Array {
    this.#refresh();
    return this.#bones;
  }

  matrixOf(bone: string): Float32Array | undefined {
    this.#refresh();
    return this.#pose.matrixOf(bone);
  }

  /** Those that are playing already carry on. With `aged`, the others start as if they had been running for long. */
  play(clips: readonly Clip[], blendSeconds: number, aged: boolean): void {
    const before = this.#standing;
    const next = clips.map(
      (clip) =>
        before.find(({ animation, timeAt }) => animation === clip.animation && timeAt === clip.timeAt) ??
        this.#start(clip, aged),
    );
    if (next.length === before.length && next.every((playing, index) => playing === before[index])) return;
    this.#blendFromHere(blendSeconds);
    this.#standing = next;
  }

  /** Plays these through, for at least `seconds`, in place of the others. */
  playOnce(clips: readonly Clip[], seconds: number): void {
    this.#blendFromHere(ONE_OFF_BLEND_SECONDS);
    this.#oneOff = { playing: clips.map((clip) => this.#start(clip, false, "once")), secondsLeft: seconds };
  }

  endOneOff(): void {
    if (this.#oneOff) this.#blendFromHere(ONE_OFF_BLEND_SECONDS);
    this.#oneOff = undefined;
  }

  tick(seconds: number, speed: number): void {
    const oneOff = this.#oneOff;
    this.#stale ||= this.#blendLeft > 0;
    this.#blendLeft -= seconds;
    for (const playing of this.playing) {
      this.#stale ||= isMoving(playing);
      if (playing.timeAt) playing.playback.seek(playing.timeAt(this.site));
      else playing.playback.advance(seconds, speed, playing.cue);
    }
    if (!oneOff) return;
    oneOff.secondsLeft -= seconds;
    if (oneOff.secondsLeft <= 0 && oneOff.playing.every(({ playback }) => playback.done)) this.endOneOff();
  }

  #start(clip: Clip, aged: boolean, mode?: PlayMode): Playing {
    const playback = new Playback(clip.animation, this.skeleton, { madeFor: clip.resource.first("skel"), mode });
    // Past the end of what plays once, and anywhere in a loop, so that a herd does not move as one.
    if (aged) playback.seek(clip.animation.length * (2 + Math.random()));
    const playing: Playing = { ...clip, playback, animator: this, cue: (cue) => this.site.cue(cue, playing) };
    return playing;
  }

  #blendFromHere(seconds: number): void {
    if (seconds > 0) {
      this.#refresh();
      this.#before ??= new Pose(this.skeleton);
      this.#before.copy(this.#pose);
    }
    this.#blendSeconds = this.#blendLeft = seconds;
    this.#stale = true;
  }

  #refresh(): void {
    if (!this.#stale) return;
    this.#stale = false;
    const pose = this.#pose;
    pose.reset();
    for (const { playback } of this.playing) playback.applyTo(pose);
    if (this.#before && this.#blendLeft > 0) pose.blend(this.#before, ramp(this.#blendLeft, 0, this.#blendSeconds));
    pose.update();
    for (let bone = 0; bone < pose.bones.length; bone++) {
      writeRows(this.#bones, bone * FLOATS_PER_BONE, pose.bones[bone]!.matrix, this.#unbind[bone]!);
    }
  }
}

function isMoving({ playback, timeAt }: Playing): boolean {
  return timeAt !== undefined || !playback.still;
}

/** The upper three rows of the product of two affine matrices. */
function writeRows(out: Float32Array, at: number, a: Float32Array, b: mat4): void {
  for (let row = 0; row < 3; row++, at += 4) {
    const x = a[row]!;
    const y = a[4 + row]!;
    const z = a[8 + row]!;
    out[at] = x * b[0] + y * b[1] + z * b[2];
    out[at + 1] = x * b[4] + y * b[5] + z * b[6];
    out[at + 2] = x * b[8] + y * b[9] + z * b[10];
    out[at + 3] = x * b[12] + y * b[13] + z * b[14] + a[12 + row]!;
  }
}
