import { clamp, type Point, type Size } from "../../../base/geometry.ts";
import * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { builtBy } from "../build/built.ts";
import { leastHeightOf } from "../build/controls.ts";
import { canPack, isStack } from "../build/surfaces.ts";
import { isRegion, isTopLevel, refuse } from "../widget/reach.ts";
import { type Aspect, setLevel } from "./levels.ts";

/** A place on the screen also says how large the screen was, so that it can follow. */
export interface Place extends Point {
  readonly screen?: Size;
}

/** Without `h`, the widget keeps the height that it gives itself. */
export interface Box {
  readonly w: number;
  readonly h?: number;
}

/** A widget this near to an edge of the screen stays on that edge. */
const EDGE = 10;

export function placeIn(widget: ui.Widget, { x, y }: Point): Place {
  const { parent } = widget;
  return parent && isTopLevel(widget) ? { x, y, screen: { w: parent.w, h: parent.h } } : { x, y };
}

/** Away from the edges, the widget's centre keeps its share of the screen. */
function onThisScreen(widget: ui.Widget, { x, y, screen }: Place): Point {
  const { parent } = widget;
  if (!screen || !parent) return { x, y };
  const along = (at: number, length: number, before: number, now: number): number => {
    if (before === now || before === 0 || at <= EDGE) return at;
    if (at + length >= before - EDGE) return at + now - before;
    return clamp(((at + length / 2) * now) / before - length / 2, 0, now - length);
  };
  return { x: along(x, widget.w, screen.w, parent.w), y: along(y, widget.h, screen.h, parent.h) };
}

export const POSITION: Aspect<Place> = {
  read: (widget) => placeIn(widget, widget),
  write: (widget, at) => (isTopLevel(widget) ? widget.moveWithinReach(onThisScreen(widget, at)) : widget.move(at)),
  restore: (widget, at) => widget.move(onThisScreen(widget, at)),
  overwrittenBy: "moved",
  disturbedBy: ["resized", "parentResized"],
  outranks: "position",
};

export const SIZE: Aspect<Box> = {
  read: ({ contentSize: { w, h } }) => ({ w, h }),
  write: (widget, { w, h = widget.contentSize.h }) => widget.resizeContent({ w, h }),
  overwrittenBy: "resized",
  outranks: "size",
};

interface Order {
  readonly band: number;
  /** The sibling that it followed. */
  readonly behind?: WeakRef<ui.Widget>;
}

const BAND: Aspect<Order> = {
  read(widget) {
    const siblings = widget.parent?.children ?? [];
    const previous = siblings[siblings.indexOf(widget) - 1];
    return { band: widget.band, behind: previous && new WeakRef(previous) };
  },
  write(widget, { band }) {
    widget.band = band;
  },
  restore(widget, { band, behind }) {
    widget.band = band;
    const others = widget.parent?.children.filter((sibling) => sibling !== widget) ?? [];
    const index = others.indexOf(behind?.deref() as ui.Widget);
    widget.restackAt(behind && index < 0 ? others.length : index + 1);
  },
};

export function place(scope: Scope, widget: ui.Widget, at: Point | undefined): void {
  if (!widget.parent) refuse("position", "the top of a tree is the screen");
  if (isStack(widget.parent)) refuse("position", "a column or a row places its children in their order");
  setLevel(scope, widget, POSITION, at && placeIn(widget, at));
}

export function resize(scope: Scope, widget: ui.Widget, box: Box | undefined): void {
  if (!widget.parent || isRegion(widget)) refuse("size", `a ${widget.type} has the size that the client gives it`);
  const isOwn = builtBy(scope, widget) !== undefined;
  if (isOwn && isStack(widget)) {
    widget.configure({ width: box?.w, height: box?.h });
    return;
  }
  const least = leastHeightOf(widget);
  if (box && box.h === undefined && least === undefined) {
    refuse("size", `a ${widget.type} needs both a width and a height, or pack to fit its children`);
  }
  if (isOwn && (box?.h ?? Infinity) < (least ?? 0)) refuse("size", `a ${widget.type} is at least ${least} high`);
  if (isOwn && box && canPack(widget)) widget.packed = false;
  if (!packsItself(widget)) setLevel(scope, widget, SIZE, box);
}

/** A window that watches its children does so to fit them. */
function packsItself(widget: ui.Widget): boolean {
  return canPack(widget) ? widget.packed : widget instanceof ui.Window && widget.childChanged !== undefined;
}

export function pack(scope: Scope, widget: ui.Widget): void {
  if (canPack(widget) && builtBy(scope, widget)) {
    setLevel(scope, widget, SIZE, undefined);
    widget.packed = true;
    widget.tree.toolkit.styles.outrank(widget, "size", true);
    widget.pack();
  } else if (widget instanceof ui.Window) {
    resize(scope, widget, widget.extentOfChildren(widget.frame));
  } else {
    refuse("pack", isStack(widget) ? "a column or a row always fits" : "it is for windows and bare surfaces; use size");
  }
}

export function requireOrderable(scope: Scope, widget: ui.Widget, verb: string): ui.Widget {
  const { parent } = widget;
  const isScreen = !parent || (!parent.parent && !widget.addon && widget.tree !== scope.client.screen.layer);
  if (isScreen) refuse(verb, `this ${widget.type} is the screen itself`);
  if (isStack(parent)) refuse(verb, "a column or a row keeps its children in their order");
  if (isRegion(widget)) refuse(verb, "a region is painted in its painter's order");
  return widget;
}

export function setBand(scope: Scope, widget: ui.Widget, band: number | undefined): void {
  setLevel(scope, requireOrderable(scope, widget, "z"), BAND, band === undefined ? undefined : { band });
}
