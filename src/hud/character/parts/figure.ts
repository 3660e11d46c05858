import type { Rgba } from "../../../base/color.ts";
import { Label, type Tree, Widget } from "../../../ui/index.ts";

/** A caption with its value at the right: beside it or, where room is short, under it. */
export class Figure extends Widget {
  readonly #value: Label;

  constructor(tree: Tree, caption: string, width: number, layout: "beside" | "under" = "beside") {
    super(tree);
    const { h } = this.addPart(new Label(tree, caption));
    const top = layout === "under" ? h : 0;
    this.#value = this.addPart(new Label(tree, "", { font: { bold: true } }), { x: width, y: top });
    this.setSize({ w: width, h: top + h });
  }

  show(text: string, color?: Rgba): void {
    const value = this.#value;
    value.text = text;
    if (value.color !== color) value.color = color;
    value.move({ x: this.w - value.w, y: value.y });
  }
}
