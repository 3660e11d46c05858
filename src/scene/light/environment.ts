import { type DepthTexture, Matrix4, Vector3, Vector4 } from "three";
import { type Rgba, rgba } from "../../base/color.ts";
import { clamp } from "../../base/geometry.ts";
import { type Daylight, mixLight } from "../../protocol/session/index.ts";
import type { ShadowMode } from "../quality.ts";
import type { Climate } from "../weather/climate.ts";
import { FLOATS_PER_LAMP, type Lamp, MAX_LAMPS, packLamps } from "./lamps.ts";

/** Until the server says otherwise. */
export const NOON: Daylight = {
  ambient: rgba(225, 230, 245),
  diffuse: rgba(175, 168, 145),
  specular: rgba(255, 245, 220),
  azimuth: -1.75,
  elevation: 0.9,
};

/** As they look in full daylight. They dim and take the light's colour with it. */
const HAZE = new Vector3(0.78, 0.87, 0.98);
const SKY = new Vector3(0.4, 0.63, 0.92);

/** Shader time wraps after this many seconds, before a 32-bit float makes motion jerky. Ripples repeat with it. */
const TIME_PERIOD = 4000;

/** Seconds of the game in a real one, near enough for clouds. */
const GAME_PACE = 3;
const MIN_LAMP_GAIN = 0.15;

/** From the light as it is, at a `brightness` of 1, to noon at 2. The sun stays where it is, unless that is low. */
export function brightened(light: Daylight, brightness: number): Daylight {
  if (brightness <= 1) return light;
  const noon = { ...NOON, azimuth: light.azimuth, elevation: Math.max(light.elevation, NOON.elevation) };
  return mixLight(light, noon, brightness - 1);
}

/** The light, air and time that all the materials of one picture share. */
export class Environment {
  readonly uniforms = {
    time: { value: 0 },
    sunDirection: { value: new Vector3() },
    sunAmbient: { value: new Vector3() },
    sunDiffuse: { value: new Vector3() },
    sunSpecular: { value: new Vector3() },
    hazeColor: { value: new Vector3() },
    skyColor: { value: new Vector3() },
    /** The centre's x and y, and the distances from it at which haze begins and at which it hides everything. */
    haze: { value: new Vector4(0, 0, 1e8, 1e9) },
    shadowMap: { value: null as DepthTexture | null },
    /** From scene space to the map's 0..1. */
    toShadowMap: { value: new Matrix4() },
    /** In world units. */
    shadowTexel: { value: 0 },
    lamps: { value: new Float32Array(MAX_LAMPS * FLOATS_PER_LAMP) },
    lampCount: { value: 0 },
    /** Lamps count for little in daylight. */
    lampGain: { value: 1 },
    /** Where the clouds' pattern begins and ends to clear, and the share of the sun under and between them. */
    cloudCover: { value: new Vector4(0, 1, 1, 1) },
    /** How far the pattern has drifted, in repeats, and its repeats in a world unit. */
    cloudDrift: { value: new Vector3() },
    /** The colour of the sheen on wet things, and its shininess. */
    wetness: { value: new Vector4(0, 0, 0, 1) },
  };

  readonly features: Readonly<Record<string, boolean>>;

  constructor(shadows: ShadowMode) {
    this.features = { SHADOWS: shadows !== "none", SOFT_SHADOWS: shadows === "live", FINE_LAMPS: shadows === "live" };
  }

  setLight({ ambient, diffuse, specular, azimuth, elevation }: Daylight, ambientGain = 1): void {
    const { sunDirection, sunAmbient, sunDiffuse, sunSpecular, hazeColor, skyColor, lampGain } = this.uniforms;
    const level = Math.cos(elevation);
    sunDirection.value.set(Math.cos(azimuth) * level, Math.sin(azimuth) * level, Math.sin(elevation));
    setColor(sunAmbient.value, ambient);
    sunAmbient.value.multiplyScalar(ambientGain);
    setColor(sunDiffuse.value, diffuse);
    setColor(sunSpecular.value, specular);
    const brightness = hazeColor.value.addVectors(sunAmbient.value, sunDiffuse.value).multiplyScalar(0.7);
    // Held to the screen's range as a whole, so that an evening keeps its colour.
    brightness.divideScalar(Math.max(1, ...brightness));
    skyColor.value.multiplyVectors(brightness, SKY);
    lampGain.value = clamp(2.2 * (1 - (brightness.x + brightness.y + brightness.z) / 3), MIN_LAMP_GAIN, 1);
    brightness.multiply(HAZE);
  }

  setLamps(lamps: Iterable<Lamp>, focus: Vector3): void {
    this.uniforms.lampCount.value = packLamps(lamps, focus, this.uniforms.lamps.value);
  }

  setClimate(climate: Climate, seconds: number): void {
    const { cloudCover, cloudDrift, wetness } = this.uniforms;
    const { cloudsFrom, cloudsTo, sunUnderClouds, sunBetweenClouds, cloudEast, cloudNorth, cloudSize } = climate;
    const drifted = (from: number, speed: number): number => (from + speed * seconds * GAME_PACE) % 1;
    cloudCover.value.set(cloudsFrom, Math.max(cloudsTo, cloudsFrom + 0.01), sunUnderClouds, sunBetweenClouds);
    cloudDrift.value.set(
      drifted(cloudDrift.value.x, cloudEast),
      drifted(cloudDrift.value.y, cloudNorth),
      1 / cloudSize,
    );
    wetness.value.set(climate.wetRed, climate.wetGreen, climate.wetBlue, climate.shininess);
  }

  tick(seconds: number): void {
    this.uniforms.time.value = (this.uniforms.time.value + seconds) % TIME_PERIOD;
  }
}

function setColor(target: Vector3, { r, g, b }: Rgba): void {
  target.set(r, g, b).divideScalar(255);
}
