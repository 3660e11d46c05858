import { ORIGIN, type Point } from "../../../base/geometry.ts";
import { Coord, float32, float64, type Value, Writer, writeValue } from "../../../protocol/values/index.ts";
import type { RawLayer } from "../../../resources/container.ts";
import type { Edit } from "../../../resources/edits.ts";
import { decodeLayer, type Layer, type LayerOf } from "../../../resources/layers/index.ts";
import type { Entry } from "../../../resources/resource.ts";
import { rawLayer } from "../../../resources/write/fields.ts";
import { textureLayer } from "../../../resources/write/pictures.ts";
import { footprintLayer, propertiesLayer } from "../../../resources/write/properties.ts";
import {
  between,
  boolean,
  type Check,
  check,
  fields,
  handleOf,
  isRecord,
  listOf,
  text,
  whole,
} from "../../core/checks.ts";
import type { Language } from "../../core/language.ts";
import { point } from "../../core/shapes.ts";
import { Asset, DataAsset, type ImageAsset, imageAsset } from "../assets/asset-kinds.ts";
import { boxOf, idOf, isAt } from "./layer-info.ts";

/** A layer to write. Which fields it may have depends on its type. */
export interface LayerSpec {
  readonly type: "tooltip" | "pagina" | "audio2" | "image" | "tex" | "neg" | "obst" | "props";
  readonly id?: number | string;
  readonly text?: string;
  readonly clip?: DataAsset;
  readonly volume?: number;
  readonly image?: ImageAsset;
  readonly z?: number;
  readonly subz?: number;
  readonly nooff?: boolean;
  readonly offset?: Point;
  readonly tsz?: Point;
  readonly scale?: number;
  readonly meta?: Readonly<Record<string, unknown>>;
  readonly hotspot?: Point;
  readonly box?: { readonly x: number; readonly y: number; readonly w: number; readonly h: number };
  readonly rings?: readonly (readonly Point[])[];
  readonly props?: Readonly<Record<string, unknown>>;
}

const short = whole(-0x8000, 0x7fff);
const pixel = fields<Point>({ x: short, y: short });
const values = check("a table keyed by strings", isRecord);
const sound = handleOf(DataAsset, "a data asset that holds an Ogg Vorbis file");

const FIELDS: Readonly<Record<LayerSpec["type"], Readonly<Record<string, Check<unknown>>>>> = {
  tooltip: { text },
  pagina: { text },
  audio2: { id: text, clip: sound, volume: between(0, 64) },
  image: {
    id: short,
    image: imageAsset,
    z: short,
    subz: short,
    nooff: boolean,
    offset: pixel,
    tsz: pixel,
    scale: between(1 / 64, 64),
    meta: values,
  },
  tex: { id: short, image: imageAsset },
  neg: { hotspot: pixel, box: fields({ x: short, y: short, w: short, h: short }) },
  obst: { id: text, rings: listOf(listOf(point)) },
  props: { props: values },
};

const NAMED_IMAGE = 129;
const AUDIO_WITH_PROPERTIES = 3;

/** The spec needs a field, because there is no layer at its address to take it from. */
class IncompleteSpec extends Error {}

function need<T>(value: T | undefined, field: string): T {
  if (value === undefined) throw new IncompleteSpec(`it needs ${field}, since no layer there has one to keep`);
  return value;
}

function toValue(value: unknown): Value {
  if (typeof value === "string") return value;
  if (typeof value === "number" && Number.isFinite(value)) return (value | 0) === value ? value : float64(value);
  if (Array.isArray(value)) return Array.from(value, toValue);
  if (isRecord(value) && Object.keys(value).length === 2 && Number.isInteger(value.x) && Number.isInteger(value.y)) {
    return new Coord(value.x as number, value.y as number);
  }
  throw new Error("a value is a string, a number, {x, y} in whole numbers, or a list of those");
}

function toValues(record: Readonly<Record<string, unknown>> | undefined): Record<string, Value> | undefined {
  return record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, toValue(value)]));
}

function withProperties(writer: Writer, properties: Readonly<Record<string, Value | undefined>>): Writer {
  for (const [key, value] of Object.entries(properties)) {
    if (key !== "" && value !== undefined) writeValue(writer.string(key), value);
  }
  return writer.string("");
}

