import type { Rect } from "../../base/geometry.ts";
import { type Look, type Painter, Palette, Pressable, type SurfaceState, type Tree } from "../../ui/index.ts";
import { type Icon, paintIcon } from "./icons.ts";

const ICON_BUTTON_SIDE = 28;

/** A square button with an icon. Its text is not shown: selectors match it, and it is the default tooltip. */
export class IconButton extends Pressable {
  override readonly type: string = "IButton";
  override readonly site = "button";
  readonly #text: string;
  #lit = false;

  constructor(
    tree: Tree,
    private readonly icon: Icon,
    text: string,
    side = ICON_BUTTON_SIDE,
  ) {
    super(tree, { w: side, h: side });
    this.#text = text;
    this.tooltip = text;
  }

  override get text(): string {
    return this.#text;
  }

  /** Shows that what it switches is on. */
  get lit(): boolean {
    return this.#lit;
  }

  set lit(lit: boolean) {
    this.#lit = lit;
    this.invalidate();
  }

  override draw(painter: Painter): void {
    paintIconButton(painter, this.look(), this.icon, { x: 0, y: 0, w: this.w, h: this.h }, this.state, this.#lit);
  }
}

export function paintIconButton(
  painter: Painter,
  look: Look,
  icon: Icon,
  { x, y, w, h }: Rect,
  state: SurfaceState | undefined,
  lit: boolean,
): void {
  const margin = Math.round(w / 7);
  const box = { x: x + margin, y: y + margin + (state === "pressed" ? 1 : 0), w: w - 2 * margin, h: h - 2 * margin };
  painter.surface(look, x, y, w, h, lit && state !== "disabled" ? "pressed" : state);
  if (lit) painter.box(x, y, w, h, { stroke: Palette.gold, radius: 3 });
  paintIcon(painter, icon, box, state === "disabled" ? Palette.faded : lit ? Palette.paleGold : undefined);
}
