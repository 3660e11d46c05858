import {
  AddEquation,
  type BlendingDstFactor,
  type BlendingEquation,
  OneMinusSrcAlphaFactor,
  SrcAlphaFactor,
  type Texture,
} from "three";

/** Parts are 0..1. Colours are multiplied as they are stored, with no conversion from sRGB, as the game's art expects. */
export type Tint = readonly [r: number, g: number, b: number, a: number];

export const WHITE: Tint = [1, 1, 1, 1];
export const BLACK: Tint = [0, 0, 0, 1];

/** When a piece is drawn. Solid things come before the ground, so that the ground they hide is never shaded. */
export enum Stage {
  first,
  beforeGround,
  solid,
  ground,
  sky,
  afterGround,
  water,
  translucent,
  last,
}

/** How much of each kind of light a surface gives back. */
export interface Reflectance {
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
