import type { Widget } from "../tree/widget.ts";

/** Both steps get the point in the widget's own coordinates, and answer `true` to end the walk at that widget. */
export interface HitVisitor {
  /** Before the widget's children. */
  enter(widget: Widget, x: number, y: number): boolean;
  /** After the children declined, and only if the widget's shape covers the point. */
  leave(widget: Widget, x: number, y: number): boolean;
}

/**
 * The one hit test, behind presses, the wheel, hover, drops and "what is here": topmost first, skipping what is hidden
 * and following scroll offsets. Gives the widget that ended it. `anywhere` waives the shape of `widget`, for a grab.
 */
export function hitWalk(
  widget: Widget,
  x: number,
  y: number,
  visitor: HitVisitor,
  anywhere = false,
): Widget | undefined {
  if (visitor.enter(widget, x, y)) return widget;
  const { children } = widget;
  const innerX = x + widget.scrollX;
  const innerY = y + widget.scrollY;
  for (let index = children.length - 1; index >= 0; index--) {
    const child = children[index]!;
    const childY = innerY - child.y;
    if (childY < 0 || childY >= child.h) continue;
    const childX = innerX - child.x;
    if (childX < 0 || childX >= child.w || !child.visible || child.passThrough || child.parent !== widget) continue;
    const found = hitWalk(child, childX, childY, visitor);
    if (found) return found;
  }
  return (anywhere || shapeCovers(widget, x, y)) && visitor.leave(widget, x, y) ? widget : undefined;
}

export function shapeCovers(widget: Widget, x: number, y: number): boolean {
  return !widget.covers || widget.tree.contain(widget, "covers", () => widget.covers?.(x, y)) === true;
}
