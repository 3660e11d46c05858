import { add, type Point, type Size } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Widget } from "../tree/widget.ts";
import { type Anchor, type Look, positionAt } from "./style.ts";

export type Geometry = "position" | "size";

/** One thing that a rule has set, and what the widget had before. */
interface Level<T> {
  readonly original: T;
  readonly applied: T;
}

interface Ruled {
  position?: Level<Point>;
  size?: Level<Size>;
  readonly outranked: Set<Geometry>;
  /** The widget that it is anchored to, and how to stop following that one. */
  following?: { readonly target: Widget; readonly stop: Cancel };
  /** Two widgets may be anchored to one another. */
  applying?: boolean;
}

/** Moves and sizes widgets as their rules say, and puts them back when the rules go. */
export class RuledGeometry {
  readonly #ruled = new WeakMap<Widget, Ruled>();

  /** While something stronger places or sizes the widget, the rules leave that to it. */
  outrank(widget: Widget, geometry: Geometry, outranked: boolean): void {
    if (outranked) this.#stateOf(widget).outranked.add(geometry);
    else this.#ruled.get(widget)?.outranked.delete(geometry);
  }

  /** The widget has been laid out afresh, which is no choice of the player's: its rule is to place it again. */
  displaced(widget: Widget): void {
    const ruled = this.#ruled.get(widget);
    const { x, y } = widget;
    if (ruled?.position && (ruled.position.applied.x !== x || ruled.position.applied.y !== y)) {
      ruled.position = { original: { x, y }, applied: { x, y } };
    }
  }

  apply(widget: Widget, look: Look): void {
    if (!(look.size || look.position || look.anchor || this.#ruled.has(widget))) return;
    const ruled = this.#stateOf(widget);
    if (ruled.applying) return;
    ruled.applying = true;
    const target = look.anchor && targetOf(widget, look.anchor);
    this.#follow(widget, ruled, typeof look.anchor?.to === "object" ? target : undefined);
    const size = ruled.outranked.has("size") ? undefined : look.size;
    ruled.size = settle(ruled.size, size, {
      read: () => ({ w: widget.contentSize.w, h: widget.contentSize.h }),
      write: (wanted) => widget.resizeContent(wanted),
    });
    const position = ruled.outranked.has("position") ? undefined : positionOf(widget, look, target);
    ruled.position = settle(ruled.position, position, {
      read: () => ({ x: widget.x, y: widget.y }),
      write: (wanted) => (position && widget.role === "window" ? widget.moveWithinReach(wanted) : widget.move(wanted)),
    });
    ruled.applying = false;
  }

  #stateOf(widget: Widget): Ruled {
    const ruled = this.#ruled.get(widget) ?? { outranked: new Set() };
    this.#ruled.set(widget, ruled);
    return ruled;
  }

  #follow(widget: Widget, ruled: Ruled, target: Widget | undefined): void {
    if (ruled.following?.target === target) return;
    ruled.following?.stop();
    ruled.following = target && {
      target,
      stop: target.listen("change", (change) => {
        if (widget.disposed) this.#follow(widget, ruled, undefined);
        else if (change === "moved" || change === "resized") this.apply(widget, widget.look());
      }),
    };
  }
}

function targetOf(widget: Widget, { to }: Anchor): Widget | undefined {
  const target = typeof to === "object" ? to.deref() : to === "parent" ? widget.parent : widget.tree.root;
  return target?.disposed ? undefined : target;
}

/** A widget whose anchor's target has gone stays where it is. */
function positionOf(widget: Widget, { anchor, position }: Look, target: Widget | undefined): Point | undefined {
  const { parent, x, y } = widget;
  if (!anchor || !parent) return position;
  if (!target) return { x, y };
  const corner = add(target.positionIn(parent), { x: parent.scrollX, y: parent.scrollY });
  return add(corner, positionAt(anchor, widget, target));
}

/** A widget that its own code or the player has changed since a rule applied keeps that change. */
function settle<T>(
  level: Level<T> | undefined,
  wanted: T | undefined,
  { read, write }: { read(): T; write(value: T): void },
): Level<T> | undefined {
  const now = read();
  if (level && JSON.stringify(level.applied) !== JSON.stringify(now)) return wanted && level;
  const value = wanted ?? level?.original;
  if (value) write(value);
  return wanted && { original: level?.original ?? now, applied: read() };
}
