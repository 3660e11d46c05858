import { Emitter } from "../../base/emitter.ts";
import { clamp, clampShare } from "../../base/geometry.ts";
import type { Audio, Mix, Track } from "./audio.ts";

export type SoundChannel = "uiVolume" | "eventVolume" | "ambientVolume";

export const CENTRED: Mix = { volume: 1, pan: 0 };

/** Outside this, a clip would be a click or a drone of minutes. */
const SPEEDS = [1 / 16, 16] as const;

/** One sound, from when it is asked for until it has ended. */
export class Voice {
  readonly #controller = new AbortController();
  readonly #mixed = new Emitter<Mix>();
  #trackVolume = 1;
  #mix: Mix;

  /** `level` gives the player's setting. `stopped` is called once. */
  constructor(
    mix: Mix,
    private readonly level: () => number,
    stopped: () => void,
  ) {
    this.#mix = mix;
    this.#controller.signal.addEventListener("abort", stopped);
  }

  get playing(): boolean {
    return !this.#controller.signal.aborted;
  }

  /** Without one, it takes up a change in the player's settings. */
  remix(mix = this.#mix): void {
    this.#mix = mix;
    this.#mixed.emit(this.#heard);
  }

  stop(): void {
    this.#controller.abort();
  }

  /** Settles when the track has ended. */
  async sound(audio: Audio, { volume, clips }: Track, speed: number): Promise<void> {
    const next = () => clips.next().value ?? undefined;
    const first = this.playing ? next() : undefined;
    if (!first) return;
    this.#trackVolume = volume;
    const options = { signal: this.#controller.signal, onMix: this.#mixed.event, next };
    await audio.play(first, { ...this.#heard, ...options, speed: clamp(speed || 1, ...SPEEDS) });
  }

  /** However loud a server asks for it, the player's setting is the most. */
  get #heard(): Mix {
    const volume = clampShare(this.#mix.volume * this.#trackVolume) * this.level();
    return { volume, pan: clamp(this.#mix.pan || 0, -1, 1) };
  }
}
