import { vec3 } from "gl-matrix";
import type { Shape } from "../drawing/shape.ts";
import type { Place } from "./surface.ts";

/** One upright edge of a strip: places from the bottom up, with the texture's `u` there and its `v` at the top. */
export interface Rib {
  readonly places: readonly Place[];
  readonly u: number;
  readonly v: number;
}

/** Gathers faceted strips, such as the faces of cliffs and walls, into one shape. */
export class Strips {
  readonly #position: number[] = [];
  readonly #normal: number[] = [];
  readonly #uv: number[] = [];
  readonly #indices: number[] = [];

  /** Left and right are as seen from in front. Both have as many places. */
  add(left: Rib, right: Rib): void {
    const rows = left.places.length - 1;
    for (let row = 0; row < rows; row++) {
      const rising = vec3.subtract([], right.places[row + 1]!, left.places[row]!);
      const falling = vec3.subtract([], left.places[row + 1]!, right.places[row]!);
      const normal = vec3.normalize(rising, vec3.cross(rising, rising, falling));
      const first = this.#position.length / 3;
      this.#indices.push(first, first + 1, first + 3, first, first + 3, first + 2);
      for (let corner = 0; corner < 4; corner++) {
        const { places, u, v } = corner & 1 ? right : left;
        const level = row + (corner >> 1);
        this.#position.push(...places[level]!);
        this.#normal.push(normal[0], normal[1], normal[2]);
        this.#uv.push(u, (v * level) / rows);
      }
    }
  }

  finish(): Shape {
    const [position, normal, uv] = [this.#position, this.#normal, this.#uv].map((values) => new Float32Array(values));
    return { attributes: { position: position!, normal, uv }, indices: new Uint32Array(this.#indices) };
  }
}
