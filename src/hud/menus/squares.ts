import { contains, type Point, type Rect, type Size } from "../../base/geometry.ts";
import type { MenuAction } from "../../game/models/menus/actions.ts";
import { faint, type Painter, Palette, RetainedPixels, type Site, Widget } from "../../ui/index.ts";
import type { TipContext } from "../tooltips/row-table.ts";
import { ActionFaces, ICON, SQUARE } from "./action-faces.ts";

/** A plate of squares that show actions: the action menu and the action bar. Presses and the wheel stop at it. */
export abstract class Squares extends Widget {
  override solid = true;
  override readonly retained = new RetainedPixels();
  protected readonly faces: ActionFaces;
  #pointedAt: number | undefined;

  /** `corners` has the top left corner of each square. */
  constructor(
    context: TipContext,
    size: Size,
    override readonly site: Site,
    private readonly corners: readonly Point[],
  ) {
    super(context.tree, size);
    this.faces = new ActionFaces(this, context);
  }

  protected abstract actionAt(square: number): MenuAction | undefined;
  /** Paints over a square's action. */
  protected abstract decorate(painter: Painter, square: number, icon: Rect): void;

  protected squareAt(at: Point): number | undefined {
    const square = this.corners.findIndex(({ x, y }) => contains({ x, y, w: SQUARE, h: SQUARE }, at));
    return square < 0 ? undefined : square;
  }

  /** The name of a key, in a corner of an icon. */
  protected paintKey(painter: Painter, key: string, { x, y, w }: Rect): void {
    const look = this.look("world.nick");
    const style = { ...look, font: { ...look.font, size: 10 }, color: Palette.paleGold };
    painter.within(x, y, w, w, () => painter.text(key, w - 2, 0, style, { x: 1, y: 0 }));
  }

  override pointerOver(at: Point): void {
    const square = this.squareAt(at);
    if (square !== this.#pointedAt) this.invalidate();
    this.#pointedAt = square;
  }

  override hoverChanged(hovered: boolean): void {
    if (!hovered) this.#pointedAt = undefined;
    this.invalidate();
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h);
    const slot = this.look("menu.slot");
    for (const { x, y } of this.corners) painter.surface(slot, x, y, SQUARE, SQUARE);
    for (const [square, { x, y }] of this.corners.entries()) {
      const icon = { x: x + 1, y: y + 1, w: ICON, h: ICON };
      const action = this.actionAt(square);
      if (action) this.faces.paint(painter, action, icon);
      this.decorate(painter, square, icon);
      if (square === this.#pointedAt) painter.outline(x, y, SQUARE, SQUARE, faint(Palette.paleGold, 0.8), 1);
    }
  }
}
