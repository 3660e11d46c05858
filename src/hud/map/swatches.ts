import { packColor, type Rgba, rgba } from "../../base/color.ts";
import { type ButtonInput, Control, MouseButton, type Painter, Palette, type Tree } from "../../ui/index.ts";

/** The first is that of a new marker. */
export const MARKER_COLORS: readonly Rgba[] = [
  rgba(255, 215, 0),
  rgba(255, 255, 255),
  rgba(0, 255, 0),
  rgba(255, 0, 0),
  rgba(0, 0, 255),
  rgba(0, 255, 255),
  rgba(255, 128, 0),
  rgba(255, 0, 255),
];

const HEIGHT = 20;

/** A row of colours, of which one or none is chosen. */
export class ColorSwatches extends Control<Rgba | undefined> {
  override readonly type = "GroupSelector";
  #value: Rgba | undefined;

  constructor(tree: Tree, width: number) {
    super(tree, { w: width, h: HEIGHT });
  }

  get value(): Rgba | undefined {
    return this.#value;
  }

  set value(color: Rgba | undefined) {
    this.#value = color;
    this.invalidate();
  }

  override pointerDown({ x, button }: ButtonInput): boolean {
    if (button === MouseButton.left) this.userChange(MARKER_COLORS[Math.floor((x / this.w) * MARKER_COLORS.length)]);
    return true;
  }

  override draw(painter: Painter): void {
    const pitch = this.w / MARKER_COLORS.length;
    for (const [index, fill] of MARKER_COLORS.entries()) {
      const x = Math.round(index * pitch + (pitch - HEIGHT) / 2);
      const isChosen = this.#value !== undefined && packColor(fill) === packColor(this.#value);
      if (isChosen) painter.box(x, 0, HEIGHT, HEIGHT, { stroke: Palette.paleGold, width: 2, radius: 4 });
      painter.box(x + 3, 3, HEIGHT - 6, HEIGHT - 6, { fill, stroke: Palette.pitch, radius: 2 });
    }
  }
}
