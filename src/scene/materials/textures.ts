import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  NearestFilter,
  NearestMipmapNearestFilter,
  RepeatWrapping,
  Texture,
} from "three";
import type { Picture } from "../../resources/layers/picture.ts";
import type { TextureLayer } from "../../resources/layers/texture.ts";
import type { Quality } from "../quality.ts";
import type { Paint } from "./look.ts";

/** Keeps the ground sharp at the camera's usual slant. */
const ANISOTROPY = 8;

/** Every WebGL2 has arrays of this many pictures. Real tilesets have under 100. */
export const MAX_SHEET_PICTURES = 256;

/** Real tiles are 128 pixels. */
const MAX_SHEET_SIDE = 256;

/** Pixels along the side of the reduced copy in which a texture's translucency is looked for. */
const GLIMPSE_SIDE = 128;
const RED = 0;
const ALPHA = 3;

export async function decodePaint(
  layer: Filters & Pick<TextureLayer, "color" | "alpha">,
  quality: Quality,
): Promise<Paint> {
  const textureOf = (bitmap: ImageBitmap): Texture => {
    const texture = new Texture(bitmap);
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.flipY = false;
    return filtered(texture, layer, quality);
  };
  const [color, alpha] = await Promise.all([decode(layer.color), layer.alpha && decode(layer.alpha)]);
  const glimpse = alpha ? glimpseOf(alpha, RED) : layer.color.format === "jpeg" ? undefined : glimpseOf(color, ALPHA);
  const translucent = alpha !== undefined || glimpse?.some((value) => value < 255) === true;
  const covers = glimpse && translucent ? coverage(glimpse) : undefined;
  return { color: textureOf(color), alpha: alpha && textureOf(alpha), translucent, covers };
}

/** One channel of a reduced, square copy. */
function glimpseOf(bitmap: ImageBitmap, channel: number): Uint8ClampedArray {
  return pixelsOf([bitmap], Math.min(bitmap.width, GLIMPSE_SIDE)).filter((_, at) => at % 4 === channel);
}

function coverage(alphas: Uint8ClampedArray): Paint["covers"] {
  const side = Math.sqrt(alphas.length);
  const along = (coordinate: number): number => Math.floor((coordinate - Math.floor(coordinate)) * side);
  return (u, v) => (alphas[along(v) * side + along(u)] ?? 255) >= 128;
}

/** RGBA of the bitmaps, each made square, one under another. */
function pixelsOf(bitmaps: readonly ImageBitmap[], side: number): Uint8ClampedArray {
  const context = new OffscreenCanvas(side, side * bitmaps.length).getContext("2d", { willReadFrequently: true })!;
  context.imageSmoothingQuality = "medium";
  for (const [index, bitmap] of bitmaps.entries()) context.drawImage(bitmap, 0, index * side, side, side);
  return context.getImageData(0, 0, side, side * bitmaps.length).data;
}

/** The pictures as the layers of one texture, at the first one's size. */
export async function decodeSheet(pictures: readonly Picture[], quality: Quality): Promise<Texture> {
  const side = Math.min(pictures[0]!.size.w, MAX_SHEET_SIDE);
  const bitmaps = await Promise.all(pictures.map(decode));
  const data = pixelsOf(bitmaps, side);
  for (const bitmap of bitmaps) bitmap.close();
  // A canvas forgets the colour of clear pixels. Premultiplied, their black does not bleed into the edges.
  for (let at = 0; at < data.length; at += 4) {
    for (let part = at; part < at + 3; part++) data[part] = (data[part]! * data[at + 3]!) / 255;
  }
  return filtered(new DataArrayTexture(new Uint8Array(data.buffer), side, side, pictures.length), SMOOTH, quality);
}

type Filters = Pick<TextureLayer, "magnify" | "minify" | "mipmap">;

export const SMOOTH: Filters = { magnify: "linear", minify: "linear", mipmap: "linear" };

export function filtered(texture: Texture, { magnify, minify, mipmap }: Filters, { fineFiltering }: Quality): Texture {
  texture.magFilter = magnify === "linear" ? LinearFilter : NearestFilter;
  texture.generateMipmaps = mipmap !== undefined;
  if (minify === "nearest") texture.minFilter = mipmap ? NearestMipmapNearestFilter : NearestFilter;
  else if (!mipmap) texture.minFilter = LinearFilter;
  else texture.minFilter = fineFiltering ? LinearMipmapLinearFilter : LinearMipmapNearestFilter;
  if (mipmap && fineFiltering) texture.anisotropy = ANISOTROPY;
  texture.needsUpdate = true;
  return texture;
}

function decode({ bytes }: Picture): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([new Uint8Array(bytes)]), {
    premultiplyAlpha: "none",
    colorSpaceConversion: "none",
  });
}
