import { clamp, ORIGIN, type Point } from "../../base/geometry.ts";
import { RadialMenuModel } from "../../game/models/menus/radial-menu.ts";
import {
  type ButtonInput,
  faint,
  type KeyInput,
  KeyMatch,
  openPopup,
  type Painter,
  Palette,
  type Tree,
  Widget,
} from "../../ui/index.ts";
import { viewOf } from "../server/view.ts";

const PETAL_HEIGHT = 30;
const NUMBER_WIDTH = 14;
const SMALLEST_RADIUS = 46;
const HUB_RADIUS = 5;
/** The keys that choose the first ten petals. */
const DIGITS = [..."1234567890"];

class Petal extends Widget {
  override readonly type = "Petal";
  override readonly site = "menu";
  override solid = true;
  override cursor = "pointer";

  constructor(
    tree: Tree,
    private readonly model: RadialMenuModel,
    private readonly index: number,
  ) {
    super(tree);
    const { font, padding } = this.look();
    const w = tree.toolkit.text.width(this.text, font) + NUMBER_WIDTH + padding.left + padding.right;
    this.setSize({ w, h: PETAL_HEIGHT });
  }

  override get text(): string {
    return this.model.labels[this.index]!;
  }

  override hoverChanged(): void {
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const look = this.look();
    const middle = this.h >> 1;
    painter.surface(look, 0, 0, this.w, this.h, this.hovered ? "hover" : undefined);
    painter.text(
      DIGITS[this.index] ?? "",
      look.padding.left - 3,
      middle,
      { ...this.look("label"), color: Palette.oldParchment },
      { x: 0, y: 0.5 },
    );
    painter.text(this.text, look.padding.left + NUMBER_WIDTH - 3, middle, look, { x: 0, y: 0.5 });
  }

  override pointerDown({ mods }: ButtonInput): boolean {
    this.model.choose(this.index, mods);
    return true;
  }
}

/** A ring of choices. While it is open, it takes every click and key. */
class RadialMenu extends Widget {
  override readonly type = "FlowerMenu";
  override readonly role = "menu";
  #radius = 0;
  #centre: Point | undefined;

  constructor(
    tree: Tree,
    private readonly model: RadialMenuModel,
  ) {
    super(tree);
    this.#layOut();
    this.own(model.onChange(() => this.#layOut()));
    this.own(model.onClose(() => this.remove()));
  }

  #layOut(): void {
    const { model, tree } = this;
    for (const petal of this.children) petal.dispose();
    const petals = model.labels.map((_, index) => new Petal(tree, model, index));
    this.#radius = Math.max(SMALLEST_RADIUS, Math.ceil((petals.length * (PETAL_HEIGHT + 4)) / 4));
    const widest = petals.reduce((most, { w }) => Math.max(most, w), 0);
    this.setSize({
      w: 2 * (this.#radius + (petals.length > 2 ? widest : widest / 2)),
      h: 2 * this.#radius + PETAL_HEIGHT,
    });
    for (const [index, petal] of petals.entries()) {
      // Clockwise from the top, in even steps of height, so that neighbours clear each other however many there are.
      const turn = index / petals.length;
      const down = 2 - Math.abs(2 - 4 * turn);
      const across = Math.sign(0.5 - turn) * Math.sqrt(1 - (1 - down) ** 2);
      // A petal at the side touches the ring with its near end.
      const outward = Math.sign(across) * (petal.w / 2 - PETAL_HEIGHT / 2);
      this.addPart(petal, { x: this.w / 2 + across * this.#radius + outward - petal.w / 2, y: this.#radius * down });
      petal.visible = model.painted;
    }
    this.move(this.#corner);
    this.invalidate();
  }

  get #corner(): Point {
    const { x, y } = this.#centre ?? ORIGIN;
    const { root } = this.tree;
    return { x: clamp(x - this.w / 2, 0, root.w - this.w), y: clamp(y - this.h / 2, 0, root.h - this.h) };
  }

  openAround(centre: Point): void {
    this.#centre = centre;
    if (this.model.open) openPopup(this, this.#corner, { dismiss: () => this.model.cancel() });
  }

  override draw(painter: Painter): void {
    if (!this.model.painted) return;
    const disc = (radius: number) => [this.w / 2 - radius, this.h / 2 - radius, 2 * radius, 2 * radius] as const;
    const ring = {
      radius: this.#radius,
      fill: faint(Palette.pitch, 0.25),
      stroke: faint(Palette.gold, 0.85),
      width: 2,
    };
    painter.box(...disc(this.#radius), ring);
    painter.box(...disc(HUB_RADIUS), { radius: HUB_RADIUS, fill: Palette.gold, stroke: Palette.pitch });
  }

  override pointerDown(): boolean {
    this.model.cancel();
    return true;
  }

  override keyDown(input: KeyInput): boolean {
    const index = DIGITS.indexOf(KeyMatch.of(input)?.key ?? "");
    if (index < 0) return false;
    if (this.model.painted && index < this.model.labels.length) this.model.choose(index, input.mods);
    return true;
  }
}

export const RADIAL_MENU = viewOf(RadialMenuModel, (context, model) => {
  const widget = new RadialMenu(context.tree, model);
  return { widget, placeSelf: () => widget.openAround(context.lastPress()) };
});
