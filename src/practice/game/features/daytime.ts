import { rgba } from "../../../base/color.ts";
import { FULL_TURN } from "../../../base/geometry.ts";
import { ramp } from "../../../base/ramp.ts";
import { type Calendar, type Daylight, mixLight } from "../../../protocol/session/index.ts";
import { DAYLIGHT } from "../../art/catalogue/index.ts";

/** The hour at which the server starts, and at which the sun stands where `DAYLIGHT` has it. */
export const AFTERNOON = 14;
const [SUNRISE, SUNSET] = [4, 22];

const GOLDEN: Daylight = {
  ...DAYLIGHT,
  ambient: rgba(190, 165, 185),
  diffuse: rgba(255, 165, 85),
  specular: rgba(255, 190, 120),
  elevation: 0.3,
};

const MOONLIGHT: Daylight = {
  ...DAYLIGHT,
  ambient: rgba(62, 78, 135),
  diffuse: rgba(34, 46, 72),
  specular: rgba(120, 140, 190),
  elevation: 0.7,
};

export const UNDERGROUND: Daylight = {
  ambient: rgba(105, 105, 128),
  diffuse: rgba(22, 22, 28),
  specular: rgba(0, 0, 0),
  azimuth: -1,
  elevation: 1.3,
};

/** A long northern summer day. `hour` is from 0 to 24. */
export function lightAt(hour: number): Daylight {
  const sunUp = Math.min(hour - SUNRISE, SUNSET - hour);
  const light =
    sunUp > 1 ? mixLight(GOLDEN, DAYLIGHT, ramp(sunUp, 1, 5)) : mixLight(MOONLIGHT, GOLDEN, ramp(sunUp, -1, 1));
  return { ...light, azimuth: DAYLIGHT.azimuth - ((hour - AFTERNOON) / 24) * FULL_TURN };
}

/** The hours go round, but it stays the same day of summer. */
export function calendarAt(hour: number): Calendar {
  return {
    dayFraction: hour / 24,
    moonPhase: 0.5,
    yearFraction: 0.4,
    night: hour < SUNRISE || hour > SUNSET,
    moonColor: rgba(255, 255, 255),
    season: 1,
    seasonFraction: 0.5,
    dayOfSeason: 50,
    years: 1,
    monthOfYear: 2,
    dayOfMonth: 12,
  };
}
