import type { Size } from "../../../base/geometry.ts";
import * as ui from "../../../ui/index.ts";

// The widgets that addons paint on. A stock's or a rule's background lies under what they paint, and its border over.

export const DEFAULT_SIZE: Size = { w: 200, h: 140 };

function paintUnder(widget: ui.Widget, painter: ui.Painter): void {
  const look = widget.look();
  if (look.bg || look.picture) painter.surface({ ...look, border: undefined }, 0, 0, widget.w, widget.h);
}

function paintOver(widget: ui.Widget, painter: ui.Painter): void {
  const look = widget.look();
  if (look.border) painter.surface({ ...look, bg: undefined, picture: undefined }, 0, 0, widget.w, widget.h);
}

export class BareSurface extends ui.Widget {
  override readonly type = "AddonWidget";
  /** It follows its children. */
  packed = false;

  override childChanged(): void {
    if (this.packed) this.pack();
  }

  override draw(painter: ui.Painter): void {
    paintUnder(this, painter);
  }

  override drawOver(painter: ui.Painter): void {
    paintOver(this, painter);
  }
}

export class SurfaceWindow extends ui.Window {
  /** Fills the content area, over the frame and under every child. */
  readonly canvas: BareSurface;
  /** It follows its children. */
  packed = false;

  constructor(tree: ui.Tree) {
    super(tree, { size: DEFAULT_SIZE, minimumSize: { w: 1, h: 1 } });
    this.canvas = new BareSurface(tree, DEFAULT_SIZE);
    this.canvas.band = ui.Band.windowFrame + 1;
    this.addPart(this.canvas);
  }

  override extentOfChildren(): Size {
    let [w, h] = [0, 0];
    for (const child of this.children) {
      if (!child.visible || child === this.frame || child === this.canvas) continue;
      w = Math.max(w, child.x + child.w);
      h = Math.max(h, child.y + child.h);
    }
    return { w, h };
  }

  override resize(size: Size): void {
    super.resize(size);
    this.canvas.resize(this.contentSize);
  }

  override childChanged(child: ui.Widget): void {
    if (this.packed && child !== this.frame && child !== this.canvas) this.pack();
  }
}

export class SurfaceColumn extends ui.Column {
  override readonly type = "AddonWidget";

  override draw(painter: ui.Painter): void {
    paintUnder(this, painter);
  }

  override drawOver(painter: ui.Painter): void {
    paintOver(this, painter);
  }
}

export class SurfaceRow extends ui.Row {
  override readonly type = "AddonWidget";

  override draw(painter: ui.Painter): void {
    paintUnder(this, painter);
  }

  override drawOver(painter: ui.Painter): void {
    paintOver(this, painter);
  }
}

export class SurfaceMirror extends ui.Mirror {
  override draw(painter: ui.Painter): void {
    paintUnder(this, painter);
    super.draw(painter);
  }

  override drawOver(painter: ui.Painter): void {
    paintOver(this, painter);
  }
}

export function isStack(widget: ui.Widget | undefined): widget is SurfaceColumn | SurfaceRow {
  return widget instanceof SurfaceColumn || widget instanceof SurfaceRow;
}

export function canPack(widget: ui.Widget): widget is BareSurface | SurfaceWindow {
  return widget instanceof BareSurface || widget instanceof SurfaceWindow;
}
