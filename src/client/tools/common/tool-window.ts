import { every } from "../../../base/clock.ts";
import type { Point, Size } from "../../../base/geometry.ts";
import { type Tree, type Widget, Window } from "../../../ui/index.ts";

/** Tools follow the client this often, and ask for a frame only when what they show has changed. */
export const REFRESH_MILLISECONDS = 250;
/** Between the parts of a tool. */
export const GAP = 6;

interface ToolOptions {
  readonly id: string;
  readonly title: string;
  readonly size: Size;
  readonly minimumSize: Size;
  /** Where it first opens, as a share of the screen's free space. */
  readonly place: Point;
}

/** A resizable window that remembers its place, and ends when it is closed. */
export abstract class ToolWindow extends Window {
  readonly #place: Point;

  constructor(tree: Tree, { id, title, size, minimumSize, place }: ToolOptions) {
    super(tree, { title, size, minimumSize, resizable: true });
    this.#place = place;
    this.name = `${id}/window`;
    this.onClose(() => this.dispose());
    this.remember(id);
    const { clock, profiler } = tree.toolkit;
    const refresh = (): void => profiler.measure(`${title} window`, () => this.refresh());
    this.own(every(clock, REFRESH_MILLISECONDS, () => tree.contain(this, "refresh", refresh)));
  }

  /** Follows what has changed in the client. */
  abstract refresh(): void;

  protected abstract arrange(content: Size): void;

  open(): this {
    const { root } = this.tree;
    if (this.parent) {
      this.raise();
      this.focus();
    } else {
      this.stretchTo({
        w: this.contentSize.w + Math.min(0, root.w - this.w),
        h: this.contentSize.h + Math.min(0, root.h - this.h),
      });
      this.arrange(this.contentSize);
      root.add(this, {
        x: Math.max(0, root.w - this.w) * this.#place.x,
        y: Math.max(0, root.h - this.h) * this.#place.y,
      });
    }
    this.refresh();
    return this;
  }

  override resized(): void {
    this.arrange(this.contentSize);
  }
}

/** Gives a function that opens a window, or raises the one that is open. A closed one is let go of. */
export function oneAtATime<T extends ToolWindow>(create: () => T): () => T {
  let window: T | undefined;
  return () => {
    if (window) return window.open();
    window = create();
    window.own(() => {
      window = undefined;
    });
    return window.open();
  };
}

export function named<T extends Widget>(name: string, widget: T): T {
  widget.name = name;
  return widget;
}

export function place(widget: Widget, x: number, y: number, w: number, h: number): void {
  widget.move({ x, y });
  widget.resize({ w, h });
}
