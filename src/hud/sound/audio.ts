import type { Event } from "../../base/emitter.ts";

/** Of the samples that are made here, and of the loudspeaker. */
export const SAMPLE_RATE = 48_000;

export type Clip = { readonly oggVorbis: Uint8Array } | { readonly samples: Float32Array<ArrayBuffer> };

export interface Mix {
  /** 0 to 1. */
  readonly volume: number;
  /** From -1 for left to 1 for right. */
  readonly pan: number;
}

interface Playing extends Mix {
  readonly speed: number;
  readonly signal: AbortSignal;
  readonly onMix: Event<Mix>;
  /** Is asked for the clip that follows each one, without a gap, while that one plays. */
  next(): Clip | undefined;
}

/** A platform's loudspeaker. */
export interface Audio {
  /** Settles when the last clip has ended, or `signal` has stopped it. */
  play(clip: Clip, options: Playing): Promise<void>;
}

/** Clips to play one after another. */
export interface Track {
  /** Its own, by which every mix is multiplied. */
  readonly volume: number;
  readonly clips: Iterator<Clip, void>;
}
