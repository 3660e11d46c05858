// Puts what the product decoded into the manifest's terms.
import { GlobalFonts } from "@napi-rs/canvas";
import { Color, Coord, FloatColor, Real, ResourceRef, ValueMap } from "../../../src/protocol/values/index.ts";
import { ATTRIBUTE_SIZES } from "../../../src/resources/layers/vertices.ts";
import { placeBoneOffset } from "../../../src/resources/posing/bone-offset.ts";
import { Playback } from "../../../src/resources/posing/playback.ts";
import { Pose } from "../../../src/resources/posing/pose.ts";

/** Hosts the bone offsets of files that have no skeleton of their own. */
const PLAYER = "gfx/borka/body";

const pair = (point) => [point.x ?? point.w, point.y ?? point.h];
const record = (entries, convert) => Object.fromEntries([...entries].map(([key, item]) => [key, convert(item)]));
const lightColor = ({ r, g, b, a }) => ({ color: [r, g, b, a].map((part) => Math.trunc(part * 255)) });
const bonePosition = (pose, name) => [...pose.matrixOf(name).subarray(12, 15)];

function value(item) {
  if (item instanceof Real) return item.value;
  if (item instanceof ResourceRef) return { res: item.name, version: item.version };
  if (item instanceof Color) return { color: [item.r, item.g, item.b, item.a] };
  if (item instanceof FloatColor) return { fcolor: [item.r, item.g, item.b, item.a] };
  if (item instanceof Coord) return { coord: pair(item) };
  if (item instanceof Uint8Array) return { hex: Buffer.from(item).toString("hex") };
  if (item instanceof ValueMap) return record(item.entries, value);
  if (item instanceof Map) return record(item, value);
  return Array.isArray(item) ? item.map(value) : (item ?? null);
}

function statistics(attribute, values, components) {
  const columns = Array.from({ length: components }, (_, part) => values.filter((_, at) => at % components === part));
  return {
    attribute,
    components,
    min: columns.map((column) => column.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY)),
    max: columns.map((column) => column.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY)),
    mean: columns.map((column) => column.reduce((a, b) => a + b, 0) / column.length),
    first: [...values.subarray(0, components)],
    last: [...values.subarray(-components)],
  };
}

/** The count of glyphs in a TrueType file's `maxp` table. */
function glyphCount(bytes) {
  const file = Buffer.from(bytes);
  return file.readUInt16BE(file.readUInt32BE(file.indexOf("maxp") + 8) + 4);
}

function fontFamily(bytes) {
  const before = GlobalFonts.families.map(({ family }) => family);
  const key = GlobalFonts.register(Buffer.from(bytes));
  const added = GlobalFonts.families.find(({ family }) => !before.includes(family));
  GlobalFonts.remove(key);
  return added?.family;
}

function spriteNode(nodes, index) {
  const node = nodes[index];
  if (node.kind === "sprite") return value(node.resource);
  const byTileTag = Object.fromEntries(node.choices.map(({ tag, node }) => [tag, spriteNode(nodes, node)]));
  return { byTileTag, default: spriteNode(nodes, node.otherwise) };
}

