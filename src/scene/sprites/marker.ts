import { Box3, OctahedronGeometry } from "three";
import { NO_MESH, type Piece } from "../drawing/piece.ts";
import { shapeOfGeometry } from "../drawing/primitives.ts";
import { MATT, PLAIN } from "../materials/look.ts";
import { stillSprite } from "./compose.ts";

const PIECE: Piece = {
  shape: shapeOfGeometry(new OctahedronGeometry(2.2).scale(1, 1, 1.6).translate(0, 0, 4.5)),
  look: { ...PLAIN, reflectance: { ...MATT, emission: [0.2, 0.2, 0.2, 1] }, tint: [0.85, 0.3, 0.75, 1] },
  order: 0,
};

/** Stands for what cannot be drawn, so that it can still be seen and clicked. */
export const MARKER = stillSprite(new Box3().setFromArray(PIECE.shape.attributes.position), (sink, matrix) =>
  sink.add(PIECE, matrix, NO_MESH),
);
