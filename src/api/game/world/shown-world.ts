import { MapView } from "../../../hud/world/map-view.ts";
import type { ClientHost } from "../../core/host.ts";

/** The view of the world that is on screen, if there is one. */
export function shownView({ current }: ClientHost): MapView | undefined {
  const model = current?.game.screen?.mapView;
  const widget = model && current.tree.byServerId(model.id);
  return widget instanceof MapView ? widget : undefined;
}