/** By layer type. Each gets the layer, and `{ resource, expected, named }`; `expected` only says what was sampled. */
export const OBSERVERS = {
  image: (layer) => ({
    ...layer,
    size: pair(layer.picture.size),
    offset: pair(layer.offset),
    subz: layer.subZ,
    nooff: layer.ignoresOffset,
    tsz: pair(layer.canvas),
    info: value(layer.properties),
  }),
  anim: (layer) => ({ ...layer, frameMs: layer.frameMilliseconds }),
  neg: ({ centre, points }) => ({ center: pair(centre), points: points.map((slot) => slot.map(pair)) }),
  action: (layer) => ({ ...layer, name: layer.label, parent: value(layer.parent) }),
  font: ({ trueType }) => ({ fontName: fontFamily(trueType), glyphs: glyphCount(trueType) }),
  props: (layer) => ({ props: value(layer.properties) }),
  obst: ({ id, polygons }) => ({ id, polygons: polygons.map((polygon) => polygon.map(pair)) }),
  vbuf2({ id, count, attributes, skin }, { expected }) {
    const found = Object.entries(attributes).map(([name, values]) => statistics(name, values, ATTRIBUTE_SIZES[name]));
    if (skin) {
      found.push({ ...statistics("boneIndex", skin.indices, 4), bones: skin.bones });
      found.push(statistics("boneWeight", skin.weights, 4));
    }
    const order = expected.attributes.map(({ attribute }) => attribute);
    found.sort((a, b) => order.indexOf(a.attribute) - order.indexOf(b.attribute));
    return { id, vertices: count, attributes: found };
  },
  mesh({ id, verticesId, indices, properties }, { resource }) {
    const { pos } = resource.require("vbuf2", verticesId).attributes;
    const used = Float32Array.from(
      { length: indices.length * 3 },
      (_, at) => pos[indices[(at / 3) | 0] * 3 + (at % 3)],
    );
    const { min, max } = statistics("pos", used, 3);
    return {
      id,
      vbufId: verticesId,
      triangles: indices.length / 3,
      indices: indices.length,
      firstIndices: [...indices.subarray(0, 6)],
      indexHash: indices.reduce((hash, index) => (hash * 31 + index) % 2 ** 32, 0),
      bbox: [min, max],
      info: value(properties),
    };
  },
  tex: (layer) => ({
    id: layer.id,
    offset: pair(layer.offset),
    size: pair(layer.size),
    decodedSize: pair((layer.alpha ?? layer.color).size),
    image: layer.color.format,
    mask: layer.alpha?.format ?? null,
    mag: layer.magnify.toUpperCase(),
    min: layer.minify.toUpperCase(),
    mip: layer.mipmap?.toUpperCase() ?? null,
  }),
  light: (layer) => ({
    ...record(Object.entries(layer), value),
    ambient: lightColor(layer.ambient),
    diffuse: lightColor(layer.diffuse),
    specular: lightColor(layer.specular),
  }),
  mat2: ({ id, parts }) => ({ id, parts: parts.map(({ name, args }) => [name, ...value(args)]) }),
  skel(layer) {
    const pose = new Pose(layer);
    const bones = layer.bones.map(({ name, parent, position, axis, angle }) => [
      name,
      { parent: layer.bones[parent]?.name ?? null, pos: position, axis, angle, bindPos: bonePosition(pose, name) },
    ]);
    return { bones: Object.fromEntries(bones) };
  },
  skan(layer, { resource, expected, named }) {
    const tracks = layer.tracks.map(({ bone, times, translations, rotations }) => {
      const [x, y, z, w] = rotations.subarray(-4);
      const last = { time: times.at(-1), pos: [...translations.subarray(-3)], quatWXYZ: [w, x, y, z] };
      return [bone, { frames: times.length, last }];
    });
    return {
      ...layer,
      mode: layer.mode.toUpperCase(),
      nominalSpeed: layer.nominalSpeed ?? -1,
      tracks: Object.fromEntries(tracks),
      events: layer.events.map((event) => ({ ...event, res: value(event.resource) })),
      sample: expected.sample && sample(layer, resource, expected.sample, named),
    };
  },
  boneoff(layer, { resource, expected, named }) {
    const place = () => placeBoneOffset(layer, new Pose(resource.first("skel") ?? named(PLAYER).require("skel")));
    return { name: layer.id, steps: layer.steps.length, bindMatrix: expected.bindMatrix && [...place()] };
  },
  manim: (layer) => ({
    ...layer,
    frames: layer.frames.map(({ time, vertices, positions, normals }) => ({
      time,
      vertices: vertices.length,
      normals: normals !== undefined,
      first: vertices.length > 0 ? { vertex: vertices[0], delta: [...positions.subarray(0, 3)] } : null,
    })),
  }),
  rlink: ({ id, link, properties }) => ({
    id,
    linkType: ["mesh", "ambience", "meshes", "code", "sprite"].indexOf(link.kind),
    info: value(properties),
    res: value(link.resource),
    args: value(link.args),
  }),
  slink: ({ nodes, root }) => ({ root: spriteNode(nodes, root) }),
  audio2: (layer) => ({ ...layer, oggBytes: layer.oggVorbis.length, info: value(layer.properties) }),
  clamb: (layer, { resource }) => ({
    ...layer,
    parent: value(layer.parent ?? new ResourceRef(resource.name, resource.version)),
    channels: layer.channels.map(({ clipId, interval }) => ({ id: clipId, interval })),
  }),
  tile: (layer) => ({ ...layer, id: layer.mask, size: pair(layer.picture.size) }),
  tileset2: ({ tiler, args, tags, scatter }) => ({
    tiler,
    args: value(args),
    tags: tags.toSorted(),
    flavors: scatter.map(({ resource, chance }) => ({ sprite: value(resource), p: chance })),
  }),
  overlay: (layer) => ({ tags: layer.tags, mat: layer.fillMaterialId, omat: layer.outlineMaterialId }),
  codeentry: ({ entries, libraries }) => ({
    entries: record(entries, ({ className }) => className),
    entryArgs: record(
      [...entries].filter(([, { args }]) => args),
      ({ args }) => value(args),
    ),
    uses: value(libraries),
  }),
};

function sample(animation, resource, { skeleton: name, time }, named) {
  const skeleton = (name === resource.name ? resource : named(name)).require("skel");
  const pose = new Pose(skeleton);
  const playback = new Playback(animation, skeleton, { madeFor: resource.first("skel") });
  playback.seek(time);
  playback.applyTo(pose);
  pose.update();
  const bonePos = Object.fromEntries(skeleton.bones.map((bone) => [bone.name, bonePosition(pose, bone.name)]));
  return { skeleton: name, time, bonePos };
}
