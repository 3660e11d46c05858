import { FloatColor, float32, type ResourceRef } from "../../../protocol/values/index.ts";
import type { RawLayer } from "../../../resources/container.ts";
import type { MaterialPart } from "../../../resources/layers/material.ts";

/** A layer that is slow to make. A login names dozens, and needs only their versions, which follow from the sketch. */
export interface Painting {
  /** Changes whenever the picture would. */
  readonly sketch: RawLayer;
  paint(): RawLayer;
}

export type Layers = (RawLayer | Painting)[];

/** Makes another resource, if that is still to do, and gives its name and version. */
export type Refer = (name: string) => ResourceRef;

export type Recipe = (refer: Refer, name: string) => Layers;

/** A resource's name and how to make it. */
export type Entry = readonly [name: string, recipe: Recipe];

export type Tint = readonly [r: number, g: number, b: number];

/** Matt lighting, with these shares of the ambient light and of the sun. */
export function matt(ambient: number, diffuse: number, [r, g, b]: Tint = [1, 1, 1]): MaterialPart {
  const color = (share: number): FloatColor => new FloatColor(r * share, g * share, b * share, 1);
  return { name: "col", args: [color(ambient), color(diffuse), color(0), color(0), float32(0)] };
}

/** The resource's own texture 0, with no alpha test. */
export const OPAQUE_TEXTURE: MaterialPart = { name: "tex", args: [0, "a"] };
