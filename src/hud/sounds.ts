import type { Report } from "../base/errors.ts";
import type { Cancel, Disposable } from "../base/owner.ts";
import type { Pending } from "../base/pending.ts";
import type { Resource } from "../resources/resource.ts";
import type { Settings } from "./options/settings.ts";

/** Ogg Vorbis, or plain tones in hertz that ring one after another. */
export type Clip = { readonly oggVorbis: Uint8Array } | { readonly tones: readonly number[] };

/** A platform's loudspeaker. */
export interface Audio {
  /** Settles when the clip has ended or `signal` has stopped it. */
  play(
    clip: Clip,
    options: { readonly volume: number; readonly speed: number; readonly signal: AbortSignal },
  ): Promise<void>;
}

export type SoundChannel = "uiVolume" | "eventVolume";

/** More at once is only noise, so further ones are left out. */
const MAX_PLAYING = 16;
const CHIME = [587.33, 880];

/** The sounds of one tree. They play only while it is audible, and stop with it. */
export class Sounds implements Disposable {
  readonly #playing = new Set<Cancel>();
  #audible = false;

  constructor(
    private readonly audio: Audio | undefined,
    private readonly settings: Settings,
    private readonly report: Report,
  ) {}

  set audible(audible: boolean) {
    this.#audible = audible;
    if (!audible) for (const stop of this.#playing) stop();
  }

  /** Plays one of a resource's one-shot clips. An inaudible tree does not even load it. */
  play(load: () => Pending<Resource>, channel: SoundChannel, volume = 1, speed = 1): void {
    this.#start(channel, speed, async () => {
      const clips = (await load().promise).all("audio2").filter(({ id }) => id === "cl");
      const clip = clips[Math.floor(Math.random() * clips.length)];
      return clip && { clip, volume: volume * clip.volume };
    });
  }

  chime(): void {
    this.#start("uiVolume", 1, async () => ({ clip: { tones: CHIME }, volume: 1 }));
  }

  dispose(): void {
    this.audible = false;
  }

  #start(channel: SoundChannel, speed: number, find: () => Promise<{ clip: Clip; volume: number } | undefined>): void {
    const { audio, settings } = this;
    if (!audio || !this.#audible || this.#playing.size >= MAX_PLAYING) return;
    const controller = new AbortController();
    const { signal } = controller;
    const stop = (): void => controller.abort();
    this.#playing.add(stop);
    find()
      .then((found) => {
        if (!found || signal.aborted) return undefined;
        // However loud a server asks for it, the player's setting is the most.
        const volume =
          Math.max(0, Math.min(1, found.volume || 0)) * settings.masterVolume.value * settings[channel].value;
        return audio.play(found.clip, { volume, speed, signal });
      })
      .catch((error) => this.report("sound", error))
      .finally(() => this.#playing.delete(stop));
  }
}
