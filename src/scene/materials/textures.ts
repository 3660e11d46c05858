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

export async function decodePaint(layer: TextureLayer, quality: Quality): Promise<Paint> {
  const textureOf = async (picture: Picture): Promise<Texture> => {
    const texture = new Texture(await decode(picture));
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.flipY = false;
    return filtered(texture, layer, quality);
  };
  const [color, alpha] = await Promise.all([textureOf(layer.color), layer.alpha && textureOf(layer.alpha)]);
  return { color, alpha, translucent: alpha !== undefined || layer.color.format !== "jpeg" };
}

/** The pictures as the layers of one texture, at the first one's size. */
export async function decodeSheet(pictures: readonly Picture[], quality: Quality): Promise<Texture> {
  const side = Math.min(pictures[0]!.size.w, MAX_SHEET_SIDE);
  const canvas = new OffscreenCanvas(side, side * pictures.length);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  await Promise.all(
    pictures.map(async (picture, index) => {
      const bitmap = await decode(picture);
      context.drawImage(bitmap, 0, index * side, side, side);
      bitmap.close();
    }),
  );
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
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
