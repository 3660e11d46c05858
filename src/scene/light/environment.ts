import { type DepthTexture, Matrix4, Vector3, Vector4 } from "three";
import { type Rgba, rgba } from "../../base/color.ts";
import type { Daylight } from "../../protocol/session/index.ts";
import type { ShadowMode } from "../quality.ts";
import { FLOATS_PER_LAMP, MAX_LAMPS } from "./lamps.ts";

/** Until the server says otherwise. */
export const NOON: Daylight = {
  ambient: rgba(225, 230, 245),
  diffuse: rgba(175, 168, 145),
  specular: rgba(255, 245, 220),
  azimuth: -1.75,
  elevation: 0.9,
};

/** As they look in full daylight. They dim and take the light's colour with it. */
const HAZE = new Vector3(0.76, 0.86, 0.93);
const SKY = new Vector3(0.4, 0.63, 0.92);

/** Shader time wraps after this many seconds, before a 32-bit float makes motion jerky. Ripples repeat with it. */
const TIME_PERIOD = 4000;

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
    const { sunDirection, sunAmbient, sunDiffuse, sunSpecular, hazeColor, skyColor } = this.uniforms;
    const level = Math.cos(elevation);
    sunDirection.value.set(Math.cos(azimuth) * level, Math.sin(azimuth) * level, Math.sin(elevation));
    setColor(sunAmbient.value, ambient);
    sunAmbient.value.multiplyScalar(ambientGain);
    setColor(sunDiffuse.value, diffuse);
    setColor(sunSpecular.value, specular);
    const brightness = hazeColor.value
      .addVectors(sunAmbient.value, sunDiffuse.value)
      .multiplyScalar(0.7)
      .clampScalar(0, 1);
    skyColor.value.multiplyVectors(brightness, SKY);
    brightness.multiply(HAZE);
  }

  tick(seconds: number): void {
    this.uniforms.time.value = (this.uniforms.time.value + seconds) % TIME_PERIOD;
  }
}

function setColor(target: Vector3, { r, g, b }: Rgba): void {
  target.set(r, g, b).divideScalar(255);
}
