import type { Painter } from "../paint/painter.ts";
import { type Insets, insets } from "../style/style.ts";
import type { ChildChange } from "../tree/hooks.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";

export interface StackOptions {
  readonly gap?: number;
  /** Added to the stylesheet's. */
  readonly padding?: number | Insets;
  /** Where children stand across the stack. Default: `"start"`. */
  readonly align?: "start" | "center" | "end";
  /** A side that is given stays fixed, and one that is not follows the children. */
  readonly width?: number;
  readonly height?: number;
}

const SHARES = { start: 0, center: 0.5, end: 1 };

/** Lays its visible children out in order, at once on every change. They are never stretched. */
abstract class Stack extends Widget {
  #options: StackOptions;
  /** How far the children reach, along the stack and across it. `undefined` while none is visible. */
  #reach: { readonly along: number; readonly across: number } | undefined;
  #arranging = false;

  constructor(
    tree: Tree,
    override readonly role: "row" | "column",
    options: StackOptions,
  ) {
    super(tree, { w: options.width ?? 0, h: options.height ?? 0 });
    this.#options = options;
  }

  get gap(): number {
    return this.#options.gap ?? 0;
  }

  /** Changes the options that are named. `undefined` goes back to the default. */
  configure(options: StackOptions): void {
    this.#options = { ...this.#options, ...options };
    this.#arrange();
  }

  /** Adds several children in order. */
  with(...children: Widget[]): this {
    for (const child of children) this.add(child);
    return this;
  }

  override childChanged(child: Widget, change: ChildChange): void {
    // Building a long stack would take quadratic time if each addition placed every child again.
    const isAppended = change === "added" && child === this.children.at(-1) && !this.#options.align;
    this.#arrange(isAppended ? child : undefined);
  }

  override restyled(): void {
    this.#arrange();
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h);
  }

  #arrange(appended?: Widget): void {
    if (this.#arranging) return;
    this.#arranging = true;
    const isRow = this.role === "row";
    const { width, height, align = "start", padding = 0 } = this.#options;
    const [own, styled] = [insets(padding), this.look().padding];
    const [left, top] = [own.left + styled.left, own.top + styled.top];
    const [wide, tall] = [left + own.right + styled.right, top + own.bottom + styled.bottom];
    const outer = (child: Widget): readonly [along: number, across: number] => {
      const { margin } = child.look();
      const [w, h] = [margin.left + child.w + margin.right, margin.top + child.h + margin.bottom];
      return isRow ? [w, h] : [h, w];
    };

    const children = (appended ? [appended] : this.children).filter((child) => child.visible);
    if (!appended) this.#reach = undefined;
    const across = children.reduce((widest, child) => Math.max(widest, outer(child)[1]), this.#reach?.across ?? 0);
    const fixed = isRow ? height : width;
    const room = fixed === undefined ? across : fixed - (isRow ? tall : wide);
    for (const child of children) {
      const { margin } = child.look();
      const [length, breadth] = outer(child);
      const along = this.#reach ? this.#reach.along + this.gap : 0;
      const aside = Math.floor((room - breadth) * SHARES[align]);
      child.move({ x: left + margin.left + (isRow ? along : aside), y: top + margin.top + (isRow ? aside : along) });
      this.#reach = { along: along + length, across };
    }
    const along = this.#reach?.along ?? 0;
    this.#arranging = false;
    this.resize({ w: width ?? wide + (isRow ? along : across), h: height ?? tall + (isRow ? across : along) });
  }
}

export class Row extends Stack {
  override readonly type: string = "HPack";

  constructor(tree: Tree, options: StackOptions = {}) {
    super(tree, "row", options);
  }
}

export class Column extends Stack {
  override readonly type: string = "VPack";

  constructor(tree: Tree, options: StackOptions = {}) {
    super(tree, "column", options);
  }
}
