import { messageOf } from "../../base/errors.ts";
import { Deferred } from "../../base/pending.ts";
import type { Track } from "../../hud/sound/audio.ts";
import type { Voice } from "../../hud/sound/voice.ts";
import { trackNamed } from "../../hud/sounds.ts";
import { between, check, optional } from "../core/checks.ts";
import { Collection, type Filter, filterParameter } from "../core/collection.ts";
import { ApiError, Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { WeakValues } from "../core/singles.ts";
import { declareVerbs } from "../core/verbs.ts";

/** Of one caller, sounding or still loading. */
const MAX_CLIPS = 64;
/** A clip whose resource has not come by then is given up. */
const LOAD_MILLISECONDS = 30_000;

/** One caller's clips in the air. */
class Clips {
  readonly sounds = new Map<Voice, Sound>();

  constructor(scope: Scope) {
    scope.own(() => {
      for (const voice of this.sounds.keys()) voice.stop();
    });
  }

  of(sound: Sound): Voice[] {
    return [...this.sounds].flatMap(([voice, each]) => (each === sound ? voice : []));
  }
}

/** A sound, by the name of its resource. It is heard whichever character is on screen, at the interface's volume. */
export class Sound extends Handle {
  readonly #name: string;

  constructor(scope: Scope, name: string) {
    super(scope);
    this.#name = name;
  }

  protected override get identity(): string {
    return this.#name;
  }

  /** The name of its resource. */
  res(): string {
    return this.#name;
  }

  /** Plays it once, at that share of its own volume. One that cannot be had is silent, and a line says so. */
  play(volume = 1): this {
    const { scope } = this;
    const { sounds, clock, current, pools } = scope.client;
    const clips = scope.single(Clips).sounds;
    if (clips.size >= MAX_CLIPS) throw new ApiError(`Sound.play: ${MAX_CLIPS} clips are playing already.`);
    if (scope.disposed) return this;
    const track = new Deferred<Track | undefined>();
    track.whenSettled(clock.after(LOAD_MILLISECONDS, () => track.reject(new Error("it did not come"))));
    track.follow(trackNamed(this.#name, current?.game.resources.pool ?? pools.at(-1)));
    const failed = (error: unknown): void => scope.log(`${this.#name} cannot be played: ${messageOf(error)}`);
    const voice: Voice = sounds.start(track, { channel: "uiVolume", mix: { volume, pan: 0 }, failed }, () => {
      clips.delete(voice);
      track.resolve(undefined);
    });
    clips.set(voice, this);
    return this;
  }

  /** Cuts all the caller's clips of it, even those that have not started. */
  stop(): this {
    for (const voice of this.scope.single(Clips).of(this)) voice.stop();
    return this;
  }

  /** Whether one of the caller's clips of it is sounding, or about to. */
  playing(): boolean {
    return this.scope.single(Clips).of(this).length > 0;
  }

  /** A snapshot. */
  info(): { res: string; playing: boolean } {
    return { res: this.#name, playing: this.playing() };
  }
}

declareVerbs(Sound, "Sound", { play: { args: [["volume", optional(between(0, 1))]] } });

/** Sounds by name. `sfx/msg`, `sfx/error`, `sfx/stenness/alarm` and the map's bells and knocks need no server. */
export class Sounds extends Handle {
  readonly #byName = new WeakValues((name: string) => new Sound(this.scope, name));

  /** The same object for the same name, whether or not there is such a resource. */
  get(name: string): Sound {
    return this.#byName.get(name.trim());
  }

  /** Those that the caller is playing, and that pass the filter. */
  sounding(filter?: Filter<Sound>): Collection<Sound> {
    const { scope } = this;
    const nameOf = (sound: Sound): string => sound.res();
    const all = new Collection(scope, () => [...new Set(scope.single(Clips).sounds.values())], nameOf);
    return new Collection(scope, () => all.list(filter), nameOf);
  }
}

const name = check<string>("the name of a resource", (value) => typeof value === "string" && value.trim() !== "");

declareVerbs(Sounds, "Sounds", { get: { args: [["name", name]] }, sounding: { args: [filterParameter()] } });
