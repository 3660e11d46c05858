import { add, type Point, type Size } from "../../base/geometry.ts";
import type { Widget } from "../tree/widget.ts";
import { type Look, positionAt } from "./style.ts";

/** One thing that a rule has set, and what the widget had before. */
interface Level<T> {
  readonly original: T;
  readonly applied: T;
}

/** Moves and sizes widgets as their rules say, and puts them back when the rules go. */
export class RuledGeometry {
  readonly #positions = new WeakMap<Widget, Level<Point>>();
  readonly #sizes = new WeakMap<Widget, Level<Size>>();

  apply(widget: Widget, look: Look): void {
    settle(this.#sizes, widget, { w: widget.w, h: widget.h }, look.size, (size) => widget.resize(size));
    settle(this.#positions, widget, { x: widget.x, y: widget.y }, positionOf(widget, look), (at) => widget.move(at));
  }
}

function positionOf(widget: Widget, { anchor, position }: Look): Point | undefined {
  const { parent } = widget;
  if (!anchor || !parent) return position;
  const frame = anchor.to === "parent" ? parent : widget.tree.root;
  const corner = add(frame.positionIn(parent), { x: parent.scrollX, y: parent.scrollY });
  return add(corner, positionAt(anchor, widget, frame));
}

/** A widget that its own code or the player has changed since a rule applied keeps that change. */
function settle<T>(
  levels: WeakMap<Widget, Level<T>>,
  widget: Widget,
  now: T,
  wanted: T | undefined,
  write: (value: T) => void,
): void {
  const level = levels.get(widget);
  if (!level && !wanted) return;
  const untouched = !level || JSON.stringify(level.applied) === JSON.stringify(now);
  if (!wanted) levels.delete(widget);
  else if (untouched) levels.set(widget, { original: level?.original ?? now, applied: { ...now, ...wanted } });
  if (untouched) write(wanted ?? level!.original);
}
