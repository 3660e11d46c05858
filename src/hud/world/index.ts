import { MapViewModel } from "../../game/models/map-view.ts";
import type { Subject } from "../screen/subject.ts";
import { viewOf } from "../server/view.ts";
import { MapView } from "./map-view.ts";

/** The world lies under every other part of the game screen. */
const WORLD_BAND = -50;

export const WORLD: Subject = {
  types: { mapview: viewOf(MapViewModel, (context, model) => ({ widget: new MapView(context, model) })) },
  furnish: (screen) => ({
    mapview(child) {
      child.band = WORLD_BAND;
      screen.add(child);
    },
  }),
};
