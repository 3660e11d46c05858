import sword from "@iconify-icons/game-icons/broadsword.js";
import dove from "@iconify-icons/game-icons/dove.js";
import type { Peace } from "../../game/models/combat/opponents.ts";
import { type ButtonInput, type Painter, Palette, stateOf, type Tree, Widget } from "../../ui/index.ts";
import { paintIcon } from "../screen/icons.ts";

const ICON = 15;

/** Shows who has offered peace: the character at the left, and its opponent at the right. */
export class PeaceButton extends Widget {
  override readonly type = "GiveButton";
  override readonly site = "button";
  override solid = true;
  #peace: Peace = { mine: false, theirs: false };

  constructor(
    tree: Tree,
    private readonly click: (button: number) => void,
  ) {
    super(tree, { w: 42, h: 24 });
  }

  override get text(): string {
    const { mine, theirs } = this.#peace;
    if (mine) return theirs ? "Both have offered peace" : "You have offered peace";
    return theirs ? "They have offered peace" : "Nobody has offered peace";
  }

  show(peace: Peace): void {
    this.#peace = peace;
    this.tooltip = `${this.text}. Click to ${peace.mine ? "take your offer back" : "offer it"}.`;
    this.invalidate();
  }

  override pointerDown({ button }: ButtonInput): boolean {
    this.click(button);
    return true;
  }

  override hoverChanged(): void {
    this.invalidate();
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h, stateOf(this));
    for (const [side, offered] of [this.#peace.mine, this.#peace.theirs].entries()) {
      const box = { x: 5 + side * (ICON + 2), y: 4, w: ICON, h: ICON };
      paintIcon(painter, offered ? dove : sword, box, offered ? Palette.white : Palette.ember);
    }
  }
}
