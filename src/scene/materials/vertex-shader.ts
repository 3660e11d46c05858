import { BONES_PER_ROW } from "../drawing/bone-table.ts";
import { MORPH_ROW } from "../drawing/piece.ts";
import { VERTEX_LIGHT } from "../light/glsl.ts";
import { COMMON, varyings } from "./shader-common.ts";

/** `drawing/batch.ts` says what `placement`, `wash` and `detail` hold. */
export const VERTEX_SHADER = /* glsl */ `${COMMON}${varyings("out")}
// Layers are painted over one another by different programs, which must agree on depth to the last bit.
invariant gl_Position;
in mat4 placement;
in vec4 wash, detail;
in vec3 position, normal, cell;
in vec2 uv, overlayUv;
in float opacity;
// There is room for 16 vectors, and those that are only declared count too.
#ifdef JOINTS
  in vec4 joints, weights;
#endif
#ifdef PARTICLES
  in vec4 flight;
#elif defined(BUMP)
  in vec3 tangent, bitangent;
#endif
uniform mat4 viewMatrix, projectionMatrix, toShadowMap;
uniform highp sampler2D bones, morph;
uniform int morphVertices;
uniform vec2 scroll;
uniform vec4 haze, particles;
uniform float shadowTexel;

mat3x4 bone(float joint) {
  int index = int(placement[0].w + joint);
  ivec2 at = ivec2(index % ${BONES_PER_ROW} * 3, index / ${BONES_PER_ROW});
  return mat3x4(texelFetch(bones, at, 0), texelFetch(bones, at + ivec2(1, 0), 0), texelFetch(bones, at + ivec2(2, 0), 0));
}

vec3 offsetIn(float frame) {
  int index = int(frame) * morphVertices + gl_VertexID;
  return texelFetch(morph, ivec2(index % ${MORPH_ROW}, index / ${MORPH_ROW}), 0).xyz;
}

/** Three numbers in 0..1 that differ from one thing to its neighbours. */
vec3 luck() {
  return fract(mod(placement[3].xy, 1100.0) * mat3x2(0.731, 0.377, 0.293, 0.619, 0.547, 0.853));
}

/** The trunk leans slowly with its height, and branches shake with their reach. */
vec3 sway(vec3 offset) {
  vec3 own = luck();
  // Whole turns in the time after which time wraps round.
  vec2 turns = fract(floor((vec2(0.05, 0.5) + own.xy * vec2(0.15, 0.5)) * 1000.0) * mod(time, 1000.0) / 1000.0 + own.z);
  vec2 swing = sin(6.2832 * turns) * vec2(placement[1].w, placement[2].w);
  return (own - 0.5) * vec3(0.1, 0.1, 0.02) * swing.x * max(offset.z, 0.0)
    + (own.yzx - 0.5) * vec3(0.04, 0.04, 0.06) * swing.y * max(length(offset.xy) - 5.0, 0.0);
}

vec3 towardsEye() {
  return projectionMatrix[3].w == 0.0 ? normalize(cameraPosition - vPosition) : vec3(0, 0, 1) * mat3(viewMatrix);
}

void main() {
  vec3 place = position;
  mat3 turn = mat3(placement);
  #ifdef MORPH
    #ifndef SHIFTED
      place += mix(offsetIn(detail.x), offsetIn(detail.y), detail.z);
    #endif
  #endif
  #ifdef NORMAL
    vec3 facing = normal;
  #else
    vec3 facing = vec3(0, 0, 1);
  #endif
  #ifdef JOINTS
    mat3x4 skin = mat3x4(1.0 - dot(weights, vec4(1)));
    for (int slot = 0; slot < 4 && weights[slot] > 0.0; slot++) skin += bone(joints[slot]) * weights[slot];
    place = vec4(place, 1) * skin;
    turn *= transpose(mat3(skin));
  #endif
  #ifdef PARTICLES
    float age = fract(time / particles.x + flight.w + luck().x);
    place += flight.xyz * age * particles.x;
  #endif
  vec3 offset = mat3(placement) * place;
  // Shadows are drawn of things at rest, and so are looked up there.
  vec3 atRest = offset + placement[3].xyz;
  vPosition = atRest;
  #ifdef PARTICLES
    float spin = flight.w * 40.0 + age * particles.x * (flight.w - 0.5) * 3.0;
    vec2 corner = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * (uv * 2.0 - 1.0) * particles.y;
    vPosition += vec3(corner * min(age * 8.0, 1.0), 0) * mat3(viewMatrix);
    vPosition.xy += (vec2(1.1, 0.5) * age + 0.4 * sin(spin + vec2(0, 2))) * age * particles.x * particles.w;
  #else
    if (placement[1].w + placement[2].w > 0.0) vPosition += sway(offset);
  #endif
  #ifdef SHIFTED
    // Or the ground would hide the rim under a thing's feet.
    vPosition += towardsEye() * 2.0;
  #endif
  #ifdef WHERE_HIDDEN
    // Towards the eye by more than a person's height, so that a figure is not hidden by its own head.
    vPosition += towardsEye() * 24.0;
  #endif
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition, 1));
  #ifdef SHIFTED
    gl_Position.xy += detail.xy * gl_Position.w;
  #endif
  #ifdef SKY
    gl_Position.z = gl_Position.w;
  #endif
  vNormal = normalize(turn * facing);
  // Looking the shadow up a little way off the surface keeps it from shading itself.
  vShadow = (toShadowMap * vec4(atRest + vNormal * shadowTexel * 1.6, 1)).xyz;
  float hazy = smoothstep(haze.z, haze.w, distance(vPosition.xy, haze.xy));
  vHaze = vec4(hazeColor * hazy + wash.rgb * (1.0 - hazy), (1.0 - hazy) * (1.0 - wash.a));
  #ifdef LIT
    // More of the sky shines on what faces up, which gives the shaded side of things some form.
    vShade = emission.rgb + ambient.rgb * sunAmbient * (0.9 + 0.1 * vNormal.z);
    vSun = diffuse.rgb * sunDiffuse * max(dot(vNormal, sunDirection), 0.0);
    #ifdef BUMP
      vTangent = normalize(turn * tangent);
      vBitangent = normalize(turn * bitangent);
      vFullSun = diffuse.rgb * sunDiffuse * cloudLight(vPosition);
      #ifndef BANDED
        vFullSun *= tint.rgb;
      #endif
    #endif
    ${VERTEX_LIGHT}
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
  #elif defined(PARTICLES)
    vUv = uv;
  #else
    vUv = vec2(0);
  #endif
  #ifdef CRACKED
    vCrack = vec4(position * 0.3 + luck() * 9.0, detail.w);
  #endif
  #ifdef OVERLAY_UV
    vOverlayUv = overlayUv;
  #endif
  #ifdef SHEET
    vCell = cell;
  #endif
  vOpacity = tint.a * diffuse.a * placement[3].w;
  #ifdef PARTICLES
    vOpacity *= 1.0 - pow(age, particles.z);
  #endif
  #ifdef OPACITY
    vOpacity *= opacity;
  #endif
}`;
