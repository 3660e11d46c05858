import type { BufferGeometry } from "three";
import type { Shape } from "./shape.ts";

/** The positions and normals of one of three.js's ready-made solids. */
export function shapeOfGeometry(geometry: BufferGeometry): Shape {
  const position = Float32Array.from(geometry.getAttribute("position").array);
  const normal = Float32Array.from(geometry.getAttribute("normal").array);
  const indices = geometry.index?.array ?? new Array(position.length / 3).keys();
  return { attributes: { position, normal }, indices: Uint16Array.from(indices) };
}
