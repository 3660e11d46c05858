import type { Sources } from "../core/events.ts";
import type { Scope } from "../core/scope.ts";
import { onTheStep } from "../events/on-the-step.ts";
import { MapHandles } from "./handles.ts";
import type { Markers } from "./markers.ts";

export interface MapEvents {
  /** Markers have been added, changed, moved or removed, by anybody. Changes that come together fire once. */
  MarkerChanged(markers: Markers): void;
}

export function mapSources(scope: Scope): Sources<MapEvents> {
  return {
    MarkerChanged: onTheStep<[Markers]>(scope, (fire) =>
      scope.client.maps.onMarkers(() => fire(scope.single(MapHandles).markers)),
    ),
  };
}
