import { Emitter } from "../../base/emitter.ts";
import type { Report } from "../../base/errors.ts";
import { Owner } from "../../base/owner.ts";
import {
  type Calendar,
  type Daylight,
  type Global,
  type GlobalsMessage,
  mixLight,
  readGlobal,
  type Sky,
  type WeatherEffect,
} from "../../protocol/session/index.ts";
import { GameClock } from "./game-clock.ts";

const FADE_SECONDS = 2;
/** A tremor shrinks by this factor in a second. Its bounds are world units: too little to see, and a tenth of the view. */
const TREMOR_DECAY = 100;
const [MIN_TREMOR, MAX_TREMOR] = [0.01, 50];

interface GlobalChange {
  readonly name: Global["name"];
  /** Running weather is to be updated, and to fade out; otherwise all of it is made anew. */
  readonly incremental: boolean;
}

interface LightFade {
  readonly from: Daylight;
  readonly to: Daylight;
  elapsed: number;
}

/** Time, calendar, light, sky and weather. Each value is replaced when it changes. */
export class WorldGlobals extends Owner {
  readonly #changed = this.own(new Emitter<GlobalChange>((error) => this.report("globals.listener", error)));
  /** The server has set something. Time and a fading light also move on with each tick, without an event. */
  readonly onChange = this.#changed.event;

  readonly #clock = new GameClock();
  #calendar: Calendar | undefined;
  #light: Daylight | undefined;
  #fade: LightFade | undefined;
  #sky: Sky = { first: undefined, second: undefined, blend: 0 };
  #weather: readonly WeatherEffect[] = [];
  #tremor = 0;

  constructor(private readonly report: Report) {
    super();
  }

  /** In game seconds, which pass about three times as fast as real ones. */
  get time(): number {
    return this.#clock.time;
  }

  get serverTime(): number | undefined {
    return this.#clock.serverTime;
  }

  get calendar(): Calendar | undefined {
    return this.#calendar;
  }

  /** As it is now, part of the way through any fade. */
  get light(): Daylight | undefined {
    return this.#light;
  }

  get lightFade(): Readonly<LightFade> | undefined {
    return this.#fade;
  }

  get sky(): Sky {
    return this.#sky;
  }

  get weather(): readonly WeatherEffect[] {
    return this.#weather;
  }

  /** World units by which the view is shaken. */
  get tremor(): number {
    return this.#tremor;
  }

  shake(amount: number): void {
    if (amount > 0) this.#tremor = Math.min(this.#tremor + amount, MAX_TREMOR);
  }

  /** A bad entry costs only itself. */
  receive({ incremental, entries }: GlobalsMessage): void {
    for (const entry of entries) {
      try {
        const global = readGlobal(entry);
        if (!global) continue;
        this.#set(global, incremental);
        this.#changed.emit({ name: global.name, incremental });
      } catch (error) {
        this.report(`globals.${entry.name}`, error);
      }
    }
  }

  tick(seconds: number): void {
    this.#clock.tick(seconds);
    this.#tremor = this.#tremor > MIN_TREMOR ? this.#tremor / TREMOR_DECAY ** seconds : 0;
    const fade = this.#fade;
    if (!fade) return;
    fade.elapsed += seconds;
    if (fade.elapsed >= FADE_SECONDS) this.#fade = undefined;
    this.#light = this.#fade ? mixLight(fade.from, fade.to, fade.elapsed / FADE_SECONDS) : fade.to;
  }

  #set(global: Global, incremental: boolean): void {
    if (global.name === "tm") {
      if (!Number.isFinite(global.seconds)) throw new RangeError(`${global.seconds} is not a time`);
      this.#clock.set(global.seconds, incremental);
    } else if (global.name === "astro") this.#calendar = global.calendar;
    else if (global.name === "sky") this.#sky = global.sky;
    else if (global.name === "wth") this.#weather = global.weather;
    else {
      this.#fade = incremental ? { from: this.#light ?? global.light, to: global.light, elapsed: 0 } : undefined;
      this.#light = this.#fade?.from ?? global.light;
    }
  }
}
