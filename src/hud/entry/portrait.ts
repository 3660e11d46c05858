import cowled from "@iconify-icons/game-icons/cowled.js";
import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { allOf } from "../../base/pending.ts";
import { type Figure, readFigure } from "../../game/world/figure.ts";
import type { GameObject } from "../../game/world/game-object.ts";
import { Coord } from "../../protocol/values/index.ts";
import { type ButtonInput, faint, type Painter, Palette, type Picture, SubView } from "../../ui/index.ts";
import { paintIcon } from "../screen/icons.ts";
import type { HudContext, WidgetType } from "../server/view.ts";

/** Larger than a screen is no portrait. */
const MAX_SIDE = 1024;
const DEFAULT_SIZE = new Coord(74, 74);
export const FACE_CAMERA = "avacam";

/** Real avatars have a handful of layers. */
const MAX_LAYERS = 32;
const UNKNOWN_FACE = faint(Palette.parchment, 0.22);

/** A picture of a character. Without 3D, or until there is a figure, it shows a hood. */
export class Portrait extends SubView {
  override readonly type = "Avaview";
  background: Rgba | undefined;
  frame: Rgba | undefined;
  #figure: Figure | undefined;
  #following: Owner | undefined;
  /** The flat pictures that an object may have in place of its figure. */
  #avatar: { readonly ids: readonly number[]; layers: readonly Picture[] } | undefined;

  constructor(
    private readonly context: HudContext,
    size: Size,
    camera: string,
  ) {
    const { tree, game, views } = context;
    super(tree, { w: Math.min(size.w, MAX_SIDE), h: Math.min(size.h, MAX_SIDE) }, async (pixels) => {
      const renderer = await views?.promise;
      return (
        this.#figure &&
        renderer?.portrait({ resources: game.resources, report: tree.report }, this.#figure, pixels, camera)
      );
    });
    this.own(() => this.#following?.dispose());
  }

  /** Shows an object's figure as it arrives and changes. The last one stays while the object is out of sight. */
  follow(objectId: number | undefined): void {
    const { objects } = this.context.game.world;
    const look = (object: GameObject | undefined): void => {
      if (!object || object.id !== objectId) return;
      const { appearance, avatar } = object;
      if (avatar !== this.#avatar?.ids) this.#loadAvatar(avatar);
      // A walk or a blow would have it drawn again and again, to no purpose.
      if (appearance?.kind === "composite" && !sameDress(appearance.figure, this.#figure))
        this.#display(appearance.figure);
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
    this.#loadAvatar(undefined);
    this.#display(figure);
  }

  override pointerDown({ button }: ButtonInput): boolean {
    if (this.canActivate) this.send("click", button);
    return this.canActivate === true;
  }

  #loadAvatar(ids: readonly number[] | undefined): void {
    const { game, pictures, tree } = this.context;
    const avatar = ids && { ids, layers: [] };
    this.#avatar = avatar;
    this.invalidate();
    if (!avatar) return;
    const resources = avatar.ids.slice(0, MAX_LAYERS).map((id) => game.resources.load(id));
    const loading = allOf(resources.map((resource) => pictures.of(resource)));
    loading.whenSettled(() => {
      if (this.#avatar !== avatar || this.disposed) return;
      if (!loading.value) return tree.report("avatar", loading.error);
      const depthOf = (index: number): number => resources[index]?.value?.first("image")?.z ?? 0;
      this.#avatar.layers = [...loading.value.entries()]
        .sort(([a], [b]) => depthOf(a) - depthOf(b))
        .map(([, layer]) => layer);
      this.invalidate();
    });
  }

  #display(figure: Figure | undefined): void {
    if (figure === this.#figure) return;
    this.#figure = figure;
    this.refresh();
  }

  override draw(painter: Painter): void {
    if (this.background) painter.fill(0, 0, this.w, this.h, this.background);
    const layers = this.#avatar?.layers ?? [];
    for (const layer of layers) painter.picture(layer, 0, 0, this.w, this.h);
    if (layers.length === 0) {
      super.draw(painter);
      const inset = Math.min(this.w, this.h) / 8;
      const box = { x: inset, y: inset, w: this.w - 2 * inset, h: this.h - 2 * inset };
      if (!this.#figure || !this.context.views) paintIcon(painter, cowled, box, UNKNOWN_FACE);
    }
    if (this.frame) painter.outline(0, 0, this.w, this.h, this.frame, 1);
  }
}

function sameDress(a: Figure, b: Figure | undefined): boolean {
  return a.base === b?.base && a.models === b.models && a.equipment === b.equipment;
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
