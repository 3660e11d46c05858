import { mat4 } from "gl-matrix";
import { ramp } from "../../base/ramp.ts";
import type { PlayMode, SkeletalAnimationLayer } from "../../resources/layers/skeletal-animation.ts";
import type { SkeletonLayer } from "../../resources/layers/skeleton.ts";
import { Playback } from "../../resources/posing/playback.ts";
import { Pose } from "../../resources/posing/pose.ts";
import { FLOATS_PER_BONE } from "../drawing/piece.ts";

/** An animation, with the skeleton of its own resource. */
export interface Clip {
  readonly animation: SkeletalAnimationLayer;
  readonly madeFor: SkeletonLayer | undefined;
}

const ONE_OFF_BLEND_SECONDS = 0.2;

/** Plays animations on a skeleton. Time passes with each tick, but bones are only worked out when asked for. */
export class Animator {
  readonly #pose: Pose;
  /** From model space to each bone's, in the bind pose. */
  readonly #unbind: readonly mat4[];
  readonly #bones: Float32Array;
  readonly #product = mat4.create();
  #standing: readonly Playback[] = [];
  #oneOff: { readonly playbacks: readonly Playback[]; secondsLeft: number } | undefined;
  /** The pose that is being blended out. */
  #before: Pose | undefined;
  #blendSeconds = 0;
  #blendLeft = 0;
  #stale = true;

  constructor(readonly skeleton: SkeletonLayer) {
    this.#pose = new Pose(skeleton);
    this.#unbind = this.#pose.bones.map(({ matrix }) => mat4.invert(mat4.create(), matrix) ?? mat4.create());
    this.#bones = new Float32Array(skeleton.bones.length * FLOATS_PER_BONE);
  }

  /** The previous sprite's if that has the same skeleton, and otherwise a new one. */
  static after(previous: Animator | undefined, skeleton: SkeletonLayer): Animator {
    return previous?.skeleton === skeleton ? previous : new Animator(skeleton);
  }

  /** Whether it has played something, and all of it has come to rest. */
  get done(): boolean {
    return this.#standing.length > 0 && this.#standing.every(({ done }) => done);
  }

  /** The furthest that the standing animations slide a bone along any axis. */
  get travel(): number {
    const tracks = this.#standing.flatMap(({ animation }) => animation.tracks);
    return tracks.reduce((most, { translations }) => translations.reduce((a, b) => Math.max(a, Math.abs(b)), most), 0);
  }

  get pose(): Pose {
    this.#refresh();
    return this.#pose;
  }

  /** As a `PieceSink` takes them. */
  get bones(): Float32Array {
    this.#refresh();
    return this.#bones;
  }

  /** Those that are playing already carry on. With `aged`, the others start as if they had been running for long. */
  play(clips: readonly Clip[], blendSeconds: number, aged: boolean): void {
    const playing = this.#standing;
    const next = clips.map(
      (clip) => playing.find(({ animation }) => animation === clip.animation) ?? this.#start(clip, aged),
    );
    if (next.length === playing.length && next.every((playback, index) => playback === playing[index])) return;
    this.#blendFromHere(blendSeconds);
    this.#standing = next;
  }

  /** Plays these through, for at least `seconds`, in place of the others. */
  playOnce(clips: readonly Clip[], seconds: number): void {
    this.#blendFromHere(ONE_OFF_BLEND_SECONDS);
    this.#oneOff = { playbacks: clips.map((clip) => this.#start(clip, false, "once")), secondsLeft: seconds };
  }

  endOneOff(): void {
    if (this.#oneOff) this.#blendFromHere(ONE_OFF_BLEND_SECONDS);
    this.#oneOff = undefined;
  }

  tick(seconds: number, speed: number): void {
    const oneOff = this.#oneOff;
    this.#stale ||= this.#blendLeft > 0;
    this.#blendLeft -= seconds;
    for (const playback of oneOff?.playbacks ?? this.#standing) {
      this.#stale ||= !playback.done;
      playback.advance(seconds, speed);
    }
    if (!oneOff) return;
    oneOff.secondsLeft -= seconds;
    if (oneOff.secondsLeft <= 0 && oneOff.playbacks.every(({ done }) => done)) this.endOneOff();
  }

  #start({ animation, madeFor }: Clip, aged: boolean, mode?: PlayMode): Playback {
    const playback = new Playback(animation, this.skeleton, { madeFor, mode });
    // Past the end of what plays once, and anywhere in a loop, so that a herd does not move as one.
    if (aged) playback.seek(animation.length * (2 + Math.random()));
    return playback;
  }

  #blendFromHere(seconds: number): void {
    if (seconds > 0) {
      const now = this.pose;
      this.#before ??= new Pose(this.skeleton);
      this.#before.copy(now);
    }
    this.#blendSeconds = this.#blendLeft = seconds;
    this.#stale = true;
  }

  #refresh(): void {
    if (!this.#stale) return;
    this.#stale = false;
    const pose = this.#pose;
    pose.reset();
    for (const playback of this.#oneOff?.playbacks ?? this.#standing) playback.applyTo(pose);
    if (this.#before && this.#blendLeft > 0) pose.blend(this.#before, ramp(this.#blendLeft, 0, this.#blendSeconds));
    pose.update();
    for (let bone = 0, at = 0; bone < pose.bones.length; bone++) {
      const matrix = mat4.multiply(this.#product, pose.bones[bone]!.matrix, this.#unbind[bone]!);
      for (let row = 0; row < 3; row++) {
        for (let column = 0; column < 4; column++) this.#bones[at++] = matrix[column * 4 + row]!;
      }
    }
  }
}
