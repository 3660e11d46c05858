import { Reader } from "../../protocol/values/index.ts";
import { readCode, readCodeEntry, readDependencies, readSource } from "./code.ts";
import { readFootprint, readPropertiesLayer } from "./footprint.ts";
import { readAnimation, readHotSpot, readImage } from "./image.ts";
import { readLight } from "./light.ts";
import { readRenderLink, readSpriteLink } from "./links.ts";
import { readMaterial } from "./material.ts";
import { readMesh } from "./mesh.ts";
import { readSkeletalAnimation } from "./skeletal-animation.ts";
import { readBoneOffset, readSkeleton } from "./skeleton.ts";
import { readAmbience, readAudio, readMidi } from "./sound.ts";
import { readFlavour, readOverlay, readTile, readTileset } from "./terrain.ts";
import { readAction, readDescription, readFont, readFoodEvent, readTooltip } from "./text.ts";
import { readTexture } from "./texture.ts";
import { readVertexAnimation } from "./vertex-animation.ts";
import { readVertices } from "./vertices.ts";

const READERS = {
  image: readImage,
  anim: readAnimation,
  neg: readHotSpot,
  tooltip: readTooltip,
  pagina: readDescription,
  action: readAction,
  font: readFont,
  foodev: readFoodEvent,
  props: readPropertiesLayer,
  obst: readFootprint,
  vbuf2: readVertices,
  mesh: readMesh,
  tex: readTexture,
  light: readLight,
  mat2: readMaterial,
  skel: readSkeleton,
  skan: readSkeletalAnimation,
  boneoff: readBoneOffset,
  manim: readVertexAnimation,
  rlink: readRenderLink,
  slink: readSpriteLink,
  audio2: readAudio,
  clamb: readAmbience,
  midi: readMidi,
  tile: readTile,
  tileset2: readTileset,
  flavobj: readFlavour,
  overlay: readOverlay,
  code: readCode,
  codeentry: readCodeEntry,
  src: readSource,
  deps: readDependencies,
} as const;

/** A layer's name in the file. */
export type LayerType = keyof typeof READERS;
export type Layer = ReturnType<(typeof READERS)[LayerType]>;
export type LayerOf<T extends LayerType> = Extract<Layer, { readonly type: T }>;

/** `undefined` for an unknown type. Throws if the layer is malformed; bytes after what it needs are ignored. */
export function decodeLayer(type: string, data: Uint8Array): Layer | undefined {
  return Object.hasOwn(READERS, type) ? READERS[type as LayerType](new Reader(data)) : undefined;
}
