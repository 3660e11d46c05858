import { add, ORIGIN } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { bindClientKey } from "../../hud/options/keys.ts";
import type { MapView } from "../../hud/world/map-view.ts";
import type { Application } from "../application.ts";
import { OrderGestures } from "./gestures.ts";
import { Selection } from "./selection.ts";

/** Lets the player select several of their characters on the map, and send them walking together. */
export function installOrders(application: Application): void {
  const selection = new Selection(application);
  let watched: MapView | undefined;
  let watching = new Owner();

  const lookAtSelection = (): void => {
    const sessions = selection.members.length > 0 ? selection.members : selection.playing;
    const places = sessions.flatMap((session) => selection.placeOf(session) ?? []);
    const { x, y } = places.reduce(add, ORIGIN);
    if (application.settings.mode.value !== "rts")
      application.notify("Only the strategy camera can look elsewhere: :cam rts");
    else if (places.length > 0) watched?.aimCamera({ x: x / places.length, y: y / places.length });
  };

  application.onShow(() => {
    const view = application.current?.hud.mapView;
    if (view === watched) return;
    watching.dispose();
    watching = new Owner();
    watched = view;
    // A click that follows a switch moves whoever has just been switched to.
    selection.members = application.current ? [application.current] : [];
    if (!view) return;
    watching.own(new OrderGestures(application, selection, view).listen());
    watching.own(bindClientKey(view, "rts-focus", lookAtSelection));
  });
  application.onSession(({ kind }) => kind === "removed" && selection.redraw());
}
