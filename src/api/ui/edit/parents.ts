import { ORIGIN } from "../../../base/geometry.ts";
import * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { DEFAULT_POSITION } from "../build/builders.ts";
import { type Built, builtBy } from "../build/built.ts";
import { isStack } from "../build/surfaces.ts";
import { claimOn, findClaim, LODGER, ledgerOf } from "../widget/claims.ts";
import { refuse } from "../widget/reach.ts";
import { POSITION, place, SIZE } from "./geometry.ts";
import { releaseAllButReplacement } from "./hiding.ts";
import { levelOf, setLevel } from "./levels.ts";

/** Drawing and the hit test recurse, and real panels are under ten deep. */
const MAX_DEPTH = 100;

function depthOf({ parent }: ui.Widget): number {
  return parent ? 1 + depthOf(parent) : 0;
}

function heightOf({ children }: ui.Widget): number {
  return children.reduce((tallest, child) => Math.max(tallest, 1 + heightOf(child)), 0);
}

function requireRoomIn(parent: ui.Widget, widget: ui.Widget): void {
  if (parent.isWithin(widget)) refuse("parent", "a widget cannot stand inside itself");
  if (depthOf(parent) + heightOf(widget) >= MAX_DEPTH) refuse("parent", `widgets nest at most ${MAX_DEPTH} deep`);
}

/** Gives a widget that is being built its parent. A position that was written before holds there too. */
export function rehome(built: Built, parent: ui.Widget): void {
  const { scope, widget } = built;
  built.requirePending("parent");
  if (built.isPart) refuse("parent", "it is a part of another widget");
  requireRoomIn(parent, widget);
  if (isStack(parent) && widget instanceof ui.Window) refuse("parent", "the player places a window, not a column");
  const written = levelOf(scope, widget, POSITION);
  setLevel(scope, widget, POSITION, undefined);
  parent.add(widget, parent.parent && parent.type !== "GameUI" ? ORIGIN : DEFAULT_POSITION);
  if (written && !isStack(parent)) place(scope, widget, written);
  if (builtBy(scope, parent) || !parent.parent) findClaim(scope, widget)?.release(LODGER);
  else claimOn(scope, widget).hold(LODGER, () => {});
}

/** Takes a borrowed widget into a surface of the caller's. Without a surface, gives it back. */
export function adopt(scope: Scope, widget: ui.Widget, surface: ui.Widget | undefined): void {
  const holders = ledgerOf<Scope>(scope, adopt);
  const holder = holders.get(widget) ?? scope;
  if (surface) {
    if (holder !== scope) refuse("parent", `${holder.caller.name} has taken this ${widget.type}`);
    if (!builtBy(scope, surface)?.canvas) refuse("parent", "a borrowed widget goes into a surface of your own");
    if (isStack(surface)) refuse("parent", "a column or a row takes only your own; put it in a bare widget first");
    if (surface.tree !== widget.tree) refuse("parent", "build the surface into the same tree, or use a mirror");
    requireRoomIn(surface, widget);
  }
  findClaim(scope, widget)?.release(adopt);
  const home = widget.parent;
  if (!surface || !home) return;

  setLevel(scope, widget, POSITION, undefined);
  const { x, y } = widget;
  const index = home.children.indexOf(widget);
  const claim = claimOn(scope, widget);
  surface.add(widget, ORIGIN);
  holders.set(widget, scope);
  const stops = [surface, home].map((end) =>
    end.listen("change", (change) => change === "disposing" && claim.release(adopt)),
  );
  claim.hold(adopt, () => {
    for (const stop of stops) stop();
    holders.delete(widget);
    if (widget.disposed) return;
    setLevel(scope, widget, POSITION, undefined);
    setLevel(scope, widget, SIZE, undefined);
    if (home.attached) home.add(widget, { x, y }).restackAt(index);
    else widget.dispose();
  });
}

export function revert(scope: Scope, top: ui.Widget): void {
  const widgets = [top, ...top.descendants()];
  const lodgers = widgets.filter((widget) => widget !== top && findClaim(scope, widget)?.get(LODGER));
  for (const lodger of lodgers) lodger.dispose();
  for (const widget of widgets) releaseAllButReplacement(scope, widget);
}
