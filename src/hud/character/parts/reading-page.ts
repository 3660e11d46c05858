import { Label, Palette, type Widget } from "../../../ui/index.ts";
import { COLUMN, FULL_COLUMN, HEADING, LazyPane, Well } from "./page.ts";

const MARGIN = 8;

/** A page with a list at its right, and at its left the widget that the server makes for the chosen entry. */
export abstract class ReadingPage extends LazyPane {
  readonly #box = this.addPart(new Well(this.tree, FULL_COLUMN), { x: 0, y: HEADING });
  #hint: Label | undefined;

  /** It covers any earlier one. */
  placeReading(pane: Widget): void {
    for (const earlier of this.#box.children) earlier.visible = false;
    this.#box.add(pane);
  }

  /** Shows for as long as no entry is open. */
  protected showHint(text: string): void {
    const at = { x: MARGIN, y: HEADING + MARGIN };
    this.#hint ??= this.add(new Label(this.tree, "", { width: COLUMN - 2 * MARGIN, color: Palette.faded }), at);
    this.#hint.text = text;
    this.#hint.visible = !this.#box.children.some((pane) => pane.visible);
  }
}
