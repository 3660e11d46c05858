import type { Report } from "../base/errors.ts";
import { type Disposable, Owner } from "../base/owner.ts";
import { fromPromise, mapPending, type Pending, ready } from "../base/pending.ts";
import type { ResourcePool } from "../resources/pool.ts";
import type { Resource } from "../resources/resource.ts";
import type { Settings } from "./options/settings.ts";
import type { Audio, Mix, Track } from "./sound/audio.ts";
import { builtInTrack } from "./sound/built-in.ts";
import { once } from "./sound/tracks.ts";
import { CENTRED, type SoundChannel, Voice } from "./sound/voice.ts";

/** More one-shots at once is only noise, so further ones are left out. */
const MAX_ONE_SHOTS = 32;
const VOLUMES = ["masterVolume", "uiVolume", "eventVolume", "ambientVolume"] as const;

interface VoiceOptions {
  readonly channel: SoundChannel;
  readonly mix?: Mix;
  readonly speed?: number;
  /** Hears why it could not be played. By default that is reported. */
  failed?(error: unknown): void;
}

/** A built-in sound, unless the server's own of that name is at hand, or else the server's. */
export function trackNamed(name: string, pool: ResourcePool | undefined): Pending<Track | undefined> {
  const builtIn = builtInTrack(name);
  if (!pool || (builtIn && !pool.holds(name))) return ready(builtIn);
  return mapPending(pool.load(name), (resource) => once(resource) ?? builtIn);
}

/** The sounds of one tree. They play only while it is audible, and stop with it. */
export class Sounds implements Disposable {
  readonly #voices = new Set<Voice>();
  /** Exists while it is audible. */
  #listening: Owner | undefined;
  #oneShots = 0;
  #music: { readonly load: () => Pending<Resource>; readonly loop: boolean } | undefined;
  #musicVoice: Voice | undefined;

  constructor(
    private readonly audio: Audio | undefined,
    private readonly settings: Settings,
    private readonly report: Report,
  ) {}

  /** Never where there is no loudspeaker. */
  get audible(): boolean {
    return this.audio !== undefined && this.#listening !== undefined;
  }

  set audible(audible: boolean) {
    if (audible === (this.#listening !== undefined)) return;
    this.#listening?.dispose();
    this.#listening = audible ? new Owner() : undefined;
    for (const voice of this.#voices) voice.stop();
    const remix = (): void => {
      for (const voice of this.#voices) voice.remix();
    };
    for (const name of VOLUMES) this.#listening?.own(this.settings[name].onChange(remix));
    if (this.#music?.loop) this.#startMusic();
  }

  /** Plays one of a resource's one-shot clips. An inaudible tree does not even load it. */
  play(load: () => Pending<Resource>, channel: SoundChannel, volume = 1, speed = 1): void {
    this.oneShot(() => mapPending(load(), once), { channel, speed, mix: { volume, pan: 0 } });
  }

  /** One of `BUILT_IN_SOUNDS`, as a sound of the interface. */
  playNamed(name: string): void {
    this.oneShot(() => ready(builtInTrack(name)), { channel: "uiVolume" });
  }

  chime(): void {
    this.playNamed("sfx/msg");
  }

  /** As `start`, unless it is inaudible or too many are playing. */
  oneShot(find: () => Pending<Track | undefined>, options: VoiceOptions): Voice | undefined {
    if (!this.audible || this.#oneShots >= MAX_ONE_SHOTS) return undefined;
    const track = find();
    this.#oneShots++;
    return this.start(track, options, () => this.#oneShots--);
  }

  /** While it is inaudible, the voice ends as soon as its track has come. */
  start(track: Pending<Track | undefined>, options: VoiceOptions, ended?: () => void): Voice {
    const { audio, settings } = this;
    const { channel, mix = CENTRED, speed = 1, failed = (error) => this.report("sound", error) } = options;
    const level = (): number => settings.masterVolume.value * settings[channel].value;
    const voice: Voice = new Voice(mix, level, () => {
      this.#voices.delete(voice);
      ended?.();
    });
    this.#voices.add(voice);
    track.promise
      .then((found) => (audio && found && this.audible ? voice.sound(audio, found, speed) : undefined))
      .catch(failed)
      .finally(() => voice.stop());
    return voice;
  }

  /** Replaces the music, or without any stops it. Music that loops starts again whenever the tree becomes audible. */
  playMusic(load: (() => Pending<Resource>) | undefined, loop = false): void {
    this.#music = load && { load, loop };
    this.#startMusic();
  }

  dispose(): void {
    this.audible = false;
  }

  #startMusic(): void {
    this.#musicVoice?.stop();
    const music = this.#music;
    if (!music || !this.audible) return;
    const track = Promise.all([import("./sound/music.ts"), music.load().promise]).then(([{ musicOf }, resource]) =>
      musicOf(resource, music.loop),
    );
    this.#musicVoice = this.start(fromPromise(track), { channel: "ambientVolume" });
  }
}
