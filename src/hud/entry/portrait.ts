import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import { type Figure, readFigure } from "../../game/world/figure.ts";
import { Coord } from "../../protocol/values/index.ts";
import { type Painter, SubView } from "../../ui/index.ts";
import type { HudContext, WidgetType } from "../server/view.ts";

/** Larger than a screen is no portrait. */
const MAX_SIDE = 1024;
const DEFAULT_SIZE = new Coord(74, 74);
export const FACE_CAMERA = "avacam";

/** A picture of a character. Without 3D it is an empty frame. */
export class Portrait extends SubView {
  override readonly type = "Avaview";
  background: Rgba | undefined;
  frame: Rgba | undefined;
  #figure: Figure | undefined;

  constructor({ tree, game, views }: HudContext, size: Size, camera: string) {
    super(tree, { w: Math.min(size.w, MAX_SIDE), h: Math.min(size.h, MAX_SIDE) }, async (pixels) => {
      const renderer = await views?.promise;
      const context = { resources: game.resources, report: tree.report };
      return this.#figure && renderer?.portrait(context, this.#figure, pixels, camera);
    });
  }

  show(figure: Figure | undefined): void {
    if (figure === this.#figure) return;
    this.#figure = figure;
    this.refresh();
  }

  override draw(painter: Painter): void {
    if (this.background) painter.fill(0, 0, this.w, this.h, this.background);
    super.draw(painter);
    if (this.frame) painter.outline(0, 0, this.w, this.h, this.frame, 1);
  }
}

export const PORTRAIT: WidgetType = {
  create(context, { args }) {
    const { x: w, y: h } = args.coord(1, DEFAULT_SIZE);
    const widget = new Portrait(context, { w, h }, args.string(2, FACE_CAMERA));
    const showObject = (id: number | undefined): void => {
      const appearance = id === undefined ? undefined : context.game.world.objects.get(id)?.appearance;
      widget.show(appearance?.kind === "composite" ? appearance.figure : undefined);
    };
    showObject(args.has(0) ? args.objectId(0) : undefined);
    return {
      widget,
      messages: {
        upd: (update) => showObject(update.has(0) ? update.objectId(0) : undefined),
        pop: (look) => widget.show(readFigure(look)),
        bg(color) {
          widget.background = color.color(0);
          widget.invalidate();
        },
        col(color) {
          widget.frame = color.has(0) ? color.color(0) : undefined;
          widget.invalidate();
        },
      },
    };
  },
};
