import type { Rgba } from "../../base/color.ts";
import { Args, Color, float32, float64, type ResourceKey, type Value } from "../values/index.ts";
import type { GlobalEntry } from "./messages.ts";

export interface Calendar {
  /** 0 is midnight and 0.5 noon. */
  readonly dayFraction: number;
  readonly moonPhase: number;
  readonly yearFraction: number;
  readonly night: boolean;
  readonly moonColor: Rgba;
  readonly season: number;
  readonly seasonFraction: number;
  readonly dayOfSeason: number;
  readonly years: number;
  readonly monthOfYear: number;
  readonly dayOfMonth: number;
}

/** The sun or the moon. Angles are in radians, and say where the light comes from. */
export interface Daylight {
  readonly ambient: Rgba;
  readonly diffuse: Rgba;
  readonly specular: Rgba;
  readonly azimuth: number;
  readonly elevation: number;
}

export interface Sky {
  readonly first: ResourceKey | undefined;
  readonly second: ResourceKey | undefined;
  /** The share of `second`, 0..1. */
  readonly blend: number;
}

export interface WeatherEffect {
  readonly resource: ResourceKey;
  /** Their meaning belongs to the resource. */
  readonly args: readonly Value[];
}

export type Global =
  | { readonly name: "tm"; readonly seconds: number }
  | { readonly name: "astro"; readonly calendar: Calendar }
  | { readonly name: "light"; readonly light: Daylight }
  | { readonly name: "sky"; readonly sky: Sky }
  | { readonly name: "wth"; readonly weather: readonly WeatherEffect[] };

/** `undefined` for an unknown name. Throws an `ArgumentError` for arguments of the wrong kind. */
export function readGlobal({ name, args: values }: GlobalEntry): Global | undefined {
  const args = new Args(values);
  switch (name) {
    case "tm":
      return { name, seconds: args.real(0) };
    case "astro":
      return { name, calendar: readCalendar(args) };
    case "light": {
      const colors = { ambient: args.color(0), diffuse: args.color(1), specular: args.color(2) };
      return { name, light: { ...colors, azimuth: args.real(3), elevation: args.real(4) } };
    }
    case "sky":
      return {
        name,
        sky: { first: args.optionalResource(0), second: args.optionalResource(1), blend: args.real(2, 0) },
      };
    case "wth": {
      const weather: WeatherEffect[] = [];
      for (let at = 0; at < args.length; at += 2) {
        weather.push({ resource: args.resource(at), args: args.list(at + 1).values });
      }
      return { name, weather };
    }
    default:
      return undefined;
  }
}

function readCalendar(args: Args): Calendar {
  return {
    dayFraction: args.real(0),
    moonPhase: args.real(1),
    yearFraction: args.real(2),
    night: args.flag(3),
    moonColor: args.color(4),
    season: args.integer(5, 1),
    seasonFraction: args.real(6, 0.5),
    dayOfSeason: args.real(7, 0.5),
    years: args.real(8, 0.5),
    monthOfYear: args.real(9, 0.5),
    dayOfMonth: args.real(10, 0.5),
  };
}

export function writeGlobal(global: Global): GlobalEntry {
  return { name: global.name, args: argumentsOf(global) };
}

function argumentsOf(global: Global): Value[] {
  switch (global.name) {
    case "tm":
      return [float64(global.seconds)];
    case "astro": {
      const { dayFraction, moonPhase, yearFraction, night, moonColor, season, ...date } = global.calendar;
      return [
        ...[dayFraction, moonPhase, yearFraction].map(float32),
        Number(night),
        Color.of(moonColor),
        season,
        ...[date.seasonFraction, date.dayOfSeason, date.years, date.monthOfYear, date.dayOfMonth].map(float32),
      ];
    }
    case "light": {
      const { ambient, diffuse, specular, azimuth, elevation } = global.light;
      return [...[ambient, diffuse, specular].map(Color.of), float32(azimuth), float32(elevation)];
    }
    case "sky": {
      const { first, second, blend } = global.sky;
      if (first === undefined) return [];
      return second === undefined ? [first] : [first, second, float32(blend)];
    }
    case "wth":
      return global.weather.flatMap(({ resource, args }) => [resource, args]);
  }
}
