import type { Rgba } from "../../../base/color.ts";
import { clamp } from "../../../base/geometry.ts";
import type { RawLayer } from "../../../resources/container.ts";
import { materialLayer, meshLayer, textureLayer, verticesLayer } from "../../../resources/write/index.ts";
import { rowsOf } from "../catalogue/index.ts";
import { normalOf, PALETTE, type Paint, Picture, type Shape, shadeOf } from "../kit/index.ts";
import { type Entry, matt, OPAQUE_TEXTURE, type Refer } from "./recipe.ts";

/** One mesh of a model. */
export interface Part {
  readonly shape: Shape;
  /** The bit of the object's state that shows it. Without one it always shows. */
  readonly id?: number;
  readonly finish?: keyof typeof FINISHES;
  /** Which of the object's variable materials takes the place of its own. */
  readonly materialSlot?: number | undefined;
}

/** Models take their colours from a texture, because the official client ignores a mesh's vertex colours. */
const PALETTE_NAME = "gfx/terobjs/palette";
const PALETTE_PIXELS = 64;
const PAINTS = rowsOf(PALETTE).map(([paint]) => paint);
const LIT = [matt(0.68, 0.78), OPAQUE_TEXTURE];
const NO_OUTLINE = { name: "masknorm", args: [] };

/** The palette's materials. */
const FINISHES = {
  solid: { id: 0, parts: LIT },
  /** For stalks and blades, which the official client's outlines would turn black. */
  fine: { id: 1, parts: [...LIT, NO_OUTLINE] },
  glowing: { id: 2, parts: [OPAQUE_TEXTURE, NO_OUTLINE] },
};

export const PALETTE_ENTRY: Entry = [
  PALETTE_NAME,
  () => {
    const picture = new Picture(PALETTE_PIXELS, (x, y) => shadeAt(PAINTS[y] ?? "white", x));
    return [textureLayer(0, picture.png(), "linear"), ...Object.values(FINISHES).map(materialLayer)];
  },
];

/** A variable material: one row of the palette, whatever paint a face has. */
export function substanceLayers(paint: Paint): RawLayer[] {
  const picture = new Picture(PALETTE_PIXELS, (x) => shadeAt(paint, x));
  return [textureLayer(0, picture.png(), "linear"), materialLayer({ id: 0, parts: LIT })];
}

function shadeAt(paint: Paint, x: number): Rgba {
  return shadeOf(paint, (2 * x) / (PALETTE_PIXELS - 1) - 1);
}

export function modelLayers(refer: Refer, parts: readonly Part[]): RawLayer[] {
  const materialOf = (part: Part): number => FINISHES[part.finish ?? "solid"].id;
  return [
    ...[...new Set(parts.map(materialOf))].map((id) =>
      materialLayer({ id, parts: [{ name: "mlink", args: [refer(PALETTE_NAME), id] }] }),
    ),
    ...parts.flatMap((part, index) => meshLayers(part, index, materialOf(part))),
  ];
}

function meshLayers({ shape, id = -1, materialSlot }: Part, verticesId: number, materialId: number): RawLayer[] {
  const attributes = { pos: [] as number[], nrm: [] as number[], tex: [] as number[] };
  const skin = new Map<string, Map<number, number>>();
  const indices: number[] = [];
  let count = 0;
  for (const face of shape.faces) {
    const normal = normalOf(face);
    const row = (PAINTS.indexOf(face.paint) + 0.5) / PALETTE_PIXELS;
    for (let last = 2; last < face.corners.length; last++) indices.push(count, count + last - 1, count + last);
    for (const { at, shade, weights } of face.corners) {
      attributes.pos.push(at[0], at[1], at[2]);
      attributes.nrm.push(normal[0], normal[1], normal[2]);
      // Short of the ends, where the texture wraps round.
      attributes.tex.push(0.5 + 0.47 * clamp(shade, -1, 1), row);
      for (const bone in weights) skin.set(bone, (skin.get(bone) ?? new Map()).set(count, weights[bone]!));
      count++;
    }
  }
  return [
    verticesLayer({ id: verticesId, count, attributes, skin }),
    meshLayer({ id, verticesId, materialId, materialSlot, indices }),
  ];
}
