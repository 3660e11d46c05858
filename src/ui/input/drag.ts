import { add, distance, type Point, subtract } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { Band } from "../tree/bands.ts";
import type { Widget } from "../tree/widget.ts";
import type { ButtonInput, PointerInput } from "./events.ts";

export interface DragHandlers {
  move?(input: PointerInput): void;
  /** The button came up. */
  release?(input: ButtonInput): void;
  /** Runs last however the drag ended, even by its widget leaving the tree. */
  end?(): void;
}

/** Follows the pointer, in the widget's coordinates, from a press until that button comes up. */
export function trackDrag(widget: Widget, press: ButtonInput, handlers: DragHandlers): Cancel {
  const stopMoves = widget.listen("move", (input) => void handlers.move?.(input));
  const stopReleases = widget.listen("up", (input) => {
    if (input.button !== press.button) return false;
    try {
      handlers.release?.(input);
    } finally {
      stop();
    }
    return true;
  });
  const stop = widget.tree.pointer.grabs.start(widget, () => {
    stopMoves();
    stopReleases();
    widget.tree.contain(widget, "drag", () => handlers.end?.());
  });
  return stop;
}

/** Keeps `widget` over everything else with its point `grip` under the pointer, until it is disposed. */
export function carry<T extends Widget>(widget: T, grip: Point): T {
  const { root, pointer, toolkit } = widget.tree;
  const cornerFor = (point: Point): Point => subtract(point, add(grip, toolkit.portals.detour));
  widget.band = Band.dragged;
  widget.passThrough = true;
  widget.listen("move", (input) => widget.move(cornerFor(add(widget, input))));
  return root.add(widget, cornerFor(pointer.position));
}

export interface DragAndDrop {
  /** What the `drop` hook of the widget under the release is offered. */
  readonly thing: unknown;
  /** Builds what is carried under the pointer. It is disposed when the drag ends. */
  ghost(): Widget;
  /** `target` is `undefined` if nothing took it. */
  dropped?(target: Widget | undefined): void;
  /** The button came up before the pointer had moved far enough to make it a drag. */
  clicked?(input: ButtonInput): void;
}

/** A hand that presses a button moves the mouse by up to about this many pixels without meaning to. */
const DRAG_THRESHOLD = 4;

export function dragAndDrop(source: Widget, press: ButtonInput, drag: DragAndDrop): Cancel {
  const { pointer } = source.tree;
  let ghost: Widget | undefined;
  return trackDrag(source, press, {
    move(input) {
      if (ghost || distance(input, press) <= DRAG_THRESHOLD) return;
      ghost = drag.ghost();
      carry(ghost, { x: ghost.w >> 1, y: ghost.h >> 1 });
    },
    release(input) {
      if (!ghost) return drag.clicked?.(input);
      const target = pointer.drop(drag.thing, pointer.position);
      drag.dropped?.(target);
    },
    end: () => ghost?.dispose(),
  });
}
