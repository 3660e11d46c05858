import { FLOATS_PER_LAMP, MAX_LAMPS } from "./lamps.ts";

// What light and weather add to the shaders of all materials. The uniforms are those of `Environment`.

/** For both stages, after the declarations of `cameraPosition`, `sunDirection`, `sunSpecular` and `time`. */
export const LIGHT_FUNCTIONS = /* glsl */ `
uniform vec4 lamps[${(MAX_LAMPS * FLOATS_PER_LAMP) / 4}], cloudCover, wetness;
uniform vec3 cloudDrift;
uniform float lampCount, lampGain;

vec3 lampLight(vec3 place, vec3 facing, vec3 ambientShare, vec3 diffuseShare) {
  vec3 sum = vec3(0);
  for (int lamp = 0; lamp < int(lampCount) * 3; lamp += 3) {
    vec3 towards = lamps[lamp].xyz - place;
    float away = max(length(towards), 0.01);
    float fading = lamps[lamp].w + (lamps[lamp + 1].w + lamps[lamp + 2].w * away) * away;
    sum += (ambientShare * lamps[lamp + 2].rgb + diffuseShare * lamps[lamp + 1].rgb * max(dot(facing, towards) / away, 0.0))
      / max(fading, 0.01);
  }
  return min(sum, 1.5) * lampGain;
}

/** The share of the sun that gets through the clouds. They are waves bent by waves, which repeat with each unit. */
float cloudLight(vec3 place) {
  vec2 at = 6.2832 * ((place.xy - place.z * sunDirection.xy / (sunDirection.z + 1.1)) * cloudDrift.z + cloudDrift.xy);
  at += 0.45 * sin(at.yx * vec2(3, 2)) + 0.12 * sin(at.yx * vec2(7, 9));
  float clear = 0.5 + 0.3 * sin(2.0 * at.x) * sin(3.0 * at.y) + 0.2 * sin(3.0 * at.x + 2.0 * at.y);
  return mix(cloudCover.z, cloudCover.w, smoothstep(cloudCover.x, cloudCover.y, clear));
}

vec3 wetSheen(vec3 place, vec3 facing) {
  float glint = max(dot(reflect(-sunDirection, facing), normalize(cameraPosition - place)), 1e-4);
  return wetness.rgb * sunSpecular * pow(glint, wetness.a);
}
`;

/** For a lit vertex, once `vPosition`, `vNormal`, `vShade` and `vSun` are set. */
export const VERTEX_LIGHT = /* glsl */ `
vSun = vSun * cloudLight(vPosition) + wetSheen(vPosition, vNormal);
#ifndef FINE_LAMPS
  vShade += lampLight(vPosition, vNormal, ambient.rgb, diffuse.rgb);
#endif
`;

/** For a lit pixel, whose light so far is `sum`. */
export const PIXEL_LIGHT = /* glsl */ `
#ifdef FINE_LAMPS
  sum += tint.rgb * lampLight(vPosition, normalize(vNormal), ambient.rgb, diffuse.rgb);
#endif
`;
