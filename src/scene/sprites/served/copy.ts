import { Box3, Vector3 } from "three";
import { Reader } from "../../../protocol/values/index.ts";
import { Memo } from "../../memo.ts";
import type { ServedSprite } from "./counterpart.ts";

/** What it copies may change, so it has room for a wagon. */
const BOUNDS = new Box3(new Vector3(-30, -30, 0), new Vector3(30, 30, 40));

/** For each view, whether a copy is being emitted. Copies inside it are left out, since they could go on for ever. */
const states = new Memo<{ copying: boolean }>();

/** `ui/gobcp`: it looks like the object whose id is its data, as the preview of setting down what is carried does. */
export const loadCopy: ServedSprite = async ({ library }, _resource, data) => {
  const id = new Reader(data).uint32();
  const state = states.get([library], () => ({ copying: false }));
  return ({ site }) => ({
    bounds: BOUNDS,
    animated: true,
    tick() {},
    emit(sink, matrix) {
      if (state.copying) return;
      state.copying = true;
      try {
        site.neighbour(id)?.sprite?.emit(sink, matrix);
      } finally {
        state.copying = false;
      }
    },
  });
};
