import { Args, type Reader, type ResourceRef, readList, type Value } from "../../protocol/values/index.ts";
import { readRef, readVersion, repeat, unknown } from "./fields.ts";
import { readSettings } from "./named-arguments.ts";
import { type Picture, readPicture } from "./picture.ts";

export interface TileLayer {
  readonly type: "tile";
  /** `g` is ground, `b` a border and `c` a corner. Other letters are never drawn. */
  readonly kind: string;
  /** Where this type of tile lies: bits for west, north, east, south; or for corners from north-west, clockwise. */
  readonly mask: number;
  readonly weight: number;
  readonly picture: Picture;
}

/** A sprite that is scattered over the ground. */
export interface Scatter {
  readonly resource: ResourceRef;
  /** For each tile. */
  readonly chance: number;
}

export interface TilesetLayer {
  readonly type: "tileset2";
  readonly tiler: string;
  readonly args: readonly Value[];
  readonly scatter: readonly Scatter[];
  readonly tags: readonly string[];
}

export interface FlavourLayer {
  readonly type: "flavobj";
  readonly resource: ResourceRef;
  /** For the resource's served code. If it has none, the first is its chance for each tile. */
  readonly args: readonly Value[];
}

/** A ground marking, such as a claim. */
export interface OverlayLayer {
  readonly type: "overlay";
  readonly tags: readonly string[];
  readonly fillMaterialId: number;
  /** Negative for none. */
  readonly outlineMaterialId: number;
}

export function readTile(reader: Reader): TileLayer {
  return {
    type: "tile",
    kind: String.fromCharCode(reader.uint8()),
    mask: reader.uint8(),
    weight: reader.uint16(),
    picture: readPicture(reader.rest()),
  };
}

export function readTileset(reader: Reader): TilesetLayer {
  let tiler = "gnd";
  let args: Value[] = [];
  let tags: string[] = [];
  const scatters: Scatter[][] = [];
  while (!reader.atEnd) {
    const part = reader.uint8();
    if (part === 0) [tiler, args] = [reader.string(), readList(reader)];
    else if (part === 1) scatters.push(readScatter(reader));
    else if (part === 2) tags = repeat(reader.int8(), () => reader.string());
    else throw unknown("part", part);
  }
  return { type: "tileset2", tiler, args, scatter: scatters.flat(), tags };
}

/** Half of all that is scattered is the first entry's, on top of its own share. */
function readScatter(reader: Reader): Scatter[] {
  const count = reader.uint16();
  const rarity = reader.uint16();
  const entries = repeat(count, () => ({ resource: readRef(reader), weight: reader.uint8() }));
  const total = entries.reduce((sum, { weight }) => sum + weight, 0);
  return entries.map(({ resource, weight }, index) => ({
    resource,
    chance: (index === 0 ? weight + total : weight) / (2 * total * rarity) || 0,
  }));
}

export function readFlavour(reader: Reader): FlavourLayer {
  readVersion(reader, 1);
  return { type: "flavobj", resource: readRef(reader), args: readList(reader) };
}

export function readOverlay(reader: Reader): OverlayLayer {
  readVersion(reader, 1);
  const settings = readSettings(readList(reader));
  const last = (name: string): Args => settings.findLast(([key]) => key === name)?.[1] ?? new Args([]);
  const tags = last("tags");
  return {
    type: "overlay",
    tags: tags.values.map((_, index) => tags.string(index)),
    fillMaterialId: last("mat").integer(0, 0),
    outlineMaterialId: last("omat").integer(0, -1),
  };
}
