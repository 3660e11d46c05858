import { type Painter, Palette, Pressable, type Tree } from "../../ui/index.ts";
import { type Icon, paintIcon } from "./icons.ts";

export const ICON_BUTTON_SIDE = 28;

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
    const { state, w, h } = this;
    const margin = Math.round(w / 7);
    const box = { x: margin, y: margin + (state === "pressed" ? 1 : 0), w: w - 2 * margin, h: h - 2 * margin };
    painter.surface(this.look(), 0, 0, w, h, this.#lit && state !== "disabled" ? "pressed" : state);
    if (this.#lit) painter.box(0, 0, w, h, { stroke: Palette.gold, radius: 3 });
    paintIcon(painter, this.icon, box, state === "disabled" ? Palette.faded : this.#lit ? Palette.paleGold : undefined);
  }
}
