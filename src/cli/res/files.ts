import type { MeshLayer } from "../../resources/layers/mesh.ts";
import type { Picture } from "../../resources/layers/picture.ts";
import type { VerticesLayer } from "../../resources/layers/vertices.ts";
import type { Entry, Resource } from "../../resources/resource.ts";

type Content = () => Uint8Array | string;
type Part = readonly [suffix: string, content: Content];

/** A name is the layer's number, its type cut down to letters and digits, and a suffix of ours. */
export function filesOf(resource: Resource): { readonly name: string; readonly content: Content }[] {
  return resource.entries.flatMap((entry, index) => {
    const stem = `${String(index).padStart(3, "0")}-${entry.type.slice(0, 32).replace(/[^a-z0-9]/gi, "_")}`;
    return partsOf(entry, resource).map(([suffix, content]) => ({ name: stem + suffix, content }));
  });
}

function partsOf({ layer, data }: Entry, resource: Resource): Part[] {
  const raw: Part = [".bin", () => data];
  switch (layer?.type) {
    case "image":
    case "tile":
      return [pictureFile(layer.picture)];
    case "tex":
      return layer.alpha ? [pictureFile(layer.color), pictureFile(layer.alpha, "-alpha")] : [pictureFile(layer.color)];
    case "audio2":
      return [[".ogg", () => layer.oggVorbis]];
    case "midi":
      return [[".mid", () => layer.file]];
    case "font":
      return [[".ttf", () => layer.trueType]];
    case "tooltip":
    case "pagina":
      return [[".txt", () => data]];
    case "src":
      return [[".java", () => layer.text]];
    case "code":
      return [[".class", () => layer.classFile]];
    case "mesh": {
      const vertices = resource.find("vbuf2", layer.verticesId);
      return [vertices?.attributes.pos ? [".obj", () => toWavefront(layer, vertices)] : raw];
    }
    default:
      return [raw];
  }
}

function pictureFile({ format, bytes }: Picture, variant = ""): Part {
  return [`${variant}.${format === "jpeg" ? "jpg" : format}`, () => bytes];
}

/** Holds only the vertices that the mesh uses, with z up. OBJ counts v from the picture's last row. */
function toWavefront({ indices }: MeshLayer, { attributes: { pos, tex, nrm } }: VerticesLayer): string {
  const used = [...new Set(indices)];
  const numbers = new Map(used.map((vertex, place) => [vertex, place + 1]));
  const line = (lead: string, values: Iterable<number>): string =>
    `${lead} ${Array.from(values, (value) => Number(value.toPrecision(7))).join(" ")}`;
  const lines: string[] = [];
  for (const vertex of used) {
    if (pos) lines.push(line("v", pos.subarray(vertex * 3, vertex * 3 + 3)));
    if (tex) lines.push(line("vt", [tex[vertex * 2]!, 1 - tex[vertex * 2 + 1]!]));
    if (nrm) lines.push(line("vn", nrm.subarray(vertex * 3, vertex * 3 + 3)));
  }
  const corner = (vertex: number): string => {
    const number = numbers.get(vertex);
    return [number, tex ? number : "", nrm ? number : ""].join("/").replace(/\/+$/, "");
  };
  for (let at = 0; at < indices.length; at += 3)
    lines.push(`f ${Array.from(indices.subarray(at, at + 3), corner).join(" ")}`);
  return `${lines.join("\n")}\n`;
}
