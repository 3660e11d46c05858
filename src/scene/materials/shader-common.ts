import { LIGHT_FUNCTIONS } from "../light/glsl.ts";

// Upper-case names are switched on by `Materials`: one for each attribute that the shape has and each feature of the look.

export const COMMON = /* glsl */ `
precision highp float;
precision highp sampler2DArray;
precision highp sampler2DShadow;
uniform vec3 cameraPosition, sunDirection, sunAmbient, sunDiffuse, sunSpecular, hazeColor, skyColor;
uniform vec4 tint, ambient, diffuse, specular, emission;
uniform float time;
${LIGHT_FUNCTIONS}`;

/** Light is worked out for each vertex, as far as it can be: without a GPU, what a pixel costs is what a frame costs. */
export const varyings = (way: "in" | "out"): string => /* glsl */ `
${way} vec3 vPosition, vNormal, vShadow, vCell;
${way} vec2 vUv, vOverlayUv;
// The light that reaches the surface anyway, and what the sun adds where nothing is in its way.
${way} vec3 vShade, vSun;
// The colour of the haze and of the wash times their share, and the share that is left.
${way} vec4 vHaze;
${way} float vOpacity;
#ifdef BUMP
  // The sun's light before the angle at which it falls is counted.
  ${way} vec3 vTangent, vBitangent, vFullSun;
#endif
#ifdef CRACKED
  // The place in the model, and how badly it is cracked.
  ${way} vec4 vCrack;
#endif
`;
