import { appendTo } from "../../../base/collections.ts";
import type { Size } from "../../../base/geometry.ts";
import type { Pending } from "../../../base/pending.ts";
import type { ImageLayer } from "../../../resources/layers/image.ts";
import type { TextureLayer } from "../../../resources/layers/texture.ts";
import type { Resource } from "../../../resources/resource.ts";
import type { ResourceTable } from "../../resource-table.ts";

/** Images shown in turn. A still one has a single frame. */
export interface IconLayer {
  readonly frames: readonly (readonly ImageLayer[])[];
  readonly frameMilliseconds: number;
}

/** What an icon is made of, with nothing decoded. Its size is in interface pixels. */
export interface Icon extends Size {
  /** Back to front. */
  readonly layers: readonly IconLayer[];
  /** Drawn over the layers: a body and its highlight, coloured by a texture. */
  readonly stone?: { readonly body: ImageLayer; readonly highlight: ImageLayer; readonly texture?: TextureLayer };
  /** Where the state, and not the resource, names the thing. */
  readonly name?: string;
}

/** Stands in for a resource's `ispr` entry. */
export type IconMaker = (resource: Resource, state: Uint8Array, resources: ResourceTable) => Pending<Icon>;

export function still(image: ImageLayer): IconLayer {
  return { frames: [[image]], frameMilliseconds: 0 };
}

export function animationsOf(resource: Resource): IconLayer[] {
  const images = new Map<number, ImageLayer[]>();
  for (const image of resource.all("image")) {
    appendTo(images, image.id, image);
  }
  return resource
    .all("anim")
    .map(({ imageIds, frameMilliseconds }) => ({
      frames: imageIds.map((id) => images.get(id) ?? []),
      frameMilliseconds,
    }))
    .filter(({ frames }) => frames[0]?.length);
}

/** It is as large as the largest of its layers' first images. */
export function iconOf(layers: readonly IconLayer[]): Icon {
  let [w, h] = [0, 0];
  for (const { frames } of layers) {
    const { drawnCanvas } = frames[0]![0]!;
    [w, h] = [Math.max(w, drawnCanvas.w), Math.max(h, drawnCanvas.h)];
  }
  return { w, h, layers };
}

/** The first animation, or else the first image. */
export function plainIcon(resource: Resource): Icon {
  const [animation] = resource.first("anim") ? animationsOf(resource) : [];
  const image = resource.first("image");
  return iconOf(animation ? [animation] : image ? [still(image)] : []);
}
