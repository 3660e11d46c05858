import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { type Figure, readFigure } from "../../game/world/figure.ts";
import type { GameObject } from "../../game/world/game-object.ts";
import type { WorldObjects } from "../../game/world/objects.ts";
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
  #following: Owner | undefined;
  readonly #objects: WorldObjects;

  constructor({ tree, game, views }: HudContext, size: Size, camera: string) {
    super(tree, { w: Math.min(size.w, MAX_SIDE), h: Math.min(size.h, MAX_SIDE) }, async (pixels) => {
      const renderer = await views?.promise;
      const context = { resources: game.resources, report: tree.report };
      return this.#figure && renderer?.portrait(context, this.#figure, pixels, camera);
    });
    this.#objects = game.world.objects;
    this.own(() => this.#following?.dispose());
  }

  /** Shows an object's figure as it arrives and changes. The last one stays while the object is out of sight. */
  follow(objectId: number | undefined): void {
    const objects = this.#objects;
    const look = (object: GameObject | undefined): void => {
      const appearance = object?.id === objectId ? object?.appearance : undefined;
      if (appearance?.kind === "composite") this.#display(appearance.figure);
    };
    this.show(undefined);
    if (objectId === undefined) return;
    this.#following = new Owner();
    this.#following.own(objects.onAdd(look));
    this.#following.own(objects.onChange(({ object }) => look(object)));
    look(objects.get(objectId));
  }

  show(figure: Figure | undefined): void {
    this.#following?.dispose();
    this.#display(figure);
  }

  #display(figure: Figure | undefined): void {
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
    widget.follow(args.has(0) ? args.objectId(0) : undefined);
    return {
      widget,
      messages: {
        upd: (update) => widget.follow(update.has(0) ? update.objectId(0) : undefined),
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
