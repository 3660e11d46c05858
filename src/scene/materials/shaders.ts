import { BONES_PER_ROW } from "../drawing/bone-table.ts";

// Upper-case names are switched on by `Materials`: one for each attribute that the shape has and each feature of the look.

const COMMON = /* glsl */ `
precision highp float;
precision highp sampler2DArray;
precision highp sampler2DShadow;
uniform vec3 cameraPosition, sunDirection, sunAmbient, sunDiffuse, sunSpecular, hazeColor, skyColor;
uniform vec4 tint, ambient, diffuse, specular, emission;
uniform float time;
`;

/** Light is worked out for each vertex, as far as it can be: without a GPU, what a pixel costs is what a frame costs. */
const varyings = (way: "in" | "out"): string => /* glsl */ `
${way} vec3 vPosition, vNormal, vShadow, vCell;
${way} vec2 vUv, vOverlayUv;
// The light that reaches the surface anyway, and what the sun adds where nothing is in its way.
${way} vec3 vShade, vSun;
// The haze's colour times its share, and the share that is left.
${way} vec4 vHaze;
${way} float vOpacity;
`;

export const VERTEX_SHADER = /* glsl */ `${COMMON}${varyings("out")}
// Layers are painted over one another by different programs, which must agree on depth to the last bit.
invariant gl_Position;
in mat4 placement;
in vec3 position, normal, cell;
in vec2 uv, overlayUv;
in vec4 joints, weights;
in float opacity;
uniform mat4 viewMatrix, projectionMatrix, toShadowMap;
uniform highp sampler2D bones;
uniform vec2 scroll;
uniform vec4 haze;
uniform float shadowTexel;

mat3x4 bone(float joint) {
  int index = int(placement[0].w + joint);
  ivec2 at = ivec2(index % ${BONES_PER_ROW} * 3, index / ${BONES_PER_ROW});
  return mat3x4(texelFetch(bones, at, 0), texelFetch(bones, at + ivec2(1, 0), 0), texelFetch(bones, at + ivec2(2, 0), 0));
}

void main() {
  vec3 place = position;
  #ifdef NORMAL
    vec3 facing = normal;
  #else
    vec3 facing = vec3(0, 0, 1);
  #endif
  #ifdef JOINTS
    mat3x4 skin = mat3x4(1.0 - dot(weights, vec4(1)));
    for (int slot = 0; slot < 4 && weights[slot] > 0.0; slot++) skin += bone(joints[slot]) * weights[slot];
    place = vec4(place, 1) * skin;
    facing = vec4(facing, 0) * skin;
  #endif
  vPosition = mat3(placement) * place + placement[3].xyz;
  #ifdef WHERE_HIDDEN
    // Towards the eye by more than a person's height, so that a figure is not hidden by its own head.
    vPosition += normalize(cameraPosition - vPosition) * 24.0;
  #endif
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition, 1));
  #ifdef SKY
    gl_Position.z = gl_Position.w;
  #endif
  vNormal = normalize(mat3(placement) * facing);
  // Looking the shadow up a little way off the surface keeps it from shading itself.
  vShadow = (toShadowMap * vec4(vPosition + vNormal * shadowTexel * 1.6, 1)).xyz;
  float hazy = smoothstep(haze.z, haze.w, distance(vPosition.xy, haze.xy));
  vHaze = vec4(hazeColor * hazy, 1.0 - hazy);
  #ifdef LIT
    // More of the sky shines on what faces up, which gives the shaded side of things some form.
    vShade = emission.rgb + ambient.rgb * sunAmbient * (0.9 + 0.1 * vNormal.z);
    vSun = diffuse.rgb * sunDiffuse * max(dot(vNormal, sunDirection), 0.0);
    // Shadows fade out towards the edge of their map.
    vec2 offCentre = abs(vShadow.xy - 0.5);
    vec3 unshaded = vSun * clamp(max(offCentre.x, offCentre.y) * 12.0 - 4.8, 0.0, 1.0);
    vShade += unshaded;
    vSun -= unshaded;
  #else
    vShade = vec3(1);
    vSun = vec3(0);
  #endif
  #ifndef BANDED
    vShade *= tint.rgb;
    vSun *= tint.rgb;
  #endif
  #ifdef UV
    vUv = uv + fract(scroll * time);
  #else
    vUv = vec2(0);
  #endif
  #ifdef OVERLAY
    vOverlayUv = overlayUv;
  #endif
  #ifdef SHEET
    vCell = cell;
  #endif
  vOpacity = tint.a * diffuse.a;
  #ifdef OPACITY
    vOpacity *= opacity;
  #endif
}`;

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
uniform sampler2D paintAlpha, palette, overlay;
uniform sampler2DArray sheet;
uniform float shininess;

vec3 overlaid(vec3 base, vec3 over, vec3 test) {
  return mix(2.0 * base * over, 1.0 - 2.0 * (1.0 - base) * (1.0 - over), step(0.5, test));
}

vec3 light() {
  #ifdef LIT
    float sun = sunlight();
  #else
    float sun = 0.0;
  #endif
  vec3 sum = vShade + vSun * sun;
  #ifdef BANDED
    float most = max(sum.r, max(sum.g, sum.b));
    sum *= tint.rgb * (most > 0.1 ? (most > 0.5 ? 1.0 : 0.5) / most : 0.0);
  #endif
  #ifdef GLOSSY
    vec3 facing = normalize(vNormal);
    float glint = max(dot(reflect(-sunDirection, facing), normalize(cameraPosition - vPosition)), 1e-4);
    sum += tint.rgb * specular.rgb * sunSpecular * pow(glint, shininess) * sun * step(0.0, dot(facing, sunDirection));
  #endif
  return sum;
}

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
  #ifdef BLENDS
    color.a *= vOpacity;
  #else
    color.a = 1.0;
  #endif
  fragment = vec4(color.rgb * light() * vHaze.a + vHaze.rgb, color.a);
}`;

/** `vUv.x` is the depth in world units. `paint` repeats, with a slope in red and green and a height in blue. */
const WATER = /* glsl */ `${FRAGMENT_COMMON}
const vec3 SHALLOW = vec3(0.30, 0.70, 0.70), DEEP = vec3(0.10, 0.37, 0.58);

void main() {
  vec3 ripple = texture(paint, vPosition.xy / 71.0 + time * vec2(0.017, 0.009)).rgb
    + texture(paint, vPosition.yx / 43.0 + time * vec2(0.013, -0.024)).grb - 1.0;
  vec3 facing = normalize(vec3(ripple.xy * 0.42, 1));
  vec3 toEye = normalize(cameraPosition - vPosition);
  float sun = max(sunlight(), step(0.49, max(abs(vShadow.x - 0.5), abs(vShadow.y - 0.5))));
  vec3 daylight = 0.62 * sunAmbient + 0.8 * sunDiffuse * max(dot(facing, sunDirection), 0.0) * sun;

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