/** Checks all that can be checked without the resource, and gives what writes the layer over an original, if any. */
function builderOf(spec: LayerSpec): (original: Entry | undefined) => RawLayer {
  const asset = spec.image ?? spec.clip;
  const file = asset && Asset.contentOf<"image" | "data">(asset)?.bytes;
  if (asset && !file) throw new Error("that asset has been removed");
  if (spec.clip && String.fromCharCode(...file!.subarray(0, 4)) !== "OggS")
    throw new Error(`clip should be ${sound.expected}`);
  if (spec.type === "tex" && !file) throw new Error("a tex always needs image");
  const [meta, props] = [toValues(spec.meta), toValues(spec.props)];
  const rings = spec.rings?.map((ring) => ring.map(({ x, y }) => ({ x, y })));

  return (original) => {
    const old = <Type extends Layer["type"]>(type: Type) =>
      original?.layer?.type === type ? (original.layer as LayerOf<Type>) : undefined;
    const id = () => need(spec.id ?? (original && idOf(original)), "id");
    switch (spec.type) {
      case "tooltip":
      case "pagina":
        return rawLayer(spec.type, new Writer().text(need(spec.text ?? old(spec.type)?.text, "text")));
      case "audio2": {
        const { volume = 1, properties = [], oggVorbis } = old("audio2") ?? {};
        const header = new Writer().int8(AUDIO_WITH_PROPERTIES).string(String(id()));
        withProperties(header, { ...Object.fromEntries(properties), vol: float64(spec.volume ?? volume) });
        return rawLayer("audio2", header.bytes(need(file ?? oggVorbis, "clip")));
      }
      case "image": {
        const image = old("image");
        const tsz = spec.tsz ?? (image && { x: image.canvas.w, y: image.canvas.h });
        const header = withProperties(new Writer().int8(NAMED_IMAGE).int16(Number(id())), {
          ...(meta ?? Object.fromEntries(image?.properties ?? [])),
          z: spec.z ?? image?.z,
          subz: spec.subz ?? image?.subZ,
          nooff: Number(spec.nooff ?? image?.ignoresOffset ?? false),
          off: Coord.of(spec.offset ?? image?.offset ?? ORIGIN),
          tsz: tsz && Coord.of(tsz),
          scale: float32(spec.scale ?? image?.scale ?? 1),
        });
        return rawLayer("image", header.bytes(need(file ?? image?.picture.bytes, "image")));
      }
      case "tex":
        return textureLayer(Number(id()), file!, "mipmapped");
      case "neg": {
        const centre = need(spec.hotspot ?? old("neg")?.centre, "hotspot");
        const { x, y, w, h } = need(spec.box ?? (old("neg") && boxOf(original!)), "box");
        const writer = [centre.x, centre.y, x, y, w, h].reduce((written, part) => written.int16(part), new Writer());
        // What follows the box is four unused bytes, and the rings after their count.
        return rawLayer("neg", writer.bytes(old("neg") ? original!.data.subarray(writer.length) : new Uint8Array(5)));
      }
      case "obst":
        return footprintLayer({ id: String(id()), polygons: need(rings ?? old("obst")?.polygons, "rings") });
      case "props":
        return propertiesLayer(need(props ?? (old("props") && Object.fromEntries(old("props")!.properties)), "props"));
    }
  };
}

/**
 * The edit that a spec asks for, and the key of the layers that it replaces. Throws a sentence if the spec is bad.
 * `present` is the resource's layers, if it is loaded. An edit that later proves to lack a field does nothing.
 */
export function editOf(
  spec: LayerSpec,
  language: Language,
  present: readonly Entry[] | undefined,
): { key: string; edit: Edit } {
  const { type, ...given } = spec;
  if (!Object.hasOwn(FIELDS, type)) throw new Error(`type should be one of ${Object.keys(FIELDS).join(", ")}`);
  for (const [name, value] of Object.entries(given)) {
    const wanted = Object.hasOwn(FIELDS[type], name) ? FIELDS[type][name] : undefined;
    if (!wanted) throw new Error(`a ${type} has no ${name}, only ${Object.keys(FIELDS[type]).join(", ")}`);
    if (!wanted.accepts(value, language)) throw new Error(`${name} should be ${wanted.expected}`);
  }
  const key = spec.id === undefined ? type : `${type}:${spec.id}`;
  const build = builderOf({ ...spec });
  const replace: Edit = (entries) => {
    const first = entries.findIndex((entry) => isAt(entry, key));
    const raw = build(entries[first]);
    const others = entries.filter((entry) => !isAt(entry, key));
    return others.toSpliced(first < 0 ? others.length : first, 0, { ...raw, layer: decodeLayer(raw.type, raw.data) });
  };
  try {
    replace(present ?? []);
  } catch (error) {
    if (present || !(error instanceof IncompleteSpec)) throw error;
  }
  const edit: Edit = (entries) => {
    try {
      return replace(entries);
    } catch {
      return entries;
    }
  };
  return { key, edit };
}
