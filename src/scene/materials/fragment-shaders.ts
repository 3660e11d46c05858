import { PIXEL_LIGHT } from "../light/glsl.ts";
import { COMMON, varyings } from "./shader-common.ts";

const FRAGMENT_COMMON = /* glsl */ `${COMMON}${varyings("in")}
out vec4 fragment;
uniform sampler2D paint;
uniform sampler2DShadow shadowMap;

/** 1 in the sun and 0 in shadow. */
float sunlight() {
  #ifdef SHADOWS
    #ifdef SOFT_SHADOWS
      vec3 spread = vec3(vec2(0.9, 0.4) / vec2(textureSize(shadowMap, 0)), 0);
      vec3 across = vec3(-spread.y, spread.x, 0);
      return (texture(shadowMap, vShadow + spread) + texture(shadowMap, vShadow - spread)
        + texture(shadowMap, vShadow + across) + texture(shadowMap, vShadow - across)) / 4.0;
    #else
      return textureLod(shadowMap, vShadow, 0.0);
    #endif
  #else
    return 1.0;
  #endif
}
`;

const SURFACE = /* glsl */ `${FRAGMENT_COMMON}
uniform sampler2D paintAlpha, palette, overlay, bump;
uniform vec4 reflection;
uniform sampler2DArray sheet;
uniform float shininess;

vec3 overlaid(vec3 base, vec3 over, vec3 test) {
  return mix(2.0 * base * over, 1.0 - 2.0 * (1.0 - base) * (1.0 - over), step(0.5, test));
}

vec3 banded(vec3 light) {
  float most = max(light.r, max(light.g, light.b));
  return light * (most > 0.1 ? (most > 0.5 ? 1.0 : 0.5) / most : 0.0);
}

vec3 shaded(vec3 base) {
  #ifdef LIT
    float sun = sunlight();
  #else
    float sun = 0.0;
  #endif
  vec3 sum = vShade + vSun * sun;
  #ifdef BUMP
    vec3 facing = normalize(mat3(vTangent, vBitangent, vNormal) * (texture(bump, BUMP).rgb * 2.0 - 1.0));
    sum += vFullSun * sun * (max(dot(facing, sunDirection), 0.0) - max(dot(vNormal, sunDirection), 0.0));
  #elif defined(GLOSSY) || defined(REFLECTS)
    vec3 facing = normalize(vNormal);
  #endif
  #ifdef LIT
    ${PIXEL_LIGHT}
  #endif
  #ifdef BANDED
    sum = banded(sum) * tint.rgb;
  #endif
  vec3 color = base * sum;
  #ifdef GLOSSY
    float glint = max(dot(reflect(-sunDirection, facing), normalize(cameraPosition - vPosition)), 1e-4);
    vec3 gloss = specular.rgb * sunSpecular * pow(glint, shininess) * sun * step(0.0, dot(facing, sunDirection));
    #ifdef BANDED_GLOSS
      gloss = banded(gloss);
    #endif
    color += gloss;
  #endif
  #ifdef REFLECTS
    float upward = reflect(normalize(vPosition - cameraPosition), facing).z;
    color += reflection.rgb * mix(hazeColor * smoothstep(-0.6, 0.0, upward), skyColor, smoothstep(0.0, 0.5, upward));
  #endif
  return color;
}

#ifdef CRACKED
  /** 1 on a crack. Cracks are where bent waves pass zero, and each degree of damage lets more of them show. */
  float crack() {
    vec3 at = vCrack.xyz;
    at += 0.35 * abs(fract(at.yzx * 0.9) - 0.5) + 0.2 * abs(fract(at.zxy * 2.3) - 0.5);
    vec3 waves = abs(sin(at * mat3(1.7, 1.1, 0.6, -0.9, 1.9, 1.2, 1.3, -0.7, 2.1) + 0.9 * sin(at.zxy * 1.9)));
    vec3 widths = 0.09 * clamp(vCrack.w * 0.5 - vec3(0, 0.5, 1) + 0.6 * sin(at.yzx * 1.3), 0.0, 1.0);
    vec3 within = 1.0 - smoothstep(widths * 0.6 - 0.01, widths, waves);
    return max(within.x, max(within.y, within.z));
  }
#endif

void main() {
  vec4 color = vec4(1);
  #ifdef PAINT
    color = texture(paint, vUv);
    #ifdef PAINT_ALPHA
      color.a = texture(paintAlpha, vUv).r;
    #endif
    #ifdef PALETTE
      color = texture(palette, color.rg) * vec4(1, 1, 1, color.a);
    #endif
  #endif
  #if defined(PARTICLES) && !defined(PAINT)
    color.a = 1.0 - smoothstep(0.1, 0.5, distance(vUv, vec2(0.5)));
  #endif
  #ifdef SHEET
    vec4 picture = texture(sheet, vCell);
    color *= vec4(picture.rgb / max(picture.a, 1e-3), picture.a);
  #endif
  #ifdef CLIPS
    if (color.a < 0.5) discard;
    color.a = 1.0;
  #endif
  #ifdef OVERLAY
    vec4 over = texture(overlay, vOverlayUv);
    color.rgb = OVERLAY;
  #endif
  #ifdef CRACKED
    color.rgb *= 1.0 - 0.85 * crack();
  #endif
  #ifdef BLENDS
    color.a *= vOpacity;
  #else
    color.a = 1.0;
  #endif
  fragment = vec4(shaded(color.rgb) * vHaze.a + vHaze.rgb, color.a);
}`;

