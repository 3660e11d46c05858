import { Box3, BufferAttribute, BufferGeometry, RepeatWrapping, Texture } from "three";
import type { MeshPart, MeshShape, PictureShape } from "../../game/world/props.ts";
import type { Piece } from "../drawing/piece.ts";
import type { Library } from "../library.ts";
import { BY_ALPHA, MATT, PLAIN, Stage } from "../materials/look.ts";
import { filtered, SMOOTH } from "../materials/textures.ts";
import type { Sprite, SpriteMaker } from "../sprites/sprite.ts";

/** Copies of one model share their pieces, and so their draw calls. */
const meshPieces = new WeakMap<readonly MeshPart[], Promise<Piece[]>>();

/** What a script's own model or picture looks like. */
export async function loadVirtualSprite(library: Library, shape: MeshShape | PictureShape): Promise<SpriteMaker> {
  if (shape.kind === "picture") return () => pictureSprite(library, shape);
  if (!meshPieces.has(shape.parts)) meshPieces.set(shape.parts, piecesOf(library, shape.parts));
  const pieces = await meshPieces.get(shape.parts)!;
  return () => spriteOf(pieces);
}

function spriteOf(pieces: readonly Piece[]): Sprite {
  return {
    bounds: pieces.reduce(
      (all, { shape }) => all.union(new Box3().setFromArray(shape.attributes.position)),
      new Box3(),
    ),
    animated: false,
    tick() {},
    emit(sink, matrix) {
      for (const piece of pieces) sink.add(piece, matrix, -1);
    },
  };
}

async function piecesOf({ decoded: { quality } }: Library, parts: readonly MeshPart[]): Promise<Piece[]> {
  const textures = new Map<Uint8Array | undefined, Texture>();
  for (const { image } of parts) {
    if (!image || textures.has(image)) continue;
    const texture = new Texture(await createImageBitmap(new Blob([image.slice()]), { premultiplyAlpha: "none" }));
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.flipY = false;
    textures.set(image, filtered(texture, SMOOTH, quality));
  }
  return parts.map((part) => {
    const { positions, uvs, indices, alphaMode, twoSided } = part;
    const texture = uvs && textures.get(part.image);
    const blends = alphaMode === "BLEND";
    return {
      shape: { attributes: { position: positions, normal: part.normals ?? smoothNormals(part), uv: uvs }, indices },
      look: {
        ...PLAIN,
        ...(texture && { paint: { color: texture, translucent: alphaMode !== "OPAQUE" } }),
        ...(blends && { stage: Stage.translucent, blend: BY_ALPHA, writesDepth: false, castsShadow: false }),
        reflectance: { ...MATT, emission: [...part.emission, 1] },
        tint: part.color,
        clips: alphaMode === "MASK",
        twoSided,
      },
      order: 0,
    };
  });
}

function smoothNormals({ positions, indices }: MeshPart): Float32Array {
  const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
  geometry.setIndex(new BufferAttribute(indices, 1)).computeVertexNormals();
  return geometry.getAttribute("normal").array as Float32Array;
}

/** The picture looks along x. Seen from there, its left edge is at negative y. */
export function pictureCorners({ size: { w, h } }: PictureShape): [x: number, y: number, z: number][] {
  return [
    [0, -w / 2, h],
    [0, w / 2, h],
    [0, w / 2, 0],
    [0, -w / 2, 0],
  ];
}

function pictureSprite({ decoded: { quality } }: Library, shape: PictureShape): Sprite {
  const texture = filtered(new Texture(), SMOOTH, quality);
  texture.flipY = false;
  const attributes = {
    position: Float32Array.from(pictureCorners(shape).flat()),
    normal: Float32Array.of(1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0),
    uv: Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1),
  };
  const paint = { color: texture, translucent: true };
  const look = { ...PLAIN, paint, clips: true, twoSided: true, castsShadow: false };
  const sprite = spriteOf([{ shape: { attributes, indices: Uint16Array.of(0, 2, 1, 0, 3, 2) }, look, order: 0 }]);
  let shown: number | undefined;
  return {
    ...sprite,
    emit(sink, matrix) {
      const { source, revision } = shape.pixels();
      if (revision !== shown) Object.assign(texture, { image: source, needsUpdate: true });
      shown = revision;
      sprite.emit(sink, matrix);
    },
  };
}
