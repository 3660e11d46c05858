import { clamp } from "../../base/geometry.ts";
import type { VideoSettings } from "../../hud/world/views.ts";
import type { Args } from "../../protocol/values/index.ts";
import { ServedRegistry } from "../../resources/served.ts";

/** What changes by degrees, as it is in clear weather and a clear head. */
export const CALM = {
  /** Where the clouds' pattern, of 0..1, begins and ends to clear; and the share of the sun under and between them. */
  cloudsFrom: 0,
  cloudsTo: 1,
  sunUnderClouds: 1,
  sunBetweenClouds: 1,
  /** Drops or flakes a second, over all the ground in sight. */
  rain: 0,
  snow: 0,
  /** The colour of the sheen on wet things. */
  wetRed: 0,
  wetGreen: 0,
  wetBlue: 0,
  /** The share of the screen by which the picture swims. */
  swimming: 0,
  /** Each is a share: of shifting colours, of a violet haze, and of a red gloom from the edges. */
  shifting: 0,
  haze: 0,
  gloom: 0,
};

/** What holds from when it is said, also while the rest fades out. */
export const MANNER = {
  /** World units to one repeat of the clouds' pattern, and repeats that it drifts in a second of the game. */
  cloudSize: 1500,
  cloudEast: 0.001,
  cloudNorth: 0.002,
  /** World units a second, in scene space. */
  rainEast: 50,
  rainNorth: 20,
  rainUp: -300,
  shininess: 10,
  /** Thirds of a round of colours a second. */
  shiftRate: 0,
};

export type Climate = typeof CALM & typeof MANNER;

interface Effect {
  /** The player's switch for it. */
  readonly option?: keyof VideoSettings;
  read(args: Args): Partial<Climate>;
}

/** More would make the world unplayable. */
const MAX_SWIMMING = 0.05;

const share = (value: number): number => clamp(value, 0, 1);
const effect = (name: string, option: keyof VideoSettings, read: Effect["read"]) => ({
  names: [`gfx/fx/${name}`],
  native: { option, read },
});

export const WEATHER = new ServedRegistry<Effect>("wtr", [
  effect("clouds", "clouds", (args) => ({
    cloudSize: Math.max(1, args.real(0)),
    cloudsFrom: args.real(1) / 100,
    cloudsTo: args.real(2) / 100,
    sunUnderClouds: share(args.real(3) / 100),
    sunBetweenClouds: share(args.real(4) / 100),
    cloudEast: args.real(5, MANNER.cloudEast),
    cloudNorth: args.real(6, MANNER.cloudNorth),
  })),
  effect("rain", "rain", (args) => ({
    rain: args.real(0),
    rainEast: args.real(1, MANNER.rainEast),
    rainNorth: args.real(2, MANNER.rainNorth),
    rainUp: args.real(3, MANNER.rainUp),
  })),
  effect("snow", "snow", (args) => ({ snow: args.real(0) })),
  effect("wet", "wetGround", (args) => {
    const { r, g, b } = args.color(0);
    return { wetRed: r / 255, wetGreen: g / 255, wetBlue: b / 255, shininess: Math.max(1, args.real(1)) };
  }),
  effect("bottle", "intoxication", (args) => ({
    swimming: clamp(
      [0, 1, 2, 3].reduce((sum, octave) => sum + args.real(octave, 0), 0),
      0,
      MAX_SWIMMING,
    ),
  })),
  effect("dragon", "intoxication", (args) => ({
    swimming: clamp(args.real(0) * args.real(1), 0, MAX_SWIMMING),
    gloom: share(args.real(1)),
  })),
  effect("lucy", "intoxication", (args) => ({ shifting: share(args.real(0)), shiftRate: args.real(1) })),
  effect("shroomed", "intoxication", (args) => ({ haze: share(args.real(0)) })),
  // The first is only heard. No source of the second, a seasonal tint, is public.
  { names: ["sfx/ambient/weather/wsound", "gfx/fx/seasonmap"], native: { read: () => ({}) } },
]);
