import { mat4, vec3 } from "gl-matrix";
import { Box3, BoxGeometry, Vector3 } from "three";
import { Reader } from "../../../protocol/values/index.ts";
import { untilEnd } from "../../../resources/layers/fields.ts";
import { NO_MESH, type Piece } from "../../drawing/piece.ts";
import { shapeOfGeometry } from "../../drawing/primitives.ts";
import { MATT, PLAIN } from "../../materials/look.ts";
import { renamingParts } from "../compose.ts";
import { addSpan } from "../walls.ts";
import { attached } from "./attached.ts";
import type { ServedSprite } from "./counterpart.ts";

const Rope = { height: 25, thickness: 0.3, sag: 0.1, spans: 16, reach: 110 } as const;
/** The bone offset by which a thing hangs. */
const HOOK = "h";

const CORD: Piece = {
  shape: shapeOfGeometry(new BoxGeometry(1, Rope.thickness, 1).translate(0.5, 0, 0)),
  look: { ...PLAIN, reflectance: MATT, tint: [0.3, 0.2, 0.15, 1] },
  order: 0,
};
const BOUNDS = new Box3(new Vector3(-Rope.reach, -Rope.reach, 0), new Vector3(Rope.reach, Rope.reach, Rope.height));

/** `gfx/fx/hangrope`: the object at its other end, then the things that hang on it. A click on one gives its number. */
export const loadRope: ServedSprite = async (loader, _resource, data) => {
  const reader = new Reader(data);
  const endId = reader.uint32();
  const loads = untilEnd(reader, () => [reader.uint16(), reader.bytes(reader.uint8())] as const).map(
    async ([id, own]) => {
      const thing = await loader.resource(id);
      return attached(await loader.load(thing, own), thing.find("boneoff", HOOK) ? HOOK : "", thing);
    },
  );
  const makers = await Promise.all(loads);
  return (making) => {
    const things = makers.map((make) => make(making));
    const placement = new Float32Array(16);
    return {
      bounds: BOUNDS,
      animated: true,
      tick(seconds, speed) {
        for (const thing of things) thing.tick(seconds, speed);
      },
      emit(sink, matrix) {
        const end = making.site.neighbour(endId)?.matrix;
        if (!end) return;
        const [from, to] = [matrix.subarray(12, 15), end.subarray(12, 15)];
        const along = (share: number): vec3 => {
          const place = vec3.lerp([0, 0, 0], from, to, share);
          place[2] += Rope.height - Math.sin(share * Math.PI) * vec3.distance(from, to) * Rope.sag;
          return place;
        };
        for (let span = 0; span < Rope.spans; span++) {
          addSpan(sink, CORD, NO_MESH, [along(span / Rope.spans), along((span + 1) / Rope.spans)], Rope.thickness);
        }
        for (const [index, thing] of things.entries()) {
          mat4.fromTranslation(placement, along((index + 1) / (things.length + 1)));
          thing.emit(
            renamingParts(sink, () => index),
            placement,
          );
        }
      },
    };
  };
};
