import { mat4 } from "gl-matrix";
import { CircleGeometry } from "three";
import { type Piece, type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import { shapeOfGeometry } from "../drawing/primitives.ts";
import { BY_ALPHA, PLAIN, Stage } from "../materials/look.ts";
import type { Relief } from "../terrain/relief.ts";
import type { Actor } from "./actor.ts";
import { LEANING, stand } from "./stance.ts";

/** World units by which it floats, to stay clear of uneven ground. */
const LIFT = 0.35;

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

const placement = new Float32Array(16);

export function emitRoundShadow(sink: PieceSink, { matrix, body }: Actor, relief: Relief): void {
  const [position, facing] = [{ x: matrix[12]!, y: -matrix[13]! }, -Math.atan2(matrix[1]!, matrix[0]!)];
  if (body.isEmpty() || !stand(placement, relief, position, facing, LEANING)) return;
  const { min, max } = body;
  const spread = 0.12 * max.z + 1;
  placement[14]! += LIFT;
  mat4.scale(placement, placement, [(max.x - min.x) / 2 + spread, (max.y - min.y) / 2 + spread, 1]);
  sink.add(ROUND_SHADOW, placement, UNCLICKABLE);
}
