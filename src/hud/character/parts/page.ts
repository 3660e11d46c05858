import { hexColor } from "../../../base/color.ts";
import type { Point, Size } from "../../../base/geometry.ts";
import type { ServerModel } from "../../../game/server/model.ts";
import { Label, type Painter, Palette, type Tree, Widget } from "../../../ui/index.ts";

/** A page has two columns, each under a heading. */
export const COLUMN = 260;
export const RIGHT = COLUMN + 10;
export const HEADING = 26;
export const PAGE: Size = { w: RIGHT + COLUMN, h: 322 };
export const FULL_COLUMN: Size = { w: COLUMN, h: PAGE.h - HEADING };
export const ROW_HEIGHT = 24;
/** Of the titles over a list that has tabs. */
export const TAB_ROOM = 32;

export const Tone = {
  better: Palette.moss,
  worse: hexColor(0xf0745a),
  planned: Palette.frost,
  learning: Palette.frost,
  experience: Palette.paleGold,
} as const;

/** A part of the sheet that builds what it shows when it is first seen. */
export abstract class LazyPane extends Widget {
  #filled = false;

  constructor(tree: Tree, size: Size = PAGE) {
    super(tree, size);
  }

  /** Fills those panes in and under a widget that have come into view. */
  static fillShown(top: Widget): void {
    for (const pane of [top, ...top.descendants(LazyPane)]) {
      if (!(pane instanceof LazyPane) || pane.#filled || !pane.attached || !pane.showing) continue;
      pane.#filled = true;
      pane.tree.contain(pane, "fill", () => pane.fill());
    }
  }

  override added(): void {
    LazyPane.fillShown(this);
  }

  protected abstract fill(): void;

  protected addHeading(text: string, at: Point, explanation?: string): void {
    this.add(new Label(this.tree, text, { site: "heading" }), at).tooltip = explanation;
  }
}

/** A sunken box, like that of a list. */
export class Well extends Widget {
  override readonly type: string = "Frame";
  override readonly site = "list";

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h);
  }
}

/** For a child that the server has put where its parent has no place. It is kept, unseen, and reported. */
export function refuseChild(parent: Widget, child: Widget, { type, placement }: ServerModel): never {
  child.visible = false;
  parent.add(child);
  const [place] = placement.values;
  throw new Error(`${parent.type} has no place ${typeof place === "string" ? `"${place}" ` : ""}for a ${type}`);
}
