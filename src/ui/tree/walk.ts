import type { Widget } from "./widget.ts";

/** The next widget in a walk that takes each widget before its children. */
export function nextInOrder(widget: Widget): Widget | undefined {
  if (widget.children.length > 0) return widget.children[0];
  for (let step = widget; step.parent; step = step.parent) {
    const next = siblingOf(step, 1);
    if (next) return next;
  }
  return undefined;
}

export function previousInOrder(widget: Widget): Widget | undefined {
  const previous = siblingOf(widget, -1);
  return previous ? lastInOrder(previous) : widget.parent;
}

export function lastInOrder(widget: Widget): Widget {
  const last = widget.children.at(-1);
  return last ? lastInOrder(last) : widget;
}

function siblingOf(widget: Widget, distance: number): Widget | undefined {
  const siblings = widget.parent?.children;
  return siblings?.[siblings.indexOf(widget) + distance];
}
