import { Box3, Vector3 } from "three";
import { Reader } from "../../../protocol/values/index.ts";
import type { ServedSprite } from "./counterpart.ts";

/** What it copies may change, so it has room for a wagon. */
const BOUNDS = new Box3(new Vector3(-30, -30, 0), new Vector3(30, 30, 40));

/** `ui/gobcp`: it looks like the object whose id is its data, as the preview of setting down what is carried does. */
export const loadCopy: ServedSprite = async (_loader, _resource, data) => {
  const id = new Reader(data).uint32();
  return ({ site }) => {
    let emitting = false;
    return {
      bounds: BOUNDS,
      animated: true,
      tick() {},
      emit(sink, matrix) {
        // Copies may copy one another in a ring.
        if (emitting) return;
        emitting = true;
        site.neighbour(id)?.sprite?.emit(sink, matrix);
        emitting = false;
      },
    };
  };
};
