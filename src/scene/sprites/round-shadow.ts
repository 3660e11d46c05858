import { CircleGeometry } from "three";
import type { Piece } from "../drawing/piece.ts";
import { shapeOfGeometry } from "../drawing/primitives.ts";
import { BY_ALPHA, PLAIN, Stage } from "../materials/look.ts";

const { attributes, indices } = shapeOfGeometry(new CircleGeometry(1, 12));

/** A soft dark disc of radius 1, for under figures where the shadow map leaves them out. */
export const ROUND_SHADOW: Piece = {
  shape: {
    attributes: { ...attributes, opacity: new Float32Array(attributes.position.length / 3).fill(1, 0, 1) },
    indices,
  },
  look: {
    ...PLAIN,
    stage: Stage.afterGround,
    tint: [0, 0.02, 0.06, 0.65],
    blend: BY_ALPHA,
    writesDepth: false,
    castsShadow: false,
  },
  order: 0,
};
