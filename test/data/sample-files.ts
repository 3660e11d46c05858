import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { encode } from "fast-png";
import { dependencyFile } from "../../src/host/package-files.ts";

export function png(width, height) {
  return encode({ width, height, data: new Uint8Array(width * height * 4).fill(255) });
}

export function bmp(width, height) {
  const bytes = Buffer.alloc(54 + width * height * 4, 0);
  bytes.write("BM");
  const fields = { 2: bytes.length, 10: 54, 14: 40, 18: width, 22: height, 26: 1 | (32 << 16) };
  for (const [offset, value] of Object.entries(fields)) bytes.writeInt32LE(value, Number(offset));
  return bytes;
}

/** Fira Mono, with its tables unpacked from the WOFF that its package has. */
export function trueTypeFont() {
  const woff = readFileSync(dependencyFile("@fontsource/fira-mono/files/fira-mono-latin-400-normal.woff"));
  const count = woff.readUInt16BE(12);
  const font = Buffer.alloc(woff.readUInt32BE(16));
  woff.copy(font, 0, 4, 8);
  font.writeUInt16BE(count, 4);
  for (let index = 0, end = 12 + 16 * count; index < count; index++) {
    const [tag, offset, packed, length, checksum] = [0, 4, 8, 12, 16].map((at) =>
      woff.readUInt32BE(44 + 20 * index + at),
    );
    const stored = woff.subarray(offset, offset + packed);
    font.set(packed < length ? inflateSync(stored) : stored, end);
    for (const [place, value] of [tag, checksum, end, length].entries())
      font.writeUInt32BE(value, 12 + 16 * index + 4 * place);
    end += (length + 3) & ~3;
  }
  return font;
}

/** A triangle one metre wide, two high and three deep. */
export const TRIANGLE = Buffer.from(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 2, 3).buffer);

export function gltf(uri, changes = {}) {
  return JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [1, 0, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
    bufferViews: [{ buffer: 0, byteLength: TRIANGLE.length }],
    buffers: [{ uri, byteLength: TRIANGLE.length }],
    ...changes,
  });
}

export function glb() {
  const json = Buffer.from(gltf().padEnd(1024));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const header = words(0x46546c67, 2, 28 + json.length + TRIANGLE.length, json.length, 0x4e4f534a);
  return Buffer.concat([header, json, words(TRIANGLE.length, 0x004e4942), TRIANGLE]);
}
