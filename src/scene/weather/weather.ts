import { lerp } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import type { World } from "../../game/world/world.ts";
import type { VideoSettings } from "../../hud/world/views.ts";
import type { WeatherEffect } from "../../protocol/session/index.ts";
import { Args } from "../../protocol/values/index.ts";
import type { Library } from "../library.ts";
import { CALM, type Climate, MANNER, WEATHER } from "./climate.ts";

const FADE_SECONDS = 2;
const GRADUAL = Object.keys(CALM) as (keyof typeof CALM)[];

/** The climate that the server's weather effects add up to, less those that the player has turned off. */
export class Weather extends Owner {
  climate: Climate = { ...CALM, ...MANNER };
  #from = this.climate;
  #to = this.climate;
  #elapsed = 0;
  /** What `#to` was made for. It is forgotten when the weather changes. */
  #settings: VideoSettings | undefined;

  constructor(
    private readonly world: World,
    private readonly library: Library,
  ) {
    super();
    this.#restart(false);
    this.own(world.globals.onChange(({ name, incremental }) => name === "wth" && this.#restart(incremental)));
    // An effect may be named by an id that is bound later.
    this.own(
      world.resources.onBind(
        (id) => world.globals.weather.some(({ resource }) => resource === id) && this.#restart(true),
      ),
    );
  }

  tick(seconds: number, settings: VideoSettings): void {
    if (settings !== this.#settings) {
      const effects = this.world.globals.weather.map((effect) => this.#read(effect, settings));
      this.#to = Object.assign({ ...this.climate, ...CALM }, ...effects);
      this.#settings = settings;
    }
    this.#elapsed += seconds;
    this.climate = this.#to;
    if (this.#elapsed >= FADE_SECONDS) return;
    this.climate = { ...this.#to };
    for (const name of GRADUAL)
      this.climate[name] = lerp(this.#from[name], this.#to[name], this.#elapsed / FADE_SECONDS);
  }

  #restart(fades: boolean): void {
    this.#from = this.climate;
    this.#elapsed = fades ? 0 : FADE_SECONDS;
    this.#settings = undefined;
  }

  #read({ resource, args }: WeatherEffect, settings: VideoSettings): Partial<Climate> | undefined {
    const name = this.world.resources.nameOf(resource);
    if (name === undefined) return undefined;
    try {
      const effect = WEATHER.named(name);
      if (!effect) throw new Error("its weather is not known");
      const climate = effect.read(new Args(args));
      if (!Object.values(climate).every(Number.isFinite)) throw new RangeError("its numbers are not finite");
      return effect.option && !settings[effect.option] ? undefined : climate;
    } catch (error) {
      return this.library.report(name, error);
    }
  }
}
