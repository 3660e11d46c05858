import {
  AddEquation,
  type BlendingDstFactor,
  type BlendingEquation,
  OneMinusSrcAlphaFactor,
  SrcAlphaFactor,
  type Texture,
} from "three";
import type { Rgba } from "../../base/color.ts";

/** Parts are 0..1. Colours are multiplied as they are stored, with no conversion from sRGB, as the game's art expects. */
export type Tint = readonly [r: number, g: number, b: number, a: number];

const WHITE: Tint = [1, 1, 1, 1];
export const BLACK: Tint = [0, 0, 0, 1];

export function tintOf({ r, g, b, a }: Rgba): Tint {
  return [r / 255, g / 255, b / 255, a / 255];
}

/** When a piece is drawn. Solid things come before the ground, so that the ground they hide is never shaded. */
export enum Stage {
  first,
  beforeGround,
  solid,
  ground,
  sky,
  afterGround,
  /** The rim round an outlined thing, and then that thing once more. */
  ring,
  ringed,
  water,
  translucent,
  last,
}

/** How much of each kind of light a surface gives back. */
interface Reflectance {
  readonly ambient: Tint;
  readonly diffuse: Tint;
  readonly specular: Tint;
  readonly emission: Tint;
  readonly shininess: number;
}

export interface Blend {
  readonly equation: BlendingEquation;
  readonly source: BlendingDstFactor;
  readonly destination: BlendingDstFactor;
}

export interface Paint {
  readonly color: Texture;
  /** Its red channel stands in for the colour's alpha. */
  readonly alpha?: Texture | undefined;
  /** Whether it can have pixels that are not opaque. Clipping and blending are costly, and are left out if not. */
  readonly translucent: boolean;
  /** Whether it is solid at these coordinates, roughly. */
  readonly covers?: ((u: number, v: number) => boolean) | undefined;
}

/** Squares that face the camera, and fly from their vertices at the velocity in `flight`. */
export interface Particles {
  /** In seconds. */
  readonly life: number;
  /** World units from the middle to a side. */
  readonly size: number;
  /** Its opacity is 1 less the share of its life to this power. */
  readonly fading: number;
  /** How far the wind carries them: 0 for not at all, 1 for smoke. */
  readonly wind: number;
}

/** How a surface is drawn. */
export interface Look {
  readonly stage: Stage;
  /** Has a fragment shader of its own. */
  readonly special?: "water" | "sky";
  /** Without it the surface is unlit. */
  readonly reflectance?: Reflectance | undefined;
  /** Light comes in three bands. */
  readonly banded?: boolean;
  /** So do highlights. */
  readonly bandedGloss?: boolean;
  /** A map of normals, on the first or the second texture coordinates. It needs a shape with tangents. */
  readonly bump?: { readonly texture: Texture; readonly second: boolean } | undefined;
  /** The sky's reflection is added in this colour. */
  readonly reflection?: Tint | undefined;
  readonly particles?: Particles;
  /** It shows the cracks of its finish. */
  readonly cracked?: boolean;
  /** It is moved on the screen by its finish's shift. */
  readonly shifted?: boolean;
  readonly tint: Tint;
  readonly paint?: Paint;
  /** Discards pixels whose alpha is below a half. */
  readonly clips?: boolean;
  /** Gives the colour, by the paint's red and green. */
  readonly palette?: Texture;
  /** On the second texture coordinates. `a` mixes by its alpha; `cp` and `ol` overlay, testing the base or itself. */
  readonly overlay?: { readonly texture: Texture; readonly mode: "a" | "cp" | "ol" };
  /** Texture widths a second. */
  readonly scroll?: readonly [u: number, v: number];
  /** An array of premultiplied pictures, of which a vertex's `cell` picks one to multiply in. */
  readonly sheet?: Texture;
  readonly blend?: Blend | undefined;
  /** For the picture's alpha, if that is not simply covered. */
  readonly alphaBlend?: Blend | undefined;
  /** Drawn only where something else stands well in front of it. */
  readonly onlyWhereHidden?: boolean;
  readonly twoSided?: boolean;
  readonly writesDepth: boolean;
  readonly writesColor: boolean;
  readonly castsShadow: boolean;
}

export const PLAIN: Look = { stage: Stage.solid, tint: WHITE, writesDepth: true, writesColor: true, castsShadow: true };

export const MATT: Reflectance = {
  ambient: [0.5, 0.5, 0.5, 1],
  diffuse: WHITE,
  specular: BLACK,
  emission: BLACK,
  shininess: 0,
};

export const BY_ALPHA: Blend = { equation: AddEquation, source: SrcAlphaFactor, destination: OneMinusSrcAlphaFactor };
