import { type Reader, type ResourceRef, readList, type Value } from "../../protocol/values/index.ts";
import {
  malformed,
  type Properties,
  readOptionalRef,
  readProperties,
  readRef,
  readVersion,
  repeat,
  unknown,
} from "./fields.ts";

export type Link =
  /** No resource means the link's own, and a negative id the first layer. */
  | {
      readonly kind: "mesh";
      readonly mesh: ResourceRef | undefined;
      readonly meshId: number;
      readonly material: ResourceRef | undefined;
      readonly materialId: number;
    }
  | { readonly kind: "ambience"; readonly resource: ResourceRef }
  /** The meshes whose `id & mask` is `meshId`, and those with negative ids too unless `meshId` is negative. */
  | { readonly kind: "meshes"; readonly resource: ResourceRef; readonly meshId: number; readonly mask: number }
  /** Built by that resource's served code. */
  | { readonly kind: "code"; readonly resource: ResourceRef; readonly args: readonly Value[] }
  | { readonly kind: "sprite"; readonly resource: ResourceRef };

/** A further part of a sprite. */
interface RenderLinkLayer {
  readonly type: "rlink";
  readonly id: number;
  readonly link: Link;
  readonly properties: Properties;
}

/** A sprite, or a choice by the tags of the tileset under the object. Its numbers are indices of earlier nodes. */
type SpriteNode =
  | { readonly kind: "sprite"; readonly resource: ResourceRef }
  | {
      readonly kind: "byTileTag";
      readonly choices: readonly { readonly tag: string; readonly node: number }[];
      readonly otherwise: number;
    };

/** Makes the resource stand for another sprite. */
export interface SpriteLinkLayer {
  readonly type: "slink";
  readonly nodes: readonly SpriteNode[];
  readonly root: number;
}

/** The first byte is the link's type if it is below this. */
const FIRST_VERSION = 3;

export function readRenderLink(reader: Reader): RenderLinkLayer {
  const version = readVersion(reader, 0, 1, 2, 3, 4);
  const id = version < FIRST_VERSION ? -1 : reader.int16();
  const kind = version < FIRST_VERSION ? version : reader.uint8();
  const properties = version > FIRST_VERSION ? readProperties(reader) : new Map();
  return { type: "rlink", id, link: readLink(reader, kind), properties };
}

function readLink(reader: Reader, kind: number): Link {
  switch (kind) {
    case 0:
      return {
        kind: "mesh",
        mesh: readOptionalRef(reader),
        meshId: reader.int16(),
        material: readOptionalRef(reader),
        materialId: reader.int16(),
      };
    case 1:
      return { kind: "ambience", resource: readRef(reader) };
    case 2:
      return {
        kind: "meshes",
        resource: readRef(reader),
        meshId: reader.int16(),
        mask: reader.atEnd ? -1 : reader.int16(),
      };
    case 3:
      return { kind: "code", resource: readRef(reader), args: readList(reader) };
    case 4:
      return { kind: "sprite", resource: readRef(reader) };
    default:
      throw unknown("link type", kind);
  }
}

export function readSpriteLink(reader: Reader): SpriteLinkLayer {
  readVersion(reader, 1);
  const nodes: SpriteNode[] = [];
  const indexById = new Map<number, number>();
  const readNode = (): number => {
    const index = indexById.get(reader.int16());
    if (index === undefined) throw malformed("a node is used before it is defined");
    return index;
  };
  for (let id = reader.int16(); id >= 0; id = reader.int16()) {
    const letter = String.fromCharCode(reader.uint8());
    if (letter === "r") nodes.push({ kind: "sprite", resource: readRef(reader) });
    else if (letter === "t") {
      const choices = repeat(reader.uint8(), () => ({ tag: reader.string(), node: readNode() }));
      nodes.push({ kind: "byTileTag", choices, otherwise: readNode() });
    } else throw unknown("node", letter);
    indexById.set(id, nodes.length - 1);
  }
  return { type: "slink", nodes, root: readNode() };
}
