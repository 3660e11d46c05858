import { Emitter, type Event } from "../../base/emitter.ts";
import type { Preferences } from "../../ui/index.ts";

/** What a setting can hold. */
export interface Domain<T> {
  /** Finishes the sentence "should be …". */
  readonly expected: string;
  holds(value: unknown): value is T;
  /** The inverse of `String`. The result is still checked. */
  read(text: string): unknown;
}

export const FLAG: Domain<boolean> = {
  expected: "true or false",
  holds: (value) => typeof value === "boolean",
  read: (text) => (text === "true" || text === "false" ? text === "true" : undefined),
};

export function between(low: number, high: number): Domain<number> {
  return {
    expected: `a number from ${low} to ${high}`,
    holds: (value): value is number => typeof value === "number" && value >= low && value <= high,
    read: (text) => (text.trim() === "" ? undefined : Number(text)),
  };
}

export function wholeBetween(low: number, high: number): Domain<number> {
  const real = between(low, high);
  const holds = (value: unknown): value is number => Number.isInteger(value) && real.holds(value);
  return { ...real, holds, expected: `a whole number from ${low} to ${high}` };
}

export function oneOf<const T extends string>(...choices: T[]): Domain<T> {
  return {
    expected: `one of ${choices.join(", ")}`,
    holds: (value): value is T => choices.includes(value as T),
    read: (text) => text,
  };
}

/** One option. Only a value that differs from the default is saved, and a saved one that is not valid is passed over. */
export class Setting<T> {
  readonly #changed = new Emitter<T>();
  readonly onChange: Event<T> = this.#changed.event;
  #value: T;

  constructor(
    private readonly preferences: Preferences,
    readonly name: string,
    readonly domain: Domain<T>,
    readonly defaultValue: T,
  ) {
    const text = preferences.get(`option/${name}`);
    const saved = text === undefined ? undefined : domain.read(text);
    this.#value = domain.holds(saved) ? saved : defaultValue;
  }

  get value(): T {
    return this.#value;
  }

  /** A bad value is refused, not clamped. */
  set value(value: T) {
    if (!this.domain.holds(value)) throw new RangeError(`${this.name} should be ${this.domain.expected}.`);
    if (value === this.#value) return;
    this.#value = value;
    this.preferences.set(`option/${this.name}`, value === this.defaultValue ? undefined : String(value));
    this.#changed.emit(value);
  }
}

export const CAMERA_MODES = ["follow", "ortho", "bad", "worse", "rts"] as const;

const UNLIMITED = Number.POSITIVE_INFINITY;

export type Settings = ReturnType<typeof defineSettings>;

/** The client's options. A limit on frames is a number a second, or infinity. */
export function defineSettings(preferences: Preferences) {
  const define = <T>(name: string, domain: Domain<T>, initial: NoInfer<T>) =>
    new Setting(preferences, name, domain, initial);
  const effect = (name: string, initial = true) => define(`performance.${name}`, FLAG, initial);
  const subdivisions = wholeBetween(0, 17);
  const granularity: Domain<number> = {
    ...subdivisions,
    expected: "0, or a whole number from 2 to 17",
    holds: (value): value is number => value !== 1 && subdivisions.holds(value),
  };
  return {
    scale: define("interface.scale", between(0.5, 3), 1),
    barKeys: define("interface.barKeys", oneOf("digits", "function"), "digits"),
    quality: define("video.quality", oneOf("auto", "full", "light"), "auto"),
    shadows: define("video.shadows", FLAG, true),
    outlines: define("video.outlines", FLAG, true),
    showGrid: define("video.showGrid", FLAG, false),
    renderScale: define("video.renderScale", between(0.25, 2), 1),
    brightness: define("video.brightness", between(1, 2), 1),
    flavor: define("performance.flavor", between(0, 100), 100),
    crops: define("performance.crops", wholeBetween(1, 100), 100),
    forage: define("performance.forage", wholeBetween(1, 100), 100),
    groundBlend: define("performance.groundBlend", wholeBetween(0, 12), 12),
    transitions: effect("transitions"),
    flatTerrain: effect("flatTerrain", false),
    simpleCliffs: effect("simpleCliffs", false),
    treeEffects: effect("treeEffects"),
    smoke: effect("smoke"),
    clouds: effect("clouds"),
    rain: effect("rain"),
    snow: effect("snow"),
    wetGround: effect("wetGround"),
    intoxication: effect("intoxication"),
    posGran: define("interface.posGran", granularity, 8),
    angGran: define("interface.angGran", between(1, 90), 15),
    ambientVolume: define("audio.ambientVolume", between(0, 1), 1),
    mode: define("camera.mode", oneOf(...CAMERA_MODES), "follow"),
    fpsLimit: define("video.fpsLimit", between(1, UNLIMITED), UNLIMITED),
    bgFpsLimit: define("video.bgFpsLimit", between(1, UNLIMITED), 15),
    masterVolume: define("audio.masterVolume", between(0, 1), 1),
    uiVolume: define("audio.uiVolume", between(0, 1), 1),
    eventVolume: define("audio.eventVolume", between(0, 1), 1),
    invertHorizontal: define("camera.invertHorizontal", FLAG, false),
    invertVertical: define("camera.invertVertical", FLAG, false),
    cameraSpeed: define("camera.speed", between(0.25, 3), 1),
  };
}