/** `vUv.x` is the depth in world units. `paint` repeats, with a slope in red and green and a height in blue. */
const WATER = /* glsl */ `${FRAGMENT_COMMON}
const vec3 SHALLOW = vec3(0.30, 0.70, 0.70), DEEP = vec3(0.10, 0.37, 0.58);

void main() {
  vec3 ripple = texture(paint, vPosition.xy / 71.0 + time * vec2(0.017, 0.009)).rgb
    + texture(paint, vPosition.yx / 43.0 + time * vec2(0.013, -0.024)).grb - 1.0;
  vec3 facing = normalize(vec3(ripple.xy * 0.42, 1));
  vec3 toEye = normalize(cameraPosition - vPosition);
  float sun = max(sunlight(), step(0.49, max(abs(vShadow.x - 0.5), abs(vShadow.y - 0.5)))) * cloudLight(vPosition);
  vec3 daylight = 0.62 * sunAmbient + 0.8 * sunDiffuse * max(dot(facing, sunDirection), 0.0) * sun;
  #ifdef FINE_LAMPS
    daylight += lampLight(vPosition, facing, vec3(0.4), vec3(0.8));
  #endif

  float depth = vUv.x + ripple.z * 0.22 * smoothstep(0.0, 0.3, vUv.x);
  vec3 color = mix(SHALLOW, DEEP, smoothstep(0.6, 3.4, depth)) * daylight;
  float glancing = 1.0 - max(dot(facing, toEye), 0.0);
  color = mix(color, mix(skyColor, hazeColor, glancing), 0.08 + 0.7 * glancing * glancing * glancing);
  float glint = smoothstep(0.985, 0.997, dot(reflect(-toEye, facing), sunDirection));
  float crest = smoothstep(0.25, 0.5, ripple.z);
  color += (sunSpecular * 0.6 * glint + daylight * 0.11 * crest) * sun;

  float tide = 0.14 + 0.07 * sin(time * 1.1 + (vPosition.x + vPosition.y) * 0.03);
  float wet = smoothstep(tide - 0.06, tide, depth);
  float foam = 1.0 - smoothstep(tide + 0.08, tide + 0.3, depth);
  float cover = max(mix(0.3, 0.9, smoothstep(0.0, 2.8, depth)), foam * 0.7);
  fragment = vec4(mix(color, daylight, foam) * vHaze.a + vHaze.rgb, cover * wet);
}`;

const SKY = /* glsl */ `${FRAGMENT_COMMON}
void main() {
  fragment = vec4(mix(hazeColor, skyColor, smoothstep(0.0, 0.3, normalize(vPosition - cameraPosition).z)), 1);
}`;

export const FRAGMENT_SHADERS = { surface: SURFACE, water: WATER, sky: SKY } as const;

/** What `OVERLAY` stands for, by the look's mode. */
export const OVERLAY_MODES = {
  a: "mix(color.rgb, over.rgb, over.a)",
  cp: "overlaid(color.rgb, over.rgb, color.rgb)",
  ol: "overlaid(color.rgb, over.rgb, over.rgb)",
} as const;
