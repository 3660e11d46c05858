// Scene space is the game's model space: z is up, and y is the negative of the map's y.

/** Components to a vertex, by the attribute's name in the shaders. */
export const VERTEX_LAYOUT = {
  position: 3,
  normal: 3,
  uv: 2,
  /** For a material's second texture. */
  overlayUv: 2,
  /** The directions in which a bump map's red and green tilt the normal. */
  tangent: 3,
  bitangent: 3,
  /** Of a particle: its velocity, and the share of its life that has passed at the time 0. */
  flight: 4,
  /** u, v and the index of a picture in the look's sheet. */
  cell: 3,
  /** Multiplies the look's alpha. */
  opacity: 1,
  /** Indices into a skeleton, and how much each of those bones moves the vertex. */
  joints: 4,
  weights: 4,
} as const;

export type VertexAttribute = keyof typeof VERTEX_LAYOUT;
export type Attributes = { position: Float32Array } & Partial<Record<VertexAttribute, Float32Array>>;

/** Triangles in typed arrays, with nothing of the GPU's. */
export interface Shape {
  readonly attributes: Readonly<Attributes>;
  readonly indices: Uint16Array | Uint32Array;
}

export function attributesOf({ attributes }: Shape): [VertexAttribute, Float32Array][] {
  return Object.entries(attributes).filter(([, values]) => values) as [VertexAttribute, Float32Array][];
}

/** The same triangles, with only the vertices that they use, in the order of their first use. */
export function compacted(shape: Shape): Shape {
  const places = new Map<number, number>();
  const indices = shape.indices.map((vertex) => places.get(vertex) ?? places.set(vertex, places.size).size - 1);
  const attributes = { ...shape.attributes };
  for (const [name, values] of attributesOf(shape)) {
    const size = VERTEX_LAYOUT[name];
    const kept = new Float32Array(places.size * size);
    for (const [from, to] of places) {
      for (let part = 0; part < size; part++) kept[to * size + part] = values[from * size + part]!;
    }
    attributes[name] = kept;
  }
  return { attributes, indices };
}
