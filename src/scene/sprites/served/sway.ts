import { Group } from "../compose.ts";
import { loadModel } from "../model.ts";
import type { ServedSprite } from "./counterpart.ts";

const SWAY = { trunk: 0.5, branches: 0.75 };

/** `lib/svaj`, as an overlay or under a sprite of its own: the whole object sways. */
export const loadSwaying: ServedSprite = async (loader, resource, data) => {
  const make = await loadModel(loader, resource, data);
  return (making) => {
    const model = make(making);
    return new Group([model], { ...model.bearing, sway: SWAY });
  };
};
