import type { Point } from "../../../base/geometry.ts";
import type { HudContext } from "../../server/view.ts";
import { MapView } from "../../world/map-view.ts";

export interface DrawnWorld extends Pick<MapView, "project"> {
  /** Where the character is, in world units. */
  readonly centre: Point;
  /** The ground under the pointer. */
  pointedGround(): Point | undefined;
}

/** The session's world, while it is on screen. */
export function drawnWorld({ game, tree }: HudContext): DrawnWorld | undefined {
  const model = game.screen?.mapView;
  const view = model && tree.byServerId(model.id);
  if (!model || !(view instanceof MapView) || view.loading) return undefined;
  return {
    centre: model.centre,
    project: (position, height) => view.project(position, height),
    pointedGround: () => view.pick(view.fromRoot(tree.pointer.position))?.ground,
  };
}
